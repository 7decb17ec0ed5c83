"""Fill in the number plan of a solid."""

from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import box_around, cubes_of
from shapeshadow.text import Message, Plural, Sentences, Text

from ..example import Example, Step
from ..exhibits import Flat, Pictures, Plans, Solid
from ..kind import Kind, Task, unsuited
from ..question import Entries, Explanation, Grids, Question
from ..textbook import Textbook
from .samples import small_plan
from .shared import NEEDS_A_PICTURE, WITH_OVERHANGS, cubes_over_squares, overhang_rule

_FILL_IN = Message("Fill in the number plan: the height of the stack on each square.")
_HIGHEST_ENTRY = 4


def ask_plan(given: Pictures) -> Question:
    solid, rule = given.cubes, overhang_rule(given.cubes)
    size, counts = Size(*box_around(solid)[:2]), cubes_over_squares(solid)
    answer = tuple(counts[cell] for cell in size.cells())

    def explain(entries: Entries) -> Explanation:
        given_at = dict(zip(size.cells(), entries, strict=True))
        wrong = [cell for cell, entry in given_at.items() if entry != counts[cell]]
        miscounted = [cell for cell in wrong if counts[cell]]
        lit = frozenset(cube for cube in solid if cube[:2] in miscounted)
        recount: Text | None = None
        if len(miscounted) > 1:
            recount = Message("The lit cubes are over the squares that you miscounted.")
        elif miscounted:
            recount = Plural(
                "Count what is lit: {count} cube, not {yours}.",
                "Count what is lit: {count} cubes, not {yours}.",
                len(lit),
                yours=given_at[miscounted[0]],
            )
        empty = Plural(
            "The square that is corrected to 0 has no cube.",
            "The squares that are corrected to 0 have no cube.",
            len(wrong) - len(miscounted),
        )
        words = Sentences(recount, None if wrong == miscounted else empty)
        # An empty square is sure to be in sight only from above.
        return Explanation(words, solid, lit, directions=("top",), turns_back=bool(lit))

    task: Text = _FILL_IN
    if rule:
        task = Message("Fill in the plan: how many cubes are over each square?")
    form = Grids((("top", size),), max(_HIGHEST_ENTRY, *answer))
    return Question(task, given, form, answer, solid, explain, rule)


def _ask_own(given: Solid, _book: Textbook, _rng: Rng) -> Question:
    if not isinstance(given, Pictures):
        raise unsuited(NEEDS_A_PICTURE)
    return ask_plan(given)


def _example(_book: Textbook) -> Example:
    solid, tallest = cubes_of(((2, 3, 1), (1, 1, 0))), frozenset((0, 1, it) for it in range(3))
    above = Message("From above, each stack covers one square, with the front row at the bottom.")
    count = Message(
        "Count each stack from the floor up. From behind, you see all 3 cubes of the lit one."
    )
    write = Message("Write each height on its square, and leave a square with no cube empty.")
    top = Flat.of(solid, "top", "grid")
    return Example(
        _FILL_IN,
        (
            Step(above, solid, top, direction="top"),
            Step(count, solid, top, tallest, is_from_behind=True),
            Step(write, solid, Plans(solid)),
        ),
    )


_TITLE = Message("Fill in the plan")
PLAN = Kind(
    Name("plan", _TITLE),
    Message("Write each stack’s height on the top view."),
    (Message("A small solid"), Message("A larger solid"), WITH_OVERHANGS),
    lambda: small_plan(((3, 2), (1, 1))),
    _example,
    (Task(1, "plan/", _TITLE, _ask_own),),
    goals=(3, 3, 3),
)
