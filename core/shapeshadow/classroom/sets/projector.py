"""This page shows a set on a projector, one question at a time. Nothing is stored."""

from dataclasses import replace
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.course import marked
from shapeshadow.exercises.rules import Attempt
from shapeshadow.play.frame import RESULT, draw_result, frame, tool_row
from shapeshadow.play.run import Run
from shapeshadow.play.turns import take_turn
from shapeshadow.protocol import Reply, ResultCard, Services, Turnable
from shapeshadow.protocol.inputs import Input, Key, command_of
from shapeshadow.text import Message
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import CURSOR, button, icon_button

from .links import set_to_show, write_link
from .question_set import QuestionSet
from .words import position

# A presenter's remote sends the two page keys.
_KEYS = {"n": "next", "PageDown": "next", "PageUp": "previous"}


class Slide(NamedTuple):
    question_set: QuestionSet
    on_show: int
    run: Run
    is_revealed: bool = False
    """If true, the teacher asked for the answer, and nobody gave it."""

    @classmethod
    def at(cls, question_set: QuestionSet, index: int) -> "Slide":
        return cls(question_set, index, _start(question_set.attempt(question_set.questions[index])))


def _start(attempt: Attempt) -> Run:
    return Run.start(EXERCISES, attempt, EXERCISES.boards.level_of(attempt))


def open_slide(detail: str, _: Services) -> Slide:
    link, _slash, number = detail.partition("/")
    question_set = set_to_show(link)
    indexes = {str(index + 1): index for index in range(question_set.length)}
    return Slide.at(question_set, indexes.get(number, 0))


def address(slide: Slide) -> str:
    return f"{write_link(slide.question_set)}/{slide.on_show + 1}"


def reply(slide: Slide, event: Input, _: Services) -> Reply[Slide]:
    question_set, attempt = slide.question_set, slide.run.state
    command = _KEYS.get(event.name) if isinstance(event, Key) else command_of(event)
    if command in {"previous", "next", "again"}:
        index = slide.on_show + (command == "next") - (command == "previous")
        if index not in range(question_set.length):
            return Reply(slide)
        slide = Slide.at(question_set, index)
        return Reply(slide, say=EXERCISES.wording.describe(slide.run.state), focus=CURSOR)
    if command == "reveal":
        solved = replace(attempt, entries=attempt.question.answer, is_checked=True)
        return Reply(slide._replace(run=_start(solved), is_revealed=True), focus=RESULT)
    turn = take_turn(slide.run, event)
    return Reply(slide._replace(run=turn.run), say=turn.spoken, focus=turn.focus)


def turntable(slide: Slide, _: Services) -> Turnable | None:
    return EXERCISES.view.turntable(slide.run.scene)


def draw(slide: Slide, _: Services) -> Markup:
    index, total, run = slide.on_show, slide.question_set.length, slide.run
    steps = el(
        "div.status-row",
        icon_button("previous", Message("Previous question"), "left", disabled=not index),
        el("strong", position(index, total)),
        icon_button("next", Message("Next question"), "right", disabled=index + 1 == total),
        icon_button("full-screen", Message("Full screen"), "full-screen"),
    )
    if run.standing.over:
        card = ResultCard(Message("Answer")) if slide.is_revealed else marked(run.state)
        below = draw_result(card._replace(buttons=button("again", Message("Hide the answer"))))
    else:
        below = el("div.message", button("reveal", Message("Show the answer"), "eye"))
    return frame(
        "div.play.assigned.projected",
        run,
        steps,
        el("div.stage", EXERCISES.view.board(slide.run.scene)),
        below,
        tool_row(EXERCISES.view.tools(slide.run.scene)),
    )
