"""Draws the frame in which a check, an assignment and the projector each ask a question."""

from collections.abc import Iterable

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.course import marked
from shapeshadow.play.frame import draw_result, frame, history_buttons, message, tool_row
from shapeshadow.play.run import Run
from shapeshadow.text import Text
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.widgets import button


def question_frame(
    run: Run,
    status: Child,
    below: Child,
    *over: Child,
    cls: str = "",
    more_keys: Iterable[str] = (),
) -> Markup:
    return frame(
        f"div.play.assigned.{cls}" if cls else "div.play.assigned",
        run,
        el("div.status-row", status),
        el("div.stage", EXERCISES.view.board(run.scene)),
        below,
        tool_row([EXERCISES.view.tools(run.scene), history_buttons(run)]),
        over,
        more_keys=more_keys,
    )


def prompt_or_result(run: Run, refusal: Text | None, onward: Text) -> Markup:
    if run.standing.over:
        return draw_result(
            marked(run.state)._replace(buttons=button("next", onward, cls="primary"))
        )
    return message(refusal or EXERCISES.wording.prompt(run.state))
