"""Names a question by its kind and its level."""

from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.text import Text

from .boards import level_of
from .kinds import KINDS
from .own import OwnQuestion
from .rules import Attempt
from .sources import OwnSolid

_KIND_TITLES = dict(kind.name for kind in KINDS)


def kind_title(kind: str) -> Text:
    return _KIND_TITLES[kind.removeprefix("hidden-")]


def question_title(attempt: Attempt) -> Text:
    match attempt.source:
        case OwnQuestion(kind=kind):
            return kind_title(kind)
        case OwnSolid(task=task):
            return kind_title(task.removesuffix("-without-base"))
        case Conditions():
            return kind_title("fewest-most")
    return level_of(attempt).full_title
