"""Which of four solids has these three views?"""

from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import box_around
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.text import Message

from ..exhibits import Exhibit, Pictured
from ..question import Choice, Entries, Explanation, Kind, Question
from .shared import WITH_OVERHANGS, find_misfit, overhang_rule


def ask_solid(
    views: Exhibit, options: tuple[Pictured, ...], answer: int, side_from: str
) -> Question:
    solid = options[answer].cubes

    def explain(entries: Entries) -> Explanation:
        wanted = FreeViews.of(solid, box_around(solid), side_from)
        misfit = find_misfit(options[entries[0]].cubes, wanted)
        assert misfit, "two options have the same views"
        return misfit

    task, rule = (
        Message("Which solid has these views?"),
        overhang_rule(*(it.cubes for it in options)),
    )
    return Question(task, views, Choice(options), (answer,), solid, explain, rule)


PICK_SOLID = Kind(
    Name("pick-solid", Message("Pick the solid")),
    Message("Go from the views back to the solid."),
    (Message("A small solid"), Message("A larger solid"), WITH_OVERHANGS),
)
