"""Draws the editor: the set's name and its ways out, its questions, and the means to add more."""

from collections.abc import Mapping

from shapeshadow.exercises.boards import level_of
from shapeshadow.exercises.rules import Attempt
from shapeshadow.protocol import Services
from shapeshadow.text import Label, Message, Plural, Sentences, Text, cached_per_language
from shapeshadow.ui.fields import choices, switch, text_field
from shapeshadow.ui.lasting import lasting
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, icon_button, link_button, submit_button

from ..layouts import offer_to_match
from .cards import question_card
from .editor import DELETE_SET, Editor
from .links import write_link
from .looks import differs
from .question_set import MOST_QUESTIONS
from .saved import is_saved
from .words import (
    NO_PROOF,
    PRACTICE,
    TEST,
    WORDING,
    WORDING_NOTE,
    marking_of,
    size_of,
)

_SAVED = Message("Every change is saved on this device.")
_SHOW_MARKS = (
    Message("Show marks on handing in"),
    Message("Whoever is done first then sees the correct answers."),
)


def draw(editor: Editor, services: Services) -> Markup:
    too_long = editor.too_long()
    about = _about(editor, too_long, services)
    if not _is_empty(editor):
        questions = _questions(editor, too_long.get("wording"))
        return el("div.set-editor", about, questions, _adding(editor))
    # A typed title saves the set. Its buttons then come last, so that no field moves.
    is_kept = is_saved(editor.draft.question_set, services)
    return el(
        "div.set-editor.empty", about, _adding(editor), _keeping(is_kept) if is_kept else None
    )


def _is_empty(editor: Editor) -> bool:
    return not (editor.draft.question_set.questions or editor.draft.is_growing or editor.past)


def _not_saved(problem: Text | None) -> Markup | None:
    return alert(problem and Sentences(problem, Message("It is not saved until it is shorter.")))


def _about(editor: Editor, too_long: Mapping[str, Text], services: Services) -> Markup:
    chosen = editor.draft.question_set
    purposes = {"practice": PRACTICE, "test": TEST}
    marking = Sentences(marking_of(chosen), NO_PROOF if chosen.is_test else None)
    is_ready = chosen.questions and not (editor.draft.is_growing or too_long)
    is_kept = is_saved(chosen, services)
    saved = Sentences(None if too_long else _SAVED)
    note = saved if services.is_saving else Message("Changes are not being saved.")
    return el(
        "section.flat",
        text_field("title", Message("Title"), editor.typed_title, note),
        _not_saved(too_long.get("title")),
        choices(
            "purpose", Message("Use it as"), purposes, "test" if chosen.is_test else "practice"
        ),
        switch("shows-marks", *_SHOW_MARKS, chosen.shows_marks) if chosen.is_test else None,
        el("p.note", marking),
        _ways_out(write_link(chosen)) if is_ready else None,
        alert(editor.shorten_first()) if "wording" in too_long else None,
        offer_to_match(chosen.layout, chosen.style, services),
        _changed_by_look(editor),
        _keeping(is_kept) if not _is_empty(editor) and (chosen.questions or is_kept) else None,
    )


def _ways_out(link: str) -> Markup:
    return el(
        "div.one-column",
        link_button(f"#/hand-out/{link}", Message("Link and QR code"), "share", cls="primary"),
        el(
            "div.other-ways",
            link_button(f"#/print/{link}", Message("On paper"), "print"),
            link_button(f"#/projector/{link}", Message("On a projector"), "present"),
            link_button(f"#/results/{link}", Message("Results"), "records"),
        ),
    )


def _keeping(is_kept: bool) -> Markup:
    if not is_kept:
        return button("keep", Message("Save it with my sets"), "download", cls="quiet")
    return el(
        "div.button-row.keeping",
        button("duplicate", Message("Make a copy"), cls="quiet"),
        button("delete", DELETE_SET, cls="quiet danger"),
    )


def _questions(editor: Editor, wording_problem: Text | None) -> Markup:
    chosen = editor.draft.question_set
    cards = (_card(editor, *each, wording_problem) for each in enumerate(editor.draft.attempts))
    undo = button("undo", Label("verb", "Undo"), "undo") if editor.past else None
    return el(
        "section.set-questions",
        el("div.panel-top", el("h2", size_of(chosen), id="questions-title", tabindex=-1), undo),
        el("ol.question-cards", cards),
    )


def _card(editor: Editor, index: int, attempt: Attempt, wording_problem: Text | None) -> Markup:
    if index != editor.rewording:
        return _shut_card(index, attempt, attempt.question.task)
    wording = text_field("wording", WORDING, editor.typed_wording, WORDING_NOTE)
    rewording = fragment(wording, _not_saved(wording_problem))
    return question_card(index, attempt, rewording, _tools(index, attempt, is_open=True))


@cached_per_language(MOST_QUESTIONS)
def _shut_card(index: int, attempt: Attempt, _task: Text) -> Markup:
    """The task is part of the key, because two attempts are equal whatever their wordings."""
    return lasting(question_card(index, attempt, _tools(index, attempt, is_open=False)))


def _tools(index: int, attempt: Attempt, is_open: bool) -> Markup:
    swap = button(
        "swap",
        Label("verb: for another question", "Swap"),
        "shuffle",
        cls="quiet",
        data_question=index,
    )
    return el(
        "div.button-row",
        swap if level_of(attempt).dealt else None,
        icon_button("reword", WORDING, "pencil", data_question=index, aria_expanded=is_open),
        icon_button(
            "move-up", Message("Move it up"), "up", data_question=index, disabled=not index
        ),
        icon_button("remove", Message("Remove"), "bin", data_question=index),
    )


def _adding(editor: Editor) -> Markup:
    chosen = editor.draft.question_set
    add = Message("Add questions")
    own = Message("Make your own")
    return el(
        "form.flat",
        el("h2", add),
        editor.order.draw(),
        alert(editor.problem),
        el(
            "div.button-row",
            submit_button("add", add, "new", cls=None if chosen.questions else "primary"),
            link_button("#/workbench", own, "cube", cls="quiet", data_command="to-workbench"),
        ),
        id="adding",
    )


def _changed_by_look(editor: Editor) -> Markup:
    """If the last change was one of layout or style, this says what it did to the questions."""
    new, changed = editor.draft.question_set, 0
    if editor.past and editor.past[-1].look != new.look and not editor.draft.progress:
        changed = sum(differs(question, editor.past[-1], new) for question in new.questions)
    words = Plural(
        "With this choice, {count} question has another solid or answer.",
        "With this choice, {count} questions have other solids or answers.",
        changed,
    )
    news = el("div.done.panel-top", el("p", words), button("undo", Label("verb", "Undo"), "undo"))
    return el("div", news if changed else None, role="status")
