"""Sculptures in a browser, offline: by touch, by keys, and as it is laid out on a small phone."""

import pytest

from ..engine.carving import CHAIR, JOURNEY, air_in
from ..sweeps import sweep
from .test_game_screen import faults_of, inputs
from .test_languages import in_browser_that_speaks

WON = ("won", "1000")

# This finds a point at which a face of one of the cubes is uppermost, as an eye would.
_IN_SIGHT = """
for (const face of document.querySelectorAll(arguments[0])) {
  const box = face.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
  const shows = ([dx, dy]) => document.elementFromPoint(x + dx, y + dy) === face;
  if ([[-3, 0], [3, 0], [0, -3], [0, 3]].every(shows)) return [[x, y], face.dataset.cube];
}
"""
_NARROWEST_FACE = """
const stage = document.querySelector('[data-solid]').getBoundingClientRect();
const faces = [...app.querySelectorAll('[data-cube]')].map((it) => it.getBoundingClientRect());
const isWhole = faces.every((it) => it.left >= stage.left && it.right <= stage.right
  && it.top >= stage.top && it.bottom <= stage.bottom);
const fits = document.body.scrollHeight <= innerHeight;
return [Math.min(...faces.map((it) => it.width)), isWhole, fits];
"""
_CUT_COUNTS = """
const stage = document.querySelector('[data-solid]').getBoundingClientRect();
return [...app.querySelectorAll('.wall .numeral')].map((it) => it.getBoundingClientRect())
  .filter((it) => it.width && (it.left < stage.left - 2 || it.right > stage.right + 2
    || it.top < stage.top - 2)).length;
"""
_OUTLINES_WITH_COUNTS = """
const areShown = (selector) => [...app.querySelectorAll(selector)]
  .map((it) => it.getBoundingClientRect()).filter((it) => it.width);
const middle = (it) => [it.x + it.width / 2, it.y + it.height / 2];
const holds = (box, [x, y]) => box.left < x && x < box.right && box.top < y && y < box.bottom;
const [stage] = areShown('[data-solid]'), counts = areShown('.wall .count-target').map(middle);
return areShown('.wall .spoken-of')
  .map((it) => holds(stage, middle(it)) && counts.some((count) => holds(it, count)));
"""


def faces_of(cubes):
    return ",".join(f"[data-cube='{cube}']" for cube in cubes)


def test_a_hollow_sculpture_is_won_by_real_touches_and_picked_up_from_the_shelf(page, hand):
    board = JOURNEY[20]
    air = {",".join(map(str, cube)) for cube in air_in(board)}
    page.open(f"#/sculptures/{board}")
    kept, _ = page.js(_IN_SIGHT, f"[data-cube]:not({faces_of(air)})")
    hand.hold(kept)
    assert "That cube is kept" in hand.tap(kept).text(".message")
    hand.drag(kept, [kept[0] + 20, kept[1]])
    assert page.axe_findings() == []
    for _ in range(100):
        if not air:
            break
        if found := page.js(_IN_SIGHT, faces_of(air)):
            hand.tap(found[0])
            air.remove(found[1])
        elif page.find("[data-command=layer-down]").get_attribute("aria-disabled") == "true":
            hand.tap("[data-command=peel-side]")
        else:
            hand.tap("[data-command=layer-down]")
    assert (page.outcome, page.text("#result-title"), page.axe_findings()) == (WON, "Mug", [])
    assert (page.go("#/shelf").axe_findings(), page.text(".shelf-top p")) == ([], "1 of 60 found")
    before = page.go("#/shelf/21").find("[data-solid]").get_attribute("innerHTML")
    hand.drag("[data-solid]", [60, 200])
    assert page.find("[data-solid]").get_attribute("innerHTML") != before
    assert page.axe_findings() == []


def test_the_first_board_is_won_by_tapping_only_what_glows_in_sight(page, hand):
    page.open("#/sculptures")
    while found := page.js(_IN_SIGHT, "[data-cube].glowing"):
        hand.tap(found[0])
    assert page.outcome == WON


def test_a_sculpture_is_won_by_keys_a_line_at_a_time(page):
    page.resize(1440, 900).open(f"#/sculptures/{CHAIR}").keys("m")
    assert (page.has_focus(".flat-layer .kept"), page.axe_findings()) == (True, [])
    # This clears the lines of light from the side, and then those from the front.
    assert page.keys("m2s2q2w2" + "ds1ss1s1" + "a2w2").outcome == WON


def test_every_block_is_whole_on_a_small_phone_with_faces_24_px_wide(page, hand):
    page.open()
    for board in sweep(JOURNEY[9::10], JOURNEY):
        width, is_whole, fits = page.go(f"#/sculptures/{board}").js(_NARROWEST_FACE)
        assert (width >= 24, is_whole, fits) == (True, True, True), (board, width)


@pytest.mark.parametrize("tool", ["carve", "line"])
def test_a_touch_on_a_walls_0_clears_its_line(page, hand, tool):
    count = "return app.querySelectorAll('.wall .count-target.light').length"
    page.open(f"#/sculptures/{JOURNEY[1]}")
    hand.tap(f"[data-tool={tool}]")
    before = page.js(count)
    hand.tap(page.js(_IN_SIGHT, ".wall .count-target.light")[0])
    assert page.js(count) < before


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_frame_cuts_no_count_on_a_small_phone(page, size):
    page.resize(*size).open()
    for board in sweep(JOURNEY[1::10], JOURNEY):
        assert page.go(f"#/sculptures/{board}").js(_CUT_COUNTS) == 0, board


@pytest.mark.parametrize(
    ("size", "outlines"), [((360, 640), [[True], [], [], []]), ((800, 1000), [[True]] * 4)]
)
def test_a_hint_outlines_a_walls_square_only_where_its_count_shows(page, size, outlines):
    page.resize(*size).open()
    for number, expected in zip((1, 9, 19, 39), outlines, strict=True):
        page.go(f"#/sculptures/{JOURNEY[number]}").click("[data-command=hint]")
        assert page.js(_OUTLINES_WITH_COUNTS) == expected, number


@pytest.mark.parametrize("code", sweep(["de"], ["en", "de", "es", "fr", "ko", "zh-CN"]))
def test_on_its_side_a_phone_gives_the_block_the_whole_height(page, code):
    in_browser_that_speaks(page, code).resize(640, 360).open(f"#/sculptures/{JOURNEY[11]}")
    assert page.js(_NARROWEST_FACE)[1:] == [True, True]
    assert min(page.find("[data-solid]").size.values()) >= 300
    assert list(faults_of(page, inputs(page))) == []
