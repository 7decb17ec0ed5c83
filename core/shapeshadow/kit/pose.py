"""A pose says from where a solid is seen."""

from math import hypot
from typing import NamedTuple


class Pose(NamedTuple):
    """Both angles are in degrees. The first pose looks down on the front left corner."""

    yaw: float = -45
    """The eye is this far to the right of the front."""
    pitch: float = 43
    """The eye is this far above level. At the isometric 35, near and far edges run together."""
    quarter_turns: float = 0
    """A solid that tumbles has made this many of its quarter turns."""
    folded: float = 0
    """A net is flat at 0, and closed at 1."""

    def moved(self, yaw: float, pitch: float, lowest_pitch: float = -90) -> "Pose":
        """Moves the eye, but never over the top or below the lowest pitch."""
        pitch = max(lowest_pitch, min(90, self.pitch + pitch))
        return Pose(_within_half_turn(self.yaw + yaw), pitch, self.quarter_turns, self.folded)

    def degrees_from(self, other: "Pose") -> float:
        tumbled = 90 * (other.quarter_turns - self.quarter_turns)
        return hypot(_within_half_turn(other.yaw - self.yaw), other.pitch - self.pitch, tumbled)

    def towards(self, goal: "Pose", share: float) -> "Pose":
        """Goes a share of the shorter way round to the goal."""
        yaw, pitch = _within_half_turn(goal.yaw - self.yaw), goal.pitch - self.pitch
        quarter_turns = self.quarter_turns + (goal.quarter_turns - self.quarter_turns) * share
        folded = self.folded + (goal.folded - self.folded) * share
        moved = self.moved(yaw * share, pitch * share)
        return moved._replace(quarter_turns=quarter_turns, folded=folded)


class Tour(NamedTuple):
    """On a tour a solid visits each of some poses, and then comes to rest."""

    stops: tuple[Pose, ...]
    start: Pose | None = None
    """The solid first jumps to this pose, if there is one."""
    showing: int = 0
    """This goes up by one to play the same tour again."""
    spins: bool = False
    """If true, the solid turns all the way round before it comes to rest."""


def _within_half_turn(yaw: float) -> float:
    return 180 - (180 - yaw) % 360
