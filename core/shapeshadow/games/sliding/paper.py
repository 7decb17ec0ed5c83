"""Draws a maze for print. The answer is a shortest route, written below it in arrows."""

from collections.abc import Sequence

from shapeshadow.kit.grid import GridDirection, border
from shapeshadow.text import Message, Text
from shapeshadow.ui.ink import BLACK, GREY, UNIT, WHITE, Diagram, dot_in, fill, stroke, write
from shapeshadow.ui.markup import el, fragment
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
        el("g.goals", (dot_in(cell, 11) for cell in sorted(maze.goals))),
        el("g.start", dot_in(maze.start, 30), fill=WHITE, stroke=BLACK, stroke_width=9),
        (write(line, 0, height + number * pitch, _LETTERS) for number, line in enumerate(lines, 1)),
    )
    return Diagram(width, height + (len(lines) + 0.3) * pitch, content)
