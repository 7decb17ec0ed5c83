"""Turns taps on the block, and keys and taps on its flat layer, into actions."""

from typing import get_args

from shapeshadow.kit.vocabulary import is_one_of
from shapeshadow.protocol import Action, KeyHelp, Reply
from shapeshadow.protocol.inputs import (
    KEY_DIRECTIONS,
    STEERING_HELP,
    Focus,
    Input,
    Key,
    Press,
    SecondaryPress,
    Turned,
    cell_of,
    index_of,
    steer,
)
from shapeshadow.solids.cubes import Cube
from shapeshadow.solids.directions import VIEWS, Direction
from shapeshadow.text import Message
from shapeshadow.turntable import TURNING_HELP, Pose, pose_in_words, pressed_face, turn

from . import words
from .attention import CARVING_POSE, CarvingUi, Tool, Touch, cube_in, depth_of
from .counts import AXES, Layer
from .rules import Carving

DIRECTIONS: tuple[Direction, ...] = ("front", "left", "top")
FOUND_POSE = Pose(-32, 24)
"""A finished sculpture shows more of its front."""

_LINE_KEYS = ("1", "2", "3")

KEYS = (
    STEERING_HELP,
    KeyHelp(("Enter", "Space"), Message("Remove or put back")),
    KeyHelp(("M",), Message("Mark to keep")),
    KeyHelp(("1–3",), Message("Finish the front, side or top line")),
    KeyHelp(("Q", "E"), Message("Peel, put a layer back")),
    KeyHelp(("X",), Message("Peel another side")),
    TURNING_HELP[0],
)


def pose_of(carving: Carving, ui: CarvingUi) -> Pose:
    has_been_turned = ui.turned_at == len(carving.known.gone)
    return FOUND_POSE if carving.is_won and not has_been_turned else ui.pose


def reply(carving: Carving, ui: CarvingUi, event: Input) -> Reply[CarvingUi]:
    resting = pose_of(carving, ui)
    if pose := turn(resting, event, DIRECTIONS):
        # The buttons turn it to a corner, which keeps this game's own height.
        if pose.pitch == Pose().pitch and not isinstance(event, Turned):
            pose = pose._replace(pitch=CARVING_POSE.pitch)
        turned = ui.posed(pose)._replace(turned_at=len(carving.known.gone))
        return Reply(turned, say=pose_in_words(pose))
    if carving.is_won:
        return Reply(ui)
    match event:
        case Press({"command": "tool", "tool": tool}) if tool in words.TOOL_NOTES:
            return Reply(ui._replace(tool=tool), say=words.TOOL_NOTES[tool])
        case Press({"command": "flip"}):
            note = None if ui.is_flat else words.FLAT_NOTE
            return Reply(ui._replace(is_flat=not ui.is_flat), say=note)
        case Press(target) | SecondaryPress(target) if face := pressed_face(target):
            if face.cube not in carving.cubes:
                return Reply(ui)  # A quick second tap may be on a cube that has just gone.
            at_face = ui.at(face.cube, "solid")
            return _use(carving, at_face, _tool_for(event, ui), AXES[face.direction])
        case Press({"count": square} as target):
            return _on_shadow(carving, ui, square, index_of(target, "axis", len(VIEWS)) or 0)
    return _peel(carving, ui, event) or _on_layer(carving, ui, event) or Reply(ui)


def _on_shadow(carving: Carving, ui: CarvingUi, square: str, axis: int) -> Reply[CarvingUi]:
    """A count on a wall or on the floor stands for its whole line."""
    block, view = carving.block, VIEWS[axis]
    if not (cell := cell_of({"cell": square}, block.size_of(view))):
        return Reply(ui)
    return _use(carving, ui.at(cube_in(Layer(view, 0), cell, block.box), "solid"), "line", axis)


