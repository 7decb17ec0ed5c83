"""Marks a part of an answer as correct or wrong. A verdict of `None` leaves it unmarked."""

from shapeshadow.text import Label, Sentences, Text
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup

_CORRECT, _WRONG = Label("an answer", "correct"), Label("an answer", "wrong")


def tone(verdict: bool | None) -> str | None:
    return None if verdict is None else "is-right" if verdict else "is-wrong"


def mark(verdict: bool | None) -> Markup | None:
    return None if verdict is None else icon("tick" if verdict else "cross")


def judged(name: Text, verdict: bool | None) -> Text:
    return name if verdict is None else Sentences(name, _CORRECT if verdict else _WRONG)


def corrected(right: Text, yours: Text) -> Text:
    """Says what a square or a line should hold, and what the student put there."""
    return with_details([right, Label("a square or a line", "corrected from {yours}", yours=yours)])
