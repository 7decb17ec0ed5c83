"""Draws what the sliding boards share: the frame, the moving piece and the arrows."""

from collections.abc import Callable
from functools import lru_cache, reduce
from typing import TypeAlias

from shapeshadow.kit.grid import Cell, GridDirection, border
from shapeshadow.protocol import Scene
from shapeshadow.protocol.game import NoUi
from shapeshadow.text import Message
from shapeshadow.ui.markup import Child, Markup, el, numbers, svg
from shapeshadow.ui.paths import edge_path, fill_path
from shapeshadow.ui.widgets import button

from .hints import Hint
from .maze import Maze
from .rules import SlidingState, standing
from .words import SLIDES, Phrases, describe

UNIT = 20

SlidingScene: TypeAlias = Scene[SlidingState, NoUi, Hint]
Art: TypeAlias = Callable[[SlidingScene], Child]


def board(phrases: Phrases, art: Art, scene: SlidingScene) -> Markup:
    state = scene.state
    tray = el(
        "div.slide-board",
        svg(_view_box(state.maze), art(scene), _hinted_path(scene), cls="overlay"),
        role="application",
        tabindex=0,
        aria_label=Message("Board. The arrow keys slide."),
        aria_describedby="board-in-words",
        data_swipe=True,
        data_cursor=True,
    )
    in_words = el("p.unseen", describe(phrases, state), id="board-in-words")
    is_over = standing(state).over or scene.is_replay
    return el("div.sliding", tray, in_words, None if is_over else _arrows())


def sketch(art: Art, maze: Maze, slides: tuple[GridDirection, ...], *overlay: Markup) -> Markup:
    """Draws a small board as it stands after some slides."""
    state = reduce(SlidingState.after, slides, SlidingState(maze, 0, maze.start, maze.goals))
    return svg(_view_box(maze), art(Scene(state, NoUi(), state)), overlay, cls="slide-picture")


def _view_box(maze: Maze) -> str:
    return f"-5 -5 {maze.size.columns * UNIT + 10} {maze.size.rows * UNIT + 10}"


# No move changes the floor or the walls.
@lru_cache(maxsize=1)
def floor(maze: Maze) -> Markup:
    return el("path.floor", d=fill_path(maze.floor, UNIT))


@lru_cache(maxsize=2)
def walls(maze: Maze, cls: str = "walls") -> Markup:
    return el("path", cls=cls, d=edge_path([*border(maze.floor), *maze.walls], UNIT))


def just_crossed(scene: SlidingScene) -> list[tuple[int, Cell]]:
    """Lists the goals that the last slide crossed, each with how far along it lay."""
    crossed = scene.before.goals - scene.state.goals
    return [(far, cell) for far, cell in enumerate(scene.state.last_slide) if cell in crossed]


def mover(state: SlidingState, *parts: Child) -> Markup:
    """The style sheet glides it to its square, taking longer over a longer slide."""
    place = numbers(x=state.at[1], y=state.at[0], n=len(state.last_slide))
    return el("g.mover", parts, cls=place)


def centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * UNIT + UNIT // 2, cell[0] * UNIT + UNIT // 2


def _arrows() -> Markup:
    arrows = (
        button("slide", SLIDES[way], way, cls="arrow", data_direction=way)
        for way in ("left", "up", "down", "right")
    )
    return el("div.arrows", arrows)


def _hinted_path(scene: SlidingScene) -> Markup | None:
    if scene.hint is None:
        return None
    stop = scene.state.after(scene.hint.direction).at
    (x1, y1), (x2, y2) = centre(scene.state.at), centre(stop)
    return el(
        "g.hinted-path", el("path", d=f"M{x1} {y1}L{x2} {y2}"), el("circle", cx=x2, cy=y2, r=7)
    )
