"""Checks a stored object's fields. One that is absent takes its default, if it has one."""

from collections.abc import Callable, Collection, Iterable
from datetime import date
from typing import Any, TypeAlias, TypeVar

from shapeshadow.text import Message

from .errors import PuzzleError, TooNewError, quoted
from .vocabulary import Word, is_one_of

LARGEST_COUNT = 10**9

T = TypeVar("T")
Item = TypeVar("Item")
Problems: TypeAlias = list[PuzzleError]


def field(document: object, name: str, kind: type[T], default: T | None = None) -> T:
    if not isinstance(document, dict):
        raise PuzzleError(Message("{name} should be inside an object.", name=quoted(name)))
    if name not in document and default is None:
        raise PuzzleError(Message("{name} is missing.", name=quoted(name)))
    value = document.get(name, default)
    # The type must match exactly, because Python counts true and false as whole numbers.
    if type(value) is not kind:
        raise _wrong_kind(name, kind)
    return value


def items(document: object, name: str, kind: type[T]) -> tuple[T, ...]:
    """Reads a list whose items are all of one type. If it is absent, it is empty."""
    found: list[Any] = field(document, name, list, [])
    if not set(map(type, found)) <= {kind}:
        raise _wrong_kind(name, kind)
    return tuple(found)


def count(document: object, name: str, most: int = LARGEST_COUNT) -> int:
    value = field(document, name, int, 0)
    if not 0 <= value <= most:
        raise PuzzleError(
            Message("{name} should be from 0 to {most}.", name=quoted(name), most=most)
        )
    return value


def choice(
    document: object, name: str, allowed: Collection[Word], default: str | None = None
) -> Word:
    """Any other word is taken to be a later release's."""
    value = field(document, name, str, default)
    if is_one_of(value, allowed):
        return value
    raise TooNewError


def short_text(value: object, name: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise PuzzleError(
            Message(
                "{name} should hold text of at most {most} characters.",
                name=quoted(name),
                most=longest,
            )
        )
    return value


def calendar_date(value: object) -> str:
    try:
        day = date.fromisoformat(str(value))
    except ValueError:
        raise not_a_date(value) from None
    if not date.min.year < day.year < date.max.year:  # Streaks look at the days on either side.
        raise not_a_date(value)
    return str(day)


def not_a_date(value: object) -> PuzzleError:
    return PuzzleError(Message("{value} is not a date such as 2030-01-31.", value=quoted(value)))


def salvage(items: Iterable[Item], read: Callable[[Item], T], problems: Problems) -> list[T]:
    """Reads what can be read, so that one bad entry does not cost the others."""
    good = []
    for item in items:
        try:
            good.append(read(item))
        except PuzzleError as error:
            problems.append(error)
    return good


def salvage_field(document: object, name: str, default: T, problems: Problems) -> T:
    """Reads a field of the same type as `default`, which also stands in for a bad one."""
    try:
        return field(document, name, type(default), default)
    except PuzzleError as error:
        problems.append(error)
        return default


def _wrong_kind(name: str, kind: type[Any]) -> PuzzleError:
    field_name = quoted(name)
    complaints = {
        int: Message("{name} should be a whole number.", name=field_name),
        str: Message("{name} should be text.", name=field_name),
        bool: Message("{name} should be true or false.", name=field_name),
        list: Message("{name} should be a list.", name=field_name),
        dict: Message("{name} should be an object.", name=field_name),
    }
    return PuzzleError(complaints[kind])
