"""Reading views of free cubes, and naming what is wrong with them."""

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.text import Message, Text

from ..figures import Figure, upright_figure
from ..free.views import FreeViews
from ..words import SIDE_VIEW
from .given_numbers import Numbers, Rows, read_figure, read_list, read_rows
from .stack_views import TOO_FEW_VIEWS, read_bars, read_side, reading_clue


def read_free_views(
    front: Numbers | Rows | None,
    side: Numbers | Rows | None,
    top: Rows | None,
    side_from: str,
    side_view: Text = SIDE_VIEW,
) -> FreeViews:
    """Reads each view as it is drawn. Any one of them may be None."""
    with reading_clue("front"):
        front_figure = None if front is None else read_upright(front)
    with reading_clue("side", side_view):
        side_figure = None if side is None else read_upright(side)
    with reading_clue("top"):
        top_figure = None if top is None else read_figure(top)
    views = FreeViews(front_figure, side_figure, top_figure, read_side(side_from))
    if len(views.figures) < 2:
        raise PuzzleError(TOO_FEW_VIEWS)
    _check_sizes(views, side_view)
    return views


def read_upright(value: Numbers | Rows) -> Figure:
    """Reads a front or side view, which may still be given as heights if it has no gap."""
    if isinstance(value, str):
        rows = read_rows(value)
        is_heights = len(rows) == 1 and max(rows[0], default=0) > 1
    else:
        value = read_list(value)
        is_heights = all(isinstance(item, int) for item in value)
    return upright_figure(read_bars(value), height=1) if is_heights else read_figure(value)


def _check_sizes(views: FreeViews, side_view: Text) -> None:
    front, side, top = views.front, views.side, views.top
    if front and side and front.size.rows != side.size.rows:
        raise PuzzleError(
            Message(
                "The front view and the {side_view} must be equally high, "
                "but they are {front} and {side}.",
                side_view=side_view,
                front=front.size.rows,
                side=side.size.rows,
            )
        )
    if front and top and front.size.columns != top.size.columns:
        raise PuzzleError(
            Message(
                "The front and top views must be equally wide, but they are {front} and {top}.",
                front=front.size.columns,
                top=top.size.columns,
            )
        )
    if side and top and side.size.columns != top.size.rows:
        raise PuzzleError(
            Message(
                "The {side_view} must be as wide as the top view is deep, "
                "but they are {side} and {top}.",
                side_view=side_view,
                side=side.size.columns,
                top=top.size.rows,
            )
        )
