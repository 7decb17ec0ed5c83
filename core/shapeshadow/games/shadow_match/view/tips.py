"""Teaches each mode in three pictured tips, and sums it up in one line for the chooser."""

from collections.abc import Iterator

from shapeshadow.protocol import CLASSIC, Name, Tip
from shapeshadow.solids.stacks import Stacks
from shapeshadow.text import Message
from shapeshadow.ui.markup import Child, Markup, el, svg

from ..levels import FEWEST, TOTALS
from ..rules import Build
from .stage import cover

_SQUARE = 26
_PIP = 8
_TOP = 3 * _PIP + 3
"""A sketch of a plan has this much room above it, for a bar of three."""


def about_mode(mode: Name) -> Tip:
    tips = {
        CLASSIC: Tip(Message("Match three shadows in few moves."), cover()),
        FEWEST: Tip(Message("Match them with the fewest cubes."), _with_bars(((3, 1), (1, 2)))),
        TOTALS: Tip(Message("Match them, and each line’s total."), _with_totals(((2, 1), (3, 2)))),
    }
    return tips[mode]


def how_to_play(build: Build) -> list[Tip]:
    goal = Message(
        "Build the solid that casts all three shadows. A bar shows only the tallest stack in its "
        "line, so the top view tells you which squares to build on."
    )
    return [Tip(goal, cover()), *(_classic() if build.is_classic else _deducing(build))]


def _classic() -> Iterator[Tip]:
    yield Tip(
        Message("Make each stack as tall as the lower of its two bars."),
        _with_bars(((2, 1), (3, 1))),
    )
    yield Tip(
        Message(
            "A tap raises a stack, and a long press lowers it. Heights wrap round, so lowering an "
            "empty square makes 3 in one move."
        ),
        _wrap(),
    )


def _deducing(build: Build) -> Iterator[Tip]:
    if build.clues.totals:
        rule = Message(
            "The stacks in each row and column must add up to its total. A small number beside a "
            "total is what remains."
        )
        yield Tip(rule, about_mode(TOTALS).picture)
    else:
        rule = Message("Waste no cubes: one tall stack can meet two bars at once.")
        yield Tip(rule, about_mode(FEWEST).picture)
    yield Tip(
        Message(
            "Choose a number to set heights with one tap. Add the pencil to note what a square "
            "might be."
        ),
        _sketch(_square(8, 27, "3"), _square(46, 27, "1 2", cls="pencilled")),
    )


def _with_bars(solid: Stacks) -> Markup:
    front = (
        _pip(column * _SQUARE + 6, (2 - level) * _PIP, 14, _PIP - 1)
        for column, stacks in enumerate(zip(*solid, strict=True))
        for level in range(max(stacks))
    )
    side = (
        _pip(2 * _SQUARE + 3 + level * _PIP, _TOP + row * _SQUARE + 6, _PIP - 1, 14)
        for row, stacks in enumerate(solid)
        for level in range(max(stacks))
    )
    return _sketch(_plan(solid, _TOP), front, side)


def _with_totals(solid: Stacks) -> Markup:
    columns = (
        _text(column * _SQUARE, 2 * _SQUARE, str(sum(stacks)))
        for column, stacks in enumerate(zip(*solid, strict=True))
    )
    rows = (_text(2 * _SQUARE, row * _SQUARE, str(sum(stacks))) for row, stacks in enumerate(solid))
    return _sketch(_plan(solid, 0), el("g.sums", columns, rows, _text(52, 52, "Σ")))


def _wrap() -> Markup:
    arrow = el("path.leads-to", d="M15 34C22 12 58 12 65 34m-8-4l8 4 3-8")
    return _sketch(arrow, _square(2, 40, "0", cls="pencilled"), _square(52, 40, "3"))


def _plan(solid: Stacks, top: int) -> Child:
    return (
        _square(column * _SQUARE, top + row * _SQUARE, str(height))
        for row, stacks in enumerate(solid)
        for column, height in enumerate(stacks)
    )


def _square(x: int, y: int, text: str, cls: str = "built") -> Markup:
    side = _SQUARE - 2
    tile = el("rect", x=x + 1, y=y + 1, width=side, height=side, rx=5)
    return el("g", tile, _text(x, y, text), cls=cls)


def _text(x: int, y: int, text: str) -> Markup:
    return el("text", text, x=x + _SQUARE / 2, y=y + _SQUARE / 2)


def _pip(x: int, y: int, width: int, height: int) -> Markup:
    return el("rect", x=x, y=y, width=width, height=height, rx=1.5)


def _sketch(*parts: Child) -> Markup:
    return svg("0 0 80 80", parts, cls="plan-sketch drawn")
