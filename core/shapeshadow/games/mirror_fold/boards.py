"""Dealing sheets, and their IDs, such as `axis-5x5-0085a98`."""

from typing import NamedTuple

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell, Size, neighbours
from shapeshadow.kit.ids import read_cells, read_size, split_id, write_cells, write_size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import EASY, HARD, MEDIUM, Level
from shapeshadow.text import Message, one_of

from .rules import FOLDS, MirrorState, reflections


class _Recipe(NamedTuple):
    folds: tuple[str, ...]
    side: int
    marks: int
    par: range


_RECIPES = {
    Level(EASY, Message("One upright fold")): _Recipe(("axis",), 5, 13, range(4, 7)),
    Level(MEDIUM, Message("Two folds, four quarters")): _Recipe(("cross",), 7, 21, range(11, 17)),
    Level(HARD, Message("A fold on the diagonal")): _Recipe(("diag", "anti"), 7, 27, range(11, 16)),
}
LEVELS = tuple(_RECIPES)


def level_of(state: MirrorState) -> Level:
    return next(level for level, recipe in _RECIPES.items() if state.fold in recipe.folds)


def deal(level: Level, rng: Rng) -> MirrorState:
    return first_accepted(lambda: _try_sheet(_RECIPES[level], rng))


def _try_sheet(recipe: _Recipe, rng: Rng) -> MirrorState | None:
    """Grow a figure from the middle, locking one mark of each set of reflections."""
    fold, size = rng.choice(recipe.folds), Size(recipe.side, recipe.side)
    figure = {(size.rows // 2, size.columns // 2)}
    locked, sides = set(figure), set()
    while len(figure) < recipe.marks:
        images = sorted(reflections(fold, size, rng.choice(_tips(figure, size))))
        figure.update(images)
        side = rng.below(len(images))
        locked.add(images[side])
        if len(images) > 1:
            sides.add(images[side][1] > size.columns // 2 if fold == "cross" else side > 0)
    state = MirrorState(fold, size, frozenset(locked))
    return state if len(sides) > 1 and len(state.needed) in recipe.par else None


def _tips(figure: set[Cell], size: Size) -> list[Cell]:
    """Free squares that touch the figure least, so that it grows limbs and not a blob."""
    touching = {
        cell: count
        for cell in size.cells()
        if cell not in figure and (count := len(figure.intersection(neighbours(cell))))
    }
    fewest = min(touching.values())
    return [cell for cell, count in touching.items() if count == fewest]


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
