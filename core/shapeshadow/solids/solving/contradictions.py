"""Says why no solid fits some views. Where none of these reasons applies, the fullest one fits."""

from shapeshadow.kit.grid import Cell, counted_from_1
from shapeshadow.text import Message, Plural, Text

from ..views import Line, Views, lines_through
from ..words import SIDE_VIEW

IN_PIECES = Message("The cubes must be joined, but the views leave a gap between them.")


def contradiction(views: Views, side_view: Text = SIDE_VIEW) -> Text | None:
    if max(views.front) != max(views.side):
        return Message(
            "The tallest stack is {front} in the front view but {side} in the {side_view}. "
            "Both views must show the same tallest stack.",
            front=max(views.front),
            side=max(views.side),
            side_view=side_view,
        )
    for cell in sorted(views.top or ()):
        for line in lines_through(cell):
            if views.bars.get(line) == 0:
                return _filled_in_empty_line(cell, line, side_view)
    for line, bar in views.bars.items():
        reach = max((views.caps[cell] for cell in views.squares[line]), default=0)
        if reach < bar:
            if not reach:
                return _bar_on_empty_line(line, bar, side_view)
            return _bar_out_of_reach(line, bar, reach, side_view)
    return None


def _filled_in_empty_line(cell: Cell, line: Line, side_view: Text) -> Text:
    if line.is_column:
        return Message(
            "The top view has cubes at row {row}, column {column}, "
            "but the front view shows column {column} empty.",
            **counted_from_1(cell),
        )
    return Message(
        "The top view has cubes at row {row}, column {column}, "
        "but the {side_view} shows row {row} empty.",
        side_view=side_view,
        **counted_from_1(cell),
    )


def _bar_on_empty_line(line: Line, bar: int, side_view: Text) -> Text:
    values = {"line": line.number + 1, "bar": bar}
    if line.is_column:
        return Message(
            "The front view needs a stack of {bar} in column {line}, "
            "but the top view shows that column empty.",
            **values,
        )
    return Message(
        "The {side_view} needs a stack of {bar} in row {line}, "
        "but the top view shows that row empty.",
        side_view=side_view,
        **values,
    )


def _bar_out_of_reach(line: Line, bar: int, reach: int, side_view: Text) -> Text:
    values = {"line": line.number + 1, "bar": bar, "reach": reach}
    if line.is_column:
        return Message(
            "The front view needs a stack of {bar} in column {line}, "
            "but on the top view’s squares the {side_view} allows only {reach}.",
            side_view=side_view,
            **values,
        )
    return Message(
        "The {side_view} needs a stack of {bar} in row {line}, "
        "but on the top view’s squares the front view allows only {reach}.",
        side_view=side_view,
        **values,
    )


def blocks_out_of_range(blocks: int, fewest: int, most: int) -> Text:
    if fewest == most:
        return Plural(
            "The views need exactly {count} cube, but the cube count is {blocks}.",
            "The views need exactly {count} cubes, but the cube count is {blocks}.",
            most,
            blocks=blocks,
        )
    return Message(
        "The views need {fewest} to {most} cubes, but the cube count is {blocks}.",
        fewest=fewest,
        most=most,
        blocks=blocks,
    )
