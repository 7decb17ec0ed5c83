"""Every screen for axe-core, for small windows and for assistive technology."""

from itertools import cycle, islice, product

import pytest

from shapeshadow import deal
from shapeshadow.puzzles import PUZZLES

from ..engine.solving import question_route
from ..sweeps import some_of, sweep
from .class_pages import CLASS_PAGES
from .listener import win_by_ear
from .page import CLASSIC, MATCHING, MATCHING_WIN


def hardest_board(game, mode):
    *_, level = (level.name.slug for level in game.boards.levels_in(mode))
    return f"#/{game.slug}/{deal(game.slug, mode=mode.slug, level=level)[0]}"


BOARDS = [
    hardest_board(game, mode)
    for game in PUZZLES
    for mode in game.boards.modes
    if game.slug != "shape-matching" or mode.slug == "classic"
]
PAGES = [
    "#/",
    "#/records",
    "#/calendar",
    "#/settings",
    "#/lesson",
    "#/shelf",
    "#/workbench",
    "#/workbench/solid-12.30",
    "#/workbench/views-f1-s2",
    "#/worksheets/exercises",
    "#/course",
    "#/teach",
    "#/assign",
    *CLASS_PAGES,
    question_route("fewest-most", "hard"),
    question_route("draw-views", "hard", layout="row"),
    "#/nowhere",
]


def tour(page):
    """Yields at each screen, dialog and end state."""
    page.open("#/records")
    for board in some_of(BOARDS):
        yield page.go(board), board
        if "matching" in board:
            yield page.keys("1"), f"{board} with a piece chosen"
            win_by_ear(page)
        else:
            yield page.keys("hhhhh"), f"{board} with a hint"
            page.keys("h" * {"shadow-match": 90, "sculptures": 140}.get(page.game["game"], 45))
        yield page, f"{board} at its end"
    yield page.go(CLASSIC).keys("ss" + " " * 10), "a loss"
    yield page.go(MATCHING).keys("167"), "a deadlock"
    yield page.go(CLASSIC).command("restart").keys(" ").command("new"), "with a way back"
    for dialog in ("help", "levels", "share"):
        yield page.dialog(dialog), dialog
        page.click("dialog [data-command=close]")
    for route in some_of(PAGES):
        page.go(route).wait("!document.querySelector('#app .waiting')")
        yield page, route
    for route, dialog in (("#/records", "discard"), ("#/settings", "erase"), ("#/", "install")):
        page.go(route).js(f"document.querySelector('[data-command={dialog}]').click()")
        page.wait("dialog.open")
        yield page, dialog


@pytest.fixture(autouse=True)
def no_install_prompt(page):
    page.before_scripts(
        "addEventListener('beforeinstallprompt', e => e.stopImmediatePropagation())"
    )


OVERFLOW_AND_COVERED = """
const scope = document.querySelector('dialog[open]') ?? app;
const faults = document.documentElement.scrollWidth > arguments[0] ? ['scrolls sideways'] : [];
const controls = 'button:not(.until-focused), a.button, input[type=text]';
for (const control of scope.querySelectorAll(controls)) {
  if (!control.checkVisibility({visibilityProperty: true})) continue;
  control.scrollIntoView({block: 'center'});
  const box = control.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const cutOff = box.left < 0 || box.right > arguments[0] + 1;
  if (cutOff || !control.contains(onTop)) faults.push(control.textContent);
}
scrollTo(0, 0);
return faults;
"""


def test_axe_finds_nothing_and_nothing_scrolls_sideways_or_is_covered(page):
    """One tour for both, because getting to each screen takes longer than checking it."""
    # In a short sweep, each screen meets just one of the windows and one of the looks, in turn.
    windows = cycle([(320, 568, 16), (640, 360, 16), (320, 568, 32)])
    looks = cycle([("dark", (1280, 800)), ("light", (360, 640))])

    def faults():
        for width, height, text in islice(windows, sweep(1, 3)):
            page.resize(width, height).cdp("Page.setFontSizes", fontSizes={"standard": text})
            yield from (
                f"{width} px, text {text}: {fault}"
                for fault in page.js(OVERFLOW_AND_COVERED, width)
            )
        page.cdp("Page.setFontSizes", fontSizes={"standard": 16})
        for scheme, size in islice(looks, sweep(1, 2)):
            page.resize(*size).emulate(prefers_color_scheme=scheme, prefers_reduced_motion="reduce")
            yield from (f"{scheme}: {finding}" for finding in page.axe_findings())
        page.resize(360, 640)

    assert [f"{name}, {fault}" for _, name in tour(page) for fault in faults()] == []
    assert page.keys("b").axe_findings() == []


