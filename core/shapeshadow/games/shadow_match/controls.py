"""Turns keys and taps on a plan or its solid into actions."""

from typing import NamedTuple

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.protocol import Action, KeyHelp, Reply
from shapeshadow.protocol.inputs import (
    DIGITS,
    STEERING_HELP,
    Input,
    Key,
    Press,
    SecondaryPress,
    Target,
    cell_of,
    steer,
)
from shapeshadow.solids.directions import Direction
from shapeshadow.text import Label, Message
from shapeshadow.turntable import TURNING_HELP, Pose, pose_in_words, pressed_face, turn

from .rules import Build

NO_NUMBER = -1
DIRECTIONS: tuple[Direction, ...] = ("front", "left", "top")
"""The three clues are the views from these directions."""

_NOTHING_TO_MARK = Message("The pencil is on. Choose a number to mark.")
_NO_LOWERING = Message("The pencil is on. Turn it off to lower a stack.")


class PlanUi(NamedTuple):
    row: int = 0
    column: int = 0
    angle: int = 0
    """The solid is turned by this many quarter turns, and by `swing` degrees more."""
    swing: int = 0
    pitch: int = int(Pose().pitch)
    flipped: bool = False
    """If true, the player has chosen to play on the solid where there is room for only one."""
    has_chosen: bool = False
    """Until the player has chosen a square, a touch screen shows no cursor."""
    just_built: bool = False
    """If true, the last input was a move, so its cube drops into place."""
    number: int = NO_NUMBER
    """This height is chosen on the number pad."""
    pencil: bool = False

    @property
    def cursor(self) -> Cell:
        return self.row, self.column

    def at(self, cell: Cell) -> "PlanUi":
        return self._replace(row=cell[0], column=cell[1], has_chosen=True)

    @property
    def pose(self) -> Pose:
        return Pose().moved(90 * self.angle + self.swing, self.pitch - Pose().pitch, lowest_pitch=0)

    def posed(self, pose: Pose) -> "PlanUi":
        angle, swing = divmod(round(pose.yaw - Pose().yaw) % 360, 90)
        return self._replace(angle=angle, swing=swing, pitch=round(pose.pitch))


def _reply_on_plan(size: Size, ui: PlanUi, event: Input) -> Reply[PlanUi]:
    """Answers an input on the plan or the solid, as if there were no pad or pencil."""
    if pose := turn(ui.pose, event, DIRECTIONS):
        return Reply(ui.posed(pose), say=pose_in_words(pose))
    match event:
        case Key("Shift" | "f") | Press({"command": "lower"}):
            return Reply(ui, (("lower", *ui.cursor),))
        case SecondaryPress(target) if cell := cell_of(target, size) or _stack_of(target, size):
            return Reply(ui.at(cell), (("lower", *cell),))
        case Press(target) if cell := _stack_of(target, size):
            return Reply(ui.at(cell), (("raise", *cell),))
        case Key(name) if name in DIGITS:
            return Reply(ui, (("set", *ui.cursor, int(name)),))
        case Key("Backspace" | "Delete"):
            return Reply(ui, (("set", *ui.cursor, 0),))
        case Press({"bar": "column" | "row" as kind, "line": number}) if number in DIGITS:
            # Without this a finger could not choose a square to lower without raising it first.
            cell = (ui.row, int(number)) if kind == "column" else (int(number), ui.column)
            return Reply(ui.at(size.nearest(cell)))
    cell, chosen = steer(ui.cursor, event, size)
    if chosen:
        return Reply(ui.at(cell), (("raise", *cell),))
    return Reply(ui if cell == ui.cursor else ui.at(cell))


def reply(build: Build, ui: PlanUi, event: Input) -> Reply[PlanUi]:
    ui = ui._replace(just_built=False)
    match event:
        case Press({"command": "flip"}):
            return Reply(ui._replace(flipped=not ui.flipped))
        case Key("p", repeat=False) | Press({"command": "pencil"}) if not build.is_classic:
            news = (
                Message("Pencil off.")
                if ui.pencil
                else Message("Pencil on: numbers are now marks.")
            )
            return Reply(ui._replace(pencil=not ui.pencil), say=news)
        case Press({"command": "number", "number": digit}) if digit in DIGITS:
            return _choose_number(ui, int(digit))
    moved, actions, said, _ = _reply_on_plan(build.size, ui, event)
    if ui.pencil and not build.is_classic and any(_lacks_a_mark(ui, it) for it in actions):
        is_lowering = actions[0][0] == "lower"
        return Reply(moved, say=_NO_LOWERING if is_lowering else _NOTHING_TO_MARK)
    actions = tuple(meant for action in actions if (meant := _with_tools(build, ui, action)))
    return Reply(moved._replace(just_built=bool(actions)), actions, said)


def _stack_of(target: Target, size: Size) -> Cell | None:
    """Finds the square under a face of the solid, or under a square of its floor."""
    face = pressed_face(target)
    return face.cube[:2] if face and size.holds(face.cube[:2]) else None


def _choose_number(ui: PlanUi, number: int) -> Reply[PlanUi]:
    if number == ui.number:
        said = _NOTHING_TO_MARK if ui.pencil else Message("No number chosen: a tap raises.")
        return Reply(ui._replace(number=NO_NUMBER), say=said)
    if ui.pencil:
        said = Message("Tap a square to pencil in {number}.", number=number)
    else:
        said = Message("Tap a square to put {number} there.", number=number)
    return Reply(ui._replace(number=number), say=said)


def _lacks_a_mark(ui: PlanUi, action: Action) -> bool:
    """Tells whether an action names no number, so that the pencil has nothing to mark."""
    return action[0] == "lower" or (action[0] == "raise" and ui.number == NO_NUMBER)


def _with_tools(build: Build, ui: PlanUi, action: Action) -> Action | None:
    """Adapts an action to the number pad and the pencil. Classic has neither."""
    verb, row, column, *digit = action
    if build.is_classic:
        return None if verb == "set" else action
    if _lacks_a_mark(ui, action):
        return action
    return ("note" if ui.pencil else "set", row, column, digit[0] if digit else ui.number)


def settle(build: Build, ui: PlanUi) -> PlanUi:
    is_on_pad = not build.is_classic and 0 <= ui.number <= build.clues.tallest
    number = ui.number if is_on_pad else NO_NUMBER
    row, column = build.size.nearest(ui.cursor)
    return ui.posed(ui.pose)._replace(row=row, column=column, number=number)


def keys(build: Build) -> list[KeyHelp]:
    digits = KeyHelp((f"0–{build.clues.tallest}",), Message("Set the height"))
    return [
        STEERING_HELP,
        KeyHelp(("Enter", "Space"), Label("a stack", "Raise")),
        KeyHelp(("Shift", "F"), Label("a stack", "Lower")),
        *([] if build.is_classic else [digits, KeyHelp(("P",), Message("Pencil marks"))]),
        *TURNING_HELP,
    ]