def _peel(carving: Carving, ui: CarvingUi, event: Input) -> Reply[CarvingUi] | None:
    box, view, peeled = carving.block.box, ui.view, ui.peeled
    match event:
        case Key("q") | Press({"command": "layer-down"}):
            peeled = min(peeled + 1, box[ui.axis] - 1)
        case Key("e") | Press({"command": "layer-up"}):
            peeled = max(peeled - 1, 0)
        case Key("x", repeat=False) | Press({"command": "peel-side"}):
            view, peeled = VIEWS[(ui.axis + 1) % len(VIEWS)], 0
        case _:
            return None
    layer = Layer(view, depth_of(Layer(view, peeled), box))
    ui = ui.peeled_to(layer, box)
    ui = ui.at(cursor_in_layer(carving, ui), "layer" if isinstance(event, Key) else "")
    return Reply(ui, say=words.after_peeling(carving, ui))


def cursor_in_layer(carving: Carving, ui: CarvingUi) -> Cube:
    """A tap on the block may leave the cursor deeper than the flat layer, or nearer."""
    box = carving.block.box
    return cube_in(ui.layer_in(box), carving.block.through[ui.cursor][ui.axis].square, box)


def _on_layer(carving: Carving, ui: CarvingUi, event: Input) -> Reply[CarvingUi] | None:
    block = carving.block
    size, layer = block.size_of(ui.view), ui.layer_in(block.box)
    square = block.through[ui.cursor][ui.axis].square
    tool: Tool | None
    axis = ui.axis
    match event:
        case Key("m"):
            tool = "keep"
        case Key(name) if name in _LINE_KEYS:
            tool, axis = "line", _LINE_KEYS.index(name)
        case Key(name) if name in {*KEY_DIRECTIONS, "Enter", "Space"}:
            square, is_chosen = steer(square, event, size)
            tool = "carve" if is_chosen else None
        case Press({"end": end} as target) if cell := cell_of({"cell": end}, size):
            square, tool, axis = cell, "line", index_of(target, "axis", len(VIEWS)) or 0
        case Press(target) | SecondaryPress(target) | Focus(target) if cell := cell_of(
            target, size
        ):
            square, tool = cell, _tool_for(event, ui)
            if tool and cube_in(layer, cell, block.box) in carving.known.gone:
                tool = "carve"  # A tap on a gap puts its cube back, with any tool in hand.
        case _:
            return None
    return _use(carving, ui.at(cube_in(layer, square, block.box), "layer"), tool, axis)


def _tool_for(event: Input, ui: CarvingUi) -> Tool | None:
    if isinstance(event, Focus):
        return None
    return "keep" if isinstance(event, SecondaryPress) else ui.tool


def _use(carving: Carving, ui: CarvingUi, tool: Tool | None, axis: int) -> Reply[CarvingUi]:
    """Uses a tool at the cursor. Only the line tool needs the axis."""
    if tool is None:
        return Reply(ui)
    cube, (gone, kept) = ui.cursor, carving.known
    action: Action
    if tool == "line":
        action, ui = ("finish", *cube, axis), ui._replace(along=axis)
    elif cube in gone:
        action = "restore", *cube
    elif tool == "keep":
        action = "release" if cube in kept else "keep", *cube
    else:
        action = "remove", *cube
    return Reply(ui, (action,))


def settle(carving: Carving, ui: CarvingUi) -> CarvingUi:
    box, first = carving.block.box, CarvingUi()
    row, column, level = (max(0, min(at, n - 1)) for at, n in zip(ui.cursor, box, strict=True))
    view = ui.view if is_one_of(ui.view, VIEWS) else first.view
    return (
        ui.at((row, column, level), ui.touched if ui.touched in get_args(Touch) else "")
        .posed(ui.pose.moved(0, 0, lowest_pitch=0))
        ._replace(
            tool=ui.tool if ui.tool in get_args(Tool) else first.tool,
            along=ui.along if ui.along in range(len(VIEWS)) else first.along,
            view=view,
            peeled=max(0, min(ui.peeled, box[VIEWS.index(view)] - 1)),
        )
    )
