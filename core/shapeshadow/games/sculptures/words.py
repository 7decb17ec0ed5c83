"""Holds what Sculptures says, apart from its hints and tips."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from shapeshadow.protocol import Action
from shapeshadow.solids.cube_words import layer_name, place_from_1
from shapeshadow.solids.cubes import Cube
from shapeshadow.solids.directions import VIEWS, View
from shapeshadow.solids.words import VIEW_NAMES, under_name
from shapeshadow.text import Label, Message, Plural, Sentences, Spoken, Text
from shapeshadow.text.phrases import groups

from .attention import CarvingUi, Tool
from .counts import Layer, Line
from .journey import stops_in
from .rules import Carving, Tally, tallies_of

Content: TypeAlias = Literal["cube", "kept", "gone"]

TOOL_NOTES: dict[Tool, Text] = {
    "carve": Message("A tap removes one cube. A long press marks it to keep."),
    "line": Message("Tap a 0 to clear its line, or a faint count to keep its line."),
    "keep": Message("A tap marks a cube to keep, or takes its mark off."),
}
_CONTENTS: dict[Content, Text] = {
    "cube": Label("a place in a layer", "cube"),
    "kept": Label("a place in a layer", "kept cube"),
    "gone": Label("a place in a layer", "empty"),
}
_TOO_FEW = Message("A red count’s line has too few cubes. Undo, or ask for a hint.")
_TOO_MANY = Message("A red count’s line has too many kept cubes. A long press takes a mark off.")
FLAT_NOTE = Message(
    "A square’s count is for the line into the screen. Tap a gap to put its cube back."
)
_CARVE = Message("Carve until each line has as many cubes as its count.")
_KEEP = Message("Keep the lines with faint counts. Where you have kept enough, clear the rest.")
_PROMPTS: dict[str, tuple[Text, ...]] = {
    "light": (
        Message("Tap each glowing cube. A 0 means that light must pass there."),
        Message("With Line, one tap on a 0 clears its whole line. A drag turns the block."),
        Message(
            "Each count says how many cubes of its line stay. Here it is enough to clear every 0."
        ),
    ),
    "counts": (Sentences(Message("Clear the 0s first."), _KEEP), _KEEP),
    "hollows": (
        Message("This one is hollow. Peel layers off to reach inside."),
        _CARVE,
    ),
    "covers": (Message("A blank face says nothing. The lines that cross it will tell."), _CARVE),
    "chains": (Message("After each step, look at the lines that it crosses."), _CARVE),
    "layers": (
        Message(
            "When no one line helps, take a flat layer, and play its rows against its columns."
        ),
        _CARVE,
    ),
}
"""A chapter's first boards have these prompts in turn, and the rest have the last."""


def prompt(carving: Carving) -> Text:
    if warning := _warning(carving):
        return warning
    if (stop := carving.puzzle.stop) is None:
        return _CARVE
    prompts = _PROMPTS[stop.level.name.slug]
    return prompts[min(stop.number - stops_in(stop.level)[0].number, len(prompts) - 1)]


def _warning(carving: Carving) -> Text | None:
    tallies = set(tallies_of(carving).values())
    if any(it.is_short for it in tallies):
        return _TOO_FEW
    return _TOO_MANY if any(it.is_overkept for it in tallies) else None


def title_of(carving: Carving) -> Text | None:
    stop = carving.puzzle.stop
    return stop and Message(
        "{number} · {chapter}", number=stop.number, chapter=stop.level.name.title
    )


def content_at(carving: Carving, cube: Cube) -> Content:
    return (
        "gone" if cube in carving.known.gone else "kept" if cube in carving.known.kept else "cube"
    )


def cube_name(cube: Cube) -> Text:
    place = place_from_1(cube)
    return Message("row {row}, column {column}, layer {layer}", **place)


def line_names(carving: Carving, lines: Iterable[Line]) -> Text:
    return groups(_line_name(line.view, min(carving.block.lines[line])) for line in lines)


def _line_name(view: View, cube: Cube) -> Text:
    row, column, layer = (at + 1 for at in cube)
    if view == "front":
        return Message("front line at column {column}, layer {layer}", column=column, layer=layer)
    if view == "side":
        return Message("side line at row {row}, layer {layer}", row=row, layer=layer)
    return Message("top line at row {row}, column {column}", row=row, column=column)


