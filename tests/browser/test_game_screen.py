"""The game screen is calm: its board stays put, and it shows only what this player can use."""

import pytest

from shapeshadow import deal
from shapeshadow.puzzles import PUZZLES
from tools.locales import read_catalogues

from ..sweeps import some_of, sweep
from .page import CLASSIC, CLASSIC_WIN, FEWEST, MATCHING
from .test_languages import in_browser_that_speaks

BOARDS = [
    f"#/{game.slug}/{deal(game.slug, mode=level.mode.slug, level=level.name.slug)[0]}"
    for game in PUZZLES
    for level in {level.mode: level for level in game.boards.levels if level.dealt}.values()
]
SIZES = sweep([(360, 640)], [(360, 640), (390, 844), (1440, 900)])

_PLACES = """
// A hint may show a layer from another side, which is another grid in the same frame.
const grids = '.squares:not(.flat-layer *), .flat-frame';
const parts = app.querySelectorAll(`.stage, ${grids}, [data-solid], .tools`);
return [...parts].map((part) => {
  const {left, top, width, height} = part.getBoundingClientRect();
  return [left + scrollX, top + scrollY, width, height].map(Math.round);
});
"""
_IS_CUT_OFF = """
const words = app.querySelector('.message p, .lesson-words');
return words !== null && words.scrollHeight > words.clientHeight + 2;
"""
_SHOWN = """
return [...app.querySelectorAll(arguments[0])].filter((it) => it.checkVisibility()).length;
"""
_HAS_CURSOR = "return getComputedStyle(app.querySelector('[data-cursor]'), '::after').display"


def inputs(page):
    """Makes moves and slips, takes hints and starts afresh. It yields the name of each input."""
    for key in "16 s shhhh":
        page.keys(key)
        yield f"key {key!r}"
    for command in ("restart", "undo", "undo", "hint", "restart"):
        page.js(f"app.querySelector('[data-command={command}]')?.click()")
        page.answered()
        yield command


def faults_of(page, steps):
    first = page.js(_PLACES)
    for name in steps:
        if page.game["status"] != "playing" and not page.js(_SHOWN, ".lesson"):
            return
        if page.js(_PLACES) != first:
            yield f"moved after {name}"
        if page.js(_IS_CUT_OFF):
            yield f"its words are cut off after {name}"


@pytest.mark.parametrize("code", sweep(["de"], ["en", *read_catalogues()]))
def test_no_board_moves_between_one_input_and_the_next(page, code):
    in_browser_that_speaks(page, code).open("#/records")
    faults = []
    for size in SIZES:
        page.resize(*size).go("#/records").forget()
        for route in (CLASSIC, *some_of([*BOARDS, *(f"#/lesson/{step}" for step in "1234")])):
            faults += (f"{size} {route}: {it}" for it in faults_of(page.go(route), inputs(page)))
    assert not faults, "\n".join(faults)


def test_a_touch_screen_shows_nothing_for_a_keyboard_until_a_key_is_pressed(page, hand):
    page.open(MATCHING)
    assert page.js(_SHOWN, ".for-keys, .guide") == 0
    assert page.go(CLASSIC).tap("[data-cell='0,1']").js(_HAS_CURSOR) == "none"
    assert page.keys("s").js(_HAS_CURSOR) != "none"
    assert page.go(MATCHING).js(_SHOWN, ".for-keys") == 10


def test_a_small_phone_has_a_live_room_that_a_tap_enlarges_and_a_larger_one_shows_both(page):
    page.open(FEWEST)
    assert (page.js(_SHOWN, "[data-solid]"), page.js(_SHOWN, ".live-room")) == (0, 1)
    before = page.find(".peek").screenshot_as_png
    assert page.tap("[data-cell='1,0']").find(".peek").screenshot_as_png != before
    assert page.tap(".peek").tap("[data-ground='2,2']").heights == "000100001"
    page.tap(".peek").resize(390, 844)
    assert (page.js(_SHOWN, "[data-solid], .plan"), page.js(_SHOWN, ".peek")) == (2, 0)


def test_a_win_clears_the_tools_and_leaves_restart_and_new_in_reach(page):
    page.open(CLASSIC).keys(CLASSIC_WIN).answered()
    assert page.js(_SHOWN, ".tools, .guide, .fresh-starts") == 0
    assert page.js(_SHOWN, "[data-command=restart], [data-command=new]") == 2
    assert page.js(_SHOWN, ".primary") == 1


_TOTALS_THAT_TOUCH = """
const shown = [...app.querySelectorAll('[data-solid] .wall .caption > text:not(.note)')]
  .map((text) => text.getBoundingClientRect()).filter((box) => box.width);
const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right;
return [shown.length, shown.filter((a) => shown.some((b) => touch(a, b))).length];
"""


def test_totals_on_the_walls_stand_apart_or_are_left_to_the_plan(page):
    (board,) = deal("shadow-match", mode="totals", level="expert")
    page.open(route := f"#/shadow-match/{board}").command("flip").answered()
    for size, shown in {(320, 568): 0, (360, 640): 12, (390, 844): 0, (1440, 900): 12}.items():
        assert page.resize(*size).open(route).js(_TOTALS_THAT_TOUCH) == [shown, 0], size


def test_the_room_has_no_stray_label_where_it_is_only_a_picture(page):
    for route in ("#/", "#/records", "#/lesson"):
        words = page.open(route).js("return [...app.querySelectorAll('.turntable-picture text')]")
        assert [word.rect["width"] for word in words] == [0], route
