"""The turntable shows any cubes, and lets the player turn them and press their faces.

A game or a page keeps a `Pose`, passes each input to `turn`, draws a `Turntable`, and gives the
same one to the shell through its `turntable` hook. The shell then does the drags and glides.
"""

from shapeshadow.kit.pose import Pose, Tour

from .controls import TURNING_HELP, face_on, pose_in_words, pressed_face, turn
from .room import Room
from .shadows import Caption, Shadow
from .widget import ROOM_ID, Coat, Turntable

__all__ = [
    "ROOM_ID",
    "TURNING_HELP",
    "Caption",
    "Coat",
    "Pose",
    "Room",
    "Shadow",
    "Tour",
    "Turntable",
    "face_on",
    "pose_in_words",
    "pressed_face",
    "turn",
]
