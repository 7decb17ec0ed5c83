"""Each module asks and explains one kind of question. The course takes them in this order."""

from typing import NamedTuple

from shapeshadow.text import Message, Text

from ..kind import Kind
from .build import BUILD
from .count import COUNT
from .draw_views import DRAW_VIEWS
from .fewest_most import FEWEST_MOST
from .fold import FOLD
from .lines import LINES
from .missing_view import MISSING_VIEW
from .nets import NETS
from .pick_solid import PICK_SOLID
from .pick_view import PICK_VIEW
from .plan import PLAN
from .surface import SURFACE
from .turned import TURNED
from .volume import VOLUME


class Part(NamedTuple):
    slug: str
    """Routes and storage know the part's check by this name, so it never changes."""
    title: Text
    kinds: tuple[Kind, ...]


PARTS = (
    Part("see", Message("See the solid"), (COUNT, PLAN, TURNED)),
    Part("read", Message("Read its views"), (PICK_VIEW, PICK_SOLID, MISSING_VIEW)),
    Part("work", Message("Work it out"), (BUILD, FEWEST_MOST, SURFACE)),
    Part("draw", Message("Draw it"), (DRAW_VIEWS, LINES)),
    Part("measure", Message("Fold and measure"), (NETS, FOLD, VOLUME)),
)
KINDS = tuple(kind for part in PARTS for kind in part.kinds)
TASKS = {task.slug: task for kind in KINDS for task in kind.tasks}
QUESTION_DEALERS = {kind.name.slug: kind.dealer for kind in KINDS if kind.dealer}

_NUMBERS = sorted(dealer.number for dealer in QUESTION_DEALERS.values())
assert len(set(_NUMBERS)) == len(_NUMBERS), f"Two dealers have one number, among {_NUMBERS}"
