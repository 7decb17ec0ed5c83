"""Mirror Fold's and Block Fit's hints, read against the drawn board alone."""

import random
import re

import pytest

from shapeshadow import deal

from .tab import Tab, relaxed

levels = pytest.mark.parametrize("level", ["easy", "medium", "hard"])


def squares_named(text):
    """Such as "row 1, columns 2 and 3; row 4, column 1", counted from 1."""
    rows = re.findall(r"[Rr]ow (\d), columns? (\d(?:(?:, | and )\d)*)", text)
    return [
        (int(row), int(column)) for row, columns in rows for column in re.findall(r"\d", columns)
    ]


def contents(tab):
    labels = (square["aria-label"] for square in tab.having("data-cell"))
    return {squares_named(label)[0]: label.split(": ")[1].split(",")[0] for label in labels}


def folded(tab, cell):
    """Where a square lands, by the creases that are drawn."""
    side, (row, column) = max(contents(tab)), cell
    far_row, far_column = side[0] + 1 - row, side[1] + 1 - column
    images = {
        "axis": {(row, far_column)},
        "cross": {(row, far_column), (far_row, column), (far_row, far_column)},
        "diag": {(column, row)},
        "anti": {(far_column, far_row)},
    }
    return images[tab.having("data-fold")[0]["data-fold"]] - {cell}


@levels
def test_a_mirror_fold_hint_is_true_of_the_sheet(level):
    rng = random.Random(level)
    for board in deal("mirror-fold", level=level, count=4):
        tab = relaxed(f"#/mirror-fold/{board}")
        for square in rng.sample(tab.having("data-cell"), 6):
            tab.press(cell=square["data-cell"])
        while tab.game["status"] == "playing":
            text, sheet = tab.keys("h").message, contents(tab)
            cell, *partners = squares_named(text)
            if text.startswith("Mark"):
                assert (sheet[cell], [sheet[it] for it in partners]) == ("empty", ["locked"])
                assert set(partners) <= folded(tab, cell)
            else:
                assert (sheet[cell], set(partners)) == ("marked", folded(tab, cell))
                assert "locked" not in [sheet[it] for it in partners]
                assert ("on the fold" in text) == (not partners)
            tab.keys("h")
        assert tab.game["status"] == "won"


def placements(tab):
    """Each way in which a piece in the tray can lie on the bare squares."""
    bare = {cell for cell, content in contents(tab).items() if content == "bare"}
    found = set()
    for piece in tab.having("data-piece"):
        shape = squares_named(piece["aria-label"].partition("; held")[0])
        for _ in range(4 if tab.select("[data-command=turn]") else 1):
            for row, column in bare if shape else ():
                cells = frozenset(
                    (r - shape[0][0] + row, c - shape[0][1] + column) for r, c in shape
                )
                found |= {(piece["data-piece"], cells)} if cells <= bare else set()
            shape = [(c, -r) for r, c in shape]
    return found, bare


def can_cover(bare, ways):
    return not bare or any(
        can_cover(bare - cells, [it for it in ways if it[0] != piece and not it[1] & cells])
        for piece, cells in ways
        if min(bare) in cells
    )


def check_block_fit_hint(tab):
    text, (ways, bare) = tab.message, placements(tab)
    piece, named = re.search(r"[Pp]iece (\d)", text)[1], squares_named(text)
    over = [way for way in ways if named and named[0] in way[1]]
    if text.startswith("Lift"):
        assert f"piece {piece}" in contents(tab).values()
        assert not can_cover(bare, ways)
        assert set(named) <= bare
        assert not over
        return
    shown = (piece, frozenset(squares_named(tab.said.partition("It covers")[2])))
    assert can_cover(bare, [way for way in ways if way == shown or way[0] != piece])
    if "fits only where shown" in text:
        assert [way for way in ways if way[0] == piece] == [shown]
    else:
        assert shown in over
        assert len(over) == (
            1 if "just one way" in text else int(re.match(r"Of the (\d+)", text)[1])
        )


@levels
def test_a_block_fit_hint_is_true_of_the_outline_and_the_tray(level):
    rng = random.Random(level)
    for board in deal("block-fit", level=level, count=4):
        tab = relaxed(f"#/block-fit/{board}")
        for piece in "12":
            tab.press(piece=piece).press(cell=rng.choice(tab.having("data-cell"))["data-cell"])
        while tab.game["status"] == "playing":
            check_block_fit_hint(tab.keys("h"))
            named = re.findall(r"cover row (\d), column (\d)", tab.message)
            dots = [(it["cy"], it["cx"]) for it in tab.select(".named-square")]
            assert dots == [tuple(str(20 * int(n) - 10.0) for n in it) for it in named]
            tab.keys("h")
        assert tab.game["status"] == "won"


def test_block_fit_draws_a_hinted_place_in_the_colour_of_its_piece():
    tab = Tab("#/block-fit")
    while tab.game["status"] == "playing":
        number = re.search(r"[Pp]iece (\d)", tab.press("hint").message)[1]
        (paint,) = tab.select(f"[data-piece='{number}']")[0]["class"]
        assert tab.select(f".hinted.{paint}")
        tab.press("hint")
