"""Holds all that Mirror Fold says."""

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.protocol import Action
from shapeshadow.protocol.game import against_par
from shapeshadow.text import Message, Plural, Sentences, Spoken, Text, places

from .hints import Hint
from .pictures import PICTURES
from .rules import MirrorState, standing


def prompt(state: MirrorState) -> Text:
    return _spare_marks(state) or Message("Add every missing reflection.")


def _fold(state: MirrorState) -> Text:
    middle = counted_from_1((state.size.rows // 2, state.size.columns // 2))
    return {
        "axis": Message("The sheet folds along column {column}.", **middle),
        "cross": Message("The sheet folds along column {column} and row {row}.", **middle),
        "diag": Message("The sheet folds along the diagonal from the top left."),
        "anti": Message("The sheet folds along the diagonal from the top right."),
    }[state.fold]


def _spare_marks(state: MirrorState) -> Text | None:
    """Says why a picture that may look finished has not won."""
    if state.missing or not state.spare:
        return None
    return Plural(
        "Every reflection is there, but {count} mark of yours is extra. Find it, and clear it.",
        "Every reflection is there, but {count} marks of yours are extra. Find and clear them.",
        len(state.spare),
    )


def narrate(before: MirrorState, action: Action, after: MirrorState) -> Text:
    if after is before:
        return Message("That mark is locked.")
    cell = int(action[1]), int(action[2])
    if cell in after.added:
        change = Message("Marked row {row}, column {column}.", **counted_from_1(cell))
    else:
        change = Message("Cleared row {row}, column {column}.", **counted_from_1(cell))
    return Sentences(Spoken(change), _spare_marks(after))


def describe(state: MirrorState) -> Text:
    return Sentences(
        Message("Rows: {rows}. Columns: {columns}.", **state.size._asdict()),
        _fold(state),
        Message("Locked marks: {squares}.", squares=places(state.locked)),
        Message("Your marks: {squares}.", squares=places(state.added)),
    )


def verdict(state: MirrorState) -> Text:
    if standing(state).status == "won":
        return Sentences(
            _caption(state),
            None if state.is_relaxed else against_par(state.moves, len(state.needed)),
        )
    missing = Plural("{count} mark is missing.", "{count} marks are missing.", len(state.missing))
    spare = Plural(
        "{count} mark is in the wrong place.",
        "{count} marks are in the wrong place.",
        len(state.spare),
    )
    return Sentences(
        Message("Out of moves."), missing if state.missing else None, spare if state.spare else None
    )


def _caption(state: MirrorState) -> Text:
    marks = state.locked | state.added
    captions = (picture.caption for picture in PICTURES[state.fold] if picture.marks == marks)
    return next(captions, Message("A perfect fold."))


def explain_hint(_: MirrorState, hint: Hint) -> Text:
    square, partners = counted_from_1(hint.cell), places(hint.partners)
    if hint.is_missing:
        return Message(
            "Mark row {row}, column {column}. This locked mark folds onto it: {partners}.",
            partners=partners,
            **square,
        )
    if hint.partners:
        return Message(
            "Clear row {row}, column {column}. No mark is locked where it folds to: {partners}.",
            partners=partners,
            **square,
        )
    return Message(
        "Clear row {row}, column {column}. It is on the fold, so no locked mark lands there.",
        **square,
    )
