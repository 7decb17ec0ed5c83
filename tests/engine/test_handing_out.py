"""Worksheets and their printed codes."""

import random

import pytest

from shapeshadow import PuzzleError, deal, worksheet
from shapeshadow.classroom.codes import open_code
from shapeshadow.cli.main import main
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.kinds import QUESTION_DEALERS

from ..sweeps import sweep
from . import student
from .monkey import poke
from .pinned import PINS, slips_of
from .solving import KINDS
from .student import with_class
from .tab import EVERY_LEVEL, LEVEL_NAMES, Tab, soup


def codes_on(page):
    return [code.text for code in page.select(".code")]


def opened(text):
    tab = Tab().press("show-opener").edit("code", text).press("open")
    return [effect["route"] for effect in tab.frame["effects"]] or tab.select(".alert")[0].text


@pytest.mark.parametrize(("game", "level"), EVERY_LEVEL, ids=LEVEL_NAMES)
def test_a_printed_code_is_short_and_opens_its_question(game, level):
    page = soup(worksheet(game=game.slug, mode=level.mode.slug, level=level.name.slug, count=1))
    (code,) = codes_on(page)
    board = page.select_one(".board-id")
    usual = [7 if game.slug in {"exercises", "sculptures"} else 6]
    is_described = game.slug == "exercises" and level.mode.slug in QUESTION_DEALERS
    assert len(code.replace("-", "")) in (range(8, 21) if is_described else usual)
    assert opened(code) == [
        f"#/{game.slug}/{board.text if board else code.replace('-', '').lower()}"
    ]
    assert Tab(f"#/code/{code}").frame["route"] == opened(code)[0]


@pytest.mark.parametrize("code", [*list(PINS["codes"])[::25], max(PINS["codes"], key=len)])
def test_every_slip_of_one_character_and_every_swap_is_caught(code):
    for slip in slips_of(code):
        with pytest.raises(PuzzleError):
            open_code(slip)


@pytest.mark.parametrize(
    "text",
    [
        "M0X-G06",
        " mox go6. ",
        "\uff2d0\uff38\uff2706",
        "Try this: https://elsewhere.test/app/?x=1#/exercises/m0xg06). Good luck!",
        "https://short.test/?to=https%3A%2F%2Fa.test%2F%23%2Fexercises%2Fm0xg06",
        "exercises/m0xg06",
    ],
)
def test_home_opens_a_code_or_a_link_however_it_comes(text):
    assert opened(text) == ["#/exercises/m0xg06"]


def test_home_opens_a_board_id_and_names_what_it_cannot_open():
    assert opened("F310 S231 T110100010") == ["#/shadow-match/f310-s231-t110100010"]
    assert "wrong, missing or out of place" in opened("M0X-G07")
    assert "6 characters" in opened("M0X-G0")
    assert "whole link" in opened("https://example.test/")


def test_versions_differ_and_each_has_its_own_key():
    options = {"game": "exercises", "mode": "count,surface", "level": "mixed", "versions": 4}
    page = worksheet(**options, title="<b>Year 7 & 8</b>", count=6)
    sheets = soup(page).select(".sheet")
    assert len(set(codes_on(soup(page)))) == 24
    assert [sheet.find("text").text for sheet in sheets[3:5]] == [
        "<b>Year 7 & 8</b>",
        "Answers. <b>Year 7 & 8</b>",
    ]
    for letter, questions, key in zip("ABCD", sheets[:4], sheets[4:], strict=True):
        assert f"Version {letter}." in questions.text
        assert f"Version {letter}." in key.text
        solved = [
            student.answer(student.words_of(with_class(each, "words")[0]), each, [], {})[0]
            for each in with_class(student.parse(str(questions)), "diagram")
        ]
        assert solved == [int(text.text) for text in key.select("text[font-size='70']")]


def test_a_mixed_sheet_has_every_kind_and_rises_in_level():
    page = soup(worksheet(game="exercises", mode="Mixed", level="mixed", count=3 * len(KINDS)))
    levels = [EXERCISES.boards.level_of(open_code(code)[1]).key for code in codes_on(page)]
    assert levels == [f"{kind}/{grade}" for grade in ("easy", "medium", "hard") for kind in KINDS]
    assert len(set(deal("exercises", mode="mixed", count=8))) == 8


def test_qr_codes_are_printed_only_where_the_address_is_known(tmp_path):
    file = tmp_path / "sheet.html"
    for site, wanted in (([], 0), (["--site", "https://school.test/app/#/"], 6)):
        assert main(["worksheet", "--game", "exercises", *site, "-o", str(file)]) == 0
        assert len(soup(file.read_text(encoding="utf-8")).select(".qr")) == wanted


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"versions": 5}, "1 to 4"),
        ({"title": "x" * 61}, "at most 60"),
        ({"site": "school.test"}, "web address"),
        ({"layout": "second"}, "first, third or row"),
        ({"own": ["m0xg06"]}, "worksheet of exercises"),
        ({"game": "exercises", "mode": "count,x"}, "no mode “x”"),
        ({"game": "exercises", "count": 0}, "1 to 48"),
    ],
)
def test_a_bad_worksheet_option_is_named(options, cause):
    with pytest.raises(PuzzleError, match=cause):
        worksheet(**options)


def test_a_worksheets_link_gives_the_same_sheets_anywhere():
    tab = Tab("#/worksheets").edit("versions", "2")
    tab.edit("game", "tilt-maze").edit("title", "Würfel / 쌓기나무?").edit("paper", "letter")
    again = Tab(tab.frame["route"].upper(), seed=9)
    assert again.select(".sheet") == tab.select(".sheet")
    assert [sheet.find("text").text for sheet in again.select(".letter")[:2]] == [
        "Würfel / 쌓기나무?"
    ] * 2


@pytest.mark.parametrize(
    "route",
    [
        "#/",
        "#/course",
        "#/assign",
        "#/worksheets/exercises",
        "#/workbench",
        *PINS["assignments"],
    ],
)
def test_random_input_never_breaks_a_page_and_its_address_opens_again(route):
    rng, tab = random.Random(route), Tab(route)
    for _ in range(sweep(3, 10)):
        for _ in range(20):
            poke(tab, rng)
        assert "damaged" not in Tab(tab.frame["route"] or route).text
