"""Puts hints into words. The screen colours their lines, and a listener is told their places."""

from shapeshadow.text import Message, Plural, Sentences, Spoken, Text
from shapeshadow.text.phrases import groups

from .attention import depth_of
from .hints import Hint, cubes_to_change
from .rules import Carving
from .words import cube_name, line_names


def explain(carving: Carving, hint: Hint) -> Text:
    step, cubes = hint.step, sorted(cubes_to_change(carving, hint))
    pink = Message("Pink: {places}.", places=line_names(carving, step.lines))
    named = Message("Ringed: {places}.", places=groups(map(cube_name, cubes)))
    if not step.lines:
        return Sentences(_slip(hint, len(cubes)), None if hint.is_veiled else Spoken(named))
    if not step.crossing:
        reason = _where_to_look(hint) if hint.is_veiled else _on_line(carving, hint)
        return Sentences(reason, Spoken(pink))
    if hint.is_veiled:
        return Sentences(
            Message("Play the pink lines against those that cross them."), Spoken(pink)
        )
    blue = Message("Blue: {places}.", places=line_names(carving, step.crossing))
    return Sentences(_on_layer(carving, hint, len(cubes)), Spoken(Sentences(pink, blue, named)))


def _where_to_look(hint: Hint) -> Text:
    peeled = Message("The block was peeled to show it, and − puts a layer back.")
    is_inside = depth_of(hint.layer, hint.box) > 0
    return Sentences(Message("Look at the pink line."), peeled if is_inside else None)


def _slip(hint: Hint, wrong: int) -> Text:
    if hint.verb == "restore" and hint.is_veiled:
        return Message("You have removed a cube that must stay. Its layer is shown flat.")
    if hint.is_veiled:
        return Message("You have kept a cube that must go. Its layer is shown flat.")
    if hint.verb == "restore":
        return Plural(
            "The ringed cube was wrongly removed. Put it back in the flat layer.",
            "The ringed cubes were wrongly removed. Put them back in the flat layer.",
            wrong,
        )
    return Plural(
        "The ringed cube is not part of the sculpture. Take its mark off.",
        "The ringed cubes are not part of the sculpture. Take their marks off.",
        wrong,
    )


def _on_line(carving: Carving, hint: Hint) -> Text:
    count = carving.counts.shown[hint.step.lines[0]]
    if count == 0:
        return Message("The pink line’s count is 0, so light must pass. Clear it.")
    if hint.step.keeps:
        return Plural(
            "The pink line’s count is {count}, and it has just {count} cube left. Keep it.",
            "The pink line’s count is {count}, and it has just {count} cubes left. Keep them all.",
            count,
        )
    return Plural(
        "The pink line’s count is {count}, and you have kept {count} cube of it. Clear the rest.",
        "The pink line’s count is {count}, and you have kept {count} cubes of it. Clear the rest.",
        count,
    )


def _on_layer(carving: Carving, hint: Hint, ringed: int) -> Text:
    tallies = map(carving.tally, hint.step.lines)
    if hint.step.keeps:
        return Plural(
            "The pink lines must lose {number} more, all on blue lines. "
            "The blue lines can lose only {number}, so keep their ringed cube.",
            "The pink lines must lose {number} more, all on blue lines. "
            "The blue lines can lose only {number}, so keep their ringed cubes.",
            ringed,
            number=sum(it.left - (it.wanted or 0) for it in tallies),
        )
    return Plural(
        "The pink lines must keep {number} more, all on blue lines. "
        "The blue lines can keep only {number} more, so remove their ringed cube.",
        "The pink lines must keep {number} more, all on blue lines. "
        "The blue lines can keep only {number} more, so remove their ringed cubes.",
        ringed,
        number=sum((it.wanted or 0) - it.kept for it in tallies),
    )
