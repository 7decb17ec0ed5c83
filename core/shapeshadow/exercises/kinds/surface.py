"""What is the surface area, or how many cubes have so many painted faces?"""

from functools import partial

from shapeshadow.kit.grid import DIRECTIONS
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import Cube, Cubes, overhanging
from shapeshadow.solids.facts import painted_faces, surface
from shapeshadow.solids.stacks import LARGEST_SIDE
from shapeshadow.text import Label, Message, Plural, Sentences

from ..exhibits import Pictures, Solid
from ..kind import Kind, Task, unsuited
from ..question import Entries, Explanation, Numbers, Question
from ..textbook import Textbook
from .count import CUBES
from .shared import NEEDS_STACKS, overhang_rule

_WHAT_AREA = Message("What is the surface area? Each face of a cube counts 1.")
_BASE_RULES = {True: Message("Count the base too."), False: Message("Do not count the base.")}
_AREA = Numbers((Label("an answer’s box", "Area"),))
_ACROSS_A_GAP = Message("The lit cubes face others across a gap, which no view shows.")


def _facing_across_gaps(every: Cubes) -> Cubes:
    def looks_at_another(cube: Cube, down: int, across: int) -> bool:
        row, column, level = cube
        ahead = [(row + n * down, column + n * across, level) for n in range(1, LARGEST_SIDE)]
        return ahead[0] not in every and not every.isdisjoint(ahead)

    ways = DIRECTIONS.values()
    return frozenset(cube for cube in every if any(looks_at_another(cube, *way) for way in ways))


def ask_area(given: Solid, with_base: bool) -> Question:
    """A solid with overhangs has no plain base, so its whole surface must be asked for."""
    solid = given.cubes
    area = surface(solid, with_base)

    def explain(_entries: Entries) -> Explanation:
        facing = _facing_across_gaps(solid)
        top = sum((row, column, level + 1) not in solid for row, column, level in solid)
        front = sum((row + 1, column, level) not in solid for row, column, level in solid)
        side = sum((row, column + 1, level) not in solid for row, column, level in solid)
        words = Sentences(
            Message(
                "Front and back: {front} each. Left and right: {side} each. Top: {top}.",
                front=front,
                side=side,
                top=top,
            ),
            Message("Base: {base}.", base=top) if with_base else None,
            Message("In all: {area}.", area=area),
            _ACROSS_A_GAP if facing else None,
        )
        return Explanation(words, solid, facing, directions=("front", "left", "top"))

    return Question(_WHAT_AREA, given, _AREA, (area,), solid, explain, _BASE_RULES[with_base])


def ask_painted(given: Pictures, with_base: bool, faces: int) -> Question:
    solid = given.cubes
    painted = painted_faces(solid, with_base)
    lit = frozenset(cube for cube, count in painted.items() if count == faces)

    def explain(_entries: Entries) -> Explanation:
        words = Message("They are the lit cubes: {total} in all.", total=len(lit))
        return Explanation(words, solid, lit)

    task = Plural(
        "The outside is painted. How many cubes have exactly {count} painted face?",
        "The outside is painted. How many cubes have exactly {count} painted faces?",
        faces,
    )
    base = Message("The base is painted too.") if with_base else Message("The base is not painted.")
    rule = Sentences(base, overhang_rule(solid))
    return Question(task, given, CUBES, (len(lit),), solid, explain, rule)


def _ask_own(with_base: bool, given: Solid, _book: Textbook, _rng: Rng) -> Question:
    if not with_base and overhanging(given.cubes):
        raise unsuited(NEEDS_STACKS)
    return ask_area(given, with_base)


SURFACE = Kind(
    Name("surface", Message("Surface and paint")),
    Message("Count the faces that touch no other cube."),
    (
        Message("A small solid"),
        Message("With or without the base"),
        Message("Painted faces, with overhangs"),
    ),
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
