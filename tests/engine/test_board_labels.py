"""In each game, what a screen reader is told is what the board shows, move after move."""

import random
import re

import pytest

from shapeshadow import deal

from . import oracles
from .ink import cell_at, cells_of, having, marks_of, outlines
from .seeing import cell_of, drawings, heights_in, numbers_in, squares_in
from .tab import Tab, soup


def opened(slug, seed=1, **options):
    return Tab(f"#/{slug}/{deal(slug, seed=seed, **options)[0]}")


def page_of(tab):
    return soup(tab.frame["markup"])


def plan_on(page):
    """The heights, and each column and row with its bar and any total."""
    rows = page.select(".plan-squares [role=row]")
    heights = [[int(stack.text or 0) for stack in row.select(".stack")] for row in rows]
    lines = {}
    for view, kind, built in (
        ("front", "column", zip(*heights, strict=True)),
        ("side", "row", heights),
    ):
        bars, totals = page.select(f".{view}-bars .bar"), page.select(f".{kind}-totals .total")
        for n, line in enumerate(built):
            lines[kind, n] = line, bars[n], totals[n] if totals else None
    return heights, lines


def wanted_by(bar):
    return len(bar.select(".pips .solid"))


def check_plan_labels(page):
    heights, lines = plan_on(page)
    top = cells_of(having(marks_of(*drawings(page, ".top-view")), "solid"), 10)
    assert squares_in(page.select_one(".top-view")["aria-label"]) == top
    for square in page.select(".plan-squares .square"):
        row, column = cell = cell_of(square)
        assert square["aria-label"] == (
            f"Row {row + 1}, column {column + 1}: height {heights[row][column]}, "
            f"top view {'filled' if cell in top else 'empty'}"
        )
    for (kind, n), (line, bar, total) in lines.items():
        label = f"{kind.title()} {n + 1}: wanted {wanted_by(bar)}, built {max(line)}"
        assert bar["aria-label"] == label
        assert bool(bar.select(".tick-icon")) == (wanted_by(bar) == max(line))
        if total:
            wanted = int(total.span.text)
            left = [wanted - sum(line)] if 0 < sum(line) < wanted else []
            assert total["aria-label"].startswith(f"Total of {kind} ")
            assert numbers_in(total["aria-label"]) == [n + 1, wanted, sum(line), *left]
            assert [int(it.text) for it in total.select(".remaining")] == left


def check_plan_news(before, after, cell, said):
    (_, old), (heights, new), (row, column) = plan_on(before), plan_on(after), cell
    assert f"Height {heights[row][column]} at row {row + 1}, column {column + 1}." in said
    for view, key in (("Front", ("column", column)), ("Side", ("row", row))):
        line, bar, total = new[key]
        was_met, is_met = (max(it) == wanted_by(bar) for it in (old[key][0], line))
        news = [] if was_met == is_met else ["matches" if is_met else "is off"]
        assert re.findall(rf"{view} bar ([\w ]+)\.", said) == news
        assert not total or f"{key[0].title()} total {sum(line)} of {total.span.text}." in said


@pytest.mark.parametrize(("mode", "level"), [("classic", "any"), ("totals", "medium")])
def test_shadow_match(mode, level):
    rng, tab = random.Random(2), opened("shadow-match", mode=mode, level=level)
    page, all_said = page_of(tab), ""
    for _ in range(8):
        cell = rng.randrange(2), rng.randrange(2)
        before, page = page, page_of(tab.press(cell="{},{}".format(*cell)))
        check_plan_labels(page)
        check_plan_news(before, page, cell, tab.said)
        all_said += tab.said
    assert "bar matches" in all_said
    (heights, lines), said = plan_on(page), tab.keys("c").said
    assert list(map(list, heights_in(said))) == heights
    for kind, view in (("column", "Front view"), ("row", "Side view")):
        clues = [clue[1:] for (its_kind, _), clue in lines.items() if its_kind == kind]
        assert numbers_after(view, said) == [wanted_by(bar) for bar, _ in clues]
        totals = [int(total.span.text) for _, total in clues if total]
        assert numbers_after(f"{kind.title()} totals", said) == totals


def numbers_after(heading, words):
    return numbers_in("".join(re.findall(rf"{heading}([^.]*)", words)))


