"""Board IDs. Each is the drawing itself, so a link outlives any change to the dealer."""

import re

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Size
from shapeshadow.solids.views import LARGEST_SIDE, TALLEST_STACK, Line, Views, spell_top

from .puzzle import CLASSIC_TALLEST, Clues

_PART_NAMES = {
    "f": "front view",
    "s": "side view",
    "t": "top view",
    "c": "column totals",
    "r": "row totals",
    "b": "block count",
}
# For each mode: its parts, the lengths that a side may have, and the tallest stack.
_FORMS = {
    "classic": ("fst", range(3, 4), CLASSIC_TALLEST),
    "fewest": ("fst", range(3, 7), 5),
    "totals": ("fstcr", range(3, 7), 5),
    "custom": ("fstb", range(1, LARGEST_SIDE + 1), TALLEST_STACK),
}
_OPTIONAL_IN_CUSTOM = "tb"


def write_id(clues: Clues) -> str:
    views = clues.views
    parts = [] if clues.mode == "classic" else [clues.mode]
    parts += ["f" + "".join(map(str, views.front)), "s" + "".join(map(str, views.side))]
    if views.top is not None:
        parts.append("t" + spell_top(views))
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
    parts = _split(mode, body)
    front, side = _bars(mode, parts, "f"), _bars(mode, parts, "s")
    size = Size(len(side), len(front))
    views = Views(front, side, _top(parts["t"], size) if "t" in parts else None)
    totals: dict[Line, int] = {}
    if mode == "totals":
        numbers = _numbers(parts, "c", size.columns) + _numbers(parts, "r", size.rows)
        totals = dict(zip(views.bars, numbers, strict=True))
    return Clues(mode, views, _numbers(parts, "b", 1)[0] if "b" in parts else None, totals)


def fits_mode(mode: str, views: Views) -> bool:
    _, sides, tallest = _FORMS[mode]
    in_range = all(side in sides for side in views.size) and max(views.front) <= tallest
    return in_range and views.top is not None


def _split(mode: str, body: str) -> dict[str, str]:
    letters = _FORMS[mode][0]
    parts: dict[str, str] = {}
    for part in body.split("-"):
        if not part or part[0] not in letters or part[0] in parts:
            raise PuzzleError(
                f"The part {quoted(part)} does not belong. An ID looks like f310-s231-t110100010."
            )
        parts[part[0]] = part[1:]
    for letter in letters:
        if letter not in parts and not (mode == "custom" and letter in _OPTIONAL_IN_CUSTOM):
            raise PuzzleError(f"The part for the {_PART_NAMES[letter]} is missing.")
    return parts


def _bars(mode: str, parts: dict[str, str], letter: str) -> tuple[int, ...]:
    _, sides, tallest = _FORMS[mode]
    digits, name = parts[letter], _PART_NAMES[letter]
    if stray := re.search(f"[^0-{tallest}]", digits):
        raise PuzzleError(
            f"The {name} has {quoted(stray[0])}, but heights run from 0 to {tallest}."
        )
    if len(digits) not in sides:
        allowed = f"{sides[0]} to {sides[-1]}" if len(sides) > 1 else sides[0]
        raise PuzzleError(f"The {name} should have {allowed} bars, not {len(digits)}.")
    return tuple(map(int, digits))


def _top(digits: str, size: Size) -> frozenset[tuple[int, int]]:
    cells = size.cells()
    if stray := re.search("[^01]", digits):
        raise PuzzleError(f"The top view has {quoted(stray[0])}, but takes only 0 and 1.")
    if len(digits) != len(cells):
        raise PuzzleError(f"The top view should have {len(cells)} squares, not {len(digits)}.")
    return frozenset(cell for cell, digit in zip(cells, digits, strict=True) if digit == "1")


def _numbers(parts: dict[str, str], letter: str, expected: int) -> list[int]:
    numbers = re.split("[.,]", parts[letter])
    if len(numbers) != expected or not all(re.fullmatch("[0-9]{1,3}", n) for n in numbers):
        wanted = "a number" if expected == 1 else f"{expected} numbers joined by full stops"
        raise PuzzleError(f"The {_PART_NAMES[letter]} should be {wanted}.")
    return list(map(int, numbers))
