"""What are the fewest and the most cubes that make these views?"""

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, box_around, cubes_of, stacks_of
from shapeshadow.solids.directions import Side
from shapeshadow.solids.free.answer import FreeAnswer, solve_free
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.views import views_of
from shapeshadow.solids.words import joining_rule
from shapeshadow.text import Label, Message, Plural, Sentences, Text

from ..example import Example, Step
from ..exhibits import Exhibit, Plans, SharedViews, Solid
from ..kind import Kind, Task, unsuited
from ..question import Entries, Explanation, Numbers, Question
from ..textbook import Textbook
from .samples import small_picture
from .shared import JOINED_FREELY, NEEDS_STACKS, WITH_OVERHANGS

_FORM = Numbers((Label("an answer’s box", "Fewest"), Label("an answer’s box", "Most")))
_FEWEST_AND_MOST = Message("What are the fewest and the most cubes that make these views?")
_LONGEST_SIDE_TO_SOLVE_FREELY = 3


def ask_range(conditions: Conditions, side_from: Side) -> Question:
    """Asks for the fewest and the most cubes. At least one solid must fit the conditions."""
    smallest, largest = cubes_of(conditions.solid(0)), cubes_of(conditions.views.fullest())
    views = SharedViews.of_stacks(conditions.views, side_from)
    return ask_range_between(smallest, largest, views, joining_rule(conditions.joined))


def ask_range_between(smallest: Cubes, largest: Cubes, views: Exhibit, rule: Text) -> Question:
    """The largest solid that fits the views must hold the smallest."""
    fewest, most = len(smallest), len(largest)

    def explain(_entries: Entries) -> Explanation:
        spare = largest - smallest
        filling_up = Plural(
            "The lit cube changes no view, and makes the most, {most}.",
            "The lit cubes change no view, and make the most, {most}.",
            len(spare),
            most=most,
        )
        words = Sentences(
            Message("The plan shows a solid with the fewest, {fewest}.", fewest=fewest),
            filling_up
            if spare
            else Message("That is also the most: one more would change a view."),
        )
        return Explanation(words, largest, spare, plan=Plans(smallest))

    return Question(_FEWEST_AND_MOST, views, _FORM, (fewest, most), smallest, explain, rule)


def _ask_own(own: Solid, book: Textbook, _rng: Rng) -> Question:
    cubes, box = own.cubes, box_around(own.cubes)
    if stacks := stacks_of(cubes, box):
        return ask_range(Conditions(views_of(stacks)), book.side_from)
    views = FreeViews.of(cubes, side_from=book.side_from)
    found = solve_free(views, joined=True) if max(box) <= _LONGEST_SIDE_TO_SOLVE_FREELY else None
    if not isinstance(found, FreeAnswer) or found.largest != views.allowed():
        raise unsuited(NEEDS_STACKS)
    return ask_range_between(found.smallest, found.largest, SharedViews(views), JOINED_FREELY)


_MOST, _FEWEST = cubes_of(((3, 2), (2, 2))), cubes_of(((3, 1), (1, 2)))


def _example(book: Textbook) -> Example:
    views = SharedViews(FreeViews.of(_MOST, book.side_from))
    fill = Message("For the most, make each stack as high as every view allows.")
    thin = Message(
        "For the fewest, keep only the tall stacks that the views need, and lower the rest."
    )
    count = Message("Each square of the top view keeps at least one cube.")
    return Example(
        _FEWEST_AND_MOST,
        (
            Step(fill, _MOST, views, working="3 + 2 + 2 + 2 = 9"),
            Step(thin, _MOST, views, _MOST - _FEWEST),
            Step(count, _FEWEST, views, working="3 + 1 + 1 + 2 = 7"),
        ),
    )


_TITLE = Message("Fewest and most")
FEWEST_MOST = Kind(
    Name("fewest-most", _TITLE),
    Message("Several solids can share their views."),
    (Message("Three views"), Message("Two views"), WITH_OVERHANGS),
    lambda: small_picture(_MOST, _MOST - _FEWEST),
    _example,
    (Task(13, "fewest-most/", _TITLE, _ask_own, shows_solid=False),),
    goals=(5, 4, 4),
)
