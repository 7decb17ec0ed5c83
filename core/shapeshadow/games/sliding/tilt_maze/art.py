"""Draws a wooden tray, a steel ball and gems."""

from shapeshadow.kit.grid import Cell
from shapeshadow.ui.markup import Markup, el, numbers

from ..maze import Maze
from ..view import SlidingScene, centre, floor, just_crossed, mover, walls

_STAR = "m0-7.5l2.3 4.9 5.2.6-3.9 3.6 1.1 5.3-4.7-2.7-4.7 2.7 1.1-5.3-3.9-3.6 5.2-.6z"


def art(scene: SlidingScene) -> list[Markup]:
    state = scene.state
    taken = (
        el("path.gem.taken", cls=numbers(n=far), id="taken-{}-{}".format(*cell), d=_gem(cell))
        for far, cell in just_crossed(scene)
    )
    ball = el(
        "g", el("circle.ball", cx=10, cy=10, r=6.4), el("circle.glint", cx=7.8, cy=7.6, r=1.7)
    )
    return [
        floor(state.maze),
        walls(state.maze, "wall-shadows"),
        el("path.gem", d="".join(map(_gem, sorted(state.goals)))),
        el("g", taken),
        el("g", None if state.goals else _stars(state.maze)),
        mover(state, ball),
        walls(state.maze),
    ]


def _gem(cell: Cell) -> str:
    x, y = centre(cell)
    return f"M{x - 3} {y - 4}h6l2.5 3.5-5.5 6-5.5-6z"


def _stars(maze: Maze) -> list[Markup]:
    """A star comes out wherever a gem lay, row by row."""
    return [
        el("path.star", cls=numbers(n=cell[0]), d="M{} {}".format(*centre(cell)) + _STAR)
        for cell in sorted(maze.goals)
    ]
