"""Draws a white floor, wet paint and a roller."""

from shapeshadow.ui.markup import Markup, el, numbers
from shapeshadow.ui.paths import fill_path

from ..maze import Maze
from ..view import UNIT, SlidingScene, floor, just_crossed, mover, walls

_RAINBOW = ("violet", "sky", "teal", "leaf", "gold", "coral", "rose")


def art(scene: SlidingScene) -> list[Markup]:
    state, wet = scene.state, just_crossed(scene)
    maze = state.maze
    dry = maze.floor - state.goals - {cell for _, cell in wet}
    width, height = maze.size.columns * UNIT + 8, maze.size.rows * UNIT + 8
    strokes = (
        el("path.paint.wet", cls=numbers(n=far), id=f"wet-{r}-{c}", d=fill_path([(r, c)], UNIT))
        for far, (r, c) in wet
    )
    dots = "".join(f"M{c * UNIT + 10} {r * UNIT + 10}h0" for r, c in sorted(state.goals))
    sideways = (
        len({row for row, _ in (*state.last_slide, scene.before.at)}) == 1 and state.last_slide
    )
    roller = el(
        "g",
        el("rect.roller", x=2.5, y=4, width=15, height=7, rx=2.5),
        el("path.handle", d="M17.5 7.5h1v5.5H10v4.5"),
        transform="rotate(90 10 10)" if sideways else None,
    )
    return [
        el("rect.slab", x=-4, y=-4, width=width, height=height, rx=6),
        floor(maze),
        el("path.paint", d=fill_path(dry, UNIT)),
        el("g", strokes),
        el("g", None if state.goals else _rainbow(maze)),
        el("path.bare", d=dots),
        walls(maze),
        mover(state, el("g", roller)),
    ]


def _rainbow(maze: Maze) -> list[Markup]:
    """Paints a finished floor again, in bands that run from one corner to the other."""
    diagonals = maze.size.rows + maze.size.columns - 1
    band_of = {cell: sum(cell) * len(_RAINBOW) // diagonals for cell in maze.floor}
    return [
        el(
            "path.band",
            cls=f"paint-{paint} {numbers(n=band)}",
            d=fill_path([cell for cell in maze.floor if band_of[cell] == band], UNIT),
        )
        for band, paint in enumerate(_RAINBOW)
    ]
