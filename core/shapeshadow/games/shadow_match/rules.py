"""The player raises and lowers stacks until the clues are met."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.protocol import Action, Standing
from shapeshadow.protocol.standing import on_budget, without_budget
from shapeshadow.solids.stacks import (
    Stacks,
    height_at,
    size_of,
    stack_heights,
    stacks_from,
    with_height,
)
from shapeshadow.solids.views import Line

from .puzzle import Clues, Puzzle, moves_between
from .solving.rating import rating


@dataclass(frozen=True)
class Build:
    puzzle: Puzzle
    solid: Stacks
    moves: int = 0
    is_relaxed: bool = False
    notes: Mapping[Cell, tuple[int, ...]] = field(default_factory=dict, hash=False)
    """These pencil marks are the heights that the player thinks a square may have."""

    @classmethod
    def empty(cls, puzzle: Puzzle) -> "Build":
        return cls(puzzle, stacks_from(puzzle.clues.views.size, lambda _: 0))

    @property
    def clues(self) -> Clues:
        return self.puzzle.clues

    @property
    def size(self) -> Size:
        return size_of(self.solid)

    @property
    def is_classic(self) -> bool:
        return self.clues.mode == "classic"

    def height(self, cell: Cell) -> int:
        return height_at(self.solid, cell)

    def still_to_build(self, line: Line) -> list[Cell]:
        """Lists the squares of a line that are filled in the top view, and have no stack yet."""
        return [cell for cell in self.clues.views.squares[line] if not self.height(cell)]

    def right_stacks(self) -> dict[Cell, int]:
        built, answer = stack_heights(self.solid), stack_heights(self.puzzle.answer)
        return {cell: height for cell, height in built.items() if height == answer.get(cell)}

    def wrong_stacks(self) -> dict[Cell, int]:
        built, answer = stack_heights(self.solid), stack_heights(self.puzzle.answer)
        return {cell: height for cell, height in built.items() if height != answer.get(cell)}


def standing(build: Build) -> Standing:
    # The answer is proved unique, so to meet every clue is to equal it.
    if not build.is_classic:
        return without_budget(solved=build.solid == build.puzzle.answer)
    needed = moves_between(build.solid, build.puzzle.answer, build.clues.tallest)
    result = on_budget(build.moves, build.puzzle.par, needed, build.is_relaxed)
    return result._replace(rating=rating(build.clues.views)) if result.over else result


def reduce(build: Build, action: Action) -> Build:
    if standing(build).over or (build.is_classic and action[:1] in {("set",), ("note",)}):
        return build
    match action:
        case ("note", int(row), int(column), int(height)) if build.size.holds((row, column)):
            return _noted(build, (row, column), height)
        case ("set", int(row), int(column), int(height)) if build.size.holds((row, column)):
            return _built(build, (row, column), height)
        case ("raise" | "lower" as verb, int(row), int(column)) if build.size.holds((row, column)):
            height = build.height((row, column)) + (1 if verb == "raise" else -1)
            return _built(build, (row, column), height % (build.clues.tallest + 1))
    return build


def relax(build: Build, on: bool) -> Build:
    return replace(build, is_relaxed=on) if build.is_classic else build


def _noted(build: Build, cell: Cell, height: int) -> Build:
    """Pencils a height in or rubs it out, on an empty square only. A height of 0 rubs out all."""
    old = build.notes.get(cell, ())
    new = tuple(sorted({height}.symmetric_difference(old))) if height else ()
    if new == old or build.height(cell) or not 0 <= height <= build.clues.tallest:
        return build
    notes = {other: heights for other, heights in {**build.notes, cell: new}.items() if heights}
    return replace(build, notes=notes)


def _built(build: Build, cell: Cell, height: int) -> Build:
    if height == build.height(cell) or not 0 <= height <= build.clues.tallest:
        return build
    moves = build.moves + (build.is_classic and not build.is_relaxed)
    return replace(build, solid=with_height(build.solid, cell, height), moves=moves)


def actions_to(build: Build, cell: Cell, height: int) -> tuple[Action, ...]:
    """Finds the quickest way to bring a square to a height."""
    if build.height(cell) == height:
        return ()
    if not build.is_classic:
        return (("set", *cell, height),)
    wrap = build.clues.tallest + 1
    raises = (height - build.height(cell)) % wrap
    if raises <= wrap - raises:
        return (("raise", *cell),) * raises
    return (("lower", *cell),) * (wrap - raises)


def solve(build: Build) -> list[Action]:
    return _route(build, stack_heights(build.puzzle.answer))


def retrace(build: Build) -> list[Action]:
    # Wrong squares come first, or the route could pass through the answer and end the board early.
    stacks = build.wrong_stacks() | build.right_stacks()
    notes = [("note", *cell, height) for cell, heights in build.notes.items() for height in heights]
    return [*notes, *_route(Build.empty(build.puzzle), stacks)]


def _route(start: Build, heights: dict[Cell, int]) -> list[Action]:
    return [step for cell, height in heights.items() for step in actions_to(start, cell, height)]
