"""Draws the workbench, with the question on one side and its answer on the other."""

from shapeshadow.protocol import Services
from shapeshadow.text import Message
from shapeshadow.turntable import Turntable
from shapeshadow.ui.fields import choices
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import BOARD_KEYS

from ..layouts import offer_to_match
from .answer import answer_panel, answer_turntable
from .bench import Bench
from .builder_view import builder_turntable, draw_fields, draw_layers, draw_solid, draw_tools
from .in_class import class_panel, present_button, way_to_a_set
from .own_solids import solids_menu
from .solid_answer import solid_answer_panel
from .views_form import views_form
from .words import short_answer, what_is_asked

_SOURCES = {"views": Message("Enter the views"), "solid": Message("Build a solid")}


def draw(bench: Bench, services: Services) -> Markup:
    is_built = bench.source == "solid"
    ask = el(
        "section.panel",
        el("h2.unseen", Message("Question")),
        choices("source", Message("Start from"), _SOURCES, bench.source),
        solids_menu(bench.builder.solid, services) if is_built and not bench.is_hidden else None,
        _builder(bench) if is_built else views_form(bench),
        offer_to_match(bench.layout, bench.style, services),
    )
    answering = el(
        "div.answering",
        solid_answer_panel(bench) if is_built else answer_panel(bench),
        class_panel(bench) if bench.has_cubes else None,
    )
    figure = bench.figure_panel.draw() if bench.has_cubes and not bench.is_hidden else None
    asking = el("div.asking", ask, None if is_built else _gist(bench))
    both = el("div.workbench", asking, answering, figure, cls="with-builder" if is_built else None)
    question = el("h2.what-is-asked", what_is_asked(bench)) if bench.is_question else None
    return fragment(way_to_a_set(bench) if bench.is_for_a_set else question, both)


def turntable(bench: Bench, _: Services) -> Turntable | None:
    if bench.source != "solid":
        return answer_turntable(bench)
    return builder_turntable(bench.builder, bench.pose)


def _gist(bench: Bench) -> Markup:
    """On a phone the full answer is out of sight while one taps or types, so this sums it up."""
    tone = None if bench.shown or bench.is_hidden else "unanswered"
    return el("p.gist", short_answer(bench), cls=tone, aria_hidden=True)


def _builder(bench: Bench) -> tuple[Markup, Markup | None]:
    builder = bench.builder
    how = Message("Tap a face to add a cube. Hold or right-click to remove one. Drag to turn.")
    stage = el("div", draw_tools(builder), draw_solid(builder, bench.pose), el("p.note", how))
    beside = el("div", present_button(bench), draw_layers(builder))
    fields = None if bench.is_hidden and bench.asks_for_count else draw_fields(builder)
    return el("div.builder", stage, beside, data_keys=BOARD_KEYS), fields
