"""A card shows a teacher one question with its key."""

from shapeshadow.exercises.previews import answer_picture, question_picture
from shapeshadow.exercises.question import Building, Entries, Grids, Numbers
from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.titles import question_title
from shapeshadow.text import Message, Text
from shapeshadow.ui.markup import Child, Markup, el

_SIZES = {Numbers: "low", Grids: "high", Building: "highest"}


def question_card(index: int, attempt: Attempt, *below: Child, beside_key: Child = None) -> Markup:
    question = attempt.question
    key = answer_figure(attempt, question.answer, Message("Answer"))
    return el(
        "li.panel.question-card",
        el("h3", el("b", index + 1), " ", question_title(attempt), tabindex=-1),
        el("p", question.task, " ", el("small", question.rule)),
        question_picture(attempt),
        el("div.answers", key, beside_key, cls=_SIZES.get(type(question.form))),
        *below,
        data_question=index,
    )


def answer_figure(
    attempt: Attempt, entries: Entries, caption: Text, is_wrong: bool = False
) -> Markup:
    picture = answer_picture(attempt, entries)
    return el("figure", el("figcaption", caption), picture, cls="wrong" if is_wrong else "right")


def prepare_card(attempt: Attempt) -> None:
    """Draws a card's pictures ahead, in a step of their own. They are cached for the page."""
    question_picture(attempt)
    answer_picture(attempt, attempt.question.answer)


def card_heading(index: int) -> str:
    return f'.question-card[data-question="{index}"] h3'
