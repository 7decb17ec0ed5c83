"""A motif is a pattern or a symbol on a face. Each is a few straight-sided parts."""

from cmath import rect
from collections.abc import Iterable
from functools import cache
from math import tau
from typing import NamedTuple, TypeAlias

from shapeshadow.text import Label, Text
from shapeshadow.ui.ink import UNIT

from ..paints import Paint

_Outline: TypeAlias = tuple[complex, ...]
"""These are corners around the middle of a square. `-50j` is the middle of its upper side."""


class Motif(NamedTuple):
    name: Text
    outlines: tuple[_Outline, ...]
    """An outline inside another is a hole in it."""
    looks: int = 1
    """Quarter turns give it this many different looks: 4 for an arrow, and 2 for a bar."""
    paint: Paint | None = None
    """On screen, a pattern has this colour behind it."""


def _disc(radius: float, at: complex = 0, corners: int = 32) -> _Outline:
    return tuple(at + rect(radius, tau * n / corners) for n in range(corners))


def _block(width: float, height: float, at: complex = 0) -> _Outline:
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return tuple(at + complex(x * width, y * height) / 2 for x, y in corners)


def _all_round(*corners: complex) -> _Outline:
    return tuple(corner * 1j**turns for turns in range(4) for corner in corners)


def _mirrored(*corners: complex) -> _Outline:
    return (*corners, *(-corner.conjugate() for corner in reversed(corners)))


def _spread(step: float, places: Iterable[int]) -> list[complex]:
    """Numbers the places of a 3 by 3 grid from 0, as one reads."""
    return [step * complex(place % 3 - 1, place // 3 - 1) for place in places]


def _pattern(name: Text, paint: Paint, outlines: Iterable[_Outline]) -> Motif:
    return Motif(name, tuple(outlines), paint=paint)


_NINE, _CORNERS = range(9), (0, 2, 6, 8)

MOTIFS = {
    "spots": _pattern(
        Label("a pattern", "spots"), "r", (_disc(7, at, 12) for at in _spread(27, _NINE))
    ),
    "checks": _pattern(
        Label("a pattern", "checks"), "c", (_block(26, 26, at) for at in _spread(26, _NINE[::2]))
    ),
    "grid": _pattern(
        Label("a pattern", "grid"),
        "b",
        (_block(84, 84), *(_block(22, 22, at) for at in _spread(26.5, _NINE))),
    ),
    "rings": _pattern(Label("a pattern", "rings"), "g", map(_disc, (38, 32, 23, 17, 8))),
    "rays": _pattern(
        Label("a pattern", "rays"),
        "o",
        ((0, rect(42, tau * (n - 0.15) / 8), rect(42, tau * (n + 0.15) / 8)) for n in range(8)),
    ),
    "corners": _pattern(
        Label("a pattern", "corners"),
        "v",
        ((at, at - 0.7 * at.real, at - 0.7j * at.imag) for at in _spread(42, _CORNERS)),
    ),
    "disc": Motif(Label("a symbol", "disc"), (_disc(26),)),
    "ring": Motif(Label("a symbol", "ring"), (_disc(32), _disc(21))),
    "cross": Motif(Label("a symbol", "cross"), (_all_round(-9 - 33j, 9 - 33j, 9 - 9j),)),
    "frame": Motif(Label("a symbol", "frame"), (_block(62, 62), _block(44, 44))),
    "star": Motif(Label("a symbol", "star"), (_all_round(-37j, 6 - 14j, 26 - 26j, 14 - 6j),)),
    "dots": Motif(
        Label("a symbol", "four dots"), tuple(_disc(11, at, 16) for at in _spread(20, _CORNERS))
    ),
    "arrow": Motif(
        Label("a symbol", "arrow"), (_mirrored(-38j, 27 - 4j, 8 - 4j, 8 + 36j)[:-1],), looks=4
    ),
    "dome": Motif(Label("a symbol", "dome"), ((*_disc(36, 16j)[16:], 36 + 16j),), looks=4),
    "cup": Motif(
        Label("a symbol", "cup"), (_mirrored(16 + 16j, 16 - 32j, 30 - 32j, 30 + 30j),), looks=4
    ),
    "bar": Motif(Label("a symbol", "bar"), (_block(16, 72),), looks=2),
}
PATTERNS = ("spots", "checks", "grid", "rings", "rays", "corners")
SYMBOLS = ("disc", "ring", "cross", "frame", "star", "dots")
POINTERS = ("arrow", "dome", "cup", "bar", "ring", "star")
"""Each of these three lists is a cube's six faces. Codes rely on their order."""


@cache
def motif_path(motif: str, turns: int) -> str:
    """Writes a motif as path data for a square of side `UNIT`, turned clockwise by quarters."""

    def written(outline: _Outline) -> str:
        spots = (corner * 1j**turns + UNIT * (0.5 + 0.5j) for corner in outline)
        return "M" + "L".join(f"{it.real:.1f} {it.imag:.1f}" for it in spots) + "z"

    return "".join(map(written, MOTIFS[motif].outlines)).replace(".0", "")
