"""Deals mazes. An ID gives the size, start, floor, right walls, lower walls and markers."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import DIRECTIONS, Cell, GridDirection, Size, step
from shapeshadow.kit.ids import read_cells, split_id, write_cells
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import EASY, HARD, MEDIUM, Level
from shapeshadow.text import Message

from ..ids import read_ground, write_ground
from ..maze import Maze
from ..solver import routes, suits

_SIDES: tuple[GridDirection, ...] = ("right", "down")


class _Recipe(NamedTuple):
    side: int
    is_cut_away: Callable[[int, int], bool]
    """Tells whether a square is cut away, given its rows and columns from the nearest edges."""
    markers: int
    par: range
    has_trap: bool


_RECIPES = {
    Level(EASY, Message("A square tray, and no way to get stuck")): _Recipe(
        5, lambda _down, _across: False, 3, range(5, 9), False
    ),
    Level(MEDIUM, Message("Cut corners and longer routes")): _Recipe(
        6, lambda down, across: down + across == 0, 4, range(9, 14), False
    ),
    Level(HARD, Message("A ring with traps: the order matters")): _Recipe(
        7, lambda down, across: down + across in {0, 6}, 5, range(13, 25), True
    ),
}
LEVELS = tuple(_RECIPES)


def level_of(maze: Maze) -> Level:
    easy, medium, hard = LEVELS
    if routes(maze).has_trap:
        return hard
    return easy if maze.floor == set(maze.size.cells()) else medium


def deal(level: Level, rng: Rng) -> Maze:
    recipe = _RECIPES[level]
    size, last = Size(recipe.side, recipe.side), recipe.side - 1
    floor = [c for c in size.cells() if not recipe.is_cut_away(*(min(n, last - n) for n in c))]
    gaps = [(cell, side) for cell in floor for side in _SIDES if step(cell, side) in floor]

    def attempt() -> Maze | None:
        walls = frozenset(gap for gap in gaps if rng.chance(24))
        maze = Maze(size, frozenset(floor), rng.choice(floor), frozenset(), walls)
        crossed = _crossable(maze) - {maze.start}
        if len(crossed) < 0.8 * len(floor):  # Most of the tray should be in play.
            return None
        maze = replace(maze, goals=frozenset(rng.shuffled(sorted(crossed))[: recipe.markers]))
        return maze if suits(maze, recipe.par, recipe.has_trap) else None

    return first_accepted(attempt)


def _crossable(maze: Maze) -> set[Cell]:
    stops, crossed = [maze.start], set[Cell]()
    for stop in stops:
        for path in filter(None, (maze.slide(stop, way) for way in DIRECTIONS)):
            crossed.update(path)
            if path[-1] not in stops:
                stops.append(path[-1])
    return crossed


def write_id(maze: Maze) -> str:
    walls = ({cell for cell, on in maze.walls if on == side} for side in _SIDES)
    return "-".join(
        [write_ground(maze), *(write_cells(c, maze.size) for c in (*walls, maze.goals))]
    )


def read_id(text: str) -> Maze:
    size_text, start_text, floor_text, *sides, markers = split_id(text, 6, "2x2-r1c1-f-8-0-4")
    size, floor, start = read_ground(size_text, start_text, floor_text)
    walls = frozenset(
        (cell, side)
        for side, cells in zip(_SIDES, sides, strict=True)
        for cell in read_cells(cells, size)
    )
    if not all({cell, step(cell, side)} <= floor for cell, side in walls):
        raise PuzzleError(Message("One of its walls does not stand between two squares."))
    return Maze(size, floor, start, read_cells(markers, size), walls)
