"""Lists, which each language punctuates and joins in its own way."""

from collections.abc import Callable, Iterable
from functools import lru_cache, reduce

from .messages import FromCldr, Label, Plural, Remembered, Text, Value, Verbatim


def all_of(items: Iterable[Value]) -> Text:
    return _list(items, lambda rest, last: FromCldr("{rest} and {last}", rest=rest, last=last))


def one_of(items: Iterable[Value]) -> Text:
    return _list(items, lambda rest, last: FromCldr("{rest} or {last}", rest=rest, last=last))


def groups(items: Iterable[Value]) -> Text:
    """Joins items with semicolons, because they have commas of their own."""
    return _list(items, _after_semicolon, _after_semicolon)


def with_details(items: Iterable[Value]) -> Text:
    """Joins the name of a thing and the details that follow it, as in "Arch, tried"."""
    return _list(items, _after_name, _after_name)


def places(cells: Iterable[tuple[int, int]]) -> Text:
    """Names squares row by row, as in "row 1, columns 2 and 3; row 2, column 1"."""
    return _places(frozenset(cells))


# A tap on a large solid changes few of its figures, and one row of each of those.
@lru_cache(maxsize=128)
def _places(cells: frozenset[tuple[int, int]]) -> Text:
    rows: dict[int, list[int]] = {}
    for row, column in sorted(cells):
        rows.setdefault(row + 1, []).append(column + 1)
    return Remembered(groups(_in_row(row, tuple(columns)) for row, columns in rows.items()))


@lru_cache(maxsize=256)
def _in_row(row: int, columns: tuple[int, ...]) -> Text:
    return Remembered(
        Plural(
            "row {row}, column {columns}",
            "row {row}, columns {columns}",
            len(columns),
            row=row,
            columns=all_of(columns),
        )
    )


def _after_comma(rest: Value, last: Value) -> Text:
    return FromCldr("{rest}, {last}", rest=rest, last=last)


def _after_name(rest: Value, last: Value) -> Text:
    return Label("a thing, then a detail of it", "{rest}, {last}", rest=rest, last=last)


def _after_semicolon(rest: Value, last: Value) -> Text:
    return Label("list", "{rest}; {last}", rest=rest, last=last)


def _list(
    items: Iterable[Value],
    add_last: Callable[[Value, Value], Text],
    add: Callable[[Value, Value], Text] = _after_comma,
) -> Text:
    texts = [item if isinstance(item, Text) else Verbatim(item) for item in items]
    *rest, last = texts or [Label("empty list", "none")]
    return add_last(reduce(add, rest), last) if rest else last
