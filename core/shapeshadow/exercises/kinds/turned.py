"""Which of four solids is the same one, turned?"""

from collections.abc import Iterable
from itertools import chain

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import QUARTER_TURNS, Cubes, QuarterTurn, mirrored, turned, turns
from shapeshadow.solids.facts import pieces
from shapeshadow.text import Message, Sentences

from ..exhibits import Pictures, Solid
from ..kind import Kind, Task, unsuited
from ..question import Choice, Entries, Explanation, Question
from ..textbook import Textbook
from .lookalikes import MOST_CUBES_IN_AN_OPTION, NEEDS_FEW_CUBES, four_of, lookalikes


def ask_turned(
    given: Pictures, options: tuple[Pictures, ...], quarter_turns: tuple[QuarterTurn, ...]
) -> Question:
    """The quarter turns must take the given solid to one of the options."""
    solid = given.cubes
    answer = [option.cubes for option in options].index(turned(solid, *quarter_turns))

    def explain(entries: Entries) -> Explanation:
        if mirrored(options[entries[0]].cubes) in turns(solid):
            mistake = Message("Yours is the mirror image, which no turn can give.")
        else:
            mistake = Message("Yours has another shape.")
        words = Sentences(mistake, Message("Watch the solid turn to meet the right one."))
        return Explanation(words, solid, quarter_turns=quarter_turns)

    task, rule = Message("Which is the same solid, turned?"), Message("No cube is hidden.")
    return Question(task, given, Choice(options), (answer,), solid, explain, rule)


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


_TITLE = Message("The same solid, turned")
TURNED = Kind(
    Name("turned", _TITLE),
    Message("Turn it in your mind."),
    (
        Message("Turned left or right"),
        Message("Turned or tipped over"),
        Message("Two turns, and mirror images"),
    ),
    (Task(2, "turned/", _TITLE, _ask_own, shows_solid=False),),
)
