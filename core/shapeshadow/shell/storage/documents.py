"""Reading JSON that nobody vouches for."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any, TypeVar

from shapeshadow.kit.errors import PuzzleError, quoted

FORMAT_VERSION = 1
DEEPEST_NESTING = 8
MOST_CONTAINERS = 20_000
LARGEST_COUNT = 10**9

T = TypeVar("T")
Item = TypeVar("Item")

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([][{}])', re.DOTALL)
_KIND_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}


class NewerFormatError(PuzzleError):
    """Written by a later release. It is not damaged, only unreadable here."""


def parse_json(text: str) -> object:
    _check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzleError(
            f"It is not JSON, or is cut short (line {error.lineno}, column {error.colno})."
        ) from None
    except ValueError:
        raise PuzzleError("It holds a number with far too many digits.") from None


def _check_nesting(text: str) -> None:
    depth = opened = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[1] in {"[", "{"}:
            depth, opened = depth + 1, opened + 1
        elif token[1]:
            depth -= 1
        if depth < 0:
            return  # The parser will name the place.
        if depth > DEEPEST_NESTING:
            raise PuzzleError(f"It is nested more than {DEEPEST_NESTING} levels deep.")
        if opened > MOST_CONTAINERS:
            raise PuzzleError(f"It holds more than {MOST_CONTAINERS:,} lists and objects.")


def check_version(document: object) -> None:
    version = count(document, "version")
    if version > FORMAT_VERSION:
        raise NewerFormatError(
            f"It is in format {version}, from a newer Shape & Shadow. Update this one first."
        )
    if version < 1:
        raise PuzzleError("There is no format version 0.")


def field(document: object, name: str, kind: type[T]) -> T:
    if not isinstance(document, dict) or name not in document:
        raise PuzzleError(f"{quoted(name)} is missing.")
    value = document[name]
    # An exact match, because Python counts true and false as whole numbers.
    if type(value) is not kind:
        raise PuzzleError(f"{quoted(name)} should be {_KIND_NAMES.get(kind, 'an object')}.")
    return value


def count(document: object, name: str, most: int = LARGEST_COUNT) -> int:
    value = field(document, name, int)
    if not 0 <= value <= most:
        raise PuzzleError(f"{quoted(name)} should be from 0 to {most:,}.")
    return value


def one_of(document: object, name: str, allowed: Iterable[str]) -> str:
    value = field(document, name, str)
    if value not in allowed:
        raise PuzzleError(f"{quoted(name)} cannot be {quoted(value)}.")
    return value


def short_text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise PuzzleError(f"{what} should be text of at most {longest:,} characters.")
    return value


def calendar_date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise PuzzleError(f"{quoted(text)} is not a date such as 2030-01-31.") from None


def salvage(items: Iterable[Item], read: Callable[[Item], T], problems: list[str]) -> list[T]:
    """Read what can be read, so that one bad entry does not cost the others."""
    good = []
    for item in items:
        try:
            good.append(read(item))
        except PuzzleError as error:
            problems.append(str(error))
    return good


def salvage_field(document: object, name: str, default: T, problems: list[str]) -> T:
    """A field of the same kind as `default`, which stands in for a bad one."""
    found = salvage([name], lambda name: field(document, name, type(default)), problems)
    return found[0] if found else default


def versioned(body: Mapping[str, Any]) -> str:
    return json.dumps({"version": FORMAT_VERSION, **body}, separators=(",", ":"))
