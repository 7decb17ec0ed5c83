"""Which of four solids is the same one, turned?"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, product
from operator import sub

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import (
    QUARTER_TURNS,
    Cube,
    Cubes,
    QuarterTurn,
    mirrored,
    places_after_turns,
    turned,
    turns,
)
from shapeshadow.solids.facts import pieces
from shapeshadow.text import Message, Plural
from shapeshadow.ui.ink import in_a_row

from ..example import Example, Step
from ..exhibits import Pictures, Solid
from ..kind import Kind, Task, unsuited
from ..question import Choice, Entries, Explanation, Question
from ..textbook import Textbook
from .lookalikes import MOST_CUBES_IN_AN_OPTION, NEEDS_FEW_CUBES, four_of, lookalikes
from .samples import small_picture

_WHICH = Message("Which is the same solid, turned?")


def ask_turned(
    given: Pictures, options: tuple[Pictures, ...], quarter_turns: tuple[QuarterTurn, ...]
) -> Question:
    """The quarter turns must take the given solid to one of the options."""
    solid = given.cubes
    answer = [option.cubes for option in options].index(turned(solid, *quarter_turns))

    def explain(entries: Entries) -> Explanation:
        (chosen,) = entries
        yours, right = options[chosen], options[answer]
        if len(yours.cubes) != len(solid):
            words = Plural(
                "Yours has {count} cube, not {right}.",
                "Yours has {count} cubes, not {right}.",
                len(yours.cubes),
                right=len(solid),
            )
            return Explanation(words, solid, quarter_turns=quarter_turns)
        if mirrored(yours.cubes) in turns(solid):
            mirror = Message("Yours is the mirror image, which no turn can give.")
            return Explanation(mirror, solid, quarter_turns=quarter_turns)
        astray, in_place = _left_over(yours.cubes, right.cubes)
        words = Plural(
            "Yours has the lit cube in another place. The rest is the same.",
            "Yours has the lit cubes in other places. The rest is the same.",
            len(astray),
        )
        marked = {chosen: replace(yours, lit=astray), answer: replace(right, lit=in_place)}
        return Explanation(words, solid, quarter_turns=quarter_turns, marked_options=marked)

    rule = Message("No cube is hidden.")
    return Question(_WHICH, given, Choice(options), (answer,), solid, explain, rule)


def _left_over(first: Cubes, second: Cubes) -> tuple[Cubes, Cubes]:
    """Turns and slides one solid to share the most cubes with another. Gives the others of each."""
    cubes = tuple(sorted(first))
    shared: defaultdict[tuple[int, ...], dict[Cube, Cube]] = defaultdict(dict)
    for turn, places in enumerate(places_after_turns(cubes)):
        for (cube, place), other in product(zip(cubes, places, strict=True), sorted(second)):
            shared[turn, *map(sub, other, place)][cube] = other
    # Of equally large parts, one that hangs together is easier to see.
    most = max(map(len, shared.values()))
    best = min((it for it in shared.values() if len(it) == most), key=lambda it: len(pieces(it)))
    return first.difference(best), second.difference(best.values())


def _ask_own(own: Solid, book: Textbook, rng: Rng) -> Question:
    # The options are pictured from one side in every layout, so that no layout can change them.
    solid, from_the_left = own.cubes, Textbook("left", book.style)

    def stood_up(ways: Iterable[Cubes]) -> Pictures | None:
        return next(filter(None, map(from_the_left.loose_picture, ways)), None)

    is_simple = len(solid) <= MOST_CUBES_IN_AN_OPTION and len(pieces(solid)) == 1
    if not (is_simple and (given := stood_up(turns(solid)))):
        raise unsuited(NEEDS_FEW_CUBES)
    quarters = {turned(given.cubes, turn): turn for turn in rng.shuffled(QUARTER_TURNS)}
    if not (right := stood_up(it for it in quarters if it != given.cubes)):
        raise unsuited(NEEDS_FEW_CUBES)
    wrong = chain([mirrored(solid)], lookalikes(solid, rng))
    others = filter(None, (stood_up(rng.shuffled(turns(it))) for it in wrong))
    if not (four := four_of(chain([right], others), rng, lambda it: frozenset(turns(it.cubes)))):
        raise unsuited(NEEDS_FEW_CUBES)
    return ask_turned(given, four, (quarters[right.cubes],))


_ARM = frozenset((0, column, 0) for column in range(3))
_HOOKED = _ARM | {(0, 0, 1), (1, 2, 0)}


def _example(book: Textbook) -> Example:
    mirror = Pictures(mirrored(_HOOKED), "steep", (book.corner,), "loose")
    find = Message("Find a part that is easy to follow, such as the longest arm.")
    follow = Message("Turn the solid in your mind, a quarter at a time, and follow that arm.")
    check = Message(
        "Check where the other cubes sit. The second solid is a mirror image, which no turn gives."
    )
    return Example(
        _WHICH,
        (
            Step(find, _HOOKED, lit=_ARM),
            Step(follow, _HOOKED, lit=_ARM, turns_made=1),
            Step(check, _HOOKED, mirror, _ARM, turns_made=2),
        ),
        "loose",
        (QuarterTurn(2, 1), QuarterTurn(2, 1)),
    )


_TITLE = Message("The same solid, turned")
TURNED = Kind(
    Name("turned", _TITLE),
    Message("Turn it in your mind."),
    (
        Message("Turned left or right"),
        Message("Turned or tipped over"),
        Message("Two turns, and mirror images"),
    ),
    lambda: in_a_row(
        small_picture(_HOOKED), small_picture(turned(_HOOKED, QuarterTurn(0, -1))), gap=0
    ),
    _example,
    (Task(2, "turned/", _TITLE, _ask_own, shows_solid=False),),
)
