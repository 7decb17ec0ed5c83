"""Draws the question that a link with a hidden answer opens. Nothing on it can be changed."""

from dataclasses import replace
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.exhibits import labelled
from shapeshadow.exercises.kinds.count import HOW_MANY
from shapeshadow.exercises.kinds.surface import BASE_RULES, WHAT_AREA
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.cube_words import cube_count, cubes_in_words, layers_in_words
from shapeshadow.solids.draw.picture import picture_from
from shapeshadow.solids.draw.plans import layer_plans
from shapeshadow.solids.draw.textbook import given_views
from shapeshadow.solids.facts import surface
from shapeshadow.solids.figures import known_figures
from shapeshadow.solids.seeing.sight import has_unseen_gap
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.styles import usual_corner
from shapeshadow.solids.words import figures_in_words
from shapeshadow.text import Message, Plural, Sentences, Text
from shapeshadow.turntable import Turntable
from shapeshadow.ui.ink import on_screen
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.widgets import button, link_button

from .answer import answer_panel
from .bench import Bench
from .links import address
from .solid_answer import solid_answer_panel
from .words import HIDDEN, rule, short_answer

_SOLID_TASKS = {
    "draw-views": (Message("Draw its three views."), None),
    "count": (HOW_MANY, None),
    "surface": (WHAT_AREA, BASE_RULES[True]),
    "surface-without-base": (WHAT_AREA, BASE_RULES[False]),
}
_TURN_IT = Message("Turn the solid to see all of it. No gap is hidden inside it.")
_READ_THE_LAYERS = Message("The layer plans show what is inside it.")


class _Asked(NamedTuple):
    task: Text
    rule: Text | None
    given: Child


def question_page(bench: Bench) -> Markup:
    asked = _about_solid(bench) if bench.source == "solid" else _about_views(bench)
    question = el(
        "section.panel",
        el("h2", asked.task),
        el("p", asked.rule) if asked.rule else None,
        el("div.given", asked.given),
        el("div.button-row", _ways_on(bench)),
    )
    return el("div.handed-out", question, None if bench.is_hidden else _answer(bench))


def answer_in_words(bench: Bench) -> Text:
    if bench.source != "solid":
        return short_answer(bench)
    if bench.is_hidden:
        return HIDDEN
    cubes = bench.builder.solid.cubes
    if bench.task == "draw-views":
        return Message("These are its three views.")
    if bench.task == "count":
        return cube_count(cubes)
    return Message("The surface area is {area}.", area=surface(cubes, bench.task == "surface"))


def question_turntable(bench: Bench) -> Turntable | None:
    """The solid turns in the question, or else it comes with the answer."""
    if bench.is_hidden and _has_printed_picture(bench):
        return None
    cubes, box = bench.builder.solid.cubes, bench.builder.solid.box
    return Turntable(cubes, box, bench.pose, cubes_in_words(cubes, box))


def _has_printed_picture(bench: Bench) -> bool:
    """Tells whether the question can show what a worksheet would, which hides nothing."""
    return bench.exercise is not None and bench.style.picture == "isometric"


def _about_solid(bench: Bench) -> _Asked:
    if bench.exercise and _has_printed_picture(bench):
        question = bench.exercise.question
        return _Asked(question.task, question.rule, labelled(question.given, bench.convention))
    cubes, box = bench.builder.solid.cubes, bench.builder.solid.box
    task, advice = _SOLID_TASKS[bench.task]
    given = [_held(bench)]
    if bench.style.picture == "oblique":
        corner = usual_corner("oblique", bench.convention.side_from)
        given.append(on_screen(picture_from(corner, cubes, box, "oblique"), None))
    if not has_unseen_gap(cubes):
        return _Asked(task, Sentences(advice, _TURN_IT), given)
    given.append(on_screen(layer_plans(cubes, box), layers_in_words(cubes, box)))
    return _Asked(task, Sentences(advice, _READ_THE_LAYERS), given)


def _about_views(bench: Bench) -> _Asked:
    question, side_from = bench.question, bench.convention.side_from
    assert not isinstance(question, PuzzleError)
    task: Text = Message("What are the fewest and the most cubes that make these views?")
    if isinstance(question, Conditions) and question.blocks is not None:
        task = Plural(
            "How many solids of {count} cube have these views?",
            "How many solids of {count} cubes have these views?",
            question.blocks,
        )
    elif not bench.has_cubes:
        task = Message("Can a solid have these views?")
    if isinstance(question, Conditions):
        figures = known_figures(question.views, side_from)
    else:
        figures = question.figures
    given = on_screen(given_views(figures, bench.convention), figures_in_words(figures, side_from))
    return _Asked(task, rule(bench), given)


def _held(bench: Bench) -> Markup | None:
    turntable = question_turntable(bench)
    return turntable and el("div.held-solid", turntable.draw(), data_keys=True)


def _ways_on(bench: Bench) -> Child:
    if not bench.is_hidden:
        editable = address(replace(bench, is_handout=False))
        return link_button(f"#/workbench/{editable}", Message("Open it in the workbench"), "pencil")
    reveal = button("reveal", Message("Show the answer"), "eye")
    has_count = bench.source != "solid" and bench.typed["blocks"]
    if bench.exercise is None or has_count:  # An exercise to answer would drop the count.
        return reveal
    route = f"#/{EXERCISES.slug}/{EXERCISES.boards.id_of(bench.exercise)}"
    return link_button(route, Message("Answer it"), "play", cls="primary"), reveal


def _answer(bench: Bench) -> Markup:
    if bench.source != "solid":
        return answer_panel(bench)
    held = _held(bench) if _has_printed_picture(bench) else None
    return solid_answer_panel(bench, el("p.done", answer_in_words(bench)), held)
