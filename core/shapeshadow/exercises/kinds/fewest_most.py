"""What are the fewest and the most cubes that make these views?"""

from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, cubes_of
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.words import joining_rule
from shapeshadow.text import Label, Message, Text

from ..exhibits import Exhibit, Plans, StackViews
from ..question import Entries, Explanation, Kind, Numbers, Question
from .shared import WITH_OVERHANGS

_FORM = Numbers((Label("an answer’s box", "Fewest"), Label("an answer’s box", "Most")))


def ask_range(conditions: Conditions) -> Question:
    """Asks for the fewest and the most cubes. At least one solid must fit the conditions."""
    smallest, largest = cubes_of(conditions.solid(0)), cubes_of(conditions.views.fullest())
    rule = joining_rule(conditions.joined)
    return ask_range_between(smallest, largest, StackViews(conditions.views), rule)


def ask_range_between(smallest: Cubes, largest: Cubes, views: Exhibit, rule: Text) -> Question:
    """The largest solid that fits the views must hold the smallest."""
    fewest, most = len(smallest), len(largest)

    def explain(_entries: Entries) -> Explanation:
        words = Message(
            "The plan shows a solid with the fewest, {fewest}. The lit cubes change no view, and "
            "make the most, {most}.",
            fewest=fewest,
            most=most,
        )
        return Explanation(words, largest, largest - smallest, plan=Plans(smallest))

    task = Message("What are the fewest and the most cubes that make these views?")
    return Question(task, views, _FORM, (fewest, most), smallest, explain, rule)


FEWEST_MOST = Kind(
    Name("fewest-most", Message("Fewest and most")),
    Message("Several solids can share their views."),
    (Message("Three views"), Message("Two views"), WITH_OVERHANGS),
)
