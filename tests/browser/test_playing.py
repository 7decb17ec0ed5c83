"""Every game to its end, by each way of playing. The server is stopped throughout."""

import base64
import re
from itertools import combinations

import pytest
from selenium.webdriver import Keys

from shapeshadow import deal
from shapeshadow.games.matching.artwork import OBJECTS
from shapeshadow.games.matching.artwork import SHAPES as SHAPE_ART
from shapeshadow.kit.polyominoes import handle
from shapeshadow.puzzles import PUZZLES

from ..engine import oracles
from ..engine.tab import BY_SLUG
from ..sweeps import sweep
from .listener import win_by_ear
from .page import CLASSIC, CLASSIC_WIN, FEWEST, MATCHING, MATCHING_WIN, SHAPES

WON = ("won", "1000")


def cell(row, column):
    return f"[data-cell='{row},{column}']"


def open_dealt(page, slug, level):
    (board,) = deal(slug, level=level, seed=1)
    page.open(f"#/{slug}/{board}")
    return BY_SLUG[slug].boards.parse(board)


@pytest.mark.parametrize("way", ["mouse drag", "touch drag", "pen drag", "clicks", "keys"])
def test_shape_matching_to_1000(page, way):
    page.open(MATCHING)
    for shape in SHAPES:
        source, target = f"[data-source={shape}]", f"[data-target={shape}]"
        if way.endswith("drag"):
            page.drag(source, target, way.split()[0])
        elif way == "clicks":
            page.click(source, target)
    if way == "keys":
        page.keys(MATCHING_WIN)
    assert page.outcome == WON
    assert not page.js("return app.querySelector(':is([data-source], [data-target]):enabled')")


def test_a_deadlock_then_restart_then_shuffle(page):
    page.open(MATCHING).keys("1926627")
    assert (*page.outcome, page.game["mistakes"]) == ("lost", "200", "2")
    assert not page.find("[data-command=shuffle]").is_enabled()
    assert (page.command("restart").outcome, page.game["board"]) == (
        ("playing", "0"),
        "12345-35214",
    )
    left, right = page.command("shuffle").game["board"].split("-")
    assert (left, right) != ("12345", "35214")
    assert page.every("data-source") + page.every("data-target") == [
        SHAPES[int(n) - 1] for n in left + right
    ]
    assert page.command("undo").game["board"] == "12345-35214"


def test_a_best_score_survives_a_reload(page):
    page.open(MATCHING).keys(MATCHING_WIN).open(MATCHING)
    assert (page.outcome, "Best 1,000" in page.text()) == (("playing", "0"), True)


def test_shadow_matching_by_taps(page):
    page.open("#/shadow-matching")
    for shape in page.every("data-source"):
        page.tap(f"[data-source={shape}]", f"[data-target={shape}]")
    assert page.outcome == WON


def test_shadow_match_by_keys(page):
    assert page.open(CLASSIC).keys(CLASSIC_WIN).outcome == WON
    assert page.game["rating"] == "steady"


def test_shadow_match_by_taps(page):
    lower = "[data-command=lower]"
    page.open(CLASSIC).tap(lower, lower, cell(0, 1), cell(2, 1), *[cell(1, 0)] * 3)
    assert (page.outcome, page.game["moves"]) == (("won", "800"), "7")


def test_a_loss_shows_the_answer(page):
    page.open(CLASSIC).keys("ss" + " " * 10)
    assert (page.outcome, page.heights) == (("lost", "0"), "210300010")


def test_totals_by_taps_on_a_phone(page):
    (board,) = deal("shadow-match", mode="totals", level="expert", seed=1)
    page.open(f"#/shadow-match/{board}")
    assert page.find(cell(0, 0)).size["width"] >= 44
    route = BY_SLUG["shadow-match"].rules.solve(BY_SLUG["shadow-match"].boards.parse(board))
    for height in range(1, 6):
        squares = [cell(r, c) for _, r, c, wanted in route if wanted == height]
        page.tap(f"[data-number='{height}']", *squares)
    assert page.outcome == WON


MATCHING_LEVELS = [
    (slug, *level)
    for slug in ("shape-matching", "shadow-matching")
    for level in (("classic", "mixed"), ("first-steps", "hard"), ("turned", "hard"))
]


