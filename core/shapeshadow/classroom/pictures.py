"""Draws the classroom's decorations. They have no words, so one serves every language."""

from functools import cache

from shapeshadow.exercises.kind import Kind
from shapeshadow.kit.grid import Size
from shapeshadow.solids.cubes import Cubes, box_around, cubes_of
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.draw.cube_views import one_view
from shapeshadow.solids.draw.picture import camera_at, picture
from shapeshadow.ui.ink import Diagram, padded, placed, scaled
from shapeshadow.ui.markup import Child, Markup, el, svg

_CUBES = cubes_of(((3, 2, 1), (2, 1, 0), (1, 0, 0)))
_OTHER_CUBES = cubes_of(((1, 3, 1), (1, 1, 2), (0, 1, 0)))
_TICK, _CROSS = "l6 6 11-13", "m2-6l13 13m0-13l-13 13"


@cache
def of_kind(kind: Kind) -> Markup:
    drawn = kind.picture()
    return svg(
        f"-8 -8 {drawn.width + 16:.0f} {drawn.height + 16:.0f}",
        drawn.content,
        cls="drawing decoration",
    )


@cache
def questions() -> Markup:
    """Three cards are fanned out, with a solid between two of its views."""

    def card(figure: Diagram, size: int, turn: int) -> Markup:
        paper = _paper(100, 130, _fitted(figure, 0, 6, 100, size), _line("M18 110h64"))
        return el("g", paper, transform=f"rotate({turn} 50 300)")

    cards = card(_view("front"), 54, -17), card(_view("top"), 54, 17), card(_solid(), 78, 0)
    return svg("-96 -10 292 170", cards, cls="drawing decoration")


@cache
def solid() -> Markup:
    return _square(_fitted(_solid(_OTHER_CUBES), 0, 0, 130, 112), "theme-shape-matching")


@cache
def sheet() -> Markup:
    front, top = _fitted(_view("front"), 4, 22, 44, 30), _fitted(_view("top"), 4, 64, 44, 30)
    lines = _line("M12 14h44M52 38h24M52 50h16M52 80h24M52 92h16")
    paper = el("g", _paper(88, 116, front, top, lines), transform="translate(27 3) rotate(5)")
    return _square(paper, "theme-block-fit")


@cache
def marks() -> Markup:
    rows = (
        (
            _line(f"M12 {y}h18"),
            el("path.correct", d=f"M44 {y}{_TICK}"),
            el("path", d=f"M76 {y}{mark}", cls="correct" if mark == _TICK else "wrong"),
        )
        for y, mark in ((22, _TICK), (50, _CROSS), (78, _TICK))
    )
    return _square(placed(11, 15, _paper(106, 98, rows)), "theme-tilt-maze")


def _solid(cubes: Cubes = _CUBES) -> Diagram:
    return picture(cubes, Size(3, 3), camera_at("front-right", "isometric"), "loose")


def _view(direction: Direction) -> Diagram:
    return one_view(_CUBES, box_around(_CUBES), direction, "grid")


def _fitted(figure: Diagram, x: int, y: int, room: int, size: int) -> Markup:
    """Scales a figure to a size, and centres it in a square of room at `x` and `y`."""
    small = scaled(figure, size / max(figure.width, figure.height))
    return placed(x, y, padded(small, room, room).content)


def _paper(width: int, height: int, *content: Child) -> Markup:
    shadow = el("rect.shadow", x=4, y=4, width=width, height=height, rx=9)
    return el("g", shadow, el("rect.paper", width=width, height=height, rx=9), *content)


def _line(path: str) -> Markup:
    return el("path.writing", d=path)


def _square(content: Markup, theme: str) -> Markup:
    return svg("0 0 130 130", content, cls=f"drawing decoration {theme}")
