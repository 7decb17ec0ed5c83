"""Draws one shadow of the room: what is wanted, and what the cubes cast."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.draw.numerals import Numeral
from shapeshadow.solids.seeing.camera import Camera, Point
from shapeshadow.ui.ink import UNIT, stroke
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.paths import fill_path, outline_path

Squares: TypeAlias = frozenset[Cell]
Counts: TypeAlias = tuple[tuple[Cell, Numeral], ...]
Targets: TypeAlias = Literal["none", "zeros", "all"]

_HATCHING = "m60 0l40 40m-80 -40l80 80m-100 -60l80 80m-80 -40l40 40"
"""These four lines slant across a square, from a pen that starts at its top left."""
HATCHING = stroke(f"M0 0{_HATCHING}", cls="hatching")


class Caption(NamedTuple):
    """A caption is a few digits or a sign, with perhaps a mark above."""

    main: str
    note: str = ""


class Shadow(NamedTuple):
    wanted: Squares | None = None
    """If this is not given, any shadow will do."""
    lit: Squares = frozenset()
    """A hint or a lesson speaks of these squares."""
    captions: tuple[tuple[Cell, Caption], ...] = ()
    """Each of these is written on its square. On a wall, row -1 is just above the box."""
    counts: Counts = ()


@lru_cache(maxsize=8)
def draw_shadow(
    wanted: Squares | None, lit: Squares, cast: Squares, is_cut: bool = False
) -> Markup:
    """Draws it flat. A missing square is an empty outline, and one that sticks out is hatched.

    If the frame cuts the lit squares, their outline is marked, like the counts in them.
    """
    surplus = frozenset() if wanted is None else cast - wanted
    hatching = (f"M{column * UNIT} {row * UNIT}{_HATCHING}" for row, column in sorted(surplus))
    return el(
        "g.shadow",
        el("path.missing", d=fill_path((wanted or cast) - cast, UNIT)),
        el("path.surplus", d=fill_path(surplus, UNIT)),
        el("path.hatching", d="".join(hatching)),
        el("path.cast", d=fill_path(cast - surplus, UNIT)),
        el("path.wanted", d=_outline(wanted or frozenset())),
        el("path.spoken-of", cls="cut" if is_cut else None, d=_outline(lit)),
    )


@lru_cache(maxsize=8)
def _outline(squares: Squares) -> str:
    return outline_path(squares, UNIT, (0, 0))


def draw_targets(counts: Counts, axis: int, targets: Targets) -> Markup:
    """Lays an unseen square on each count that takes a press. Its line runs along the axis."""
    return fragment(
        el(
            "path.count-target",
            cls=count.cls,
            d=fill_path([(row, column)], UNIT),
            data_press=True,
            data_count=f"{row},{column}",
            data_axis=axis,
        )
        for (row, column), count in counts
        if targets == "all" or (targets == "zeros" and count.digit == 0)
    )


def draw_caption(caption: Caption, point: Point, camera: Camera) -> Markup:
    x, y = map(round, camera.project(point))
    return el(
        "g.caption",
        el("circle", cx=x, cy=y, r=41),
        el("text", caption.main, x=x, y=y),
        el("text.note", caption.note, x=x, y=y, dy="-1.35em") if caption.note else None,
    )