# The two games share their code, so a short sweep plays each mode in one of them.
@pytest.mark.parametrize(("slug", "mode", "level"), MATCHING_LEVELS[:: sweep(2, 1)])
def test_each_matching_mode_by_touch_and_by_ear(page, slug, mode, level):
    first, second = deal(slug, mode=mode, level=level, count=2)
    pieces, shadows = page.open(f"#/{slug}/{first}").every("data-source"), page.every("data-target")
    answers = [shadows[n] for n in oracles.turned_answer(first)] if mode == "turned" else pieces
    taps = [
        (f"[data-source={a}]", f"[data-target={b}]") for a, b in zip(pieces, answers, strict=True)
    ]
    page.drag(*taps[0]).tap(*(selector for pair in taps[1:] for selector in pair))
    assert (page.outcome, page.find(".parade").is_displayed()) == (WON, True)
    assert win_by_ear(page.go(f"#/{slug}/{second}")).outcome == WON


def test_no_stray_tap_leaves_or_wipes_first_steps_and_a_hold_opens_the_way_out(page):
    page.open("#/shadow-matching/first-cat.dog.duck-231").tap(
        "[data-source=cat]", "[data-target=cat]"
    )
    page.drag("[data-source=dog]", "[data-target=duck]")
    assert page.centre("[data-source=dog] svg") == pytest.approx(
        page.centre("[data-source=dog]"), abs=2
    )
    controls = page.js(
        "return [...app.querySelectorAll('a, button:not(.slot)')].map((c) => c.dataset.command)"
    )
    assert controls == ["grown-ups"]
    assert not page.tap("[data-hold]").answered().js("return dialog.open")
    page.find("[data-hold]").send_keys(Keys.ENTER)
    page.wait("document.activeElement.matches('.gate p')")
    assert page.game["score"] == "333"


def test_pencil_marks_by_touch_and_the_challenge_by_keys(page):
    page.open(FEWEST).tap(
        "[data-command=pencil]", "[data-number='1']", cell(2, 2), "[data-number='2']", cell(2, 2)
    )
    assert page.open(FEWEST).every("data-notes") == ["1 2"]
    assert page.go("#/shadow-match/challenge/2026-01-05").keys("h" * 27).game["status"] == "won"


def test_relaxed_play_by_touch_and_by_keys(page):
    page.open("#/settings").click("[name=relaxed]").answered().go(CLASSIC)
    page.tap(
        *[cell(2, 2)] * 13,
        "[data-command=undo]",
        *[cell(0, 0)] * 2,
        cell(0, 1),
        cell(2, 1),
        *[cell(1, 0)] * 3,
    )
    assert page.outcome == WON
    assert win_by_ear(page.go("#/tilt-maze").keys("wasduuuu")).outcome == WON


def test_the_best_route_plays_itself_after_a_loss(page):
    page.open(CLASSIC).keys("ss" + " " * 10).command("watch")
    page.wait("game.textContent.includes('Move 5 of 5')")
    assert (page.heights, page.outcome) == ("210300010", ("lost", "0"))


def test_sound_is_made_only_once_it_is_turned_on(page):
    page.before_scripts(
        "window.notes = 0; OscillatorNode.prototype.start = () => notes++;"
        "OscillatorNode.prototype.stop = () => {}"
    )
    assert page.open(MATCHING).keys("19").js("return notes") == 0
    page.go("#/settings").click("[name=sound]").wait_root("sound", "on")
    assert page.go(MATCHING).keys("28").js("return notes") == 3


LIKENESS = """
const masks = arguments[0].map((paths) => {
  const pen = new OffscreenCanvas(100, 100).getContext('2d');
  for (const path of paths) pen.fill(new Path2D(path));
  return pen.getImageData(0, 0, 100, 100).data.filter((_, n) => n % 4 === 3).map((a) => a > 127);
});
const count = (a, b, test) => a.reduce((sum, bit, n) => sum + test(bit, b[n]), 0);
const overlap = (a, b) => count(a, b, (x, y) => x & y) / count(a, b, (x, y) => x | y);
return masks.map((a) => masks.map((b) => overlap(a, b)));
"""


def test_pictures_that_can_share_a_board_have_unlike_shadows(page):
    """Like shadows are those that share over three quarters of what they cover."""
    alike = []
    for theme in (*SHAPE_ART.themes, *OBJECTS.themes):
        overlap = page.js(LIKENESS, [[path for _, path in each.layers] for each in theme.values()])
        families = [each.family or name for name, each in theme.items()]
        pairs = combinations(enumerate(theme), 2)
        alike += [
            (a, b, round(overlap[i][j], 2))
            for (i, a), (j, b) in pairs
            if overlap[i][j] > 0.75 and families[i] != families[j]
        ]
    assert alike == []