def test_every_board_fits_a_phone_with_large_targets(page):
    page.open("#/records")
    for board in BOARDS:
        page.go(board).keys("h")
        assert page.js("return document.documentElement.scrollHeight") == 640, board
        smallest = page.js(
            """const targets = app.querySelectorAll('button:not(.until-focused), a, [data-cell]');
            return Math.min(...[...targets]
              .filter(e => e.checkVisibility()).flatMap(e => [e.offsetWidth, e.offsetHeight]))"""
        )
        assert smallest >= 44, board


def test_the_accessibility_tree_reads_bars_and_squares(page):
    nodes = page.open(CLASSIC).keys(" ").cdp("Accessibility.getFullAXTree")["nodes"]
    names = {node.get("name", {}).get("value") for node in nodes}
    assert {
        "Column 1: wanted 3, built 1",
        "Row 3: wanted 1, built 0",
        "Row 1, column 1: height 1, top view filled",
    } <= names


def test_the_same_message_twice_is_announced_twice(page):
    page.open(MATCHING).js(
        "window.heard = [];"
        "new MutationObserver(() => heard.push(live.textContent)).observe(live, {childList: true})"
    )
    assert (
        page.keys("66").js("return heard") == ["Choose a piece first, and then its silhouette."] * 2
    )


def test_pips_silhouettes_and_the_cursor_show_in_forced_colours(page):
    def style(selector, name, part=None):
        return page.js(
            "const [selector, name, part] = arguments;"
            "return getComputedStyle(document.querySelector(selector), part)[name]",
            selector,
            name,
            part,
        )

    for scheme in ("light", "dark"):
        page.emulate(forced_colors="active", prefers_color_scheme=scheme)
        canvas = page.open(CLASSIC) and style("body", "backgroundColor")
        assert canvas not in {
            style(".pips .solid", "backgroundColor"),
            style("[data-cursor]", "borderTopColor", "::after"),
        }
        assert style(".pips i:not(.solid)", "borderTopStyle") == "dashed"
        page.go(MATCHING)
        assert style("[data-target] path", "fill") != style("[data-target]", "backgroundColor")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_honours_the_preference(page, motion, moves):
    page.emulate(prefers_reduced_motion=motion)
    page.open(MATCHING).keys("16")
    assert (
        page.js(
            "return getComputedStyle(document.querySelector('.shaken')).animationName !== 'none'"
        )
        is moves
    )


def test_the_light_theme_is_not_recoloured_by_an_automatic_dark_mode(page):
    def picture():
        clip = {**page.find(".plan").rect, "scale": 1}
        return page.cdp("Page.captureScreenshot", clip=clip)["data"]

    page.emulate(prefers_color_scheme="dark", prefers_reduced_motion="reduce")
    page.open("#/settings").click("[value=light]").wait_root("theme", "light")
    page.go(CLASSIC).js("document.activeElement.blur()")
    plain = picture()
    page.cdp("Emulation.setAutoDarkModeOverride", enabled=True)
    try:
        assert picture() == plain
    finally:
        page.cdp("Emulation.setAutoDarkModeOverride")


def is_in_view(page, selector):
    return page.js(
        """return [...document.querySelectorAll(arguments[0])].map((element) => {
          const {top, bottom, right, height} = element.getBoundingClientRect();
          const fits = top >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
          return fits && height > 20 && element.scrollHeight <= element.clientHeight + 1;
        }).reduce((all, one) => all && one)""",
        selector,
    )


def test_the_lesson_shows_its_solid_and_its_buttons_on_a_phone(page):
    page.open("#/records")
    for size, step in product([(360, 640), (375, 667), (640, 360)], "1234"):
        page.resize(*size).go(f"#/lesson/{step}")
        assert is_in_view(page, ".turntable-picture, .plan, .lesson .button-row"), (
            size,
            step,
        )


def test_the_workbench_gives_its_whole_reason_without_scrolling(page):
    page.open("#/workbench/views-f32-s22")
    assert (is_in_view(page, ".gist"), page.text(".gist").endswith("same tallest stack.")) == (
        True,
        True,
    )


def test_a_record_stays_whole_and_on_its_card_in_a_wide_font(page):
    page.resize(375, 667).open(MATCHING).keys(MATCHING_WIN).go("#/records")
    page.js("Object.assign(document.body.style, {fontFamily: 'monospace', letterSpacing: '3px'})")
    assert page.js(
        """const card = document.querySelector('.record'), text = document.createRange();
        const best = [...card.querySelectorAll('*')].findLast((e) => e.textContent === '1,000');
        text.selectNodeContents(best);
        return [text.getClientRects().length, card.scrollWidth <= card.clientWidth]"""
    ) == [1, True]


def test_every_game_and_door_is_within_two_screens_of_home(page):
    page.open(MATCHING).keys("1").go(CLASSIC).keys(" ").go("#/")
    for_little_ones, others = page.js(
        "return [...app.querySelectorAll('.doors')].map((it) => it.getBoundingClientRect().bottom)"
    )
    assert (for_little_ones <= 640, others < 2 * 640) == (True, True)
