"""What the sliding games say, each in its own terms."""

from dataclasses import dataclass
from functools import lru_cache

from ...game import Action, Hint
from ...kit.grid import DIRECTIONS, Cell
from ...kit.words import against_par, beyond_budget, counted, listed, place, places, sentences
from .maze import Maze
from .rules import Trip, best_route, standing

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

    def prompt(self, trip: Trip) -> str:
        return self._warning(trip) or self.task

    def narrate(self, before: Trip, action: Action, after: Trip) -> str:
        if after is before:
            return "A wall is in the way. That costs nothing."
        done = len(before.goals) - len(after.goals)
        tally = (
            f"{counted(done, self.goal)} {self.verb}ed, {len(after.goals)} to go." if done else ""
        )
        ended = f"{str(action[1]).capitalize()} to {place(after.at)}."
        return sentences(ended, self._warning(after) or tally)

    def describe(self, trip: Trip) -> str:
        maze = trip.maze
        ways = (f"{way} {len(path)}" for way in DIRECTIONS if (path := maze.slide(trip.at, way)))
        return sentences(
            f"The {self.mover} is at {place(trip.at)}, and can slide {listed(ways, 'or')}.",
            f"To {self.verb}: {places(trip.goals)}.",
            _layout(maze),
        )

    def verdict(self, trip: Trip) -> str:
        if trip.goals:
            left = counted(len(trip.goals), self.goal)
            return f"Out of moves, with {left} to go. Par is {trip.par}."
        return f"Every {self.goal} {self.verb}ed. {against_par(trip.moves, trip.par)}"

    def hint(self, trip: Trip) -> Hint:
        if warning := self._warning(trip):
            return Hint(warning)
        way, *rest = best_route(trip)
        after = trip.after(way)
        if done := len(trip.goals) - len(after.goals):
            gain = f"it {self.verb}s {counted(done, self.goal)}"
        else:
            gain = f"it lines the {self.mover} up to go {rest[0]}"
        finish = f"with {counted(len(rest), 'move')} still to make" if rest else "and wins"
        traps = [other for other in DIRECTIONS if trip.after(other).to_finish is None]
        caution = f"Going {listed(traps, 'or')} is a trap." if traps else "No way is shorter."
        text = f"Slide {way}: {gain}, {finish}. {caution}"
        return Hint(text, (("slide", way),), marks=frozenset(after.last_slide))

    def _warning(self, trip: Trip) -> str:
        if trip.to_finish is None:
            return f"This board can no longer be finished: a {self.goal} is out of reach."
        return beyond_budget(standing(trip), trip.to_finish)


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
