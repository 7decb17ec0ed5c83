"""Fill in the number plan of a solid."""

from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import box_around
from shapeshadow.text import Message

from ..exhibits import Pictures, Solid
from ..kind import Kind, Task, unsuited
from ..question import Entries, Explanation, Grids, Question
from ..textbook import Textbook
from .shared import NEEDS_A_PICTURE, WITH_OVERHANGS, cubes_over_squares, overhang_rule

_HIGHEST_ENTRY = 4


def ask_plan(given: Pictures) -> Question:
    solid, rule = given.cubes, overhang_rule(given.cubes)
    size, counts = Size(*box_around(solid)[:2]), cubes_over_squares(solid)
    answer = tuple(counts[cell] for cell in size.cells())

    def explain(entries: Entries) -> Explanation:
        wrong = {cell for cell, it in zip(size.cells(), entries, strict=True) if it != counts[cell]}
        words = Message("The marked squares show the right numbers, and their cubes are lit.")
        return Explanation(words, solid, frozenset(cube for cube in solid if cube[:2] in wrong))

    task = Message("Fill in the number plan: the height of the stack on each square.")
    if rule:
        task = Message("Fill in the plan: how many cubes are over each square?")
    form = Grids((("top", size),), max(_HIGHEST_ENTRY, *answer))
    return Question(task, given, form, answer, solid, explain, rule)


def _ask_own(given: Solid, _book: Textbook, _rng: Rng) -> Question:
    if not isinstance(given, Pictures):
        raise unsuited(NEEDS_A_PICTURE)
    return ask_plan(given)


_TITLE = Message("Fill in the plan")
PLAN = Kind(
    Name("plan", _TITLE),
    Message("Write each stack’s height on the top view."),
    (Message("A small solid"), Message("A larger solid"), WITH_OVERHANGS),
    (Task(1, "plan/", _TITLE, _ask_own),),
)
