"""In the editor a teacher names a set, and adds, swaps, rewords and removes its questions."""

from contextlib import suppress
from typing import NamedTuple

from shapeshadow.exercises.boards import level_of
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press, command_of, index_of
from shapeshadow.protocol.page import Task
from shapeshadow.text import Message, Plural, Sentences, Text
from shapeshadow.ui.dialog import Dialog, confirmation
from shapeshadow.ui.markup import el

from ..layouts import look_in_settings
from ..typed import cut_to_a_title, read_title
from ..ways import TEACH_ROUTE
from .cards import card_heading
from .checking import checking, checking_link
from .choosing import Order
from .draft import Draft
from .links import PREFIX, name_of, read_link
from .looks import outdated_wordings, without_outdated_wordings
from .question_set import NUMBERS, QuestionSet, SetQuestion, read_wording
from .saved import forget, is_given_out, latest_version, save
from .words import WORDING, before_a_change, title_of

DELETE_SET = Message("Delete the set")


class Editor(NamedTuple):
    draft: Draft
    typed_title: str
    order: Order = Order()
    rewording: int | None = None
    """The question with this index has its field for a wording open."""
    typed_wording: str = ""
    problem: Text | None = None
    """This says what is wrong with the last order for more questions."""
    past: tuple[QuestionSet, ...] = ()
    """Undo goes back to the questions and the look of each of these, from the last."""
    in_doubt: Input | None = None
    """The teacher is being asked whether to go ahead with this input."""

    def remembering(self, old: QuestionSet) -> "Editor":
        return self._replace(past=(*self.past, old), rewording=None)

    @property
    def undone(self) -> QuestionSet:
        before = self.past[-1]
        now = self.draft.question_set
        return now._replace(questions=before.questions, layout=before.layout, style=before.style)

    def too_long(self) -> dict[str, Text]:
        """Names each open field whose text the set cannot take, with the reason."""
        typed = {"title": (read_title, self.typed_title)}
        if self.rewording is not None:
            typed["wording"] = read_wording, self.typed_wording
        problems = {}
        for field, (read, text) in typed.items():
            try:
                read(text)
            except PuzzleError as error:
                problems[field] = error.cause
        return problems

    def shorten_first(self) -> Text:
        assert self.rewording is not None
        return Message(
            "Shorten the wording of question {number} first. It is not saved.",
            number=self.rewording + 1,
        )


def prepare(detail: str, services: Services) -> Task | None:
    if not detail.startswith(PREFIX):
        return checking_link(detail, services)
    return checking(latest_version(read_link(detail), services))


def open_editor(detail: str, services: Services) -> Editor:
    if not detail:
        return Editor(Draft(QuestionSet.new(services), services), "")
    latest = latest_version(read_link(detail), services)
    return Editor(Draft(latest.checked() if latest.questions else latest, services), latest.title)


def caught_up(editor: Editor, _: Services) -> Editor:
    """What is being typed stays, unless another tab has changed that very part."""
    old = editor.draft.question_set
    if not editor.draft.catch_up():
        return editor
    new = editor.draft.question_set
    title = editor.typed_title if new.title == old.title else new.title
    if new.questions == old.questions:
        return editor._replace(typed_title=title)
    return Editor(editor.draft, title, editor.order)


def reply(shown: Editor, event: Input, services: Services) -> Reply[Editor]:
    has_changed = (editor := caught_up(shown, services)) is not shown
    in_doubt, editor = editor.in_doubt, editor._replace(in_doubt=None, problem=None)
    if in_doubt and command_of(event) == "change-confirmed":
        return _act_on(editor, in_doubt, services)
    if has_changed and isinstance(event, Press) and "question" in event.target:
        return Reply(editor)  # The question that was pressed may have moved, or gone.
    if isinstance(event, Press) and (problem := editor.too_long().get("wording")):
        services.ask(Dialog(WORDING, el("p", Sentences(editor.shorten_first(), problem))))
        return Reply(editor)
    if dialog := _warning(editor, event, services):
        services.ask(dialog)
        return Reply(editor._replace(in_doubt=event))
    return _act_on(editor, event, services)


def _warning(editor: Editor, event: Input, services: Services) -> Dialog | None:
    """Asks before a change to the questions that students have, or one that costs a wording."""
    old, outdated = editor.draft.question_set, []
    changes_questions = command_of(event) in {"add", "swap", "remove", "move-up"}
    if command_of(event) == "undo" and editor.past:
        changes_questions = name_of(editor.undone) != name_of(old)
    if (new := _with_choice(old, event, services)) != old:
        changes_questions, outdated = name_of(new) != name_of(old), outdated_wordings(old, new)
    is_in_use = changes_questions and is_given_out(old, services)
    return before_a_change(is_in_use, outdated) if is_in_use or outdated else None


