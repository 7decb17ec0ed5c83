"""First steps under real touches: resting thumbs, stray fingers, and keys pressed at random."""

import random
import re

import pytest
from selenium.webdriver import ActionChains

from ..sweeps import sweep
from .page import CLASSIC, MATCHING

FIRST_STEPS = "#/shadow-matching/first-cat.dog.duck-312"
NUMBERS = ["one", "two", "three", "four", "five", "six"]
WIDTH, HEIGHT = 390, 720


@pytest.fixture(autouse=True)
def _first_steps(hand):
    hand.page.resize(WIDTH, HEIGHT).open().go(FIRST_STEPS)


def is_undisturbed(page):
    return page.answered().js(
        """return location.hash.includes('/first-') && !document.querySelector('dialog[open]')
          && visualViewport.scale === 1 && scrollY === 0"""
    )


def unlock(page, hand):
    hand.down(page.centre("[data-hold]"))
    task = page.wait("document.querySelector('.gate p')?.textContent")
    hand.lift_all()
    for word in re.findall("|".join(NUMBERS), task):
        hand.tap(f"[data-number='{NUMBERS.index(word) + 1}']")
    page.wait("dialog.open")


@pytest.mark.parametrize(
    "rest", [(4, 400), "[data-source=duck]", "[data-target=duck]", "[data-hold]"]
)
def test_a_resting_thumb_blocks_neither_a_drag_nor_a_tap(page, hand, rest):
    x, y = page.centre(rest) if isinstance(rest, str) else rest
    thumb = hand.down((x, y))
    hand.move(thumb, (x + 9, y + 9))
    hand.carry("cat")
    hand.tap("[data-source=dog]")
    hand.tap("[data-target=dog]")
    assert page.game["score"] == "666"
    hand.carry("duck")
    hand.tap("[data-command=new]")
    assert page.game["status"] == "playing"


def test_a_resting_thumb_blocks_no_other_game_either(page, hand):
    page.go(CLASSIC)
    hand.down((WIDTH // 2, 20))
    for _ in range(2):
        hand.tap("[data-cell='0,0']")
    assert page.heights[0] == "2"


def test_a_swipe_and_a_pinch_neither_leave_nor_zoom(page, hand):
    hand.move(hand.down((60, 660)), (385, 660))
    hand.lift_all()
    first, second = hand.down((185, 660)), hand.down((205, 680), after=0)
    for spread in range(30, 180, 30):
        hand.move(first, (185 - spread, 660))
        hand.move(second, (205 + spread, 680))
    hand.lift_all()
    assert is_undisturbed(page)


@pytest.mark.parametrize("seed", range(sweep(1, 4)))
def test_stray_fingers_never_leave_or_block_the_game(page, hand, seed):
    rng = random.Random(seed)

    def anywhere():
        return rng.uniform(1, WIDTH - 1), rng.uniform(1, HEIGHT - 1)

    for _ in range(2):
        hand.down(page.centre("[data-hold]"))
        page.wait("document.querySelector('.gate')")
        for _ in range(35):
            if not hand.fingers or (len(hand.fingers) < 5 and rng.random() < 0.4):
                hand.down(anywhere())
            elif rng.random() < 0.4:
                hand.move(rng.choice(list(hand.fingers)), anywhere())
            else:
                hand.lift(rng.choice(list(hand.fingers)))
        hand.lift_all()
        assert is_undisturbed(page)
    assert not page.every("data-dragging")
    hand.down((4, 300))
    for name in page.js(
        "return [...app.querySelectorAll('[data-drag]')].map((it) => it.dataset.source)"
    ):
        hand.carry(name)
    assert page.game["status"] == "won"


def test_back_brings_up_the_gate_and_keeps_the_board(page, hand):
    hand.carry("cat")
    for _ in range(2):
        page.js("history.back()")
        page.wait("document.querySelector('.gate')")
        assert (is_undisturbed(page), page.game["score"]) == (True, "333")
        hand.tap("[data-source=dog]")


@pytest.mark.parametrize("command", ["levels", "help"])
def test_back_only_closes_a_dialog_that_a_grown_up_went_on_to(page, hand, command):
    unlock(page, hand)
    page.click(f"dialog [data-command={command}]").js("history.back()")
    page.wait("!dialog.open")
    assert (is_undisturbed(page), page.js("return document.querySelector('.gate')")) == (True, None)


def test_back_leaves_from_the_grown_ups_dialog(page, hand):
    unlock(page, hand)
    page.js("history.back()")
    page.wait("app.querySelector('.home')")


def test_no_key_or_right_click_interrupts(page):
    page.js("addEventListener('contextmenu', (e) => (window.menu = e))")
    ActionChains(page.driver, duration=0).context_click(page.find(".way-on")).perform()
    assert page.js("return menu.defaultPrevented")
    assert is_undisturbed(page.keys("bB?hucn"))


def test_a_reader_leaves_by_a_hold_and_three_numbers(page, hand):
    hand.down(page.centre("[data-hold]"))
    task = page.wait("document.querySelector('.gate p')?.textContent")
    hand.lift_all()
    assert page.axe_findings() == []
    for word in re.findall("|".join(NUMBERS), task):
        assert not page.js("return dialog.open")
        hand.tap(f"[data-number='{NUMBERS.index(word) + 1}']")
    page.click("dialog a[href='#/']").wait("app.querySelector('.home')")


@pytest.mark.parametrize("size", [(390, 720), (720, 360), (1280, 800)])
def test_the_example_goes_from_a_piece_to_its_own_shadow(page, size):
    page.resize(*size).click("[data-source=dog]")
    assert page.centre(".carried") == pytest.approx(page.centre("[data-source=dog]"), abs=2)
    assert page.centre(".goal") == pytest.approx(page.centre("[data-target=dog]"), abs=2)
    assert not page.click("[data-target=dog]").js("return document.querySelector('.example')")


@pytest.mark.parametrize("slide", [20, 45])
def test_a_press_that_slides_still_presses(page, hand, slide):
    def press(selector):
        x, y = page.centre(selector)
        hand.drag((x, y), (x + slide, y + 5))

    press("[data-source=cat]")
    press("[data-target=cat]")
    assert page.game["score"] == "333"
    hand.carry("dog")
    hand.carry("duck")
    press("[data-command=new]")
    assert page.game["status"] == "playing"


def test_only_the_right_piece_lands_when_it_is_let_go_a_little_short(page, hand):
    def let_go_short(piece, shadow):
        box = page.find(f"[data-target={shadow}]").rect
        hand.drag(f"[data-source={piece}]", (box["x"] - 6, box["y"] + box["height"] / 2))
        return page.game["score"], page.game["mistakes"]

    assert let_go_short("cat", "dog") == ("0", "0")
    assert let_go_short("cat", "cat") == ("333", "0")
    page.go(MATCHING)
    assert let_go_short("arch", "arch") == ("0", "0")


@pytest.mark.parametrize("size", [(568, 320), (640, 360)])
@pytest.mark.parametrize(("level", "least"), [("easy", 115), ("hard", 70)])
def test_on_its_side_a_phone_keeps_the_pictures_large(page, size, level, least):
    page.resize(*size).go(f"#/shape-matching/first-steps/{level}")
    assert min(page.find(".slot").size.values()) >= least
