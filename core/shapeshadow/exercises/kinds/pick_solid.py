"""Which of four solids has these three views?"""

from itertools import chain

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import box_around, overhanging
from shapeshadow.solids.directions import Side
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.text import Message
from shapeshadow.ui.ink import in_a_row, scaled

from ..example import Example, Step
from ..exhibits import Exhibit, Pictures, Solid, ViewsOf
from ..kind import Kind, Task, unsuited
from ..question import Choice, Entries, Explanation, Question
from ..textbook import Textbook
from .lookalikes import MOST_CUBES_IN_AN_OPTION, NEEDS_FEW_CUBES, four_of, lookalikes
from .samples import STEPPED, small_picture, small_view
from .shared import WITH_OVERHANGS, find_misfit, overhang_rule

_WHICH = Message("Which solid has these views?")


def ask_solid(
    views: Exhibit, options: tuple[Pictures, ...], answer: int, side_from: Side
) -> Question:
    solid = options[answer].cubes

    def explain(entries: Entries) -> Explanation:
        misfit = find_misfit(options[entries[0]].cubes, FreeViews.of(solid, side_from=side_from))
        assert misfit, "two options have the same views"
        return misfit

    rule = overhang_rule(solid)
    if len({bool(overhanging(it.cubes)) for it in options}) > 1:
        rule = Message("Cubes may overhang. A cube is hidden only where it holds another up.")
    return Question(_WHICH, views, Choice(options), (answer,), solid, explain, rule)


def _ask_own(own: Solid, book: Textbook, rng: Rng) -> Question:
    solid, box = own.cubes, box_around(own.cubes)
    # The sides are tried in one order in every layout, so that no layout can change the options.
    for side in ("left", "right") if len(solid) <= MOST_CUBES_IN_AN_OPTION else ():
        pictured, lots = Textbook(side, book.style).pictures, Rng(rng.state)
        if right := pictured(solid):
            alike = (it for it in lookalikes(solid, lots) if box_around(it) == box)
            options = chain([right], filter(None, map(pictured, alike)))
            if four := four_of(options, lots, lambda it: FreeViews.of(it.cubes)):
                views = ViewsOf(solid, book.style.lines)
                return ask_solid(views, four, four.index(right), book.side_from)
    raise unsuited(NEEDS_FEW_CUBES)


def _example(book: Textbook) -> Example:
    views = ViewsOf(STEPPED, book.style.lines)
    top = Message("Start with the top view, which shows the squares that have cubes.")
    front = Message("The front view gives the tallest stack of each column.")
    side = Message("The third view gives the tallest of each row, and a solid must fit all three.")
    return Example(
        _WHICH,
        (
            Step(top, STEPPED, views, direction="top"),
            Step(front, STEPPED, views, direction="front"),
            Step(side, STEPPED, views, direction=book.side_from),
        ),
    )


_TITLE = Message("Pick the solid")
PICK_SOLID = Kind(
    Name("pick-solid", _TITLE),
    Message("Go from the views back to the solid."),
    (Message("A small solid"), Message("A larger solid"), WITH_OVERHANGS),
    lambda: in_a_row(scaled(small_view(STEPPED, "front"), 0.6), small_picture(STEPPED), gap=30),
    _example,
    (Task(8, "pick-solid/", _TITLE, _ask_own, shows_solid=False),),
)
