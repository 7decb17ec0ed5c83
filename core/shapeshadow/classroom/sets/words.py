"""Names a set and its questions, on every page that has one."""

from collections.abc import Sequence

from shapeshadow.text import Label, Message, Plural, Sentences, Text, Verbatim, all_of
from shapeshadow.ui.dialog import Dialog, confirmation

from .links import write_link
from .question_set import QuestionSet

PRACTICE, TEST = Label("a set of questions", "Practice"), Label("a set of questions", "Test")
WORDING, WORDING_NOTE = (
    Message("Your own wording"),
    Message("It takes the place of the usual question, so say what to do."),
)
NO_PROOF = Message(
    "There is no server, so nothing here is proof: a student can find the answers in the app, or "
    "hand in under any name."
)


def title_of(question_set: QuestionSet) -> Text:
    return Verbatim(question_set.title) if question_set.title else Message("Three views")


def size_of(question_set: QuestionSet, to_come: int = 0) -> Text:
    size = Plural("{count} question", "{count} questions", question_set.length + to_come)
    return beside(TEST if question_set.is_test else PRACTICE, size)


def marking_of(question_set: QuestionSet) -> Text:
    if not question_set.is_test:
        return Message("Each question has one try, and is marked and explained at once.")
    if question_set.shows_marks:
        return Message("Answers can be changed, and are marked only when they are handed in.")
    return Message("Answers can be changed until they are handed in. The teacher gets the marks.")


def beside(first: Text, second: Text) -> Text:
    return Message("{mode} · {level}", mode=first, level=second)


def position(index: int, total: int) -> Text:
    return Message("Question {number} of {total}", number=index + 1, total=total)


def back_to_set(question_set: QuestionSet) -> tuple[str, Text]:
    return f"#/assign/{write_link(question_set)}", title_of(question_set)


def before_a_change(is_given_out: bool = True, outdated: Sequence[int] = ()) -> Dialog:
    """Says what a change does to students' links, and to the wordings at these indexes."""
    for_students = Message(
        "The changed set gets a new link, and a new table of results. Students with the old link "
        "keep the old questions, and their hand-ins go into the old table."
    )
    for_wordings = Plural(
        "Question {numbers} would get another solid or answer, and so lose your wording.",
        "Questions {numbers} would get other solids or answers, and so lose your wordings.",
        len(outdated),
        numbers=all_of(index + 1 for index in outdated),
    )
    question = Message("Change a set that students may have?")
    return confirmation(
        question if is_given_out else Message("Change a question that you reworded?"),
        Sentences(for_students if is_given_out else None, for_wordings if outdated else None),
        "change-confirmed",
        Message("Change it"),
    )
