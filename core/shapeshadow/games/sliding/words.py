"""What the sliding games say, each in its own terms."""

from dataclasses import dataclass
from functools import lru_cache

from shapeshadow.game import Action, Hint
from shapeshadow.kit.grid import DIRECTIONS, Cell
from shapeshadow.kit.words import (
    against_par,
    beyond_budget,
    counted,
    listed,
    place,
    places,
    sentences,
)

from .maze import Maze
from .rules import SlidingState, best_route, standing

BUDGET_RULE = (
    "Swipe, press an arrow key or use the arrows on screen. Pushing against a wall is free. Par is "
    "the shortest route; you have five moves more, and each one over par costs 100 points."
)


@dataclass(frozen=True)
class Voice:
    mover: str
    goal: str
    verb: str
    """What the mover does to a goal, as in "paint"."""
    task: str

    def prompt(self, state: SlidingState) -> str:
        return self._warning(state) or self.task

    def narrate(self, before: SlidingState, action: Action, after: SlidingState) -> str:
        if after is before:
            return "A wall is in the way. That costs nothing."
        done = len(before.goals) - len(after.goals)
        tally = (
            f"{counted(done, self.goal)} {self.verb}ed, {len(after.goals)} to go." if done else ""
        )
        ended = f"{str(action[1]).capitalize()} to {place(after.at)}."
        return sentences(ended, self._warning(after) or tally)

    def describe(self, state: SlidingState) -> str:
        maze = state.maze
        ways = (f"{way} {len(path)}" for way in DIRECTIONS if (path := maze.slide(state.at, way)))
        return sentences(
            f"The {self.mover} is at {place(state.at)}, and can slide {listed(ways, 'or')}.",
            f"To {self.verb}: {places(state.goals)}.",
            _layout(maze),
        )

    def verdict(self, state: SlidingState) -> str:
        if state.goals:
            left = counted(len(state.goals), self.goal)
            return f"Out of moves, with {left} to go. Par is {state.par}."
        return f"Every {self.goal} {self.verb}ed. {against_par(state.moves, state.par)}"

    def hint(self, state: SlidingState) -> Hint:
        if warning := self._warning(state):
            return Hint(warning)
        way, *rest = best_route(state)
        after = state.after(way)
        if done := len(state.goals) - len(after.goals):
            gain = f"it {self.verb}s {counted(done, self.goal)}"
        else:
            gain = f"it lines the {self.mover} up to go {rest[0]}"
        finish = f"with {counted(len(rest), 'move')} still to make" if rest else "and wins"
        traps = [other for other in DIRECTIONS if state.after(other).to_finish is None]
        caution = f"Going {listed(traps, 'or')} is a trap." if traps else "No way is shorter."
        text = f"Slide {way}: {gain}, {finish}. {caution}"
        return Hint(text, (("slide", way),), marks=frozenset(after.last_slide))

    def _warning(self, state: SlidingState) -> str:
        if state.to_finish is None:
            return f"This board can no longer be finished: a {self.goal} is out of reach."
        return beyond_budget(standing(state), state.to_finish)


@lru_cache(maxsize=1)
def _layout(maze: Maze) -> str:
    def walled(side: str) -> list[Cell]:
        return [cell for cell, wall_side in maze.walls if wall_side == side]

    parts = {
        "Solid squares": set(maze.size.cells()) - maze.floor,
        "Walls to the right of": walled("right"),
        "Walls below": walled("down"),
    }
    told = (f"{name}: {places(cells)}." for name, cells in parts.items() if cells)
    return sentences(f"The board has {maze.size.rows} rows of {maze.size.columns}.", *told)
