"""Writes JSON, and parses JSON that may be damaged, with limits on its depth and its size."""

import json
import re
from itertools import accumulate

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.text import Message

DEEPEST_NESTING = 24
MOST_CONTAINERS = 2_000_000

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def as_text(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def parse_json(text: str) -> object:
    _check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzleError(
            Message(
                "It is not JSON, or is cut short (line {line}, column {column}).",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except ValueError:
        raise PuzzleError(Message("It holds a number with far too many digits.")) from None


def _check_nesting(text: str) -> None:
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if len(brackets) > 2 * MOST_CONTAINERS:
        raise PuzzleError(
            Message("It holds more than {most} lists and objects.", most=MOST_CONTAINERS)
        )
    if max(accumulate(map(_STEPS.__getitem__, brackets)), default=0) > DEEPEST_NESTING:
        raise PuzzleError(
            Message("It is nested more than {most} levels deep.", most=DEEPEST_NESTING)
        )
