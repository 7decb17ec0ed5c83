"""Draws the game's stage, which has the block and, beside or behind it, its flat layer."""

from typing import TypeAlias

from shapeshadow.protocol import Scene
from shapeshadow.text import Label, Text, cached_per_language
from shapeshadow.turntable import Tour, Turntable
from shapeshadow.turntable.layer_editor import switch_between
from shapeshadow.turntable.widget import turning_buttons
from shapeshadow.ui.markup import Markup, el

from ..attention import CarvingUi, Tool
from ..controls import pose_of
from ..hints import Hint
from ..rules import Carving
from .block import being_carved, on_show
from .flat import flat_layer
from .peeling import peeling_row

CarvingScene: TypeAlias = Scene[Carving, CarvingUi, Hint]

_TOOLS: dict[str, tuple[Text, str]] = {
    "carve": (Label("a tool that removes one cube", "Carve"), "chisel"),
    "line": (Label("a tool that finishes a line of cubes", "Line"), "line"),
    "keep": (Label("a tool that marks a cube", "Keep"), "lock"),
}


def board(scene: CarvingScene) -> Markup:
    carving, ui, box = scene.state, scene.ui, scene.state.block.box
    room = turntable(scene).draw(buttons=turning_buttons((), None))
    if carving.is_won:
        return el("div.sculpture-stage.on-show", room)
    return el(
        "div.sculpture-stage",
        room,
        el("div.flat-frame", flat_layer(carving, ui, scene.hint)),
        peeling_row(ui.view, ui.peeled, box[ui.axis], ui.is_flat),
        data_flat=ui.is_flat,
        data_hinting=scene.hint is not None,
    )


def turntable(scene: CarvingScene) -> Turntable:
    """A sculpture that has just been found turns once."""
    carving, ui, puzzle = scene.state, scene.ui, scene.state.puzzle
    if carving.is_won:
        pose = pose_of(carving, ui)
        found = on_show(puzzle.answer, puzzle.painting, carving.block.box, puzzle.name, pose)
        return found._replace(tour=None if scene.before is carving else Tour((), spins=True))
    gone, block = carving.known.gone, being_carved(carving, ui, scene.hint)
    fallen = frozenset() if ui.turned_at == len(gone) else gone - scene.before.known.gone
    return block._replace(fallen=fallen)


def tools(scene: CarvingScene) -> list[Markup]:
    return [_tool_switch(scene.ui.tool)]


@cached_per_language(4)
def _tool_switch(chosen: Tool) -> Markup:
    return switch_between(_TOOLS, chosen, "carving-tools")
