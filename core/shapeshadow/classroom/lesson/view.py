"""Draws a step of the lesson: the room, the plan with a pointer on it, and the way on."""

from shapeshadow.games.shadow_match.game import SHADOW_MATCH as GAME
from shapeshadow.games.shadow_match.view import stage
from shapeshadow.games.shadow_match.view.squares import Callout
from shapeshadow.play.frame import RESULT_ID, frame
from shapeshadow.protocol import Scene
from shapeshadow.protocol.boards import DAILY
from shapeshadow.text import Label, Message
from shapeshadow.turntable import Turntable
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button

from .steps import STEPS, Lesson

_TODAYS = f"#/{GAME.slug}/{DAILY}"


def turntable(lesson: Lesson) -> Turntable:
    """A solved step stays still, so that its last cube is seen to fall."""
    solid = stage.turntable(_scene(lesson))
    return solid._replace(tour=None, is_pressable=True)


def draw(lesson: Lesson) -> Markup:
    position = Label("a lesson’s steps", "{step} of {steps}", step=lesson.number, steps=len(STEPS))
    plan = stage.plan_of(_scene(lesson))._replace(callout=_callout(lesson))
    words = el("h2", lesson.message, id=RESULT_ID if lesson.is_solved else None, tabindex=-1)
    return frame(
        "div.lesson",
        lesson.run,
        el("div.lesson-words", el("p.note", position), words),
        el("div.stage", stage.staged(plan, turntable(lesson).draw(), "both")),
        el("div.button-row", _ways_on(lesson)),
    )


def _scene(lesson: Lesson) -> stage.PlanScene:
    return Scene(lesson.run.state, lesson.run.ui, lesson.before)


def _callout(lesson: Lesson) -> Callout | None:
    if (cell := lesson.next_square) is None:
        return None
    is_begun = lesson.run.state.height(cell) > 0
    if lesson.too_tall or (lesson.step.teaches_wrap and not is_begun):
        return Callout(cell, Message("Hold here"))
    return Callout(cell, Message("Tap again") if is_begun else Message("Tap here"))


def _ways_on(lesson: Lesson) -> Markup:
    if lesson.is_solved and lesson.number == len(STEPS):
        return link_button(_TODAYS, Message("Play today’s solid"), cls="primary")
    if lesson.is_solved:
        return button("next", Message("Next"), cls="primary")
    needs_lowering = lesson.too_tall or lesson.step.teaches_wrap
    return fragment(
        button("lower", stage.LOWER_ONE, "lower") if needs_lowering else None,
        link_button(_TODAYS, Message("Skip"), cls="quiet"),
    )
