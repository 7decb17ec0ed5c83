"""Finds a question's kind, and names the question by that and its level."""

from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.text import Text

from .boards import level_of
from .kind import Kind
from .kinds import KINDS
from .kinds.fewest_most import FEWEST_MOST
from .own import OwnQuestion
from .rules import Attempt


def kind_of(attempt: Attempt) -> Kind:
    match attempt.source:
        case OwnQuestion(task=task):
            return next(kind for kind in KINDS if task in kind.tasks)
        case Conditions():
            return FEWEST_MOST
    mode = level_of(attempt).mode
    return next(kind for kind in KINDS if kind.name == mode)


def question_title(attempt: Attempt) -> Text:
    level = level_of(attempt)
    return level.full_title if level.dealt else kind_of(attempt).name.title
