"""In the Turned mode, shapes made of squares are matched with their rotated shadows.

An ID is `turned-`, the pieces, and then the shadows, each as it stands on the board.
"""

from collections.abc import Sequence

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Cell, is_connected, neighbours
from shapeshadow.kit.ids import split_id
from shapeshadow.kit.polyominoes import (
    Shape,
    extent,
    mirrored,
    read_shape,
    shape_of,
    turnings,
    write_shape,
)
from shapeshadow.kit.rng import Rng
from shapeshadow.text import Label, Message, places
from shapeshadow.ui.paths import outline_path

from .artwork.picture import Picture
from .levels import TURNED
from .rules import MatchingState

_PAIRS = 5
_LONGEST_SIDE = 4
_SQUARE = 22
_PAINTS = ("coral", "teal", "gold", "violet", "sky")
_EXAMPLE = "turned-227.136.332.174.744-623.722.631.117.133"


def deal(squares: int, rng: Rng) -> MatchingState:
    def attempt() -> MatchingState | None:
        shapes = _family(squares, rng)
        if max(max(extent(shape)) for shape in shapes) > _LONGEST_SIDE:
            return None
        if any(len(turnings(shape)) == 1 for shape in shapes):
            return None
        pieces = [rng.choice(turnings(shape)) for shape in shapes]
        shadows = [rng.choice(turnings(piece)[1:]) for piece in pieces]
        if squares == min(TURNED) and _has_mirror_images(pieces):
            return None
        return _lay_out(pieces, shadows) if _one_fit_each(pieces, shadows) else None

    return first_accepted(attempt)


def board_id(state: MatchingState) -> str:
    columns = (
        ".".join(name[1:] for name in column) for column in (state.pieces, state.silhouettes)
    )
    return "-".join(["turned", *columns])


def parse(text: str) -> MatchingState:
    _, *columns = split_id(text, 3, _EXAMPLE)
    pieces, shadows = ([read_shape(code) for code in column.split(".")] for column in columns)
    sizes = {len(shape) for shape in pieces}
    is_regular = len(pieces) == len(shadows) == _PAIRS and len(sizes) == 1 and sizes <= set(TURNED)
    if not is_regular or max(max(extent(shape)) for shape in pieces) > _LONGEST_SIDE:
        raise PuzzleError(Message("It needs five small pieces of one size, and five shadows."))
    if not _one_fit_each(pieces, shadows):
        raise PuzzleError(Message("Not every piece fits exactly one shadow."))
    return _lay_out(pieces, shadows)


def squares_in_each(state: MatchingState) -> int:
    return len(read_shape(state.pieces[0][1:]))


def _one_fit_each(pieces: Sequence[Shape], shadows: Sequence[Shape]) -> bool:
    """Tells whether pieces and shadows pair off in just one way, however they are turned."""
    fits = [[shadow in turnings(piece) for shadow in shadows] for piece in pieces]
    return all(sum(line) == 1 for line in (*fits, *zip(*fits, strict=True)))


def _has_mirror_images(shapes: Sequence[Shape]) -> bool:
    return any(mirrored(a) in turnings(b) for a in shapes for b in shapes if a is not b)


def _family(squares: int, rng: Rng) -> list[Shape]:
    """Makes five shapes, as hard to tell apart as the level wants. Some may be the same."""
    easy, medium, _ = TURNED
    if squares == easy:
        return [_grown(squares, rng) for _ in range(_PAIRS)]
    first = _grown(squares, rng)
    second, third = (
        _grown(squares, rng) if squares == medium else _near_miss(first, rng) for _ in "12"
    )
    return [first, mirrored(first), second, mirrored(second), third]


def _grown(squares: int, rng: Rng) -> Shape:
    cells = {(0, 0)}
    while len(cells) < squares:
        cells.add(rng.choice(_beside(cells)))
    return shape_of(cells)


def _near_miss(shape: Shape, rng: Rng) -> Shape:
    """Moves one square of a shape."""
    rest = rng.choice([rest for cell in shape if is_connected(rest := set(shape) - {cell})])
    return shape_of(rest | {rng.choice(_beside(rest))})


def _beside(cells: set[Cell]) -> list[Cell]:
    return sorted({near for cell in cells for near in neighbours(cell)} - cells)


def _lay_out(pieces: Sequence[Shape], shadows: Sequence[Shape]) -> MatchingState:
    # Each name spells its shape as it is turned, so the markup does not give the pairs away.
    piece_names = {shape: f"p{write_shape(shape)}" for shape in pieces}
    shadow_names = {shape: f"s{write_shape(shape)}" for shape in shadows}
    fits, pictures = {}, {}
    for piece, paint in zip(sorted(pieces), _PAINTS, strict=True):
        (shadow,) = set(turnings(piece)) & set(shadows)
        fits[piece_names[piece]] = shadow_names[shadow]
        pictures[piece_names[piece]] = picture_of(piece, paint)
        pictures[shadow_names[shadow]] = picture_of(shadow, paint)
    return MatchingState(
        "turned", (*piece_names.values(),), (*shadow_names.values(),), fits, pictures
    )


def picture_of(shape: Shape, paint: str) -> Picture:
    rows, columns = extent(shape)
    corner = (50 - columns * _SQUARE // 2, 50 - rows * _SQUARE // 2)
    layers = ((paint, outline_path(shape, _SQUARE, corner)),)
    return Picture(Label("a piece or its shadow", "shape"), layers, in_words=places(shape))
