"""Each module asks and explains one kind of question. The course takes them in this order."""

from typing import NamedTuple

from shapeshadow.text import Message, Text

from ..kind import Kind
from .build import BUILD
from .count import COUNT
from .draw_views import DRAW_VIEWS
from .fewest_most import FEWEST_MOST
from .lines import LINES
from .missing_view import MISSING_VIEW
from .pick_solid import PICK_SOLID
from .pick_view import PICK_VIEW
from .plan import PLAN
from .surface import SURFACE
from .turned import TURNED


class Part(NamedTuple):
    title: Text
    kinds: tuple[Kind, ...]


PARTS = (
    Part(Message("See the solid"), (COUNT, PLAN, TURNED)),
    Part(Message("Read its views"), (PICK_VIEW, PICK_SOLID, MISSING_VIEW)),
    Part(Message("Work it out"), (BUILD, FEWEST_MOST, SURFACE)),
    Part(Message("Draw it"), (DRAW_VIEWS, LINES)),
)
KINDS = tuple(kind for part in PARTS for kind in part.kinds)
TASKS = {task.slug: task for kind in KINDS for task in kind.tasks}
QUESTION_DEALERS = {kind.name.slug: kind.dealer for kind in KINDS if kind.dealer}
