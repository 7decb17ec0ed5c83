"""The first edition of the exercises' dealers. Codes rely on it, so what it deals never changes.

A question with options makes all four first, and only then draws lots for the right one. So the
options alone tell nothing.
"""

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.directions import Side

from ...question import GRADE_SLUGS, Grade, Question
from . import missing_view, open_questions, pick_solid, pick_view

_DEALERS = {
    "count": open_questions.count,
    "pick-view": pick_view.deal,
    "draw-views": open_questions.draw_views,
    "plan": open_questions.plan,
    "pick-solid": pick_solid.deal,
    "missing-view": missing_view.deal,
    "fewest-most": open_questions.fewest_most,
    "surface": open_questions.surface,
}


def deal(kind: str, grade: Grade, seed: int, side_from: Side) -> Question:
    level = GRADE_SLUGS.index(grade)
    rng = Rng(f"exercise {list(_DEALERS).index(kind)} {level} {seed}")
    return first_accepted(lambda: _DEALERS[kind](level, side_from, rng))
