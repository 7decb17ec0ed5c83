"""This page shows a set on a projector, one question at a time. Nothing is stored."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.course import marked
from shapeshadow.exercises.rules import Attempt
from shapeshadow.play.frame import RESULT, draw_result
from shapeshadow.play.run import Run
from shapeshadow.play.turns import history_command, take_turn
from shapeshadow.protocol import Reply, Services, Turnable
from shapeshadow.protocol.inputs import Input, Key, command_of, is_held_key
from shapeshadow.text import Message
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import CURSOR, button, icon_button

from ..clicker import CLICKER_KEYS, blank_screen, blanking
from ..question_frame import question_frame
from .links import set_to_show, write_link
from .question_set import QuestionSet
from .words import position

_KEYS = {"n": "next", "PageDown": "next", "PageUp": "previous", "r": "flip"}
_KEYS_IN_WORDS = Message("R shows and hides the answer. B blanks the screen.")


class Slide(NamedTuple):
    question_set: QuestionSet
    on_show: int
    begun: Mapping[int, Run] = {}
    """What the class has entered for each question stays while other questions are on show."""
    revealed: Run | None = None
    """This is on show if the teacher asked for the answer, and nobody gave it."""
    is_blank: bool = False

    @property
    def question(self) -> Attempt:
        return self.question_set.attempt(self.question_set.questions[self.on_show])

    @property
    def run(self) -> Run:
        return self.revealed or self.begun.get(self.on_show) or _start(self.question)

    def with_run(self, run: Run) -> "Slide":
        if self.revealed:
            return self._replace(revealed=run)
        return self._replace(begun={**self.begun, self.on_show: run})


def _start(attempt: Attempt) -> Run:
    return Run.start(EXERCISES, attempt, EXERCISES.boards.level_of(attempt))


def open_slide(detail: str, _: Services) -> Slide:
    link, _slash, number = detail.partition("/")
    question_set = set_to_show(link)
    indexes = {str(index + 1): index for index in range(question_set.length)}
    return Slide(question_set, indexes.get(number, 0))


def address(slide: Slide) -> str:
    return f"{write_link(slide.question_set)}/{slide.on_show + 1}"


def reply(slide: Slide, event: Input, _: Services) -> Reply[Slide]:
    if blank := blanking(slide.is_blank, event):
        return Reply(slide._replace(is_blank=blank.ui), say=blank.say)
    command = _KEYS.get(event.name) if isinstance(event, Key) else command_of(event)
    if command and is_held_key(event):
        return Reply(slide)
    if command in {"previous", "next"}:
        index = slide.on_show + (1 if command == "next" else -1)
        is_in_set = index in range(slide.question_set.length)
        return _show(slide._replace(on_show=index, revealed=None)) if is_in_set else Reply(slide)
    if command in {"reveal", "flip"} and not slide.run.standing.over:
        solved = replace(slide.question, entries=slide.question.question.answer, is_checked=True)
        return _show(slide._replace(revealed=_start(solved)))
    if command in {"again", "flip"}:
        is_given = slide.revealed is None
        return _show(
            slide.with_run(_start(slide.question)) if is_given else slide._replace(revealed=None)
        )
    turn = take_turn(slide.run, event, history_command(event))
    return Reply(slide.with_run(turn.run), say=turn.spoken, focus=turn.focus)


def _show(slide: Slide) -> Reply[Slide]:
    if slide.run.standing.over:
        return Reply(slide, focus=RESULT)
    return Reply(slide, say=EXERCISES.wording.describe(slide.run.state), focus=CURSOR)


def turntable(slide: Slide, _: Services) -> Turnable | None:
    return EXERCISES.view.turntable(slide.run.scene)


def draw(slide: Slide, _: Services) -> Markup:
    index, total, run = slide.on_show, slide.question_set.length, slide.run
    steps = (
        icon_button(
            "previous", Message("Previous question"), "left", disabled=not index, data_repeats=True
        ),
        el("strong", position(index, total)),
        icon_button(
            "next",
            Message("Next question"),
            "right",
            disabled=index + 1 == total,
            data_repeats=True,
        ),
        icon_button("full-screen", Message("Full screen"), "full-screen"),
    )
    if run.standing.over:
        card = marked(run.state)
        card = card._replace(heading=Message("Answer")) if slide.revealed else card
        below = draw_result(card._replace(buttons=button("again", Message("Hide the answer"))))
    else:
        reveal = button("reveal", Message("Show the answer"), "eye")
        below = el("div.message", reveal, el("p.note.key-note.for-keys", _KEYS_IN_WORDS))
    blank = blank_screen() if slide.is_blank else None
    return question_frame(run, steps, below, blank, cls="projected", more_keys=CLICKER_KEYS)
