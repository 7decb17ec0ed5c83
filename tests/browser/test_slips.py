"""Slips and habits: double taps, Enter after a click, Tab, drags, Back, and selecting text."""

import time

import pytest
from selenium.webdriver import ActionChains, Keys

from tools.browsers import SHORTCUT

from ..engine.solving import question_route
from ..engine.teaching import assignment, new_set
from ..sweeps import sweep
from .page import CLASSIC, FEWEST


def double_tap(page, x, y):
    """Stamped, so that a busy machine cannot turn it into two single taps."""
    began = time.time()
    for count in (1, 2):
        page.js("window.isClicked = false; addEventListener('pointerup', () => (isClicked = true))")
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            page.cdp(
                "Input.dispatchTouchEvent",
                type=kind,
                touchPoints=points,
                timestamp=began + count / 5,
            )
        page.wait("isClicked")
        page.answered()


@pytest.mark.parametrize("from_top", sweep([-2, 10], [-2, 2, 6, 10, 24]))
def test_a_double_tap_on_next_question_answers_nothing(page, from_top):
    page.resize(390, 720).open(question_route("pick-view", "easy")).keys("1")
    board, box = page.game["board"], page.find(".result [data-command=new]").rect
    double_tap(page, box["x"] + box["width"] / 4, box["y"] + from_top)
    assert (page.game["board"] != board, page.game["status"]) == (True, "playing")


def test_a_double_click_on_the_bin_removes_one_question(page):
    page.resize(1200, 1400).open(new_set(3, "count").frame["route"]).idle()
    page.command("keep").idle().command("duplicate").idle()  # Nobody has the copy.
    page.double_click("[data-command=remove]")
    assert page.text("#questions-title").endswith("2 questions")


def test_enter_after_a_click_goes_to_the_board(page):
    page.open("#/exercises/yg2005").click("[data-digit='1']", "[data-digit='2']").keys(Keys.ENTER)
    assert (page.text(".answer-box strong"), page.game["status"] != "playing") == ("12", True)
    board = page.go(CLASSIC).command("new").game["board"]
    assert (page.keys(Keys.ENTER).game["board"], page.game["moves"]) == (board, "1")
    page.go(FEWEST).command("levels").click("dialog [data-command=close]").keys(Keys.SPACE)
    assert (page.js("return dialog.open"), page.heights[0]) == (False, "1")


def test_tab_moves_to_the_next_answer_box(page):
    page.open("#/exercises/0f7kcs").click("[data-box='0']").keys(f"5{Keys.TAB}9")
    assert [page.text(f"[data-box='{box}'] strong") for box in (0, 1)] == ["5", "9"]


def test_tab_moves_to_the_next_square_of_a_number_plan(page):
    page.open(question_route("plan")).find("[data-cursor]").send_keys("1")
    page.keys(f"{Keys.TAB}2{Keys.TAB}3")
    assert [page.text(f"[data-cell='{it}']") for it in page.every("data-cell")[:3]] == list("123")


@pytest.mark.parametrize("kind", ["mouse", "touch"])
@pytest.mark.parametrize("route", [question_route("draw-views"), "#/workbench/views-f1-s1"])
def test_a_drag_shades_the_squares_that_it_crosses_and_another_clears_them(page, route, kind):
    def square(column):
        return f"[data-view=top][data-cell='1,{column}']"

    def shaded():
        return page.answered().js("return app.querySelectorAll('[data-view=top].shaded').length")

    page.resize(390, 900).open(route).drag(square(0), square(2), kind)
    assert shaded() == 3
    page.drag(square(2), square(1), kind)
    assert shaded() == 1


@pytest.mark.parametrize("way", ["the browser's Back", "the arrow"])
def test_going_back_finds_the_course_where_it_was_left(page, way):
    link = "a[href='#/example/surface/easy']"
    page.open("#/course").js("document.querySelector(arguments[0]).scrollIntoView()", link)
    top = page.js("return scrollY")
    page.click(link).wait("document.querySelector('.worked')")
    page.click(".top-bar a") if way == "the arrow" else page.driver.back()
    page.wait("document.querySelector('.course')")
    assert (page.js("return scrollY"), page.has_focus(link), top > 500) == (top, True, True)


