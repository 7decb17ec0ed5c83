"""Worksheet pages. Each is one black-and-white SVG, in tenths of a millimetre."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from shapeshadow.kit.grid import Size
from shapeshadow.text import Label, Message, Text
from shapeshadow.text.language import language_in_use
from shapeshadow.ui.ink import Diagram, placed, stroke, write
from shapeshadow.ui.markup import Markup, el, fragment, svg

from .board_sets import BoardSet


class _Box(NamedTuple):
    width: float
    height: float


PAPERS = {"a4": _Box(1860, 2720), "letter": _Box(1910, 2540)}
"""Inside the margins that `PRINT_STYLE` sets."""

PRINT_STYLE = (
    "@page a4{size:A4;margin:12mm}@page letter{size:letter;margin:12mm}"
    ".sheet{display:block;background:#fff;break-inside:avoid}.sheet+.sheet{break-before:page}"
    ".sheet.a4{page:a4;width:186mm}.sheet.letter{page:letter;width:191mm}"
)

_HEADER = 250
_NAME_LINE = 480
_LEFT_OF_BOARD = 90
_BELOW_BOARD = 140
_LARGEST_SCALE = 1.3
_ID_LINE_LENGTH = 52
_LETTER_WIDTH = 0.62
"""Of a monospace font, against its size."""


class _Part(NamedTuple):
    """The questions, or the answers."""

    head: Markup
    layout: Size
    draw: Callable[[Any], Diagram]
    label: Callable[[int, int], Text]


def whole_page(boards: BoardSet, paper: str) -> str:
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("title", Message("{game} worksheet", game=boards.game.title)),
        el("style", Markup("@media print{body{margin:0}}" + PRINT_STYLE)),
    )
    body = el("body", el("main", sheets(boards, paper)))
    return f"<!doctype html>\n{el('html', head, body, lang=language_in_use().code)}\n"


def sheets(boards: BoardSet, paper: str) -> Markup:
    game, right = boards.game, PAPERS[paper].width
    names = {"game": game.title, "level": game.boards.level_title(boards.level)}
    instructions = game.paper.instructions(boards.boards[0])
    questions = _Part(
        fragment(
            write(Message("{game}: {level}", **names), 0, 60, 58, font_weight="bold"),
            write(
                Label("of a student", "Name"), right - _NAME_LINE - 14, 60, 34, text_anchor="end"
            ),
            stroke(f"M{right} 64h-{_NAME_LINE}", width=2),
            (write(line, 0, 130 + 50 * n, 34) for n, line in enumerate(instructions)),
        ),
        Size(3, 2),
        game.paper.question,
        lambda first, last: Message("Worksheet, boards {first} to {last}", first=first, last=last),
    )
    answers = _Part(
        write(Message("Answers. {game}: {level}", **names), 0, 60, 58, font_weight="bold"),
        Size(4, 3),
        game.paper.answer,
        lambda first, last: Message("Answers, boards {first} to {last}", first=first, last=last),
    )
    return fragment(_pages(boards, paper, questions), _pages(boards, paper, answers))


def _pages(boards: BoardSet, paper: str, part: _Part) -> Iterator[Markup]:
    width, height = PAPERS[paper]
    box = _Box(width / part.layout.columns, (height - _HEADER) / part.layout.rows)
    slots, numbered = part.layout.cells(), list(enumerate(boards.boards, 1))
    for start in range(0, len(numbered), len(slots)):
        on_page = numbered[start : start + len(slots)]
        entries = [
            placed(
                column * box.width,
                _HEADER + row * box.height,
                write(f"{number}.", 0, 44, 44, font_weight="bold"),
                _fitted(part.draw(board), box),
                _board_id(boards.game.boards.id_of(board), box),
            )
            for (number, board), (row, column) in zip(on_page, slots, strict=False)
        ]
        yield svg(
            f"0 0 {width} {height}",
            el("g", part.head, entries, font_family="Helvetica, Arial, sans-serif", fill="#000"),
            cls=f"sheet {paper}",
            label=part.label(on_page[0][0], on_page[-1][0]),
        )


def _fitted(diagram: Diagram, box: _Box) -> Markup:
    across = (box.width - 1.5 * _LEFT_OF_BOARD) / diagram.width
    down = (box.height - _BELOW_BOARD) / diagram.height
    picture = el("g.diagram", diagram.content)
    return placed(_LEFT_OF_BOARD, 10, picture, scale=min(across, down, _LARGEST_SCALE))


def _board_id(board_id: str, box: _Box) -> Markup:
    """Wrapped after a hyphen, so that the lines still read as one ID."""
    lines, font = [""], min(24, box.width / _ID_LINE_LENGTH / _LETTER_WIDTH)
    for part in board_id.replace("-", "- ").split():
        if len(lines[-1] + part) > _ID_LINE_LENGTH:
            lines.append("")
        lines[-1] += part
    written = (
        write(line, 0, box.height - 95 + 1.15 * font * n, font) for n, line in enumerate(lines)
    )
    return el("g.board-id", written, font_family="monospace")
