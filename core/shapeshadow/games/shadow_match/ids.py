"""A board's ID spells out its clues, so a link outlives any change to the dealer."""

import re
from typing import NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.stacks import LARGEST_SIDE, TALLEST_STACK, spell_heights
from shapeshadow.solids.views import Line, Views, spell_top, views_of
from shapeshadow.text import Message, Plural

from .puzzle import CLASSIC_TALLEST, Clues, Mode


class _Form(NamedTuple):
    """Says what an ID of one mode may hold. Each part of an ID begins with its letter."""

    letters: str
    sides: range
    tallest: int
    optional: str = ""


_FORMS: dict[Mode, _Form] = {
    "classic": _Form("fst", range(3, 4), CLASSIC_TALLEST),
    "fewest": _Form("fst", range(3, 7), 5),
    "totals": _Form("fstcr", range(3, 7), 5),
    "custom": _Form("fstb", range(1, LARGEST_SIDE + 1), TALLEST_STACK, optional="tb"),
}
_MISSING = {
    "f": Message("The part for the front view is missing."),
    "s": Message("The part for the side view is missing."),
    "t": Message("The part for the top view is missing."),
    "c": Message("The part for the column totals is missing."),
    "r": Message("The part for the row totals is missing."),
}


def write_id(clues: Clues) -> str:
    views = clues.views
    parts: list[str] = [] if clues.mode == "classic" else [clues.mode]
    parts += [f"f{spell_heights(views.front)}", f"s{spell_heights(views.side)}"]
    if views.top is not None:
        parts.append("t" + spell_top(views, ""))
    if clues.totals:
        for kind in ("column", "row"):
            totals = (str(clues.totals[line]) for line in views.bars if line.kind == kind)
            parts.append(kind[0] + ".".join(totals))
    if clues.mode == "custom" and clues.blocks is not None:
        parts.append(f"b{clues.blocks}")
    return "-".join(parts)


def read_id(board_id: str) -> Clues:
    first, _, rest = board_id.partition("-")
    mode, body = (first, rest) if first in _FORMS else ("classic", board_id)
    form = _FORMS[mode]
    parts = _split(form, body)
    front, side = _bars(form, parts["f"]), _bars(form, parts["s"])
    size = Size(len(side), len(front))
    views = Views(front, side, _top(parts["t"], size) if "t" in parts else None)
    totals: dict[Line, int] = {}
    if mode == "totals":
        numbers = _numbers(parts["c"], size.columns) + _numbers(parts["r"], size.rows)
        totals = dict(zip(views.bars, numbers, strict=True))
    return Clues(mode, views, _numbers(parts["b"], 1)[0] if "b" in parts else None, totals)


def board_asking(question: Conditions) -> str | None:
    """Gives the ID of the board that asks this question, if it has just one answer."""
    # A board does not ask for its cubes to be joined.
    question = question._replace(joined=False) if question.solids else question
    if question.solids != 1 or not any(question.views.front):
        return None
    views = views_of(question.solid(0)) if question.views.unknown else question.views
    uncounted = Conditions(views)
    if uncounted.solids == 1 and _fits("classic", views):
        return write_id(Clues("classic", views))
    fewest, _ = uncounted.fewest_and_most
    if uncounted.solids > 1 and question.blocks == fewest and _fits("fewest", views):
        return write_id(Clues("fewest", views))
    return write_id(Clues("custom", views, question.blocks))


def _fits(mode: Mode, views: Views) -> bool:
    form = _FORMS[mode]
    in_range = all(side in form.sides for side in views.size) and max(views.front) <= form.tallest
    return in_range and views.top is not None


def _split(form: _Form, body: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for part in body.split("-"):
        if not part or part[0] not in form.letters or part[0] in parts:
            raise PuzzleError(
                Message(
                    "The part {part} does not belong. An ID looks like {example}.",
                    part=quoted(part),
                    example="f310-s231-t110100010",
                )
            )
        parts[part[0]] = part
    for letter in form.letters:
        if letter not in parts and letter not in form.optional:
            raise PuzzleError(_MISSING[letter])
    return parts


def _bars(form: _Form, part: str) -> tuple[int, ...]:
    digits = part[1:]
    if stray := re.search(f"[^0-{form.tallest}]", digits):
        raise PuzzleError(
            Message(
                "The part {part} has {stray}, but heights run from 0 to {tallest}.",
                part=quoted(part),
                stray=quoted(stray[0]),
                tallest=form.tallest,
            )
        )
    if len(digits) not in form.sides:
        fewest, most = form.sides[0], form.sides[-1]
        allowed = most if fewest == most else f"{fewest}–{most}"
        raise PuzzleError(
            Plural(
                "The part {part} should have {allowed} bar, not {found}.",
                "The part {part} should have {allowed} bars, not {found}.",
                most,
                part=quoted(part),
                allowed=allowed,
                found=len(digits),
            )
        )
    return tuple(map(int, digits))


def _top(part: str, size: Size) -> frozenset[Cell]:
    digits, cells = part[1:], size.cells()
    if stray := re.search("[^01]", digits):
        raise PuzzleError(
            Message("The top view has {stray}, but takes only 0 and 1.", stray=quoted(stray[0]))
        )
    if len(digits) != len(cells):
        raise PuzzleError(
            Plural(
                "The top view should have {count} square, not {found}.",
                "The top view should have {count} squares, not {found}.",
                len(cells),
                found=len(digits),
            )
        )
    return frozenset(cell for cell, digit in zip(cells, digits, strict=True) if digit == "1")


def _numbers(part: str, expected: int) -> list[int]:
    numbers = re.split("[.,]", part[1:])
    if len(numbers) != expected or not all(re.fullmatch("[0-9]{1,3}", n) for n in numbers):
        raise PuzzleError(
            Plural(
                "The part {part} should hold {count} number.",
                "The part {part} should hold {count} numbers, joined by full stops.",
                expected,
                part=quoted(part),
            )
        )
    return list(map(int, numbers))
