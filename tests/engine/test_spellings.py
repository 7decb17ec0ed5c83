"""However numbers are written, they are read as they were meant, or refused with the cause."""

import json
import random
from itertools import product

import pytest

from shapeshadow import PuzzleError, solve, views
from shapeshadow.cli.main import main
from shapeshadow.solids.reading.stack_views import read_bars, read_solid

from .tab import Tab

BETWEEN_NUMBERS = ["", " ", ",", ", ", ";", "\t", "-", "|", "、", "\uff0c"]
BETWEEN_ROWS = ["/", " / ", "\n", "\r\n", "\n\n", " ", ";", "; ", ","]
UNSEEN = "\u200b\u200e\u2060\ufeff\u00ad"
FULL_WIDTH = {ord(str(digit)): 0xFF10 + digit for digit in range(10)}


def solids(count, heights=(0, 0, 0, 1, 1, 2, 3, 9), least=1):
    rng = random.Random(1)
    for _ in range(count):
        rows, columns = rng.randint(least, 4), rng.randint(least, 4)
        yield tuple(tuple(rng.choices(heights, k=columns)) for _ in range(rows))


def spelled(rows, between_numbers, between_rows, zero="0"):
    return between_rows.join(between_numbers.join(str(n or zero) for n in row) for row in rows)


def clear_spellings(rows):
    """They need two rows and two columns, since a space alone cannot say which it parts."""
    for numbers, ends in product(BETWEEN_NUMBERS, BETWEEN_ROWS):
        same_mark = ends == ("," if numbers in {", ", "、", "\uff0c"} else numbers)
        if not same_mark and (numbers != "\t" or ends.strip() in {"", "/"}):
            yield spelled(rows, numbers, ends)
    yield from (spelled(rows, "\t", ends, zero="") for ends in ("\n", "\r\n", " "))
    yield from (str(rows), json.dumps(rows), json.dumps(rows, indent="\t"))
    yield json.dumps([list(map(str, row)) for row in rows])
    yield str([",".join(map(str, row)) for row in rows])


def roughened(text, rng):
    at = rng.randint(0, len(text))
    if text[at - 1 : at + 1] != "\r\n":
        text = text[:at] + rng.choice(UNSEEN) + text[at:]
    return rng.choice([text, f" {text} ", f"{text}\n", text.translate(FULL_WIDTH)])


def read_or_none(read, text):
    try:
        return read(text)
    except PuzzleError:
        return None


def test_a_clear_spelling_reads_back_as_its_solid():
    rng = random.Random(2)
    for solid in solids(40, least=2):
        for text in clear_spellings(solid):
            assert read_solid(text) == solid, text
            assert read_solid(rough := roughened(text, rng)) == solid, rough


@pytest.mark.parametrize("between_numbers", ["\t", ",", ";", "|"])
def test_a_blank_cell_is_0_or_is_refused_and_never_shifts_its_row(between_numbers):
    for solid in solids(600):
        # One column has no marks of its own, so its last line break is all that shows a blank.
        texts = [spelled(solid, between_numbers, "\n", zero="") + "\n"]
        if len(solid[0]) > 1:
            texts.append(spelled(solid, between_numbers, " ", zero=""))
        for text in texts:
            assert read_or_none(read_solid, text) in {solid, None}, text


def test_a_solid_of_one_row_or_one_column_keeps_its_shape():
    assert {read_solid(text) for text in ("23", "2 3", "2,3", "[[2,3]]", "2\t3")} == {((2, 3),)}
    assert {read_solid(text) for text in ("2/3", "2\n3", "[[2],[3]]", "((2,), (3,))")} == {
        ((2,), (3,))
    }


def test_a_row_that_is_short_or_a_height_over_9_is_never_read_as_another_solid():
    rng = random.Random(3)
    for solid in solids(40, least=2):
        short, tall = [list(row) for row in solid], [list(row) for row in solid]
        rng.choice(short).pop()
        rng.choice(tall)[rng.randrange(len(solid[0]))] = rng.choice([10, 11, 12, -1, 2.5])
        for rows, numbers, ends in product((short, tall), (" ", ",", "\t"), ("/", "\n")):
            assert read_or_none(read_solid, spelled(rows, numbers, ends)) is None, rows


def test_a_drawn_view_gives_its_heights_unless_a_square_floats():
    floating = 0
    for figure in solids(60, heights=(0, 1, 1, 1), least=2):
        columns = list(zip(*figure, strict=True))
        stands = all(list(column) == sorted(column) for column in columns)
        heights, floating = tuple(map(sum, columns)), floating + (not stands)
        for text in clear_spellings(figure):
            assert read_or_none(read_bars, text) in {heights if stands else None, None}, text
        for value in (spelled(figure, "", "/"), spelled(figure, "\t", " ", zero=""), figure):
            if stands:
                assert read_bars(value) == heights
            else:
                with pytest.raises(PuzzleError, match="nothing under it"):
                    read_bars(value)
    assert 10 < floating < 50