def marks_on(page):
    """Each square's kind of mark, which its label must give too."""
    kinds = {}
    for square in page.select(".square"):
        row, column = cell = cell_of(square)
        kinds[cell] = square.i["class"][0] if square.i else "empty"
        on_fold = ", on the fold" * square.has_attr("data-on-fold")
        assert square["aria-label"] == f"Row {row + 1}, column {column + 1}: {kinds[cell]}{on_fold}"
    return {kind: {cell for cell in kinds if kinds[cell] == kind} for kind in set(kinds.values())}


@pytest.mark.parametrize(
    ("fold", "words", "images"),
    [
        ("axis", "along column 3.", {(0, 3), (1, 4)}),
        ("cross", "along column 3 and row 3.", {(0, 3), (4, 1), (4, 3), (1, 4), (3, 0), (3, 4)}),
        ("anti", "diagonal from the top right.", {(3, 4), (4, 3)}),
        ("diag", "diagonal from the top left.", {(1, 0), (2, 0)}),
    ],
)
def test_mirror_fold(fold, words, images):
    locked = {(0, 1), (0, 2) if fold == "diag" else (1, 0)}
    tab = Tab(f"#/mirror-fold/{fold}-5x5-{sum(1 << 24 - 5 * r - c for r, c in locked):07x}")
    right, stray = min(images), (2, 2)
    tab.press(cell="{},{}".format(*right))
    for verb in ("Marked", "Cleared", "Marked"):
        assert tab.press(cell="2,2").said.startswith(f"{verb} row 3, column 3.")
        assert (stray in marks_on(page_of(tab))["marked"]) == (verb == "Marked")
    said, shown = tab.keys("c").said, marks_on(page_of(tab))
    assert words in said
    assert squares_in(said, "Locked marks") == shown["locked"] == locked
    assert squares_in(said, "Your marks") == shown["marked"] == {right, stray}
    for _ in range(len(images) + 1):  # These use up the moves.
        tab.press(cell="4,4")
    shown = marks_on(page_of(tab))
    assert (shown["missing"], shown["marked"]) == (images - {right}, {right})
    assert stray in shown["astray"]
    assert numbers_after(r"Out of moves\.", tab.said) == [len(shown["missing"])]
    assert re.search(rf"\b{len(shown['astray'])} marks? \w+ in the wrong place", tab.said)


def piece_in(drawing):
    """A drawn piece's number, its squares, and the square that has the number."""
    marks = marks_of(drawing)
    (number,) = (mark for mark in marks if mark.text)
    return number.text, cells_of(having(marks, "fill"), 20), cell_at(number.centre, 20)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_block_fit(level):
    tab = opened("block-fit", level=level)
    for _ in range(40):
        page = page_of(tab)
        placed = [piece_in(it) for it in drawings(page, ".frame [id^=block-]")]
        owners = {cell: f"piece {number}" for number, cells, _ in placed for cell in cells}
        outline = cells_of(having(marks_of(*drawings(page, ".frame .outline")), "fill"), 20)
        for square in page.select(".square"):
            row, column = cell = cell_of(square)
            content = owners.get(cell, "bare" if cell in outline else "outside")
            assert square["aria-label"] == f"Row {row + 1}, column {column + 1}: {content}"
        for slot in page.select(".tray button"):
            number, cells = (
                slot.b.text,
                cells_of(having(marks_of(*drawings(slot, ".sample")), "fill"), 20),
            )
            column, row = numbers_in(" ".join(slot.b["class"]))[:2]
            if f"piece {number}" in owners.values():
                assert slot["aria-label"] == f"Piece {number}, placed."
            else:
                shape, grip = slot["aria-label"].split("; held by ")
                assert squares_in(shape, f"Piece {number}:") == cells
                assert squares_in(grip) == {(row, column)}
        if len(placed) == 2:
            break
        tab.press("hint")
    assert len(placed) == 2
    assert squares_in(tab.keys("c").said, "To cover") == outline - owners.keys()


