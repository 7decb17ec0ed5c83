"""Draws the builder: its turntable, its tools, its layer editor, and the fields for typing."""

from functools import lru_cache

from shapeshadow.solids.building import Solid
from shapeshadow.solids.cube_words import cubes_in_words, paints_used, with_paints_in_words
from shapeshadow.solids.cubes import LARGEST_BOX, Cube, Cubes
from shapeshadow.solids.figures import spell_layers
from shapeshadow.solids.paints import PAINTS, Paint
from shapeshadow.text import Label, Message, Sentences, Text
from shapeshadow.turntable import Coat, Pose, Turntable
from shapeshadow.turntable.layer_editor import ADD_AND_REMOVE, Remark, layer_editor, switch_between
from shapeshadow.ui.fields import rows_field
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.widgets import icon_button

from .builder import Builder
from .solid_text import PASTED_ROW_END, spell_plan

_LOWEST_PICTURE = 3
"""The picture has room for this many layers, so that the first few cubes do not move it."""
_MOST_PAINTS_PLACED = 100
"""With more painted cubes, the picture's words only name the paints. Each layer says where."""

_TOOLS = {**ADD_AND_REMOVE, "paint": (Label("verb; a cube", "Paint"), "brush")}
_PAINTING_KEYS = Message(
    "Arrows move, Enter paints, and P takes the next paint. E and Q change the layer. "
    "A digit builds a stack."
)
_IN_DOUBT = Remark(Label("a place in a layer", "in doubt"), "in-doubt")
_PAINTED = {paint: (Remark(pot.name, pot.colour.cls),) for paint, pot in PAINTS.items()}
_COLOURS = {paint: pot.colour for paint, pot in PAINTS.items()}


def builder_turntable(builder: Builder, pose: Pose, doubtful: Cubes = frozenset()) -> Turntable:
    solid, editor = builder.solid, builder.editor
    cursor = editor.cursor if editor.shows_cursor else None
    levels = max(_LOWEST_PICTURE, solid.box[2], editor.level + 1 if cursor else 0)
    box = *solid.floor, levels
    return Turntable(
        solid.cubes,
        box,
        pose,
        _in_words(solid),
        is_pressable=True,
        cursor=cursor,
        ringed=doubtful,
        coat=_coat_of(solid.paints),
    )


@lru_cache(maxsize=2)
def _in_words(solid: Solid) -> Text:
    words = cubes_in_words(solid.cubes, solid.box)
    if len(solid.paints) > _MOST_PAINTS_PLACED:
        return Sentences(words, paints_used(solid.painting))
    return with_paints_in_words(words, solid.painting)


@lru_cache(maxsize=2)
def _coat_of(paints: frozenset[tuple[Cube, Paint]]) -> Coat:
    """A picture is remembered only while its coat is the very same."""
    return Coat({cube: _COLOURS[paint] for cube, paint in paints})


def draw_solid(builder: Builder, pose: Pose, doubtful: Cubes = frozenset()) -> Markup:
    refusal = el("p.alert.refusal", builder.refusal) if builder.refusal else None
    return el("div.held-solid", builder_turntable(builder, pose, doubtful).draw(), refusal)


def draw_tools(builder: Builder, *more: Child, can_paint: bool = False) -> Markup:
    tool = "paint" if builder.brush.is_chosen else builder.editor.tool
    return el(
        "div.building-tools",
        switch_between(_TOOLS if can_paint else ADD_AND_REMOVE, tool),
        el(
            "div",
            icon_button("undo", Label("verb", "Undo"), "undo", aria_disabled=not builder.past),
            icon_button("redo", Label("verb", "Redo"), "redo", aria_disabled=not builder.future),
            icon_button("clear", Label("verb", "Clear"), "bin"),
            more,
        ),
    )


def draw_layers(builder: Builder, doubtful: Cubes = frozenset()) -> Markup:
    def remarks_on(place: Cube) -> tuple[Remark, ...]:
        paints = _PAINTED[painting[place]] if place in painting else ()
        return (*paints, _IN_DOUBT) if place in doubtful else paints

    painting, keys = builder.solid.painting, _PAINTING_KEYS if builder.brush.is_chosen else None
    rows, columns = builder.solid.floor
    row_words = Message("Rows: {count}", count=rows), Message("Remove row"), Message("Add row")
    column_words = (
        Message("Columns: {count}", count=columns),
        Message("Remove column"),
        Message("Add column"),
    )
    return el(
        "div.layers",
        el("div", _stepper("rows", rows, *row_words), _stepper("columns", columns, *column_words)),
        layer_editor(builder.solid.cubes, builder.space, builder.editor, remarks_on, keys),
    )


def _stepper(side: str, count: int, name: Text, fewer: Text, more: Text) -> Markup:
    is_full = count == LARGEST_BOX
    return el(
        "div.stepper",
        icon_button("resize", fewer, "dash", data_change=f"fewer-{side}", aria_disabled=count == 1),
        el("span", name),
        icon_button("resize", more, "new", data_change=f"more-{side}", aria_disabled=is_full),
    )


def draw_fields(builder: Builder) -> Markup:
    def field(name: str, label: Text, text: str, note: Text, row_end: str) -> Markup:
        problem = None
        if builder.typed and builder.typed.field == name:
            text, problem = builder.typed.text, builder.typed.problem
        return rows_field(name, label, text, note, problem, row_end)

    solid = builder.solid
    plan, layers = spell_plan(solid), " ".join(spell_layers(solid.cubes, solid.box))
    plan_note = Message("Heights, back row first: 211/100")
    layers_note = Message("Bottom layer first: 111/100 100/000")
    return el(
        "div.typed-solid",
        field("plan", Message("Number plan"), plan, plan_note, "/"),
        field("layers", Label("of cubes", "Layers"), layers, layers_note, PASTED_ROW_END),
    )
