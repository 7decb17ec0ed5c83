"""Draws the workbench: its two tabs, the work in hand, and beside that the answer."""

from shapeshadow.protocol import Services
from shapeshadow.text import Message
from shapeshadow.turntable import Turntable
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.widgets import BOARD_KEYS

from ..folds import lazy_fold
from ..layouts import offer_to_match
from .answer import answer_to_views, answer_top, answer_turntable
from .bench import Bench
from .builder_view import builder_turntable, draw_fields, draw_layers, draw_solid, draw_tools
from .facts import facts_fold, views_fold
from .in_class import main_button, other_buttons, share_fold
from .own_solids import solids_menu
from .palette import draw_palette
from .sculpture_view import sculpture_part
from .solid_answer import about_the_solid, others_like_it
from .tabs import tabs_on
from .views_form import views_form
from .words import TYPE_IT, what_is_asked

_HOW = Message("Tap a face to add a cube. Hold or right-click to remove one. Drag to turn.")


def draw(bench: Bench, services: Services) -> Markup:
    is_built = bench.source == "solid"
    return el(
        "div.workbench",
        el("div.bench-top", tabs_on(bench.source), main_button(bench)),
        el("h2.what-is-asked", what_is_asked(bench)) if bench.is_question else None,
        _builder(bench) if is_built else views_form(bench),
        el(
            "section.answering",
            answer_top(bench),
            about_the_solid(bench) if is_built else answer_to_views(bench),
            None if bench.is_question else offer_to_match(bench.layout, bench.style, services),
            other_buttons(bench),
            el("div", _folds(bench)),
            solids_menu(bench.builder.solid, services)
            if is_built and not bench.is_hidden
            else None,
        ),
        cls="with-builder" if is_built else None,
    )


def turntable(bench: Bench, _: Services) -> Turntable | None:
    if bench.source != "solid":
        return answer_turntable(bench)
    return builder_turntable(bench.builder, bench.pose, bench.doubtful)


def _builder(bench: Bench) -> Markup:
    """Nothing above the solid or its layers changes its height, so neither moves."""
    builder, doubtful = bench.builder, bench.doubtful
    tools = draw_tools(builder, can_paint=True)
    stage = el("div.panel", tools, draw_solid(builder, bench.pose, doubtful), data_keys=BOARD_KEYS)
    typed = None
    if not (bench.is_hidden and bench.asks_for_count):
        typed = lazy_fold(
            "typed-solid", TYPE_IT, lambda: draw_fields(builder), bench.fills_fold("typed-solid")
        )
    palette = draw_palette(builder.brush.paint) if builder.brush.shows_palette else None
    folds = el("div", None if bench.is_hidden else sculpture_part(bench), typed)
    beside = el(
        "div",
        # The palette needs the arrows for itself, so it is outside the parts that take keys.
        el("div.note-or-palette", el("p.note", _HOW), palette),
        el("div.layers-and-folds", draw_layers(builder, doubtful), folds, data_keys=BOARD_KEYS),
    )
    return el("div.builder", stage, beside)


def _folds(bench: Bench) -> Child:
    if not (bench.shown and bench.has_cubes):
        return None
    if bench.is_hidden:
        return share_fold(bench)
    more = others_like_it(bench) if bench.source == "solid" else views_fold(bench)
    figure = bench.figure_panel.draw(bench.fills_fold("figure"))
    return facts_fold(bench), more, share_fold(bench), figure
