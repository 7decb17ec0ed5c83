"""Shows wrong answers as pictures: the commonest one to a question, or all of a student's."""

from collections.abc import Sequence

from shapeshadow.exercises.rules import Attempt
from shapeshadow.text import Message, Plural, Sentences, Text
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button

from ..assignments.words import NO_ANSWER, name_and_try
from ..sets.cards import answer_figure, question_card
from .table import Row, Tally
from .wordings import as_asked

DELETE_ROW = Message("Delete this row")


def row_name(row: Row) -> Text:
    return row.told_apart(name_and_try(row.hand_in.name, row.hand_in.round))


def tally_card(index: int, attempt: Attempt, tally: Tally) -> Markup:
    commonest = None
    for entries, count in tally.wrong.most_common(1):
        caption: Text = Message("Commonest wrong answer: {count} gave it", count=count)
        if count == 1:
            is_only = len(tally.wrong) == 1
            caption = (
                Message("The one wrong answer")
                if is_only
                else Message("One of the wrong answers. No two are alike.")
            )
        commonest = answer_figure(attempt, entries, caption, is_wrong=True)
    right = Message(
        "{right} of {goal} correct.", right=tally.right, goal=tally.right + tally.missed
    )
    blank = Plural("{count} gave no answer.", "{count} gave no answer.", tally.blank)
    counts = el("p", el("strong", Sentences(right, blank if tally.blank else None)))
    return question_card(index, as_asked(attempt), counts, beside_key=commonest)


def answers_dialog(row: Row, questions: Sequence[Attempt]) -> Dialog:
    def card(index: int) -> Markup:
        attempt, entries = as_asked(questions[index]), row.answers[index]
        if entries is None:
            return question_card(index, attempt, el("p", el("strong", NO_ANSWER)))
        given = answer_figure(attempt, entries, Message("Their answer"), is_wrong=True)
        return question_card(index, attempt, beside_key=given)

    missed = [index for index, mark in enumerate(row.marks) if not mark]
    score = Message("{right} of {goal} correct.", right=row.right, goal=len(questions))
    delete = button("delete-row", DELETE_ROW, cls="quiet danger", data_row=row.hand_in.key)
    cards = el("ol.question-cards.theme-exercises", map(card, missed)) if missed else None
    return Dialog(row_name(row), fragment(el("div.panel-top", el("p", score), delete), cards))
