"""Each module draws, plays and prints one form of answer."""

from typing import Any

from ..question import Building, Choice, Grids, Lines, Numbers, Placing
from ..rules import Attempt
from .base import AnswerForm
from .boxes import Boxes
from .builder import Builder
from .line_grid import LineGrid
from .options import Options
from .sheet import Sheet
from .squares import Squares

_FORMS: dict[type, type[AnswerForm[Any]]] = {
    Choice: Options,
    Numbers: Boxes,
    Grids: Squares,
    Building: Builder,
    Lines: LineGrid,
    Placing: Sheet,
}


def form_of(attempt: Attempt) -> AnswerForm[Any]:
    form = attempt.question.form
    return _FORMS[type(form)](attempt, form)
