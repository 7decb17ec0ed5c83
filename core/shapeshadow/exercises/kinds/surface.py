"""What is the surface area, or how many cubes have so many painted faces?"""

from functools import partial

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import LARGEST_BOX, STEPS, Cube, Cubes, cubes_of, overhanging
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.facts import faces_in_hollows, painted_faces, surface
from shapeshadow.text import Label, Message, Plural, Sentences, Text

from ..example import Example, Step
from ..exhibits import Flat, Pictures, Plans, Solid
from ..kind import Kind, Task, unsuited
from ..question import Entries, Explanation, Numbers, Question
from ..textbook import Textbook
from .count import CUBES
from .samples import small_picture
from .shared import NEEDS_STACKS, overhang_rule

_WHAT_AREA = Message("What is the surface area? Each face of a cube counts 1.")
_BASE_RULES = {True: Message("Count the base too."), False: Message("Do not count the base.")}
_AREA = Numbers((Label("an answer’s box", "Area"),))


def _faces_across_gaps(solid: Cubes) -> list[Cube]:
    """Names a cube once for each free face from which it looks at another."""

    def looks_at_another(cube: Cube, step: Cube) -> bool:
        (row, column, level), (r, c, z) = cube, step
        ahead = ((row + n * r, column + n * c, level + n * z) for n in range(1, LARGEST_BOX))
        return next(ahead) not in solid and not solid.isdisjoint(ahead)

    return [cube for cube in solid for step in STEPS.values() if looks_at_another(cube, step)]


def _faces_by_side(solid: Cubes, with_base: bool) -> Text:
    """As many faces look one way as look the opposite way."""
    top = sum((row, column, level + 1) not in solid for row, column, level in solid)
    front = sum((row + 1, column, level) not in solid for row, column, level in solid)
    side = sum((row, column + 1, level) not in solid for row, column, level in solid)
    around = Sentences(
        Message("Front and back: {front} each.", front=front),
        Message("Left and right: {side} each.", side=side),
    )
    if with_base:
        return Sentences(around, Message("Top and underside: {top} each.", top=top))
    return Sentences(around, Message("Top: {top}.", top=top))


def ask_area(given: Solid, with_base: bool) -> Question:
    """A solid with overhangs has no plain base, so its whole surface must be asked for."""
    solid = given.cubes
    area = surface(solid, with_base)
    sealed = faces_in_hollows(solid, with_base)

    def explain(_entries: Entries) -> Explanation:
        facing = _faces_across_gaps(solid)
        in_gaps = Message(
            "That includes {faces} faces between the lit cubes, which no view shows.",
            faces=len(facing),
        )
        words = Sentences(
            _faces_by_side(solid, with_base),
            Message("In all: {area}.", area=area),
            in_gaps if facing else None,
            Message("Of those, {faces} are sealed inside.", faces=sealed) if sealed else None,
        )
        lit = frozenset(facing)
        return Explanation(words, solid, lit, directions=("front", "left", "top"), turns_back=True)

    rule = _BASE_RULES[with_base]
    if sealed:
        rule = Message("Count the base too, and the faces that are sealed inside.")
    return Question(_WHAT_AREA, given, _AREA, (area,), solid, explain, rule)


def ask_painted(given: Pictures, with_base: bool, faces: int) -> Question:
    solid = given.cubes
    painted = painted_faces(solid, with_base)
    lit = frozenset(cube for cube, count in painted.items() if count == faces)

    def explain(_entries: Entries) -> Explanation:
        words = Plural(
            "{count} cube has that many painted faces. It is lit.",
            "{count} cubes have that many painted faces. They are lit.",
            len(lit),
        )
        return Explanation(words, solid, lit)

    base = Message("The base is painted too.") if with_base else Message("The base is not painted.")
    rule = Sentences(base, overhang_rule(solid))
    asked = Question(_how_many_with(faces), given, CUBES, (len(lit),), solid, explain, rule)
    return asked._replace(example=_painted_example)


def _how_many_with(faces: int) -> Text:
    return Plural(
        "The outside is painted. How many cubes have exactly {count} painted face?",
        "The outside is painted. How many cubes have exactly {count} painted faces?",
        faces,
    )


def _ask_own(with_base: bool, given: Solid, _book: Textbook, _rng: Rng) -> Question:
    if not with_base and overhanging(given.cubes):
        raise unsuited(NEEDS_STACKS)
    return ask_area(given, with_base)


_STAIRS = cubes_of(((3, 2, 1), (1, 0, 0)))


def _example(book: Textbook) -> Example:
    def seen_from(direction: Direction, words: Text, working: str) -> Step:
        view = Flat.of(_STAIRS, direction, "grid")
        return Step(words, _STAIRS, view, direction=direction, working=working)

    front = Message("Count the faces that look to the front, and as many again for the back.")
    side = Message("Do the same for left and right, with any faces that hide in a gap.")
    top = Message("Add the faces on top, and as many underneath if the base counts.")
    return Example(
        _WHAT_AREA,
        (
            seen_from("front", front, "6 + 6 = 12"),
            seen_from(book.side_from, side, "4 + 4 = 8"),
            seen_from("top", top, "12 + 8 + 4 + 4 = 28"),
        ),
    )


def _painted_example(_book: Textbook) -> Example:
    plan = Plans(_STAIRS)
    touching = Message("A cube has 6 faces. Take away those that touch a cube, as for the lit one.")
    base = Message("If the base is not painted, as here, a cube on the floor loses one more.")
    every = Message("Do that for each cube, and count those that are left with 4. They are lit.")
    return Example(
        _how_many_with(4),
        (
            Step(touching, _STAIRS, plan, frozenset({(0, 1, 1)}), working="6 − 2 = 4"),
            Step(base, _STAIRS, plan, frozenset({(1, 0, 0)}), working="6 − 1 − 1 = 4"),
            Step(
                every,
                _STAIRS,
                plan,
                frozenset({(0, 1, 1), (1, 0, 0), (0, 2, 0)}),
                working="1 + 1 + 1 = 3",
            ),
        ),
    )


SURFACE = Kind(
    Name("surface", Message("Surface and paint")),
    Message("Count the faces that touch no other cube."),
    (
        Message("A small solid"),
        Message("With or without the base"),
        Message("Painted faces, with overhangs"),
    ),
    lambda: small_picture(_STAIRS, paint="r"),
    _example,
    (
        Task(14, "surface/", Message("Its surface area, with the base"), partial(_ask_own, True)),
        Task(
            15,
            "surface/without-base",
            Message("Its surface area, without the base"),
            partial(_ask_own, False),
        ),
    ),
)
