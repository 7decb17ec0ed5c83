"""Pointers and keyboards as people really use them."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from .page import CLASSIC, CLASSIC_WIN, FEWEST, MATCHING, MATCHING_WIN

ARCH, ARCH_HOLE, WRONG_HOLE = "[data-source=arch]", "[data-target=arch]", "[data-target=hexagon]"
UNTOUCHED = ("0", "0", [], [])
SHIFT, CTRL, ALT, META = 8, 2, 1, 4


def cost(page):
    selected = [state for state in page.every("aria-pressed") if state == "true"]
    return page.game["score"], page.game["mistakes"], selected, page.every("data-dragging")


def test_a_long_touch_drag_follows_the_finger_and_does_not_scroll(page):
    page.resize(360, 420).open(MATCHING)
    source, hole = "[data-source=capsule]", page.centre("[data-target=capsule]")
    page.touches("Start", page.centre(source)).touches("Move", (180, 200)).touches("Move", hole)
    page.wait("document.querySelector('[data-target=capsule][data-over]')")
    assert page.centre(f"{source} svg") == pytest.approx(hole, abs=2)
    assert (page.touches("End").game["score"], page.js("return scrollY")) == ("200", 0)
    page.drag(".message", (180, 60))
    page.wait("scrollY > 0")
    assert "user-scalable" not in page.every("content")[1]


def test_a_cancelled_drag_or_a_release_over_nothing_costs_nothing(page):
    page.open(MATCHING).drag(ARCH, "h1")
    assert cost(page) == UNTOUCHED
    page.touches("Start", page.centre(ARCH)).touches("Move", page.centre(WRONG_HOLE))
    page.wait("document.querySelector('[data-dragging]')")
    page.touches("Cancel").wait("!document.querySelector('[data-dragging]')")
    assert cost(page) == UNTOUCHED


def test_another_button_neither_plays_nor_strands_a_piece(page):
    page.resize(1000, 700).open(MATCHING)
    mouse = ActionBuilder(page.driver, duration=0)
    hand = mouse.pointer_action
    hand.move_to(page.find(ARCH)).pointer_down(1).move_to(page.find(WRONG_HOLE)).pointer_up(1)
    hand.move_to(page.find(ARCH)).pointer_down(0).move_to(page.find(WRONG_HOLE))
    hand.pointer_down(2).pointer_up(0).pointer_up(2)
    mouse.perform()
    assert cost(page.settle()) == UNTOUCHED


def test_a_second_finger_does_not_disturb_the_first(page):
    page.open(MATCHING)
    second, wrong, hole = map(page.centre, ("[data-source=diamond]", WRONG_HOLE, ARCH_HOLE))
    page.touches("Start", page.centre(ARCH)).touches("Move", (180, 300)).touches(
        "Start", (180, 300), second
    )
    page.touches("Move", hole, wrong).touches("End").wait("game.dataset.score !== '0'")
    assert cost(page) == ("200", "0", [], [])


def test_a_palm_does_not_cancel_a_pen(page):
    def pen(kind, point):
        details = {"x": point[0], "y": point[1], "button": "left", "buttons": 1, "clickCount": 1}
        page.cdp("Input.dispatchMouseEvent", type=kind, pointerType="pen", **details)

    page.open(MATCHING)
    pen("mousePressed", page.centre(ARCH))
    pen("mouseMoved", (180, 300))
    page.touches("Start", (4, 400))
    for kind in ("mouseMoved", "mouseReleased"):
        pen(kind, page.centre(ARCH_HOLE))
    page.touches("End").wait("game.dataset.score === '200'")


def test_fast_taps_each_count_once_without_zooming(page):
    page.open(CLASSIC).tap(
        *(f"[data-cell='{cell}']" for cell in ("0,2", "0,2", "2,2", "0,2", "1,1", "1,1"))
    )
    assert (page.heights, page.js("return visualViewport.scale")) == ("003020001", 1)


def test_only_a_lone_shift_lowers(page):
    page.open(CLASSIC).click("[data-cell='0,0']")
    for other in (Keys.TAB, "x", Keys.CONTROL):
        ActionChains(page.driver).key_down(Keys.SHIFT).key_down(other).key_up(other).key_up(
            Keys.SHIFT
        ).perform()
    ActionChains(page.driver).key_down(Keys.SHIFT).click(page.find("h1")).key_up(
        Keys.SHIFT
    ).perform()
    assert page.settle().game["moves"] == "1"
    assert (page.raw_key("Shift", "ShiftLeft").heights, page.game["moves"]) == ("0" * 9, "2")


def test_settings_turn_off_lone_shift_and_single_keys(page):
    page.open("#/settings").click("[name=lone-shift]", "[name=shortcuts]").wait_root(
        "shortcuts", "off"
    )
    page.open(CLASSIC).raw_key("Shift", "ShiftLeft").keys("fdb ")
    assert (page.heights, page.find("#boss").is_displayed()) == ("100000000", False)


def test_digits_on_azerty_and_the_number_pad(page):
    page.open(MATCHING).raw_key("&", "Digit1").raw_key("ç", "Digit9")
    page.raw_key("2", "Digit2", modifiers=SHIFT).raw_key("8", "Numpad8", location=3)
    assert page.game["score"] == "400"


def test_letters_with_caps_lock_and_on_other_alphabets(page):
    page.open(CLASSIC).raw_key("D", "KeyD").raw_key("ы", "KeyS").raw_key("φ", "KeyF")
    assert page.raw_key("'", "KeyW").keys(" ").heights == "010030000"


def test_browser_shortcuts_pass_through(page):
    page.open(CLASSIC).js(
        "window.taken = []; addEventListener('keydown', e => taken.push(e.defaultPrevented))"
    )
    for modifier in (CTRL, ALT, META):
        page.raw_key("f", "KeyF", modifiers=modifier).raw_key(" ", "Space", modifiers=modifier)
    assert (page.game["moves"], page.js("return taken")) == ("0", [False] * 6)


def test_a_held_key_costs_one_move_and_leaves_the_result_card(page):
    def hold_enter():
        for repeat in (False, True, True, True):
            page.raw_key(
                "Enter",
                "Enter",
                ["keyDown"],
                text="\r",
                windowsVirtualKeyCode=13,
                autoRepeat=repeat,
            )
        return page.raw_key("Enter", "Enter", ["keyUp"])

    page.open(CLASSIC).keys(CLASSIC_WIN[:-1])
    assert hold_enter().outcome == ("won", "1000")
    page.command("restart").js("document.querySelector('[data-command=lower]').focus()")
    assert hold_enter().game["moves"] == "1"


def test_enter_on_a_button_does_only_its_job(page):
    page.open(CLASSIC).keys(" ").find("[data-command=restart]").send_keys(Keys.ENTER)
    assert page.settle().game["moves"] == "0"


def test_tab_and_enter_play_a_pair(page):
    page.open(MATCHING).find(ARCH).send_keys(Keys.ENTER)
    assert page.settle().keys(Keys.TAB * 8 + Keys.ENTER).game["score"] == "200"


def test_squares_take_focus_themselves_and_a_bare_click_plays(page):
    page.open(CLASSIC).js("document.querySelector('[data-cell=\"1,1\"]').click()")
    assert page.settle().heights == "000010000"
    assert page.has_focus("[role=gridcell][data-cell='1,1']")
    assert not page.js("return document.querySelector('[role=gridcell] button')")


def test_focus_survives_a_match_and_the_end_of_a_board(page):
    assert page.open(MATCHING).click(ARCH, ARCH_HOLE).has_focus(ARCH_HOLE)
    assert page.keys(MATCHING_WIN).has_focus("#result-title")
    assert page.keys("n").has_focus("[data-source]")


@pytest.mark.parametrize("way_back", ["b", Keys.ESCAPE, "tap"], ids=["b", "escape", "tap"])
def test_the_boss_key_hides_everything_and_gives_it_back(page, way_back):
    def tab():
        return page.driver.title, page.find("link[rel=icon]").get_attribute("href")

    page.open(CLASSIC).keys("d ")
    before = tab()
    page.command("boss") if way_back == "tap" else page.keys("b")
    assert set(tab()).isdisjoint(before)
    assert page.find("#boss").size == {"width": 360, "height": 640}
    banner = page.find("#boss p")
    assert ("Tap anywhere or press Esc" in banner.text, banner.location["y"]) == (True, 0)
    page.keys("f d ").raw_key("Shift", "ShiftLeft")
    page.tap("#boss") if way_back == "tap" else page.keys(way_back)
    assert (tab(), page.heights) == (before, "010000000")
    assert page.has_focus("[data-command=boss]" if way_back == "tap" else "[data-cell='0,1']")


def test_a_screen_that_lists_b_keeps_it_from_the_boss_key(page):
    page.open(CLASSIC).js("game.dataset.keys += ' b'")
    assert not page.keys("b").find("#boss").is_displayed()


def test_a_dialog_holds_the_keys_and_gives_the_focus_back(page):
    page.open(CLASSIC).command("help").keys("ff").keys(Keys.ESCAPE)
    page.wait("!dialog.open && !dialog.querySelector('h2')")
    assert (page.game["moves"], page.has_focus("[data-command=help]")) == ("0", True)


def test_ctrl_z_and_its_relatives_undo_and_redo(page):
    page.open(FEWEST).keys("12")
    chords = [
        ("z", CTRL),
        ("z", META),
        ("y", CTRL),
        ("Z", META | SHIFT),
        ("я", CTRL),
        ("Z", CTRL | SHIFT),
    ]
    heights = [
        page.raw_key(key, "KeyY" if key == "y" else "KeyZ", modifiers=held).heights[0]
        for key, held in chords
    ]
    assert "".join(heights) == "101212"


def test_a_shifted_digit_key_means_what_it_shows(page):
    page.open(MATCHING).keys("1").raw_key("(", "Digit9", modifiers=SHIFT)
    page.raw_key("?", "Digit7", modifiers=SHIFT).wait("dialog.open")
    assert (page.game["score"], page.game["mistakes"]) == ("0", "0")


def test_a_right_click_or_a_long_press_lowers_a_stack_once(page):
    page.open(CLASSIC)
    ActionChains(page.driver, duration=0).context_click(page.find("[data-cell='1,0']")).perform()
    assert page.settle().heights == "000300000"
    page.touches("Start", page.centre("[data-cell='0,0']")).wait("app.querySelector('[data-held]')")
    assert page.touches("End").tap("[data-cell='0,1']").heights == "310300000"


def test_a_double_click_does_not_confirm_an_erase(page):
    page.resize(1920, 950).open(MATCHING).keys("19").go("#/settings").command("erase").wait(
        "dialog.open"
    )
    x, y = page.centre("[data-command=erase-confirmed]")
    # Put the first button where the second will be, whatever the layout.
    page.click("dialog [data-command=close]").answered().js(
        """const button = document.querySelector('[data-command=erase]');
        Object.assign(button.style, {position: 'fixed', left: arguments[0], top: arguments[1]})""",
        f"{x - 40}px",
        f"{y - 20}px",
    )
    assert page.double_click_at(x, y).js("return dialog.open")
    assert page.go(MATCHING).game["score"] == "200"


def test_a_double_click_acts_on_nothing_that_its_first_click_brought_up(page):
    assert page.open(CLASSIC).double_click("[data-command=boss]").find("#boss").is_displayed()
    assert page.double_click_at(*page.centre("[data-cell='1,1']")).game["moves"] == "0"
    assert page.double_click("[data-command=hint]").game["moves"] == "0"
    page.go("#/lesson/1").keys("2d1").answered().double_click("[data-command=next]")
    assert (page.js("return location.hash"), page.heights) == ("#/lesson/2", "0000")


def test_a_double_click_on_a_square_or_a_tool_counts_twice(page):
    assert page.open(FEWEST).double_click("[data-cell='0,2']").heights[2] == "2"
    assert page.double_click("[data-command=lower]").heights[2] == "0"


def test_back_leaves_the_game_and_the_back_arrow_adds_no_history(page):
    def enter_and_deal():
        page.find("a[href='#/tilt-maze']").click()
        page.wait("window.game")
        return page.command("new").command("new").js("return history.length")

    page.open()
    entries = enter_and_deal()
    page.driver.back()
    page.wait("document.querySelector('.home')")
    for _ in range(2):
        assert enter_and_deal() == entries
        page.find(".top-bar a").click()
        page.wait("document.querySelector('.home')")
    assert page.js("return navigation.currentEntry.index") == 0


def test_the_back_arrow_goes_home_from_a_link_too(page):
    entries = page.open(CLASSIC).js("return history.length")
    page.find(".top-bar a").click()
    page.wait("document.querySelector('.home')")
    assert page.js("return history.length") == entries
