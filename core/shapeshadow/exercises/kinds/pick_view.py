"""Which of four figures is this view of the solid?"""

from shapeshadow.protocol import Name
from shapeshadow.text import Message, Sentences

from ..exhibits import Flat, Solid, ViewOf
from ..question import Choice, Entries, Explanation, Kind, Question
from .shared import WATCH_THE_VIEW, WITH_OVERHANGS, overhang_rule

_TASKS = {
    "front": Message("Which figure is the view from the front?"),
    "back": Message("Which figure is the view from behind?"),
    "left": Message("Which figure is the view from the left?"),
    "right": Message("Which figure is the view from the right?"),
    "top": Message("Which figure is the view from above, with the front at the bottom?"),
}


def ask_view(
    given: Solid, direction: str, options: tuple[Flat | ViewOf, ...], answer: int
) -> Question:
    solid = given.cubes

    def explain(entries: Entries) -> Explanation:
        is_mirrored = options[entries[0]].figure == options[answer].figure.mirrored()
        words = Sentences(
            Message("Yours is the mirror image.") if is_mirrored else None, WATCH_THE_VIEW
        )
        return Explanation(words, solid, directions=(direction,))

    rule = overhang_rule(solid)
    return Question(_TASKS[direction], given, Choice(options), (answer,), solid, explain, rule)


PICK_VIEW = Kind(
    Name("pick-view", Message("Pick the view")),
    Message("What do you see from each side, or from above?"),
    (Message("Front, side or top"), Message("From behind, and from either side"), WITH_OVERHANGS),
)
