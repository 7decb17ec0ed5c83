"""Pinches and resting fingers edit nothing, and each tap, hold and drag beside them counts once."""

import cmath
import random

import pytest

from shapeshadow.puzzles import PUZZLES

from ..engine.solving import KINDS, question_route
from ..sweeps import sweep
from .page import CLASSIC, FEWEST, MATCHING

BUILDER = "#/workbench/solid-21.10"
BLOCK_FIT = "#/block-fit/fixed-3x2-3f-31.23"
FIRST_STEPS = "#/shadow-matching/first-cat.dog.duck-312"
WIDTH, HEIGHT = 820, 1180
MARGIN = (3, 300)
CTRL = 2
FORMS = ("count", "pick-view", "plan", "draw-views", "build", "lines")
BOARDS = {
    **{game.slug: f"#/{game.slug}" for game in PUZZLES},
    **{kind: question_route(kind) for kind in sweep(FORMS, KINDS)},
    "shadow-match": CLASSIC,
    "first-steps": FIRST_STEPS,
    "lesson": "#/lesson/2",
    "grids": "#/workbench/views-f21-s21",
    "builder": BUILDER,
    "present": "#/present/solid-21.10",
}

_SPOTS = """
return [...app.querySelectorAll(arguments[0])].flatMap((part) => {
  const {x, y, width, height} = part.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  return part.contains(document.elementFromPoint(...spot)) ? [spot] : [];
});
"""
# Turning a solid or picking up a piece is no edit, so only what is built, drawn or scored is read.
_WORK = """
const all = (selector, read) => [...app.querySelectorAll(selector)].map(read);
const {moves, score, mistakes, status} = window.game?.dataset ?? {};
return [
  location.hash, moves, score, mistakes, status,
  all('[data-cell]', (it) => it.ariaLabel),
  all('[data-box], [data-option], [data-source]', (it) => [it.textContent, it.ariaPressed]),
  all('[data-command=undo]', (it) => it.ariaDisabled),
  all('[data-dragging], [data-held]', (it) => it.outerHTML),
];
"""


def spots(page, selector="[data-press], [data-swipe]"):
    return [complex(*spot) for spot in page.js(_SPOTS, selector)]


def point(spot):
    return min(max(spot.real, 1), WIDTH - 1), min(max(spot.imag, 1), HEIGHT - 1)


def work(page):
    return page.answered().js(_WORK)


def lift_in_any_order(hand, rng):
    for finger in rng.sample(list(hand.fingers), len(hand.fingers)):
        hand.wait(rng.uniform(0, 0.05)).lift(finger)


def pinch(hand, rng, first, second):
    """Both fingers move, in or out and with a twist. One may have rested there first."""
    one, other = hand.down(point(first)), hand.down(point(second), rng.choice([0, 0.1, 0.7]))
    way = (second - first) / abs(second - first) * cmath.rect(1, rng.uniform(-0.3, 0.3))
    reach = rng.uniform(30, 90) if rng.random() < 0.5 else -0.4 * abs(second - first)
    goals = {one: first - way * reach * rng.uniform(0.6, 1), other: second + way * reach}
    hand.move_all({finger: point(goal) for finger, goal in goals.items()}, rng.randint(2, 5))


def pinch_around_a_resting_finger(hand, rng, first, second):
    fingers = hand.down(point(first)), hand.down(point(second), rng.choice([0, 0.3, 0.7]))
    mover, (start, still) = rng.choice([(0, (first, second)), (1, (second, first))])
    way = (start - still) / abs(start - still)
    reach = rng.choice([60, -0.6 * abs(start - still)])
    hand.move_all({fingers[mover]: point(start + way * reach)}, rng.randint(2, 5))


def rest_two_fingers(hand, rng, first, second):
    hand.down(point(first))
    after, seconds = rng.choice([(0, 0), (0, 0.7), (0.7, 0.7), (0.3, 2)])
    hand.down(point(second), after)
    hand.wait(seconds)


def rest_one_finger(hand, rng, first, _):
    finger = hand.down(point(first))
    hand.wait(rng.uniform(3.1, 20)).move(finger, point(first + cmath.rect(8, rng.uniform(0, 7))))


def spread_two_fingers(hand, rng, first, second):
    """A child may play with two fingers, so only a pinch of two that land together is none."""
    one, other = hand.down(point(first)), hand.down(point(second), rng.uniform(0, 0.1))
    hand.move_all({one: point(second), other: point(second + 2 * (second - first))}, steps=6)


