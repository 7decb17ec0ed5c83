"""Every game to its end, by each way of playing. The server is stopped throughout."""

import base64
import re

import pytest
from selenium.webdriver import Keys

from shapeshadow import deal
from shapeshadow.games import GAMES
from shapeshadow.games.block_fit.shapes import handle

from ..engine.tab import BY_SLUG
from .listener import win_by_ear
from .page import CLASSIC, CLASSIC_WIN, MATCHING, MATCHING_WIN, SHAPES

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
    assert (page.outcome, "Best1,000" in page.text()) == (("playing", "0"), True)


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
    assert (
        page.tap(*(cell(r, c) for _, r, c, height in route for _ in range(height))).outcome == WON
    )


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


@pytest.mark.parametrize("slug", [game.slug for game in GAMES])
def test_each_game_by_keyboard_from_what_is_announced(page, slug):
    assert win_by_ear(page.open(f"#/{slug}")).outcome == WON
    assert "Solved: 1,000 points." in page.said


def test_a_deduction_board_by_spoken_hints(page):
    page.open("#/shadow-match/totals-f322-s232-t001101111-c4.2.4-r2.4.4")
    for _ in range(6):
        page.keys(page.keys("h").said.split("must be ")[1][0])
    assert page.outcome == ("won", "400")


def test_the_workbench_takes_typing_and_links_to_a_board(page):
    page.open("#/workbench").find("[name=blocks]").send_keys("10")
    page.wait("location.hash.endsWith('-b10')")
    page.find("[name=front]").send_keys(Keys.END, "b")
    page.wait("document.querySelector('[role=alert]')?.textContent.includes('2b')")
    assert not page.find("#boss").is_displayed()
    page.find("[name=front]").send_keys(Keys.BACKSPACE)
    page.wait("document.querySelector('.workbench a')").click()
    page.wait("window.game?.dataset.board === 'fewest-f322-s232-t001101111'")


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_worksheet_prints_on_its_paper_with_answers_apart(page, paper, width):
    page.open(f"#/worksheets/totals-expert-7-{paper}-1").wait("document.querySelector('.sheet')")
    pdf = base64.b64decode(page.cdp("Page.printToPDF", preferCSSPageSize=True)["data"])
    assert [round(float(w)) for w in re.findall(rb"/MediaBox \[0 0 ([\d.]+)", pdf)] == [width] * 3