def _act_on(editor: Editor, event: Input, services: Services) -> Reply[Editor]:
    old = editor.draft.question_set
    if (new := _with_choice(old, event, services)) != old:
        editor.draft.change(without_outdated_wordings(old, new))
        return Reply(editor.remembering(old) if new.look != old.look and old.questions else editor)
    match event:
        case Edit():
            return Reply(_edited(editor, event))
        case Press({"command": command, "question": _} as target):
            index = index_of(target, "question", len(editor.draft.attempts))
            if index is not None and not editor.draft.is_growing:
                return _on_question(editor, command, index)
        case Press({"command": command}):
            try:
                return _on_set(editor, command, services)
            except PuzzleError as error:
                return Reply(editor._replace(problem=error.cause))
    return Reply(editor)


def _edited(editor: Editor, edit: Edit) -> Editor:
    """A field keeps what was typed, even if the set cannot take it."""
    draft, index = editor.draft, editor.rewording
    old = draft.question_set
    match edit:
        case Edit("title", title):
            with suppress(PuzzleError):
                draft.change(old._replace(title=read_title(title)))
            return editor._replace(typed_title=title)
        case Edit("wording", text) if index is not None:
            with suppress(PuzzleError):
                reworded = old.questions[index]._replace(wording=read_wording(text))
                draft.replace_question(index, reworded)
            return editor._replace(typed_wording=text)
        case Edit("count", count):
            return editor._replace(order=editor.order._replace(typed_count=count))
        case Edit(field, value) if field.startswith("tick-"):
            order = editor.order.with_tick(field.removeprefix("tick-"), bool(value))
            return editor._replace(order=order)
    return editor


def _with_choice(old: QuestionSet, event: Input, services: Services) -> QuestionSet:
    match event:
        case Edit("purpose", purpose):
            return old._replace(is_test=purpose == "test", shows_marks=False)
        case Edit("shows-marks", is_on) if old.is_test:
            return old._replace(shows_marks=bool(is_on))
        case Press({"command": "match-settings"}):
            layout, style = look_in_settings(services)
            return old._replace(layout=layout, style=style)
    return old


def _on_question(editor: Editor, command: str, index: int) -> Reply[Editor]:
    draft = editor.draft
    old, level, number = draft.question_set, level_of(draft.attempts[index]), index + 1
    match command:
        case "swap" if level.dealt:
            draft.replace_question(index, SetQuestion(draft.new_question(level).source))
            said = Message("Question {number} is swapped for another.", number=number)
            return Reply(editor.remembering(old), say=said)
        case "remove":
            draft.change(old.spliced(index, index + 1))
            said = Message("Question {number} is removed.", number=number)
            return Reply(editor.remembering(old), say=said, focus="[data-command=undo]")
        case "move-up" if index:
            draft.change(
                old.spliced(index - 1, index + 1, *old.questions[index - 1 : number][::-1])
            )
            return Reply(editor.remembering(old), focus=card_heading(index - 1))
        case "reword" if index != editor.rewording:
            opened = editor.remembering(old)._replace(
                rewording=index, typed_wording=old.questions[index].wording
            )
            return Reply(opened, focus="#wording-field")
    return Reply(editor._replace(rewording=None), focus=card_heading(index))


def _on_set(editor: Editor, command: str, services: Services) -> Reply[Editor]:
    draft = editor.draft
    old = draft.question_set
    match command:
        case "add" if not draft.progress:
            draft.add(levels := editor.order.levels())
            said = Plural("Adding {count} question.", "Adding {count} questions.", len(levels))
            return Reply(editor.remembering(old), say=said, focus="#questions-title")
        case "undo" if editor.past and not draft.progress:
            draft.change(editor.undone)
            undone = editor._replace(past=editor.past[:-1], rewording=None)
            return Reply(undone, say=Message("Undone."))
        case "keep" | "to-workbench":
            draft.change(old)
        case "duplicate" if not draft.progress:
            title = cut_to_a_title(Message("Copy of {title}", title=title_of(old)))
            save(copy := old._replace(number=services.rng.below(NUMBERS), title=title), services)
            opened = Editor(Draft(copy, services), copy.title)
            return Reply(opened, focus="#title-field")
        case "delete":
            consequence = Message("It will go for good. Its links and its results still work.")
            services.ask(confirmation(DELETE_SET, consequence, "delete-confirmed", DELETE_SET))
        case "delete-confirmed":
            forget(old, services)
            services.go(TEACH_ROUTE)
    return Reply(editor)
