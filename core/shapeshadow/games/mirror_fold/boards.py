"""Deals sheets, and writes and reads their IDs, such as `axis-5x5-0085a98`."""

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.ids import read_cells, read_size, split_id, write_cells, write_size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import EASY, HARD, MEDIUM, Level
from shapeshadow.text import Message, one_of

from .pictures import PICTURES, SIZE, Picture
from .rules import FOLDS, Fold, MirrorState, reflections

_FOLDS_BY_LEVEL: dict[Level, tuple[Fold, ...]] = {
    Level(EASY, Message("One upright fold")): ("axis",),
    Level(MEDIUM, Message("Two folds, four quarters")): ("cross",),
    Level(HARD, Message("A fold on the diagonal")): ("diag", "anti"),
}
LEVELS = tuple(_FOLDS_BY_LEVEL)


def level_of(state: MirrorState) -> Level:
    return next(level for level, folds in _FOLDS_BY_LEVEL.items() if state.fold in folds)


def deal(level: Level, rng: Rng) -> MirrorState:
    fold = rng.choice(_FOLDS_BY_LEVEL[level])
    picture = rng.choice(PICTURES[fold])
    return first_accepted(lambda: _try_sheet(fold, picture, rng))


def _try_sheet(fold: Fold, picture: Picture, rng: Rng) -> MirrorState | None:
    """Locks one mark of each set of reflections, with some on each side of the fold."""
    sets = sorted({tuple(sorted(reflections(fold, SIZE, mark))) for mark in picture.marks})
    locked = frozenset(rng.choice(images) for images in sets)
    sides = [_side(fold, cell) for cell in locked]
    is_shared_out = min(sides.count(-1), sides.count(1)) >= min(2, len(sets) // 4)
    return MirrorState(fold, SIZE, locked) if is_shared_out else None


def _side(fold: Fold, cell: Cell) -> int:
    """Gives -1 or 1 for a square's side of the fold, or 0 on it. A cross uses its upright fold."""
    row, column = cell
    across = {"diag": row, "anti": SIZE.columns - 1 - row}.get(fold, SIZE.columns // 2)
    return (column > across) - (column < across)


def board_id(state: MirrorState) -> str:
    return f"{state.fold}-{write_size(state.size)}-{write_cells(state.locked, state.size)}"


def parse(text: str) -> MirrorState:
    fold, size_text, marks = split_id(text, 3, "axis-5x5-0085a98")
    if fold not in FOLDS:
        raise PuzzleError(
            Message(
                "The fold should be {folds}, not {fold}.", folds=one_of(FOLDS), fold=quoted(fold)
            )
        )
    size = read_size(size_text, 3, 9)
    if size.columns % 2 == 0 or (fold == "cross" and size.rows % 2 == 0):
        raise PuzzleError(
            Message("A fold needs a middle line, so the sheet's size must be odd across it.")
        )
    if fold in {"diag", "anti"} and size.rows != size.columns:
        raise PuzzleError(Message("Only a square sheet folds on its diagonal."))
    state = MirrorState(fold, size, read_cells(marks, size))
    if not state.needed:
        raise PuzzleError(Message("Its picture is symmetrical already."))
    return state
