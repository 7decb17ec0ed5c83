"""Turns keys, buttons and drags into poses, and presses into faces."""

import re
from collections.abc import Sequence
from math import ceil, floor

from shapeshadow.kit.pose import Pose
from shapeshadow.kit.vocabulary import is_one_of
from shapeshadow.protocol import KeyHelp
from shapeshadow.protocol.inputs import Input, Key, Press, Target, Turned
from shapeshadow.solids.cubes import STEPS
from shapeshadow.solids.directions import DIRECTIONS, Direction
from shapeshadow.solids.seeing.camera import FACE_ON
from shapeshadow.solids.seeing.faces import Face
from shapeshadow.solids.words import VIEW_CAPTIONS
from shapeshadow.text import Message, Sentences, Spoken, Text

TURNING_HELP = (
    KeyHelp(("T", "IJKL"), Message("Turn the solid")),
    KeyHelp(("V",), Message("Next view")),
)

_SNAP_DEGREES = 7
"""A drag that ends this near a view settles on it."""
_NUDGES = {"i": (0, -15), "j": (15, 0), "k": (0, 15), "l": (-15, 0)}
"""Each of these keys moves the eye as a short drag up, left, down or right would."""
_SIDES_IN_VIEW = (
    Message("Showing the front and left sides."),
    Message("Showing the right and front sides."),
    Message("Showing the back and right sides."),
    Message("Showing the left and back sides."),
)
_NUMBER = "([0-9]{1,2})"


def face_on(direction: Direction) -> Pose:
    return Pose(*FACE_ON[direction])


def direction_faced(pose: Pose) -> Direction | None:
    return next((name for name, angles in FACE_ON.items() if pose[:2] == angles), None)


def lowest_pitch(directions: Sequence[Direction]) -> int:
    """A solid can be seen from below only where the bottom view is on offer."""
    return -90 if "bottom" in directions else 0


def turn(pose: Pose, event: Input, directions: Sequence[Direction] = DIRECTIONS) -> Pose | None:
    """Gives the pose in which an input leaves the solid, if the input is the turntable's."""
    faced = direction_faced(pose)
    match event:
        case Turned(released):
            views = (
                it for it in map(face_on, FACE_ON) if released.degrees_from(it) < _SNAP_DEGREES
            )
            return next(views, Pose(round(released.yaw), round(released.pitch)))
        case Key("t", repeat=False) | Press({"command": "turn-right"}):
            return _corner(floor(_quarter_turns(pose)) + 1)
        case Press({"command": "turn-left"}):
            return _corner(ceil(_quarter_turns(pose)) - 1)
        case Key(name) if name in _NUDGES:
            return pose.moved(*_NUDGES[name], lowest_pitch(directions))
        case Press({"command": "face", "direction": direction}) if is_one_of(direction, directions):
            return Pose() if direction == faced else face_on(direction)
        case Key("v", repeat=False):
            to_come = (
                directions[directions.index(faced) + 1 :] if faced in directions else directions
            )
            return face_on(to_come[0]) if to_come else Pose()
    return None


def pose_in_words(pose: Pose) -> Text:
    if direction := direction_faced(pose):
        return Spoken(Message("Face-on: {view}.", view=VIEW_CAPTIONS[direction]))
    sides = _SIDES_IN_VIEW[round(_quarter_turns(pose)) % 4]
    return Spoken(Sentences(sides, Message("Seen from below.") if pose.pitch < 0 else None))


def pressed_face(target: Target) -> Face | None:
    """A square of the floor counts as the top of a cube at level -1."""
    if ground := re.fullmatch(f"{_NUMBER},{_NUMBER}", target.get("ground", "")):
        return Face((int(ground[1]), int(ground[2]), -1), "top")
    cube = re.fullmatch(f"{_NUMBER},{_NUMBER},{_NUMBER}", target.get("cube", ""))
    if cube and (direction := target.get("face", "")) in STEPS:
        return Face((int(cube[1]), int(cube[2]), int(cube[3])), direction)
    return None


def _quarter_turns(pose: Pose) -> float:
    return (pose.yaw - Pose().yaw) / 90


def _corner(quarter_turns: int) -> Pose:
    return Pose().moved(90 * quarter_turns, 0)