@pytest.mark.parametrize(
    "front",
    [
        *("3 2 2\u200b", "[3, 2, 2]", "“3 2 2”", "3/2/2", "3\n2\n2\n", "3\t2\t2", "100 111 111"),
        *(["3", "2", "2"], ["3 2 2"], ["100", "111", "111"]),
    ],
)
def test_a_front_view_in_other_forms(front):
    assert read_bars(front) == (3, 2, 2)


@pytest.mark.parametrize(
    ("clue", "value", "cause"),
    [
        ("solid", "10 10/10 10", "“10” could be one number or a row"),
        ("solid", "10\t10", "“10” could be one number or a row"),
        ("solid", "[[10, 10]]", "“10” could be one number or a row"),
        ("solid", ["10 10", "10 10"], "“10” could be one number or a row"),
        ("solid", [["10", "10"]], "height of 10"),
        ("solid", [["1", "", "1"]], "“” is not a whole number"),
        ("solid", ["2", "", "3"], "one length"),
        ("solid", "3,,1/1,,2", "number is missing"),
        ("solid", "2\n\n3", "number is missing"),
        ("solid", "3   1\n1 2", "mixes its marks"),
        ("solid", "3/2/1\n1/0/0", "mixes its marks"),
        ("solid", "3.0 2.0", "“3.0” is not a whole number"),
        ("solid", "3²", "“3²” is not a whole number"),
        ("solid", "[[[1,1]],[[1,0]]]", "not a whole number"),
        ("front", "010/111/010", "row 2, column 1 has nothing under it"),
        ("front", "321/100", "one row of heights"),
        ("front", "10/111", "one length"),
        ("front", "10 11", "“10” could be one number or a row"),
        ("front", "1/1", "heights, or one column"),
        ("front", "3,2,", "number is missing"),
        ("front", "1, 1,1, 1", "mixes its marks"),
        ("front", "1 1  1 1", "mixes its marks"),
        ("front", "1,0, 1,1", "mixes its marks"),
        ("front", ["10"], "height of 10"),
        ("front", {3, 2}, "text or a list"),
        ("top", "1/1", "Row 1 of the top view has 1 square"),
        ("blocks", "1_0", "“1_0” is not a whole number"),
        ("blocks", "1 0", "“1 0” is not a whole number"),
    ],
)
def test_what_is_not_clear_is_refused_with_its_cause(clue, value, cause):
    clues = {"front": "11", "side": "1", clue: value}
    with pytest.raises(PuzzleError, match=cause):
        views(value) if clue == "solid" else solve(**clues)


def test_any_text_is_read_or_raises_a_puzzle_error():
    rng, read = random.Random(4), 0
    for _ in range(4000):
        text = "".join(rng.choices('001123  ,,;/|.-[]"\t\n\x1f\u200b', k=rng.randint(0, 8)))
        read += read_or_none(lambda text: solve("11", top=text), text) is not None
        read += read_or_none(read_bars, text) is not None
    assert 400 < read < 4000


@pytest.mark.parametrize(
    "arguments",
    [["[[3,2,1],[1,0,0]]"], ["3-2-1/1-0-0"], ["3 2 1", "1 0 0"], ["321", "100"], [*"321/100"]],
)
def test_the_command_takes_rows_in_one_argument_or_in_several(capsys, arguments):
    assert main(["views", *arguments, "--json"]) == 0
    described = json.loads(capsys.readouterr().out)
    assert (described["front"], described["side"]) == ([3, 2, 1], [3, 1])


def test_the_workbench_reads_what_a_text_field_makes_of_a_paste():
    tab = Tab("#/workbench/views").press("clear").edit("front", "\t2\t1").edit("side", "010 111")
    tab.edit("top", "\t1\t \t1\t1 \t\t1").edit("blocks", "\u200b")
    assert tab.frame["route"] == "#/workbench/views-f021-s121-t010.011.001-outline"
    assert len(tab.select(".shaded[data-view=side]")) == 4
    assert "-s" not in tab.edit("side", "\u200b").frame["route"]
    assert "nothing under it" in tab.edit("side", "010 111 010").select(".alert")[0].text


@pytest.mark.parametrize("front", ["3  2 2 1", "3 2  2 1", "3, 2,2,1", "3,2, 2,1"])
def test_a_stray_space_in_a_list_of_heights_changes_nothing(front):
    assert solve(front, "3") == solve("3221", "3")


@pytest.mark.parametrize(
    "solid", ["002 301  121", "002;301;121;", "0  0  2\n3 0 1\n1 2 1", "0 0 2  3 0 1  1 2 1"]
)
def test_stray_spaces_and_a_last_semicolon_change_no_solid(solid):
    assert views(solid) == views("002/301/121")


def test_a_last_slash_may_stand_on_a_line_of_its_own():
    assert read_solid("3 2\n1 0\n/") == ((3, 2), (1, 0))
