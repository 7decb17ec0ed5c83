"""How many cubes are there, or how many more would make a box?"""

from collections.abc import Iterable

from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cubes, box_around, cubes_of, overhanging, places_in
from shapeshadow.text import Label, Message, Plural, Sentences, Text

from ..example import Example, Step
from ..exhibits import Pictures, Plans, Solid
from ..kind import Kind, Task
from ..question import Entries, Explanation, Numbers, Question
from ..textbook import Textbook
from .samples import small_picture
from .shared import cubes_over_squares, overhang_rule

CUBES = Numbers((Label("an answer’s box", "Cubes"),))
_HOW_MANY = Message("How many cubes are there?")
_NONE_FLOATS = Message("No cube floats.")
_MOST_TERMS = 12


def ask_count(given: Solid) -> Question:
    solid = given.cubes

    def explain(_entries: Entries) -> Explanation:
        hidden = given.buried if isinstance(given, Pictures) else frozenset()
        holding = Plural(
            "The lit cube is hidden, but it holds another up.",
            "The lit cubes are hidden, but they hold others up.",
            len(hidden),
        )
        words = Sentences(holding if hidden else None, _adding_up(solid))
        plan = None if isinstance(given, Plans) else Plans(solid)
        return Explanation(words, solid, hidden, plan=plan)

    rule = overhang_rule(solid) or _NONE_FLOATS
    return Question(_HOW_MANY, given, CUBES, (len(solid),), solid, explain, rule)


def _adding_up(solid: Cubes) -> Text:
    """Each term can be read off the plan, which is one of layers if the solid overhangs."""
    rows, _, levels = box_around(solid)
    heights, total = cubes_over_squares(solid).values(), len(solid)
    if overhanging(solid):
        layers = (sum(cube[2] == level for cube in solid) for level in range(levels))
        return Message("Add up the layers: {sum} = {total}.", sum=_sum_of(layers), total=total)
    if len(heights) == 1:
        return Message("There is one stack, and its height is {height}.", height=total)
    if len(heights) > _MOST_TERMS:
        in_rows = (sum(cube[0] == row for cube in solid) for row in range(rows))
        return Message(
            "Add up the plan’s rows: {sum} = {total}.", sum=_sum_of(in_rows), total=total
        )
    return Message("Add up the stacks: {sum} = {total}.", sum=_sum_of(heights), total=total)


def _sum_of(terms: Iterable[int]) -> str:
    return " + ".join(map(str, terms))


def ask_for_box(given: Pictures) -> Question:
    solid = given.cubes
    depth, width, height = box_around(solid)
    box = frozenset(places_in((depth, width, height)))
    gaps = box - solid

    def explain(_entries: Entries) -> Explanation:
        words = Plural(
            "The box holds {box}, and the lit cube is missing: {box} − {built} = {count}.",
            "The box holds {box}, and the lit cubes are missing: {box} − {built} = {count}.",
            len(gaps),
            box=len(box),
            built=len(solid),
        )
        return Explanation(words, box, gaps, plan=Plans(solid))

    rule = overhang_rule(solid) or _NONE_FLOATS
    asked = Question(_to_fill(solid), given, CUBES, (len(gaps),), solid, explain, rule)
    return asked._replace(example=_box_example)


def _to_fill(solid: Cubes) -> Text:
    depth, width, height = box_around(solid)
    return Message(
        "How many more cubes make it a full box, {width} wide, {depth} deep and {height} high?",
        width=width,
        depth=depth,
        height=height,
    )


_STACKS = cubes_of(((2, 3, 2), (1, 2, 1)))


def _example(_book: Textbook) -> Example:
    plan, tallest = Plans(_STACKS), frozenset((0, 1, level) for level in range(3))
    rests = Message(
        "Here each cube that is off the floor rests on another, even where you cannot see it."
    )
    by_stack = Message(
        "So write down each stack’s height. From behind, you see all 3 cubes of the lit one."
    )
    return Example(
        _HOW_MANY,
        (
            Step(rests, _STACKS),
            Step(by_stack, _STACKS, plan, tallest, is_from_behind=True),
            Step(
                Message("Add up the heights."), _STACKS, plan, working="2 + 3 + 2 + 1 + 2 + 1 = 11"
            ),
        ),
    )


def _box_example(_book: Textbook) -> Example:
    solid = frozenset({(0, 0, 0), (1, 0, 0), (0, 0, 1), (0, 1, 1), (0, 2, 1)})
    plan, box = Plans(solid), frozenset(places_in(box_around(solid)))
    have = Message("Count the cubes that are there layer by layer, because some overhang.")
    full = Message("Multiply width, depth and height, to count the cubes in the full box.")
    rest = Message("Take the one number from the other. That leaves the lit cubes.")
    return Example(
        _to_fill(solid),
        (
            Step(have, solid, plan, working="2 + 3 = 5"),
            Step(full, box, plan, working="3 × 2 × 2 = 12"),
            Step(rest, box, plan, box - solid, working="12 − 5 = 7"),
        ),
    )


_TITLE = Message("Count the cubes")
COUNT = Kind(
    Name("count", _TITLE),
    Message("Some are hidden behind others."),
    (
        Message("A small solid"),
        Message("With hidden cubes"),
        Message("Complete the box, with overhangs"),
    ),
    lambda: small_picture(_STACKS),
    _example,
    (Task(0, "count/", _TITLE, lambda given, *_: ask_count(given)),),
    goals=(6, 5, 5),
)
