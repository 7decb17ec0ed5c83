"""Moves a screen's solid between its poses, under a drag or in a glide.

The screen knows only where the solid rests. The poses on the way are kept here, and never saved.
"""

from math import cos, pi
from typing import NamedTuple

from shapeshadow.kit.pose import Pose
from shapeshadow.protocol import Turnable
from shapeshadow.ui.markup import Markup

_DEGREES_A_PIXEL = 0.5
_BEFORE_TOUR_MS = 450
_AT_EACH_STOP_MS = 700
_SPIN_MS = 3200
_FOLD_MS = 2000


class _Leg(NamedTuple):
    start: Pose
    goal: Pose
    wait_ms: float = 0
    """The solid stays at the start for this long."""
    spins: bool = False

    @property
    def glide_ms(self) -> float:
        turning = min(650, 160 + 5 * self.start.degrees_from(self.goal))
        # A short fold is quick, so that a net keeps up with its slider.
        folding = _FOLD_MS * (self.goal.folded - self.start.folded) ** 2
        return _SPIN_MS if self.spins else max(turning, folding)

    def pose_at(self, ms: float) -> Pose:
        """The solid slows down as it arrives. A spin starts slowly too."""
        to_go = 1 - max(0, ms - self.wait_ms) / self.glide_ms
        if self.spins:
            share = (1 + cos(pi * to_go)) / 2
            return self.start.towards(self.goal, share).moved(360 * share, 0)
        return self.start.towards(self.goal, 1 - to_go**2)


class Motion:
    def __init__(self) -> None:
        self._solid: Turnable | None = None
        self._shown = Pose()
        self._grabbed: Pose | None = None
        """A drag that is still going on began in this pose."""
        self._legs: list[_Leg] = []
        self._ms = 0.0
        """The first leg has run for this long."""

    @property
    def is_gliding(self) -> bool:
        return bool(self._legs)

    def follow(self, solid: Turnable | None) -> None:
        """Takes the solid as the screen has just drawn it, and sets off if it has moved."""
        before, self._solid = self._solid, solid
        if solid is None or before is None:
            self._shown, self._grabbed, self._legs = solid.pose if solid else Pose(), None, []
        if solid is None or self._grabbed:
            return
        has_new_tour = solid.tour != (before.tour if before else None)
        if has_new_tour and solid.tour:
            self._shown = solid.tour.start or self._shown
            self._set_off(*solid.tour.stops, solid.pose, wait_ms=_BEFORE_TOUR_MS)
            self._legs[-1] = self._legs[-1]._replace(spins=solid.tour.spins)
        elif has_new_tour or solid.pose != (self._legs[-1].goal if self._legs else self._shown):
            self._set_off(solid.pose)

    def drag(self, dx: float, dy: float, released: bool) -> Pose | None:
        """Follows a pointer that is so many pixels from its start. A release gives the new pose."""
        if self._solid is None:
            return None
        start = self._grabbed or self._shown
        yaw, pitch = round(-dx * _DEGREES_A_PIXEL, 1), round(dy * _DEGREES_A_PIXEL, 1)
        self._shown = start.moved(yaw, pitch, self._solid.lowest_pitch)
        self._grabbed, self._legs = None if released else start, []
        return self._shown if released else None

    def tick(self, ms: float) -> None:
        self._ms += ms
        while self._legs and self._ms >= self._legs[0].wait_ms + self._legs[0].glide_ms:
            done = self._legs.pop(0)
            self._shown, self._ms = done.goal, self._ms - done.wait_ms - done.glide_ms
        if self._legs:
            self._shown = self._legs[0].pose_at(self._ms)

    @property
    def is_at_rest(self) -> bool:
        return self._solid is None or self._shown == self._solid.pose

    def picture(self) -> Markup | None:
        if self._solid is None:
            return None
        return self._solid.picture(self._shown, is_held=self._grabbed is not None)

    def _set_off(self, *goals: Pose, wait_ms: float = 0) -> None:
        waits = [wait_ms] + [_AT_EACH_STOP_MS] * len(goals)
        self._legs, self._ms = list(map(_Leg, (self._shown, *goals), goals, waits)), 0
