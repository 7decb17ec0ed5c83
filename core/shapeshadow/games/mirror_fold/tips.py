"""Teaches each kind of fold in three pictured tips."""

from shapeshadow.kit.grid import Size
from shapeshadow.protocol import Tip
from shapeshadow.text import Message

from .rules import MirrorState
from .view import sketch

_SIZE = Size(5, 5)
_MARKS = frozenset({(0, 1), (1, 2), (3, 0), (4, 3)})


def how_to_play(state: MirrorState) -> list[Tip]:
    goal = Message(
        "Imagine folding the sheet along the dashed line. Every mark must land on another mark."
    )
    task = Message(
        "Square marks are locked, and lie on both sides. Tap to add their reflections, and no more."
    )
    if state.fold == "axis":
        detail, marks = Message("A square on the fold is its own reflection."), {(2, 2)}
    elif state.fold == "cross":
        detail, marks = Message("With two folds, a mark can need three reflections."), {(0, 1)}
    else:
        detail = Message("A diagonal fold turns a row into a column.")
        marks = {(0, 1), (0, 2), (0, 3)}
    example = MirrorState(state.fold, _SIZE, _MARKS)
    return [
        Tip(goal, sketch(example)),
        Tip(task, sketch(example, "missing")),
        Tip(detail, sketch(MirrorState(state.fold, _SIZE, frozenset(marks)))),
    ]
