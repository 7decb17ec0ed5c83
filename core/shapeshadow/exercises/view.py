"""Draws a question on screen: its task, what it shows, and the form for its answer."""

from typing import TypeAlias

from shapeshadow.protocol import Scene, Turnable
from shapeshadow.solids.layouts import FIRST_ANGLE, Layout
from shapeshadow.text import Label, Text
from shapeshadow.ui.ink import UNIT, on_screen
from shapeshadow.ui.markup import Markup, el, fragment, numbers
from shapeshadow.ui.widgets import button, unseen

from . import words
from .exhibits import Exhibit, Pictures, Plans
from .forms import form_of
from .measured import Measured
from .net_exhibits import PlainCube
from .rules import Attempt
from .specimen import draw_specimen, specimen
from .ui_state import ExerciseUi
from .worked import Worked

ExerciseScene: TypeAlias = Scene[Attempt, ExerciseUi, None]

_TALL_PLAN = 4
"""On a phone, a plan of this many pairs of squares leaves no room for the solid below it."""


def board(scene: ExerciseScene) -> Markup:
    attempt, ui = scene.state, scene.ui
    question, form = attempt.question, form_of(attempt)
    rule = el("small", " ", question.rule) if question.rule else None
    if attempt.is_checked:
        state, parts = "checked", fragment(form.draw(ui), _review(attempt, ui))
    else:
        state, parts = "open", fragment(_asked(attempt), form.draw(ui))
    work = el("div.work", parts, cls=f"{form.classes()} {state}")
    example = (
        None
        if attempt.is_in_test
        else button("example", Label("a worked one", "Example"), "hint", cls="quiet")
    )
    top = el("div.asking", el("h2.task", question.task, rule), example)
    return el("div.exercise", top, el("div.desk", work))


def aside(scene: ExerciseScene) -> Markup | None:
    if not scene.ui.example_step:
        return None
    return Worked.beside(scene.state).draw(scene.ui)


def _review(attempt: Attempt, ui: ExerciseUi) -> Markup:
    """The solid that turns takes the place of any picture of it."""
    is_pictured = isinstance(attempt.question.given, Pictures | PlainCube)
    plan, layout = attempt.explanation and attempt.explanation.plan, attempt.layout
    return el(
        "div.review",
        unseen(words.given_in_words(attempt)) if is_pictured else _asked(attempt),
        _figure("plans", plan, layout, plan.in_words(layout)) if plan else None,
        draw_specimen(attempt, ui, form_of(attempt).beside_solid(ui)),
        cls="side-by-side" if isinstance(attempt.question.given, Measured) else None,
    )


def _asked(attempt: Attempt) -> Markup:
    given = (attempt.explanation and attempt.explanation.marked_given) or attempt.question.given
    return _figure("asked", given, attempt.layout, words.given_in_words(attempt))


def _figure(name: str, exhibit: Exhibit, layout: Layout, label: Text) -> Markup:
    """The style sheet shares out the room by each figure's size, counted in pairs of squares."""
    diagram = exhibit.draw(layout)
    cols, rows = (min(1 + int(side / UNIT / 2), 10) for side in (diagram.width, diagram.height))
    tall = ".tall-plan" if isinstance(exhibit, Plans) and rows >= _TALL_PLAN else ""
    return el(
        f"div.shown.{name}{tall}", on_screen(diagram, label), cls=numbers(cols=cols, rows=rows)
    )


def tools(scene: ExerciseScene) -> list[Markup]:
    return [] if scene.state.is_checked else form_of(scene.state).tools(scene.ui)


def turntable(scene: ExerciseScene) -> Turnable | None:
    attempt, ui = scene.state, scene.ui
    if ui.example_step:
        return Worked.beside(attempt).turntable(ui)
    return specimen(attempt, ui) if attempt.is_checked else form_of(attempt).turntable(ui)


def cover() -> Markup:
    picture = Pictures.steep(((2, 2, 3), (1, 1, 2)), FIRST_ANGLE.side_from)
    return on_screen(picture.draw(FIRST_ANGLE), None)