@pytest.mark.parametrize("board", BOARDS)
def test_pinches_and_resting_fingers_edit_nothing(page, hand, board):
    rng = random.Random(board)
    page.resize(WIDTH, HEIGHT).open(BOARDS[board]).idle()
    before = work(page)
    gestures = [pinch, pinch_around_a_resting_finger, rest_two_fingers, rest_one_finger]
    if board == "first-steps":
        gestures = [spread_two_fingers, rest_one_finger]
    for gesture in gestures * sweep(1, 8):
        page.cdp("Emulation.setPageScaleFactor", pageScaleFactor=1)
        page.js("document.querySelector('[data-press], [data-swipe]').scrollIntoView(false)")
        places = spots(page)
        first = rng.choice(places)
        others = [it for it in places if abs(it - first) > 60] or [first + 80]
        gesture(hand, rng, first, rng.choice(others))
        lift_in_any_order(hand, rng)
        assert work(page) == before, gesture.__name__


def cubes(page):
    return sum(map(int, page.answered().js("return location.hash").split("-")[1].replace(".", "")))


def top_of_a_stack(page):
    return point(spots(page, "[data-cube='0,0,1'][data-face=top]")[0])


@pytest.mark.parametrize("route", [CLASSIC, BUILDER])
def test_a_finger_that_is_marked_as_holding_removes_nothing_if_a_pinch_follows(page, hand, route):
    before = work(page.resize(WIDTH, HEIGHT).open(route))
    x, y = top_of_a_stack(page) if route == BUILDER else page.centre("[data-cell='1,1']")
    hand.down((x, y))
    page.wait("app.querySelector('[data-held]')")
    hand.move(hand.down((x + 50, y)), (x + 120, y))
    hand.lift_all()
    assert work(page) == before


@pytest.mark.parametrize("rest", [MARGIN, "[data-cell='2,2']"])
def test_beside_a_resting_thumb_each_fast_tap_counts_and_the_thumb_does_not(page, hand, rest):
    page.open(CLASSIC)
    hand.down(rest)
    hand.tap("[data-cell='0,0']")
    hand.tap("[data-cell='0,0']", after=0.05)
    hand.lift_all()
    assert page.answered().heights == "200000000"


def test_beside_a_thumb_on_the_margin_a_hold_a_drag_and_a_swipe_all_play(page, hand):
    page.resize(WIDTH, HEIGHT).open(CLASSIC)
    hand.down(MARGIN)
    assert hand.hold("[data-cell='0,0']").heights[0] == "3"
    page.go(MATCHING)
    hand.carry("arch")
    page.go(question_route("draw-views"))
    hand.drag(*(f"[data-view=top][data-cell='1,{column}']" for column in (0, 2)))
    assert page.js("return app.querySelectorAll('.shaded').length") == 3
    x, y = page.go("#/tilt-maze/5x5-r3c4-1ffffff-0440050-11001e0-00020c0").centre("[data-swipe]")
    assert hand.drag((x, y), (x, y - 90)).game["moves"] == "1"


@pytest.mark.parametrize("how", [{"seconds": 0.7}, {"modifiers": CTRL}, {"button": "right"}])
def test_a_held_mouse_button_and_a_ctrl_click_are_right_clicks(page, hand, how):
    page.resize(WIDTH, HEIGHT).open(CLASSIC)
    assert hand.click("[data-cell='0,0']", **how).heights == "300000000"
    assert cubes(hand.click(top_of_a_stack(page.go(BUILDER)), **how)) == 3


def test_a_slow_click_on_a_button_presses_it(page, hand):
    page.open(FEWEST).keys("2")
    assert hand.click("[data-command=lower]", seconds=5).heights[0] == "1"


def test_a_tap_straight_after_a_fast_drag_counts_once(page, hand):
    page.resize(WIDTH, HEIGHT).open(BLOCK_FIT)
    hand.drag("[data-piece='1']", "h1")
    assert hand.tap("[data-piece='2']", after=0.05).every("aria-pressed")[1:] == ["false", "true"]
    x, y = page.go(BUILDER).centre("[data-solid]")
    hand.drag((x, y), (x + 60, y))
    assert cubes(hand.tap(top_of_a_stack(page), after=0.05)) == 5
