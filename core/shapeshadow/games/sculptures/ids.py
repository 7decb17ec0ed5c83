"""An ID gives the counts in three views, such as `f10.21-s10.21-t21.10`, with `x` for a cover.

A friend's sculpture may add `-n` and its name as a code, and then `-p` and a digit for the paint of
each cube. The paints come last, so that a link which is cut short is refused.
"""

import re

from shapeshadow.kit.codes import cut_short, read_text, write_text
from shapeshadow.kit.errors import PuzzleError, TooNewError, quoted
from shapeshadow.solids.cubes import Box, Cubes
from shapeshadow.solids.directions import VIEWS, View
from shapeshadow.solids.paints import PAINTS, Painting
from shapeshadow.text import Message

from .counts import LONGEST_SIDE, Counts, Line

LONGEST_NAME = 24

_EXAMPLE = "f10.21-s10.21-t21.10"
_PAINT_DIGITS = dict(zip("123456789abc", PAINTS, strict=True))
"""A cube with no paint has the digit 0."""
_ID = re.compile(
    r"f(?P<front>[^-]*)-s(?P<side>[^-]*)-t(?P<top>[^-]*)"
    r"(?:-n(?P<name>[^-]*))?(?:-p(?P<paints>[^-]*))?(?P<later>-[a-z][0-9a-z.-]+)?"
)


def write_counts(counts: Counts) -> str:
    def write_view(view: View) -> str:
        rows, columns = map(range, counts.block.size_of(view))
        digits = ([counts.shown.get(Line(view, (r, c)), "x") for c in columns] for r in rows)
        return view[0] + ".".join("".join(map(str, row)) for row in digits)

    return "-".join(map(write_view, VIEWS))


def write_id(counts: Counts, answer: Cubes, painting: Painting, name: str) -> str:
    digits = {paint: digit for digit, paint in _PAINT_DIGITS.items()}
    paints = "".join(digits[painting[it]] if it in painting else "0" for it in sorted(answer))
    named = f"-n{write_text(name)}" if name else ""
    return write_counts(counts) + (f"{named}-p{paints}" if name or painting else "")


def read_counts(board_id: str) -> Counts:
    parts = _parts_of(board_id)
    rows = {view: _read_rows(parts[view]) for view in VIEWS}
    box = read_box(board_id)
    counts = Counts(
        box,
        {
            Line(view, (r, c)): int(digit)
            for view in VIEWS
            for r, row in enumerate(rows[view])
            for c, digit in enumerate(row)
            if digit != "x"
        },
    )
    if any(counts.block.size_of(view) != (len(it), len(it[0])) for view, it in rows.items()):
        raise PuzzleError(
            Message("Its three views are not of one block. Part of it may be missing.")
        )
    return counts


def read_box(board_id: str) -> Box:
    """Reads only the size of the block."""
    parts = _parts_of(board_id)
    front, side = parts["front"].split("."), parts["side"].split(".")
    return len(side[0]), len(front[0]), len(front)


def read_name(board_id: str) -> str:
    parts = _parts_of(board_id)
    if parts["name"] is None:
        return ""
    if parts["paints"] is None:
        raise cut_short()
    return checked_name(read_text(parts["name"]))


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise PuzzleError(Message("A name has at most {most} characters.", most=LONGEST_NAME))
    return name


def read_painting(board_id: str, answer: Cubes) -> Painting:
    if (digits := _parts_of(board_id)["paints"]) is None:
        return {}
    if len(digits) != len(answer) or set(digits) - {"0", *_PAINT_DIGITS}:
        raise cut_short()
    pairs = zip(sorted(answer), digits, strict=True)
    return {cube: _PAINT_DIGITS[digit] for cube, digit in pairs if digit != "0"}


def _parts_of(board_id: str) -> re.Match[str]:
    if not (parts := _ID.fullmatch(board_id)):
        raise PuzzleError(Message("It should have three views, as in {example}.", example=_EXAMPLE))
    if parts["later"]:
        raise TooNewError
    return parts


def _read_rows(view: str) -> list[str]:
    rows = view.split(".")
    if stray := re.search("[^0-9x.]", view):
        raise PuzzleError(
            Message(
                "The part {part} has a stray {stray}.", part=quoted(view), stray=quoted(stray[0])
            )
        )
    if len(set(map(len, rows))) > 1 or not rows[0]:
        raise PuzzleError(Message("The rows of {part} are not all as long.", part=quoted(view)))
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise PuzzleError(Message("A block is at most {most} cubes long.", most=LONGEST_SIDE))
    return rows
