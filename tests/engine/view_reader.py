"""Reads drawn views, and works out the views of any cubes. Nothing here imports the engine.

A square is a row and a column, counted from the top left. A line is the "up" or the "left" side of
a square.
"""

from itertools import product
from typing import NamedTuple

from .cube_sets import in_corner, size_of
from .ink import outlines
from .markup_reader import captioned, squares_of, with_class
from .rays import cubes_of

_LOOKS = {
    "front": lambda r, c, z: (-z, c, -r),
    "back": lambda r, c, z: (-z, -c, r),
    "left": lambda r, c, z: (-z, r, c),
    "right": lambda r, c, z: (-z, -r, -c),
    "top": lambda r, c, z: (r, c, -z),
}
"""Each tells how far down, how far across and how far away an eye there sees a cube."""


class Figure(NamedTuple):
    squares: frozenset
    full: frozenset = frozenset()
    dashed: frozenset = frozenset()


def square_of(cube, where):
    """Gives a cube's square, before the view is slid into its corner."""
    return _LOOKS[where](*cube)[:2]


def squares_from(cubes, where):
    return in_corner({square_of(cube, where) for cube in cubes})


def seen_from(solid, where, height=0):
    """Gives the squares of stacks, in a grid that has their whole plan and is at least so high."""
    top, last = max(height, *map(max, solid)) - 1, len(solid) - 1
    down, across = {"top": (0, 0), "right": (top, last)}.get(where, (top, 0))
    squares = (square_of(cube, where) for cube in cubes_of(solid))
    return frozenset((row + down, column + across) for row, column in squares)


def figure_from(cubes, where, lines):
    """Draws a view with "grid" lines, in "outline", or with "hidden" edges too."""
    if lines == "grid":
        return Figure(squares_from(cubes, where))
    seen = in_corner([_LOOKS[where](*cube) for cube in cubes])
    edges = list(_edges(seen))
    full = frozenset(line for line, is_in_sight in edges if is_in_sight)
    dashed = frozenset(line for line, _ in edges if lines == "hidden") - full
    return Figure(squares_from(cubes, where), full, dashed)


def _edges(seen):
    """Four places meet along each unit of length. It is an edge unless they make a flat surface."""
    rows, columns, depth = size_of(seen)
    for row, column, side in product(range(rows + 1), range(columns + 1), ("up", "left")):
        pair = (row, column), (row - (side == "up"), column - (side == "left"))
        is_in_sight = True
        for away in range(depth + 1):
            near, far = ([(*square, at) in seen for square in pair] for at in (away - 1, away))
            is_in_sight = is_in_sight and not any(near)
            if near != far and not (near[0] == near[1] and far[0] == far[1]):
                yield ((row, column), side), is_in_sight


def lines_in(element, name):
    found = set()
    for path in with_class(element, name):
        for ends in outlines(path.get("d")):
            (y, x), (other_y, other_x) = sorted((it.imag / 100, it.real / 100) for it in ends)
            assert (other_y - y, other_x - x) in {(0, 1), (1, 0)}, "a line is not one square long"
            found.add(((y, x), "up" if y == other_y else "left"))
    return frozenset(found)


def read_figure(element):
    if with_class(element, "view-squares"):
        return Figure(in_corner(squares_of(element)))
    lines = (lines_in(element, name) for name in ("visible-edges", "hidden-edges"))
    return Figure(squares_of(element, "view-area"), *lines)


def read_figures(element):
    """Reads the captioned views, in any style of line."""
    views = {name: view for name, (view, *_) in captioned(element).items()}
    return {
        name: read_figure(view)
        for name, view in views.items()
        if with_class(view, "view-squares") or with_class(view, "view-area")
    }


def read_views(element):
    """Reads the squares of the captioned views that have grid lines."""
    drawn = {name: view for name, (view, *_) in captioned(element).items()}
    return {name: squares_of(v) for name, v in drawn.items() if with_class(v, "view-squares")}


def style_of(figures):
    """Tells the style of line from what is drawn."""
    if any(figure.dashed for figure in figures):
        return "hidden"
    return "outline" if any(figure.full for figure in figures) else "grid"


def read_dots(element):
    """Counts the rows and the columns of squares between the dots."""
    (dots,) = with_class(element, "dot-paper")
    spots = [part[0] for part in outlines(dots.get("d"))]
    return len({it.imag for it in spots}) - 1, len({it.real for it in spots}) - 1


def read_number_plan(element):
    grid, (numerals,) = squares_of(element, "view-grid"), with_class(element, "numerals")
    at = {(int(float(t.get("y")) // 100), int(float(t.get("x")) // 100)): t.text for t in numerals}
    rows, columns = size_of(grid)
    return tuple(tuple(int(at.get((r, c), 0)) for c in range(columns)) for r in range(rows))


def check_layout(places, layout):
    """The captioned views must stand where a textbook with this layout has them."""
    arrangement, side = layout
    assert set(places) <= {"front", side, "top"}, "a view is from the wrong side"
    at = {name: complex(x, y) for name, (_, x, y) in places.items()}
    if arrangement == "row":
        assert len({place.imag for place in at.values()}) <= 1, "the views are not in a row"
        return
    if "top" in at:
        way = at["top"] - at["front"]
        assert (way.real, way.imag > 0) == (0, arrangement == "first"), "the top view is misplaced"
    if side in at:
        way = at[side] - at["front"]
        is_on_the_right = (arrangement == "first") == (side == "left")
        assert (way.imag, way.real > 0) == (0, is_on_the_right), "the side view is misplaced"


def figures_in(entries, sizes):
    """Gives what is shaded in each grid, wherever it stands there."""
    entries = iter(entries)
    return [in_corner([it for it in product(*map(range, size)) if next(entries)]) for size in sizes]
