"""`solve` and `views` both read and print rows of numbers."""

from collections.abc import Iterable

SIDES = "left (back row first, the default) or right (front row first)"


def as_text(arguments: list[str]) -> str:
    """Joins the arguments into one text. If any holds spaces of its own, each is a row."""
    are_rows = any(len(argument.split()) > 1 for argument in arguments)
    return ("\n" if are_rows else " ").join(arguments)


def spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def indented(rows: Iterable[Iterable[object]]) -> list[str]:
    return [f"  {spaced(row)}" for row in rows]
