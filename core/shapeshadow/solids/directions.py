"""The words for where a solid is seen from."""

from typing import Literal, TypeAlias, get_args

Direction: TypeAlias = Literal["front", "back", "left", "right", "top", "bottom"]
"""A face looks in one of these directions, and a solid is seen square on from them."""
Side: TypeAlias = Literal["left", "right"]
View: TypeAlias = Literal["front", "side", "top"]
"""A textbook shows these three. Its layout says from which side."""
Corner: TypeAlias = Literal["front-left", "front-right", "back-right", "back-left"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
SIDES: tuple[Side, ...] = get_args(Side)
VIEWS: tuple[View, ...] = get_args(View)


def direction_of(view: View, side_from: Side) -> Direction:
    """Turns "side" into "left" or "right". The other views are named as their directions are."""
    return side_from if view == "side" else view


def front_corner(side: Side) -> Corner:
    return "front-left" if side == "left" else "front-right"


def side_of(corner: Corner) -> Side:
    return "left" if corner.endswith("left") else "right"
