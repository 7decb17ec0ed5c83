"""Slide until every goal has been crossed."""

from dataclasses import dataclass, replace

from ...game import Action
from ...kit.errors import PuzzleError
from ...kit.grid import DIRECTIONS, Cell
from ...kit.standing import Standing, on_budget
from .maze import Maze
from .solver import routes


@dataclass(frozen=True)
class Trip:
    maze: Maze
    par: int
    at: Cell
    goals: frozenset[Cell]
    """Those still to cross."""
    moves: int = 0
    last_slide: tuple[Cell, ...] = ()

    @property
    def to_finish(self) -> int | None:
        return routes(self.maze).to_finish(self.at, self.goals)

    def after(self, direction: str) -> "Trip":
        """The position one slide on, whatever the budget. A push against a wall is no move."""
        if not (path := self.maze.slide(self.at, direction)):
            return self
        return Trip(
            self.maze, self.par, path[-1], self.goals.difference(path), self.moves + 1, path
        )


def set_out(maze: Maze) -> Trip:
    if maze.start not in maze.floor or not maze.goals <= maze.floor - {maze.start}:
        raise PuzzleError("Its start or one of its goals is not on a free square.")
    if not maze.goals:
        raise PuzzleError("There is nothing to do on it.")
    if (par := routes(maze).par) is None:
        raise PuzzleError("No route finishes it.")
    return Trip(maze, par, maze.start, maze.goals)


def standing(trip: Trip) -> Standing:
    result, needed = on_budget(not trip.goals, trip.moves, trip.par), trip.to_finish
    too_far = needed is None or needed > result.moves_left
    return replace(result, hopeless=too_far and not result.over)


def reduce(trip: Trip, action: Action) -> Trip:
    if standing(trip).over:
        return trip
    match action:
        case ("slide", str(direction)) if direction in DIRECTIONS:
            return trip.after(direction)
    return trip


def best_route(trip: Trip) -> list[str]:
    """A shortest finish from here. Empty if there is none."""
    route = []
    while left := trip.to_finish:
        route.append(next(way for way in DIRECTIONS if trip.after(way).to_finish == left - 1))
        trip = trip.after(route[-1])
    return route