def name_of_layer(layer: Layer) -> Text:
    """Rows count from the back, columns from the left, and layers from the floor."""
    if layer.view == "top":
        return layer_name(layer.place)
    if layer.view == "front":
        return Label("an upright slice of a block", "Row {number}", number=layer.place + 1)
    return Label("an upright slice of a block", "Column {number}", number=layer.place + 1)


def place_in_words(cube: Cube, content: Content) -> Text:
    place = place_from_1(cube)
    return Message(
        "Row {row}, column {column}, layer {layer}: {content}.", content=_CONTENTS[content], **place
    )


def tally_in_words(view: View, tally: Tally) -> Text:
    if tally.wanted is None:
        return Message("{view}: covered.", view=VIEW_NAMES[view])
    figures = {"count": tally.wanted, "left": tally.left, "kept": tally.kept}
    return Message(
        "{view}: count {count}, {left} left, {kept} kept.", view=VIEW_NAMES[view], **figures
    )


def _with_its_lines(carving: Carving, cube: Cube) -> Text:
    tallies = (tally_in_words(it.view, carving.tally(it)) for it in carving.block.through[cube])
    return Sentences(place_in_words(cube, content_at(carving, cube)), *tallies)


def after_peeling(carving: Carving, ui: CarvingUi) -> Text:
    name = name_of_layer(ui.layer_in(carving.block.box))
    return Spoken(under_name(name, _with_its_lines(carving, ui.cursor)))


def narrate(before: Carving, action: Action, after: Carving) -> Text:
    if after is before:
        return _refusal(before, action)
    (was_gone, was_kept), (gone, kept) = before.known, after.known
    changed = sorted(was_gone ^ gone | was_kept ^ kept)
    if len(changed) == 1:
        return Spoken(Sentences(_with_its_lines(after, changed[0]), _warning(after)))
    places = (place_in_words(cube, content_at(after, cube)) for cube in changed)
    return Spoken(Sentences(*places, _warning(after)))


def _refusal(carving: Carving, action: Action) -> Text:
    if action[0] != "finish":
        return Message("That cube is kept. A long press takes its mark off.")
    row, column, level, axis = map(int, action[1:])
    tally = carving.tally(carving.block.through[row, column, level][axis])
    if tally.wanted is None:
        return Message("That line has no count.")
    if tally.left <= tally.wanted:
        return _TOO_FEW if tally.is_short else Message("That line is finished.")
    if tally.is_overkept:
        return _TOO_MANY
    return Message(
        "Not yet: that line’s count is {count}. It has {left} left, and you have kept {kept}.",
        count=tally.wanted,
        left=tally.left,
        kept=tally.kept,
    )


def describe(carving: Carving) -> Text:
    rows, columns, layers = carving.block.box
    size = Message(
        "Rows, from the back: {rows}. Columns, from the left: {columns}. "
        "Layers, from the floor: {layers}.",
        rows=rows,
        columns=columns,
        layers=layers,
    )
    left = Plural("{count} cube is left.", "{count} cubes are left.", len(carving.cubes))
    return Sentences(size, left, *(_counts_in_words(carving, view) for view in VIEWS))


def _counts_in_words(carving: Carving, view: View) -> Text:
    """An upright view is read from its top layer down, and the top view from its back row."""
    size, shown = carving.block.size_of(view), carving.counts.shown
    rows = []
    for row in range(size.rows):
        counts = " ".join(str(shown.get(Line(view, (row, it)), "x")) for it in range(size.columns))
        rows.append(
            Message("row {row}: {heights}", row=row + 1, heights=counts)
            if view == "top"
            else Message("layer {layer}: {counts}", layer=size.rows - row, counts=counts)
        )
    return {
        "front": Message("Front counts, by column: {rows}.", rows=groups(rows)),
        "side": Message("Side counts, by row: {rows}.", rows=groups(rows)),
        "top": Message("Top counts, by column: {rows}. An x is covered.", rows=groups(rows)),
    }[view]


def verdict(carving: Carving) -> Text:
    return Message("You found: {name}.", name=carving.puzzle.name)