def maze_on(page):
    """The floor, the middles of the walls, the goals that are left, and where the mover is."""
    marks = marks_of(*drawings(page, ".slide-board > svg"))
    goals = [m for m in marks if m.classes & {"gem", "bare"} and "taken" not in m.classes]
    x, y = numbers_in(" ".join(page.select_one(".mover")["class"]))[:2]
    walls = {mark.centre for mark in having(marks, "walls")}
    return cells_of(having(marks, "floor"), 20), walls, cells_of(goals, 20), (y, x)


@pytest.mark.parametrize("slug", ["grid-paint", "tilt-maze"])
def test_the_sliding_games(slug):
    def is_walled(cell, way):
        down, across = oracles.WAYS[way]
        return complex(20 * cell[1] + 10 + 10 * across, 20 * cell[0] + 10 + 10 * down) in walls

    def slide(way):
        (row, column), (down, across) = at, oracles.WAYS[way]
        cells = [(row + n * down, column + n * across) for n in range(12)]
        return next((n, cell) for n, cell in enumerate(cells) if is_walled(cell, way))

    rng, tab = random.Random(2), opened(slug, level="medium")
    for _ in range(6):
        page = page_of(tab)
        (floor, walls, goals, at), told = maze_on(page), page.select_one("#board-in-words").text
        assert (squares_in(told, " is at"), squares_in(told, "To ")) == ({at}, goals)
        ways = {way: slide(way)[0] for way in oracles.WAYS if slide(way)[0]}
        assert {w: int(n) for w, n in re.findall(r"(up|down|left|right) (\d)", told)} == ways
        for way, heading in (("right", "Walls to the right of"), ("down", "Walls below")):
            down, across = oracles.WAYS[way]
            inner = {(r, c) for r, c in floor if (r + down, c + across) in floor}
            assert squares_in(told, heading) == {cell for cell in inner if is_walled(cell, way)}
        rows, columns = numbers_after("Rows", told) + numbers_after("Columns", told)
        every = {(row, column) for row in range(rows) for column in range(columns)}
        assert squares_in(told, "Solid squares") == every - floor
        way = rng.choice(sorted(ways))
        (arrow,) = (it for it in page.select(".arrow") if it.text == f"Slide {way}")
        (tail, tip), _ = outlines(arrow.path["d"])
        assert (tip - tail) / abs(tip - tail) == complex(*oracles.WAYS[way][::-1])
        tab.press("slide", direction=arrow["data-direction"])
        assert squares_in(tab.said, "Now at") == {slide(way)[1]} == {maze_on(page_of(tab))[3]}


def paths_of(slot):
    return [path["d"] for path in slot.select(".figure path")]


@pytest.mark.parametrize("slug", ["shape-matching", "shadow-matching"])
def test_a_piece_and_its_shadow_have_one_name_and_the_pairs_are_counted_down(slug):
    tab = opened(slug, level="mixed")
    page, names = page_of(tab), set()
    for done, piece in enumerate(page.select(".pieces .slot"), 1):
        (shadow,) = (s for s in page.select(".silhouettes .slot") if paths_of(s) == paths_of(piece))
        name = piece["aria-label"].removeprefix(f"Piece {piece.kbd.text}: ")
        assert shadow["aria-label"] == f"Silhouette {shadow.kbd.text}: {name}"
        assert f"Selected: {name}." in tab.keys(piece.kbd.text).said
        assert f"A match: {name}." in tab.keys(shadow.kbd.text).said
        assert re.findall(r"(\d) pairs? to go", tab.said) == [str(5 - done)] * (done < 5)
        names.add(name)
    assert len(names) == 5


def test_a_turned_shape_is_told_square_by_square_as_it_is_drawn():
    for slot in page_of(opened("shape-matching", mode="turned", level="hard")).select(".slot"):
        loops = outlines(*paths_of(slot))
        corners = [point for loop in loops for point in loop]
        side = abs(corners[1] - corners[0])
        origin = complex(min(p.real for p in corners), min(p.imag for p in corners))
        told = squares_in(slot["aria-label"])
        edges = {
            complex(column + 0.5 + across / 2, row + 0.5 + down / 2)
            for row, column in told
            for down, across in oracles.WAYS.values()
            if (row + down, column + across) not in told
        }
        ends = (pair for loop in loops for pair in zip(loop, loop[1:] + loop[:1], strict=True))
        assert {((a + b) / 2 - origin) / side for a, b in ends} == edges