@pytest.mark.parametrize("opened_twice", [False, True])
def test_back_closes_a_dialog_and_only_then_leaves_the_game(page, opened_twice):
    page.open("#/")
    if opened_twice:
        page.driver.get(page.driver.current_url)
    page.click("a[href='#/tilt-maze']").wait("window.game")
    page.command("help").wait("dialog.open")
    address = page.js("return location.hash")
    page.driver.back()
    page.wait("!dialog.open")
    assert page.js("return [location.hash, game.dataset.game]") == [address, "tilt-maze"]
    page.driver.back()
    page.wait("document.querySelector('.home')")


def test_a_drag_out_and_back_leaves_its_first_square_shaded(page):
    first, second = (f"[data-view=top][data-cell='1,{column}']" for column in (0, 1))
    page.open(question_route("draw-views"))
    drag = ActionChains(page.driver, duration=0).click_and_hold(page.find(first))
    drag.move_to_element(page.find(second)).move_to_element(page.find(first)).release().perform()
    assert page.answered().js("return app.querySelectorAll('.shaded').length") == 2


def test_a_selection_that_ends_outside_a_dialog_leaves_it_open(page):
    page.resize(1200, 800).open(CLASSIC).command("help").drag("dialog p", (20, 400), "mouse")
    assert page.answered().js("return dialog.open")
    ActionChains(page.driver, duration=0).move_by_offset(0, 100).click().perform()
    page.wait("!dialog.open")


def test_pasted_lines_stay_rows(page):
    page.open("#/workbench/views").unfold("typed-views").find("[name=front]").send_keys(
        SHORTCUT, "a"
    )
    page.js(
        """const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', '1 0 0\\r\\n1 1 1\\r\\n1 1 1\\r\\n');
        document.activeElement.dispatchEvent(
          new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}))"""
    )
    page.wait("location.hash.includes('-f322-') && document.activeElement.value.includes('/')")


@pytest.mark.parametrize("route", [CLASSIC, FEWEST, "#/mirror-fold/axis-5x5-0085a98"])
def test_after_a_click_on_hint_the_one_ring_is_where_enter_acts(page, route):
    def squares():
        return page.js("return [...app.querySelectorAll('[data-cell]')].map((it) => it.ariaLabel)")

    page.open(route).keys("ssdd")
    rings = set()
    for _ in range(3):
        page.command("hint")
        assert page.js("return document.querySelector(':focus-visible').matches('[data-cursor]')")
        rings.add(page.driver.switch_to.active_element.get_attribute("data-cell"))
    ring = page.every("data-cell").index(page.find(":focus").get_attribute("data-cell"))
    before = squares()
    page.keys(Keys.ENTER)
    assert (squares()[ring] != before[ring], rings != {"2,2"}) == (True, True)


def test_a_double_tap_on_next_in_a_test_skips_no_question(page):
    page.open(assignment(4, "count", purpose="test")).idle()
    page.find("[name=name]").send_keys("Ada", Keys.ENTER)
    first = page.idle().game["board"]
    second = page.keys("1").command("next").idle().game["board"]
    page.forget().open(assignment(4, "count", purpose="test")).idle()
    page.find("[name=name]").send_keys("Bo", Keys.ENTER)
    assert page.idle().keys("1").game["board"] == first
    double_tap(page, *page.centre(".check[data-command=next]"))
    assert page.game["board"] == second


def test_a_double_click_makes_one_set_and_one_copy(page):
    def sets():
        return sum(key.startswith("pages.sets/") for key in page.idle().stored())

    page.resize(1200, 1400).open("#/teach").double_click("a[href='#/assign']")
    page.idle().double_click("[data-command=add]")
    assert sets() == 1
    page.double_click("[data-command=duplicate]")
    assert sets() == 2


def test_each_fast_tap_on_a_digit_undo_or_a_stepper_counts(page):
    double_tap(page.open("#/exercises/yg2005"), *page.centre("[data-digit='1']"))
    assert page.text(".answer-box strong") == "11"
    double_tap(page.go(FEWEST).keys("123"), *page.centre("[data-command=undo]"))
    assert page.heights[0] == "1"
    page.resize(1440, 900).go("#/workbench/solid-21.10").double_click("[data-change=more-rows]")
    assert len(page.every("data-cell")) == 4 * 2
    page.go("#/present/solid-21.10").command("layers").answered()
    assert len(page.double_click("[data-change=more-rows]").every("data-cell")) == 4 * 2
