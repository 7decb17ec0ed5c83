"""Draws a maze for print. The answer is a shortest route, written below it in arrows."""

from collections.abc import Sequence

from shapeshadow.kit.grid import Cell, GridDirection, border
from shapeshadow.text import Message, Text
from shapeshadow.ui.ink import BLACK, GREY, UNIT, WHITE, Diagram, fill, stroke, write
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.paths import edge_path, fill_path

from .maze import Maze
from .rules import SlidingState, best_route

HOW_TO_ANSWER = Message("Each slide goes on until a wall stops it. Write your route in arrows.")

_ARROWS: dict[GridDirection, str] = {"up": "↑", "right": "→", "down": "↓", "left": "←"}
_LETTERS = 56
_ARROWS_A_LINE = 9


def question(state: SlidingState) -> Diagram:
    return _captioned(state.maze, [Message("Par is {par}.", par=state.par)])


def answer(state: SlidingState) -> Diagram:
    arrows = [_ARROWS[way] for way in best_route(state)]
    starts = range(0, len(arrows), _ARROWS_A_LINE)
    return _captioned(state.maze, ["".join(arrows[at : at + _ARROWS_A_LINE]) for at in starts])


def _captioned(maze: Maze, lines: Sequence[Text | str]) -> Diagram:
    width, height = maze.size.columns * UNIT, maze.size.rows * UNIT
    pitch = 1.3 * _LETTERS
    content = fragment(
        fill(fill_path(set(maze.size.cells()) - maze.floor, UNIT), GREY),
        stroke(fill_path(maze.floor, UNIT), width=1, cls="floor"),
        stroke(edge_path([*border(maze.floor), *maze.walls], UNIT), 10, stroke_linecap="round"),
        el("g.goals", (_dot(cell, 11) for cell in sorted(maze.goals))),
        el("g.start", _dot(maze.start, 30), fill=WHITE, stroke=BLACK, stroke_width=9),
        (write(line, 0, height + number * pitch, _LETTERS) for number, line in enumerate(lines, 1)),
    )
    return Diagram(width, height + (len(lines) + 0.3) * pitch, content)


def _dot(cell: Cell, radius: int) -> Markup:
    row, column = cell
    return el("circle", cx=(column + 0.5) * UNIT, cy=(row + 0.5) * UNIT, r=radius)
