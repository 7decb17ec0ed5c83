"""Names a question by its kind and its level."""

from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.text import Text

from .boards import level_of
from .kinds import KINDS
from .kinds.fewest_most import FEWEST_MOST
from .own import OwnQuestion
from .rules import Attempt


def question_title(attempt: Attempt) -> Text:
    match attempt.source:
        case OwnQuestion(task=task):
            return next(kind.name.title for kind in KINDS if task in kind.tasks)
        case Conditions():
            return FEWEST_MOST.name.title
    return level_of(attempt).full_title
