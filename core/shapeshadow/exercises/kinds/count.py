"""How many cubes are there, or how many more would make a box?"""

from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import box_around, places_in
from shapeshadow.text import Label, Message, Sentences

from ..exhibits import Pictures, Plans, Solid
from ..kind import Kind, Task
from ..question import Entries, Explanation, Numbers, Question
from .shared import cubes_over_squares, overhang_rule

CUBES = Numbers((Label("an answer’s box", "Cubes"),))
_HOW_MANY = Message("How many cubes are there?")
_NONE_FLOATS = Message("No cube floats.")


def ask_count(given: Solid) -> Question:
    solid = given.cubes

    def explain(_entries: Entries) -> Explanation:
        buried = given.buried if isinstance(given, Pictures) else frozenset()
        hidden = frozenset(it for it in buried if (*it[:2], it[2] + 1) in solid)
        heights = " + ".join(map(str, cubes_over_squares(solid).values()))
        words = Sentences(
            Message("The lit cubes are hidden, but they hold others up.") if hidden else None,
            Message("Add up the stacks: {sum} = {total}.", sum=heights, total=len(solid)),
        )
        return Explanation(words, solid, hidden, plan=Plans(solid))

    rule = overhang_rule(solid) or _NONE_FLOATS
    return Question(_HOW_MANY, given, CUBES, (len(solid),), solid, explain, rule)


def ask_for_box(given: Pictures) -> Question:
    solid = given.cubes
    depth, width, height = box_around(solid)
    box = frozenset(places_in((depth, width, height)))
    gaps = box - solid

    def explain(_entries: Entries) -> Explanation:
        words = Message(
            "The box holds {box} cubes, and {built} are there. The lit ones are missing: {gaps}.",
            box=len(box),
            built=len(solid),
            gaps=len(gaps),
        )
        return Explanation(words, box, gaps, plan=Plans(solid))

    task = Message(
        "How many more cubes make it a full box, {width} wide, {depth} deep and {height} high?",
        width=width,
        depth=depth,
        height=height,
    )
    rule = overhang_rule(solid) or _NONE_FLOATS
    return Question(task, given, CUBES, (len(gaps),), solid, explain, rule)


_TITLE = Message("Count the cubes")
COUNT = Kind(
    Name("count", _TITLE),
    Message("Some are hidden behind others."),
    (
        Message("A small solid"),
        Message("With hidden cubes"),
        Message("Complete the box, with overhangs"),
    ),
    (Task(0, "count/", _TITLE, lambda given, *_: ask_count(given)),),
)
