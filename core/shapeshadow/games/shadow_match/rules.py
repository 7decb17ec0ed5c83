"""Raising and lowering stacks until the clues are met."""

from dataclasses import dataclass, replace

from shapeshadow.game import Action
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.standing import Standing, at_leisure, on_budget
from shapeshadow.solids.views import Solid, solid_from, stacks, with_height

from .puzzle import Puzzle
from .solving.rating import rating


@dataclass(frozen=True)
class Build:
    puzzle: Puzzle
    solid: Solid
    moves: int = 0

    @classmethod
    def empty(cls, puzzle: Puzzle) -> "Build":
        return cls(puzzle, solid_from(puzzle.clues.views.size, lambda _: 0))

    @property
    def is_classic(self) -> bool:
        return self.puzzle.clues.mode == "classic"

    def height(self, cell: Cell) -> int:
        return self.solid[cell[0]][cell[1]]


def standing(build: Build) -> Standing:
    # The answer is proved unique, so to meet every clue is to equal it.
    solved = build.solid == build.puzzle.answer
    if not build.is_classic:
        return at_leisure(solved)
    result = on_budget(solved, build.moves, build.puzzle.par)
    return replace(result, rating=rating(build.puzzle.clues.views)) if result.over else result


def reduce(build: Build, action: Action) -> Build:
    if standing(build).over:
        return build
    size, wrap = build.puzzle.clues.views.size, build.puzzle.clues.tallest + 1
    match action:
        case ("raise" | "lower" as verb, int(row), int(column)) if size.holds((row, column)):
            height = (build.height((row, column)) + (1 if verb == "raise" else -1)) % wrap
        case ("set", int(row), int(column), int(height)) if size.holds((row, column)):
            if build.is_classic or not 0 <= height < wrap or height == build.height((row, column)):
                return build
        case _:
            return build
    solid = with_height(build.solid, (row, column), height)
    return Build(build.puzzle, solid, build.moves + build.is_classic)


def actions_to(build: Build, cell: Cell, height: int) -> tuple[Action, ...]:
    """The quickest way to bring a square to a height."""
    if not build.is_classic:
        return (("set", *cell, height),)
    wrap = build.puzzle.clues.tallest + 1
    raises = (height - build.height(cell)) % wrap
    if raises <= wrap - raises:
        return (("raise", *cell),) * raises
    return (("lower", *cell),) * (wrap - raises)


def solve(build: Build) -> list[Action]:
    return _route(build, build.puzzle.answer)


def retrace(build: Build) -> list[Action]:
    # Wrong squares first, or the route could pass through the answer and end the board early.
    answer = stacks(build.puzzle.answer)
    route = _route(Build.empty(build.puzzle), build.solid)
    right = [("set", *cell, height) for cell, height in answer.items()]
    return sorted(route, key=right.__contains__)


def _route(start: Build, goal: Solid) -> list[Action]:
    return [
        step for cell, height in stacks(goal).items() for step in actions_to(start, cell, height)
    ]
