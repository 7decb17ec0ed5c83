"""The player slides until every goal has been crossed."""

from dataclasses import dataclass, field, replace

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import DIRECTIONS, Cell, GridDirection
from shapeshadow.protocol import Action
from shapeshadow.protocol.standing import Standing, on_budget
from shapeshadow.text import Message

from .maze import Maze
from .solver import routes


@dataclass(frozen=True)
class SlidingState:
    maze: Maze
    par: int
    at: Cell
    goals: frozenset[Cell]
    """These goals are still to be crossed."""
    moves: int = 0
    is_relaxed: bool = False
    last_slide: tuple[Cell, ...] = field(default=(), compare=False)

    @property
    def to_finish(self) -> int | None:
        return routes(self.maze).to_finish(self.at, self.goals)

    def after(self, direction: GridDirection) -> "SlidingState":
        """Gives the position one slide on, whatever the budget. Pushing a wall is no move."""
        if not (path := self.maze.slide(self.at, direction)):
            return self
        moves = self.moves + (not self.is_relaxed)
        goals = self.goals.difference(path)
        return SlidingState(self.maze, self.par, path[-1], goals, moves, self.is_relaxed, path)


def unplayed(maze: Maze) -> SlidingState:
    if maze.start not in maze.floor or not maze.goals <= maze.floor - {maze.start}:
        raise PuzzleError(Message("Its start or one of its goals is not on a free square."))
    if not maze.goals:
        raise PuzzleError(Message("There is nothing to do on it."))
    if (par := routes(maze).par) is None:
        raise PuzzleError(Message("No route finishes it."))
    return SlidingState(maze, par, maze.start, maze.goals)


def standing(state: SlidingState) -> Standing:
    return on_budget(state.moves, state.par, state.to_finish, state.is_relaxed)


def relax(state: SlidingState, on: bool) -> SlidingState:
    return replace(state, is_relaxed=on)


def reduce(state: SlidingState, action: Action) -> SlidingState:
    if standing(state).over:
        return state
    match action:
        case ("slide", str(direction)) if direction in DIRECTIONS:
            return state.after(direction)
    return state


def best_route(state: SlidingState) -> list[GridDirection]:
    """Finds a shortest finish from here, which is empty if there is none."""
    route = []
    while left := state.to_finish:
        route.append(next(way for way in DIRECTIONS if state.after(way).to_finish == left - 1))
        state = state.after(route[-1])
    return route


def retrace(state: SlidingState) -> list[Action]:
    """Finds a shortest route from the start to here, breadth first."""
    start = replace(state, at=state.maze.start, goals=state.maze.goals)
    routes_to: dict[tuple[Cell, frozenset[Cell]], list[Action]] = {(start.at, start.goals): []}
    frontier = [start]
    for here in frontier:
        for way in DIRECTIONS:
            there = here.after(way)
            if (there.at, there.goals) not in routes_to and there.goals >= state.goals:
                routes_to[there.at, there.goals] = [*routes_to[here.at, here.goals], ("slide", way)]
                frontier.append(there)
    return routes_to[state.at, state.goals]
