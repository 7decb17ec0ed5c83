"""Lists, which each language punctuates and joins in its own way."""

from collections.abc import Callable, Iterable
from functools import reduce

from .messages import FromCldr, Label, Plural, Text, Value, Verbatim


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
    rows: dict[int, list[int]] = {}
    for row, column in sorted(cells):
        rows.setdefault(row + 1, []).append(column + 1)
    return groups(
        Plural(
            "row {row}, column {columns}",
            "row {row}, columns {columns}",
            len(columns),
            row=row,
            columns=all_of(columns),
        )
        for row, columns in rows.items()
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
