"""Build a solid that casts three views."""

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, box_around, cubes_of, overhanging, propped_up
from shapeshadow.solids.directions import Side
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.text import Message, Sentences, Text

from ..example import Example, Step
from ..exhibits import YOURS, Plans, SharedViews, Solid
from ..kind import Kind, Task
from ..question import Building, Entries, Explanation, Question
from ..textbook import Textbook
from .samples import small_picture
from .shared import check_size_to_draw, find_misfit

_BUILD_IT = Message("Build a solid that has these views.")
_ANY_IS_CORRECT = Message("Any solid that fits is correct.")


def ask_to_build(solid: Cubes, side_from: Side, is_fewest: bool = False) -> Question:
    """If the fewest cubes are asked for, the solid must be the smallest stacks that fit."""
    form = Building(box_around(solid))
    views = FreeViews.of(solid, side_from=side_from)

    def find_fault(entries: Entries) -> Explanation | None:
        built = form.cubes(entries)
        return find_misfit(built, views) or (_find_waste(built, solid) if is_fewest else None)

    def explain(entries: Entries) -> Explanation:
        fault = find_fault(entries)
        assert fault, "the answer is right"
        words = Sentences(fault.words, Message("The plan shows a correct solid."))
        return fault._replace(words=words, plan=Plans(solid))

    task: Text = _BUILD_IT
    rule: Text = _ANY_IS_CORRECT
    if is_fewest:
        task = Message("Build a solid that has these views, with the fewest cubes.")
        rule = Message("Each cube stands on the floor or on another.")
    elif overhanging(solid):
        rule = Sentences(Message("At least one cube must overhang."), _ANY_IS_CORRECT)
    answer = tuple(int(place in solid) for place in form.places)
    return Question(
        task, SharedViews(views), form, answer, solid, explain, rule, lambda it: not find_fault(it)
    )


def _find_waste(built: Cubes, smallest: Cubes) -> Explanation | None:
    if unsupported := overhanging(built):
        words = Message("It has the views, but what is lit has no cube under it.")
        return Explanation(words, built, unsupported, caption=YOURS)
    if len(built) > len(smallest):
        words = Message(
            "It has the views, but with {built} cubes. The fewest is {fewest}.",
            built=len(built),
            fewest=len(smallest),
        )
        return Explanation(words, built, caption=YOURS)
    return None


def _ask_own(own: Solid, book: Textbook, _rng: Rng) -> Question:
    """Prefers stacks with the same views, or the question would wrongly demand an overhang."""
    cubes = own.cubes
    check_size_to_draw(cubes)
    stacks = propped_up(cubes)
    has_same_views = FreeViews.of(stacks) == FreeViews.of(cubes)
    return ask_to_build(stacks if has_same_views else cubes, book.side_from)


_FLOOR = cubes_of(((1, 1, 1), (1, 0, 1)))
_BUILT = cubes_of(((3, 1, 2), (2, 0, 2)))


def _example(book: Textbook) -> Example:
    views = SharedViews(FreeViews.of(_BUILT, book.side_from))
    floor = Message("Put one cube on each square of the top view.")
    raised = Message("Raise each stack as far as both other views allow.")
    compare = Message("Look at your solid from each of the three directions, and compare.")
    return Example(
        _BUILD_IT,
        (
            Step(floor, _FLOOR, views),
            Step(raised, _BUILT, views, _BUILT - _FLOOR),
            Step(compare, _BUILT, views, direction="front"),
        ),
    )


_TITLE = Message("Build the solid")
BUILD = Kind(
    Name("build", _TITLE),
    Message("Make one that has all three views."),
    (
        Message("A small solid"),
        Message("A larger solid"),
        Message("Overhangs, or the fewest cubes"),
    ),
    lambda: small_picture(_FLOOR | {(0, 0, 1), (0, 0, 2)}, frozenset({(0, 0, 2)})),
    _example,
    (Task(12, "build/", _TITLE, _ask_own, shows_solid=False),),
    goals=(3, 3, 3),
)
