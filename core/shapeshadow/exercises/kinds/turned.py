"""Which of four solids is the same one, turned?"""

from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import QuarterTurn, mirrored, turned, turns
from shapeshadow.text import Message, Sentences

from ..exhibits import Pictures
from ..question import Choice, Entries, Explanation, Kind, Question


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


TURNED = Kind(
    Name("turned", Message("The same solid, turned")),
    Message("Turn it in your mind."),
    (
        Message("Turned left or right"),
        Message("Turned or tipped over"),
        Message("Two turns, and mirror images"),
    ),
)