def test_mirror_fold_by_taps(page):
    sheet = open_dealt(page, "mirror-fold", "hard")
    assert page.tap(*(cell(*needed) for needed in sheet.needed)).outcome == WON


@pytest.mark.parametrize("way", ["drag", "taps"])
def test_block_fit_by_touch(page, way):
    fit = open_dealt(page, "block-fit", "hard")
    for placement in fit.answer:
        piece, target = f"[data-piece='{placement.piece + 1}']", cell(*handle(placement.cells))
        page.tap(piece, *["[data-command=turn]"] * placement.turn)
        page.drag(piece, target) if way == "drag" else page.tap(target)
    assert page.outcome == WON


@pytest.mark.parametrize("way", ["swipes", "arrows"])
@pytest.mark.parametrize("slug", ["grid-paint", "tilt-maze"])
def test_sliding_by_touch(page, slug, way):
    trip = open_dealt(page, slug, "medium")
    x, y = page.centre("[data-swipe]")
    ends = {"up": (x, y - 90), "down": (x, y + 90), "left": (x - 90, y), "right": (x + 90, y)}
    for _, direction in BY_SLUG[slug].rules.solve(trip):
        page.drag("[data-swipe]", ends[direction]) if way == "swipes" else page.tap(
            f"[data-direction={direction}]"
        )
    assert page.outcome == WON


def test_each_game_by_keyboard_from_what_is_announced(page):
    page.open("#/records")
    for game in PUZZLES:
        assert win_by_ear(page.go(f"#/{game.slug}")).outcome == WON, game.slug
        assert "Solved: 1,000 points." in page.said


def test_a_deduction_board_by_spoken_hints(page):
    page.open("#/shadow-match/totals-f322-s232-t001101111-c4.2.4-r2.4.4")
    for _ in range(6):
        page.keys(page.keys("hh").said.split("must be ")[1][0])
    assert page.outcome == ("won", "400")


def test_the_workbench_takes_typing_and_links_to_a_board(page):
    page.open("#/workbench/views").unfold("typed-views").find("[name=blocks]").send_keys("10")
    page.wait("location.hash.includes('-b10')")
    page.find("[name=front]").send_keys(Keys.END, "b")
    page.wait("document.querySelector('[role=alert]')?.textContent.includes('2b')")
    assert not page.find("#boss").is_displayed()
    page.find("[name=front]").send_keys(Keys.BACKSPACE)
    page.wait("document.querySelector('.answering > a')").click()
    page.wait("window.game?.dataset.board === 'fewest-f322-s232-t001101111'")


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_worksheet_prints_on_its_paper_with_answers_apart(page, paper, width):
    page.open(f"#/worksheets/totals-expert-7-{paper}-1").wait("document.querySelector('.sheet')")
    pdf = base64.b64decode(page.cdp("Page.printToPDF", preferCSSPageSize=True)["data"])
    assert [round(float(w)) for w in re.findall(rb"/MediaBox \[0 0 ([\d.]+)", pdf)] == [width] * 3


# After each frame, compares the patched page with what its markup gives when parsed whole.
COMPARE_WITH_MARKUP = """
Object.assign(window, {compared: 0, unlike: []});
const parse = JSON.parse;
JSON.parse = (text) => {
  const frame = parse(text);
  if (frame?.writes) queueMicrotask(() => {
    const [drawn, wanted] = [app.cloneNode(true), app.cloneNode()];
    drawn.querySelector('#game')?.removeAttribute('aria-busy');
    for (const it of drawn.querySelectorAll('svg[style], g[style]')) it.removeAttribute('style');
    wanted.innerHTML = frame.markup;
    compared++;
    if (!drawn.isEqualNode(wanted)) unlike.push(frame.route);
  });
  return frame;
};"""


def test_patching_only_what_changed_gives_the_whole_frame(page):
    page.open("#/records").js(COMPARE_WITH_MARKUP)
    for game in PUZZLES:
        page.go(f"#/{game.slug}").js("unlike = []")  # The way there has a frame that is not drawn.
        page.keys("1 d26s hhhu").command("restart").command("new")
        assert page.js("return unlike") == []
    assert page.js("return compared") > 10 * len(PUZZLES)
