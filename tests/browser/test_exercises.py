"""Each kind of question is answered with real input, and its solid then turns."""

import pytest

from ..engine.solving import KINDS, question_route
from ..engine.teaching import assignment
from ..engine.test_true_explanations import own_code
from .answering import by_keys, by_touch, question_on

NEW_KINDS = ("build", "turned", "lines", "nets", "fold", "volume")
PICTURE = "document.querySelector('[data-solid]').innerHTML"
MARKS = ".line-grid > div, .corrected s, .options .is-wrong, .plus, .cross, .rings, .lit"
IS_EACH_IN_SIGHT = """
const boxes = (selector) =>
  [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
const covers = boxes('.result, .turntable figcaption');
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
return boxes(arguments[0]).map((box) =>
  box.width > 5 && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight &&
  !covers.some((cover) => meet(box, cover)));
"""


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_answered_by_touch_and_by_keys_with_no_axe_finding(page, kind):
    page.open(question_route(kind, "easy", layout="third"))
    assert page.axe_findings() == []
    assert by_touch(page).outcome == ("won", "1000")
    assert by_keys(page.go(question_route(kind, "medium"))).outcome == ("won", "1000")
    page.emulate(prefers_reduced_motion="reduce", prefers_color_scheme="dark")
    assert by_keys(page.go(question_route(kind, "hard")), rightly=False).outcome == ("lost", "0")
    assert page.has_focus("#result-title")
    assert page.axe_findings() == []


def test_the_new_kinds_are_answered_at_hard_with_no_network(page, new_host):
    host = new_host()
    page.open().wait_root("offline", "ready")
    host.stop()
    for kind in NEW_KINDS:
        assert page.open(question_route(kind, "hard", seed=1)).axe_findings() == []
        assert by_touch(page).outcome == ("won", "1000")
        assert by_keys(page.go(question_route(kind, "hard", seed=2))).outcome == ("won", "1000")


def test_a_wobbling_finger_draws_round_a_corner_and_does_not_scroll_the_page(page):
    page.open(question_route("lines", "medium"))
    assert min(question_on(page).form.size) >= 2
    (left, top), (right, bottom) = (page.centre(f'[data-cell="{it}"]') for it in ("0,0", "4,4"))
    wobbles = [0, 6, -7, 9, 4, -6, 8, 0]
    across = [(left + (right - left) * n / 7, top + off) for n, off in enumerate(wobbles)]
    down = [(right + off, top + (bottom - top) * n / 7) for n, off in enumerate(wobbles)]
    page.touches("Start", across[0])
    for spot in across[1:] + down[1:]:
        page.touches("Move", spot)
    page.touches("End").answered()
    drawn = "return [...document.querySelectorAll('[data-erases]')].map(it => it.dataset.cell)"
    assert (page.js(drawn), page.js("return scrollY")) == (["0,1", "0,3", "1,4", "3,4"], 0)


def test_a_verdict_is_not_left_beside_the_next_screen(page):
    by_keys(page.open(question_route("pick-view")), rightly=False)
    assert "Not this time." in page.said
    assert page.go("#/course").said == ""


def test_an_explanation_plays_on_screen_and_again_and_the_solid_turns_by_hand(page):
    page.emulate(prefers_reduced_motion="no-preference")
    by_keys(page.open(question_route("turned", "hard")), rightly=False)
    resting = page.js(f"return {PICTURE}")
    page.js("window.seen = new Set(); setInterval(() => seen.add(" + PICTURE + "), 10)")
    page.tap("[data-command=show-again]").wait("seen.size > 4")
    assert page.settle().js(f"return {PICTURE}") == resting
    x, y = page.centre("[data-solid]")
    page.touches("Start", (x, y)).touches("Move", (x + 40, y)).touches("End")
    assert page.answered().js(f"return {PICTURE}") != resting


@pytest.mark.parametrize("kind", ["lines", "plan", "pick-view", "pick-solid", "missing-view"])
def test_on_a_phone_nothing_covers_what_an_explanation_points_at(page, kind):
    by_keys(page.open(question_route(kind, "hard")), rightly=False)
    marks = page.js(IS_EACH_IN_SIGHT, MARKS)
    assert (bool(marks), all(marks)) == (True, True)


def test_on_a_phone_a_large_plan_leaves_the_whole_solid_in_sight(page):
    code = own_code("-".join([".".join(["111111"] * 6)] * 3 + ["000000.010100"]), "count/")
    by_keys(page.open(f"#/exercises/{code}"), rightly=False)
    assert page.js(IS_EACH_IN_SIGHT, ".tall-plan, [data-solid]") == [True, True]


def test_figures_too_large_for_a_phone_scroll_to_the_solid_and_a_shadow_says_so(page):
    code = own_code("-".join([".".join(["111111"] * 6), "000000.010100"] * 3), "count/")
    by_keys(page.open(f"#/exercises/{code}"), rightly=False)
    assert "radial" in page.find(".exercise").value_of_css_property("background-image")
    page.js("document.querySelector('.exercise').scrollTop = 9999")
    assert page.js(IS_EACH_IN_SIGHT, "[data-solid]") == [True]


def test_on_a_projector_a_revealed_number_is_a_fifteenth_of_the_screen_high(page):
    page.resize(1024, 768).open(assignment(1, "count").replace("assignment", "projector"))
    page.command("reveal").wait("document.querySelector('.checked')")
    size = page.find(".answer-box strong").value_of_css_property("font-size")
    assert float(size.removesuffix("px")) >= 768 / 15
