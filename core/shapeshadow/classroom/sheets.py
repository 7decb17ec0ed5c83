"""Worksheet pages. Each is one black-and-white SVG, in tenths of a millimetre."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from shapeshadow.game import Level
from shapeshadow.games.shadow_match.dealing import deal
from shapeshadow.games.shadow_match.ids import write_id
from shapeshadow.games.shadow_match.puzzle import Puzzle
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.views import stacks
from shapeshadow.ui.markup import Markup, el, fragment, svg

MOST_BOARDS = 48
PAPERS = {"a4": (1860, 2720), "letter": (1910, 2540)}
"""Width and height inside the margins that `PRINT_STYLE` sets."""

PRINT_STYLE = (
    "@page a4{size:A4;margin:12mm}@page letter{size:letter;margin:12mm}"
    ".sheet{display:block;background:#fff;break-inside:avoid}.sheet+.sheet{break-before:page}"
    ".sheet.a4{page:a4;width:186mm}.sheet.letter{page:letter;width:191mm}"
)

_HEADER = 250
_ID_LINE_LENGTH = 52
_TASKS = {
    "classic": "Write each stack’s height on the plan, so that the solid casts all three views.",
    "fewest": "Write the heights that cast all three views with just the number of blocks given.",
    "totals": "Write the heights that cast all three views and add up to every total.",
}
_LEGEND = (
    "Front bars: each column’s tallest stack. Side bars: each row’s. Top: squares with blocks."
)


class _Box(NamedTuple):
    width: float
    height: float


def read_count(text: str) -> int:
    if not (text := text.strip()).isdecimal() or len(text) > 3 or not 1 <= int(text) <= MOST_BOARDS:
        raise PuzzleError(f"The number of boards should be 1 to {MOST_BOARDS}, not {quoted(text)}.")
    return int(text)


def deal_set(level: Level, count: int, rng: Rng) -> list[Puzzle]:
    """Different boards, so that no answer serves twice."""
    puzzles: dict[str, Puzzle] = {}
    for _ in range(10 * count):
        if len(puzzles) < count:
            puzzle = deal(level, rng)
            puzzles[write_id(puzzle.clues)] = puzzle
    return list(puzzles.values())


def sheets(level: Level, puzzles: Sequence[Puzzle], paper: str) -> Markup:
    title = f"Shadow Match: {level.mode}" + ("" if level.name == "any" else f", {level.name}")
    question_head = fragment(
        _text(title, 0, 60, 58, font_weight="bold"),
        _text("Name " + "_" * 26, PAPERS[paper][0], 60, 34, text_anchor="end"),
        _text(_TASKS[level.mode], 0, 130, 34),
        _text(_LEGEND, 0, 180, 34),
    )
    answer_head = _text(f"Answers. {title}", 0, 60, 58, font_weight="bold")
    return fragment(
        _pages(puzzles, paper, Size(3, 2), question_head, _question),
        _pages(puzzles, paper, Size(4, 3), answer_head, _answer),
    )


def _pages(
    puzzles: Sequence[Puzzle],
    paper: str,
    layout: Size,
    head: Markup,
    draw: Callable[[Puzzle, _Box], Markup],
) -> Iterable[Markup]:
    width, height = PAPERS[paper]
    box, slots = _Box(width / layout.columns, (height - _HEADER) / layout.rows), layout.cells()
    for first in range(0, len(puzzles), len(slots)):
        on_page = puzzles[first : first + len(slots)]
        boards = (
            el(
                "g",
                _text(f"{number}.", 0, 44, 44, font_weight="bold"),
                draw(puzzle, box),
                _board_id(puzzle, box),
                transform=f"translate({column * box.width:.0f} {_HEADER + row * box.height:.0f})",
            )
            for number, (puzzle, (row, column)) in enumerate(
                zip(on_page, slots, strict=False), first + 1
            )
        )
        what = "Answers" if draw is _answer else "Worksheet"
        yield svg(
            f"0 0 {width} {height}",
            el("g", head, boards, font_family="Helvetica, Arial, sans-serif", fill="#000"),
            cls=f"sheet {paper}",
            label=f"{what}, boards {first + 1} to {first + len(on_page)}",
        )


def _question(puzzle: Puzzle, box: _Box) -> Markup:
    clues = puzzle.clues
    views, size = clues.views, clues.views.size
    depth = 150
    unit = min(130, (box.height - depth - 250) / size.rows)
    pip, mini = depth / clues.tallest, depth / size.rows
    left, top = 150, 70 + depth
    right, bottom = left + unit * size.columns, top + unit * size.rows
    inset = (unit - pip) / 2
    parts = [_grid(size, left, top, unit)]
    if clues.mode != "classic":  # As on screen: here the work is the reasoning, not the copying.
        parts.append(_struck_out(set(size.cells()) - set(views.caps), left, top, unit))
    for level in range(clues.tallest):
        for n, bar in enumerate(views.front):
            parts.append(
                _pip(left + n * unit + inset, top - 14 - (level + 1) * pip, pip, level < bar)
            )
        for n, bar in enumerate(views.side):
            parts.append(_pip(right + 14 + level * pip, top + n * unit + inset, pip, level < bar))
    for row, column in size.cells():
        filled = (row, column) in views.caps
        parts.append(_pip(right + 30 + column * mini, top - 24 - depth + row * mini, mini, filled))
    for name, x, y in (
        ("Front", left, 42),
        ("Top", right + 34, 36),
        ("Side", right + 18, bottom + 40),
    ):
        parts.append(_text(name, x, y, 30))
    for line, total in clues.totals.items():
        middle = (line.number + 0.5) * unit
        x, y = (
            (left + middle, bottom + 42)
            if line.kind == "column"
            else (left - 34, top + middle + 12)
        )
        parts.append(_text(str(total), x, y, 34, text_anchor="middle", font_weight="bold"))
    if clues.blocks is not None:
        parts.append(_text(f"{clues.blocks} blocks", left, bottom + 42, 34, font_weight="bold"))
    return fragment(parts)


def _answer(puzzle: Puzzle, box: _Box) -> Markup:
    size = puzzle.clues.views.size
    unit, left = min(110, (box.height - 190) / size.rows), 90

    def digit(cell: Cell, height: int) -> Markup:
        x, y = left + (cell[1] + 0.5) * unit, 10 + (cell[0] + 0.68) * unit
        return _text(str(height), x, y, unit * 0.52, text_anchor="middle")

    return fragment(
        _grid(size, left, 10, unit), (digit(*stack) for stack in stacks(puzzle.answer).items())
    )


def _board_id(puzzle: Puzzle, box: _Box) -> Markup:
    """Wrapped after a hyphen, so that the lines still read as one ID."""
    lines, font = [""], min(24, box.width / _ID_LINE_LENGTH / 0.62)
    for part in write_id(puzzle.clues).replace("-", "- ").split():
        if len(lines[-1] + part) > _ID_LINE_LENGTH:
            lines.append("")
        lines[-1] += part
    return fragment(
        _text(line, 0, box.height - 95 + 1.15 * font * n, font, font_family="monospace")
        for n, line in enumerate(lines)
    )


def _grid(size: Size, left: float, top: float, unit: float) -> Markup:
    path = "".join(
        f"M{left + column * unit:.0f} {top + row * unit:.0f}h{unit:.1f}v{unit:.1f}h-{unit:.1f}z"
        for row, column in size.cells()
    )
    return el("path", d=path, fill="none", stroke="#000", stroke_width=3)


def _struck_out(cells: Iterable[Cell], left: float, top: float, unit: float) -> Markup:
    path = "".join(
        f"M{left + (column + 1) * unit:.0f} {top + row * unit:.0f}l-{unit:.0f} {unit:.0f}"
        for row, column in sorted(cells)
    )
    return el("path", d=path, stroke="#000", stroke_width=1.5)


def _pip(x: float, y: float, pitch: float, solid: bool) -> Markup:
    return el(
        "rect",
        x=x + 4,
        y=y + 4,
        width=pitch - 8,
        height=pitch - 8,
        fill="#000" if solid else "none",
        stroke="#000",
        stroke_width=1.5,
        stroke_dasharray=None if solid else "4 5",
    )


def _text(words: str, x: float, y: float, size: float, **attributes: str) -> Markup:
    return el("text", words, x=x, y=y, font_size=size, **attributes)
