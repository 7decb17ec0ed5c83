"""Deals floors to paint, and reads their IDs, such as `3x3-r1c1-1ef`."""

from itertools import chain
from typing import NamedTuple

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.grid import DIRECTIONS, Cell, GridDirection, Size, step
from shapeshadow.kit.ids import split_id
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import EASY, HARD, MEDIUM, Level
from shapeshadow.text import Message

from ..ids import read_ground
from ..maze import Maze
from ..solver import routes, suits


class _Recipe(NamedTuple):
    side: int
    strokes: int
    par: range
    has_room: bool
    has_trap: bool


_RECIPES = {
    Level(EASY, Message("Corridors, and no way to get stuck")): _Recipe(
        6, 8, range(6, 10), False, False
    ),
    Level(MEDIUM, Message("Open rooms to cross and recross")): _Recipe(
        7, 16, range(11, 17), True, False
    ),
    Level(HARD, Message("One-way turns: the order matters")): _Recipe(
        9, 15, range(12, 26), False, True
    ),
}
LEVELS = tuple(_RECIPES)
_OTHER_STARTS = 2


def _to_paint(size: Size, floor: frozenset[Cell], start: Cell) -> Maze:
    return Maze(size, floor, start, floor - {start})


def read_id(text: str) -> Maze:
    return _to_paint(*read_ground(*split_id(text, 3, "3x3-r1c1-1ef")))


def level_of(maze: Maze) -> Level:
    easy, medium, hard = LEVELS
    if routes(maze).has_trap:
        return hard
    return medium if _has_room(maze.floor) else easy


def deal(level: Level, rng: Rng) -> Maze:
    return first_accepted(lambda: _try_floor(_RECIPES[level], rng))


def _try_floor(recipe: _Recipe, rng: Rng) -> Maze | None:
    """Carves the floor with a roller, keeping solid each square that stopped it."""
    size = Size(recipe.side, recipe.side)
    start = at = rng.choice((0, size.rows - 1)), rng.choice((0, size.columns - 1))
    floor, solid = {start}, set[Cell]()
    for _ in range(recipe.strokes):
        options = rng.shuffled(
            (way, path) for way in DIRECTIONS for path in _strokes(at, way, size, floor, solid)
        )
        fresh = (option for option in options if _is_welcome(option[1], floor, recipe))
        rolling_back = (option for option in options if floor.issuperset(option[1]))
        way, path = next(chain(fresh, rolling_back))
        at = path[-1]
        floor.update(path)
        solid.add(step(at, way))
    spans = all(len(set(line)) == recipe.side for line in zip(*floor, strict=True))
    if not spans or recipe.has_room != _has_room(floor):
        return None
    # The same floor is another puzzle from another square, and trying one is cheaper than carving.
    starts = (start, *rng.shuffled(sorted(floor))[:_OTHER_STARTS])
    mazes = (_to_paint(size, frozenset(floor), cell) for cell in starts)
    return next((maze for maze in mazes if suits(maze, recipe.par, recipe.has_trap)), None)


def _is_welcome(path: list[Cell], floor: set[Cell], recipe: _Recipe) -> bool:
    if len(path) == 1 or floor.issuperset(path):  # A stroke of one square is fussy.
        return False
    return recipe.has_room or not _has_room(floor.union(path))


def _strokes(
    at: Cell, way: GridDirection, size: Size, floor: set[Cell], solid: set[Cell]
) -> list[list[Cell]]:
    """Lists each run from here that could end against a solid square."""
    strokes, path = [], list[Cell]()
    while size.holds(at := step(at, way)) and at not in solid:
        path.append(at)
        if step(at, way) not in floor:
            strokes.append(path.copy())
    return strokes


def _has_room(floor: set[Cell] | frozenset[Cell]) -> bool:
    return any(
        (r + 1, c + 1) in floor and (r + 1, c) in floor and (r, c + 1) in floor for r, c in floor
    )
