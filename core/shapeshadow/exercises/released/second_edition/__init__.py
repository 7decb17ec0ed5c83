"""The second edition of the exercises' dealers. Codes rely on it, so what it deals never changes.

A dealer knows the style of picture, and deals only what that picture shows in full. A question with
options makes all four first, and only then draws lots for the right one.
"""

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.directions import Side
from shapeshadow.solids.styles import Style

from ...question import Grade, Question
from . import from_pictures, from_views, lines, missing_view, pick_options, turned
from .request import Request

_DEALERS = {
    "count": from_pictures.count,
    "plan": from_pictures.plan,
    "turned": turned.deal,
    "pick-view": pick_options.pick_view,
    "pick-solid": pick_options.pick_solid,
    "missing-view": missing_view.deal,
    "build": from_views.build,
    "fewest-most": from_views.fewest_most,
    "surface": from_pictures.surface,
    "draw-views": from_pictures.draw_views,
    "lines": lines.deal,
}


def deal(kind: str, grade: Grade, seed: int, side_from: Side, style: Style) -> Question:
    request, rng = Request(side_from, style, grade), Rng(f"second {kind} {grade} {seed}")
    return first_accepted(_DEALERS[kind](request, rng))
