"""Lists a student's questions. Once they are finished, this summary has the link to hand in."""

from shapeshadow.exercises.rules import Attempt
from shapeshadow.exercises.titles import question_title
from shapeshadow.kit.errors import quoted
from shapeshadow.protocol import Services
from shapeshadow.text import Label, Message, Plural, Sentences, Text, Verbatim
from shapeshadow.ui.dialog import Dialog, confirmation
from shapeshadow.ui.fields import text_field
from shapeshadow.ui.icons import icon
from shapeshadow.ui.local_links import local_link_warning
from shapeshadow.ui.markup import Child, Markup, el, fragment
from shapeshadow.ui.qr import qr_on_screen
from shapeshadow.ui.widgets import button, unseen

from ..sets.words import title_of
from .assignment import Assignment
from .words import NO_ANSWER, NO_NAME, how_far, student_name
from .work import LONGEST_NAME, StudentWork

_START_AGAIN, _REMOVE_MINE = Message("Start again"), Message("Remove my answers")

_HAND_IN = Label("verb", "Hand in")
_NOT_YET = Label("answer to “Hand in now?”", "Not yet")
_CHANGE_NAME = Message("Change my name")
_ADD_NAME = Message("Add your name before you send")
_WHY_A_NAME = Message("Without it, your teacher cannot tell whose answers these are.")
_NO_MARKS = Message("Your teacher gets your marks from the link.")


def name_field(work: StudentWork, label: Text, note: Text) -> Markup:
    return text_field("name", label, work.name, note, maxlength=LONGEST_NAME)


def someone_else_button(cls: str | None = None) -> Markup:
    return button("someone-else", Message("Start as someone else"), "new", cls=cls)


def unfinished_list(assignment: Assignment, work: StudentWork) -> Markup:
    has_blanks = work.answered < assignment.question_set.length
    onward = button("next", Label("verb", "Continue"), "play", cls="primary")
    hand_in = button("hand-in", _HAND_IN, "share", cls=None if has_blanks else "primary")
    return fragment(
        el("p.how-far", how_far(work, assignment.question_set)),
        _marks(assignment, work),
        el("div.one-column", onward if has_blanks else None, hand_in, someone_else_button("quiet")),
    )


def hand_in_dialog(assignment: Assignment, work: StudentWork) -> Dialog:
    attempts = assignment.attempts(work)
    blanks = sum(not attempt.is_begun for attempt in attempts)
    halves = len(attempts) - blanks - work.answered
    left = Plural("{count} question has no answer.", "{count} questions have no answer.", blanks)
    begun = Plural(
        "{count} answer is unfinished, and will be marked as it is.",
        "{count} answers are unfinished, and will be marked as they are.",
        halves,
    )
    final = Message("Handing in locks your answers, and gives you a link to send to your teacher.")
    no_name = None if work.plain_name else Message("You have given no name. You can add it next.")
    words = Sentences(no_name, left if blanks else None, begun if halves else None, final)
    return _asking(Message("Hand in now?"), words, "hand-in-confirmed", _HAND_IN)


def start_again_dialog() -> Dialog:
    words = Message("You get the same questions, as a new try. This try and its link stay.")
    return _asking(_START_AGAIN, words, "again-confirmed", _START_AGAIN)


def rename_dialog() -> Dialog:
    """The next student must not put their name on a classmate's answers by mistake."""
    question = Message("Are these your own answers?")
    words = Message("They are finished. To give your own, press “Start as someone else”.")
    return confirmation(question, words, "rename-confirmed", _CHANGE_NAME)


def _asking(title: Text, words: Text, command: str, yes: Text) -> Dialog:
    buttons = button("close", _NOT_YET), button(command, yes, cls="primary")
    return Dialog(title, fragment(el("p", words), el("div.button-row", buttons)))


def remove_dialog(work: StudentWork) -> Dialog:
    gone = Message("The answers of {name} will go, for good.", name=quoted(student_name(work)))
    unsent = Message("Send your link first, because it goes too.")
    return confirmation(
        _REMOVE_MINE, Sentences(gone, unsent), "remove-confirmed", Message("Remove")
    )


def summary(assignment: Assignment, work: StudentWork, link: str) -> Markup:
    who = (
        el("strong", Verbatim(work.plain_name) if work.plain_name else NO_NAME),
        button("rename", _CHANGE_NAME if work.plain_name else _ADD_NAME, cls="quiet"),
    )
    has_field = assignment.is_naming or not (work.plain_name or assignment.is_visit)
    how = Message(
        "Send your link to your teacher, or let them scan this code. The app sends nothing."
    )
    afresh = button("again", _START_AGAIN, cls="quiet"), button("remove", _REMOVE_MINE, cls="quiet")
    return fragment(
        name_field(work, _ADD_NAME, _WHY_A_NAME) if has_field else el("div.button-row", who),
        el("p.summary-score", _score(assignment, work)),
        None if assignment.shows_marks else el("p", _NO_MARKS),
        el(
            "div.hand-in",
            button("share", Message("Copy or send"), "share", cls="primary"),
            el("p.note", how),
            qr_on_screen(link),
            local_link_warning(link),
            data_hand_in=link,
        ),
        someone_else_button(),
        _marks(assignment, work) if assignment.shows_marks else None,
        None if assignment.is_sealed else el("div.button-row", afresh),
    )


def share_summary(assignment: Assignment, work: StudentWork, services: Services) -> None:
    name = [Verbatim(work.plain_name)] if work.plain_name else []
    lines = [title_of(assignment.question_set), *name]
    services.share(Message("Send this to your teacher"), lines, assignment.hand_in_of(work).route)


def _score(assignment: Assignment, work: StudentWork) -> Text:
    total = assignment.question_set.length
    score = Message("{done} of {total} answered.", done=work.answered, total=total)
    if assignment.shows_marks:
        right = sum(it.is_checked and it.is_right for it in assignment.attempts(work))
        score = Message("{right} of {goal} correct.", right=right, goal=total)
    again = Message("This is try {round} at the whole set.", round=work.round)
    return Sentences(score, again if work.round > 1 else None)


def _marks(assignment: Assignment, work: StudentWork) -> Markup:
    def line(index: int, attempt: Attempt) -> Markup:
        review = el(
            "button",
            el("b", index + 1),
            el("span", question_title(attempt)),
            _mark(attempt),
            icon("forward"),
            type="button",
            disabled=not assignment.can_open(attempt, work),
            data_command="review",
            data_question=index,
        )
        return el("li", review)

    return el("ol.marks", (line(*each) for each in enumerate(assignment.attempts(work))))


def _mark(attempt: Attempt) -> Child:
    if attempt.is_in_test and attempt.is_filled_in:
        return el("strong", Label("a question", "Answered"))
    if not attempt.is_checked:
        return el("small", Label("an answer", "Unfinished") if attempt.is_begun else NO_ANSWER)
    if attempt.is_right:
        return icon("tick"), unseen(Message("Correct"))
    return icon("cross"), unseen(Message("Not this time"))
