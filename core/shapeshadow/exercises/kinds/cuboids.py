"""Questions on volume are about a cuboid, or about one with a piece cut out."""

from typing import NamedTuple

from shapeshadow.solids.cubes import LARGEST_BOX, Cubes, places_in
from shapeshadow.solids.styles import PictureKind
from shapeshadow.text import Message, Sentences, Text

from ..measured import Length, Measured


def worked(terms: str, total: int) -> Text:
    return Message("{sum} = {total}", sum=terms, total=total)


class Cuboid(NamedTuple):
    width: int
    depth: int
    height: int

    @property
    def is_sound(self) -> bool:
        return min(self) >= 2 and max(self) <= LARGEST_BOX

    @property
    def cubes(self) -> Cubes:
        return frozenset(places_in((self.depth, self.width, self.height)))

    @property
    def volume(self) -> int:
        return self.width * self.depth * self.height

    @property
    def area(self) -> int:
        return 2 * sum(self.volume // side for side in self)

    @property
    def product(self) -> str:
        return " × ".join(map(str, self))

    @property
    def worked_out(self) -> Text:
        return worked(self.product, self.volume)

    def slice_across(self, side: str) -> Cubes:
        """Gives the outer slice that is one cube thick along a side: across "height", the top."""
        axis, last = ("depth", "width", "height").index(side), getattr(self, side) - 1
        return frozenset(cube for cube in self.cubes if cube[axis] == last)

    def lengths(self, asked: str = "") -> tuple[Length, ...]:
        width, depth, height = self
        return (
            Length((depth, 0, 0), (depth, width, 0), (0, 0, -1), asked == "width"),
            Length((depth, width, 0), (0, width, 0), (0, 1, 0), asked == "depth"),
            Length((depth, 0, 0), (depth, 0, height), (0, -1, 0), asked == "height"),
        )

    def in_words(self, asked: str = "") -> Text:
        width, depth, height = (length.label for length in self.lengths(asked))
        return Message(
            "Width: {width}. Depth: {depth}. Height: {height}.",
            width=width,
            depth=depth,
            height=height,
        )

    def measured(self, kind: PictureKind, asked: str = "") -> Measured:
        words = Sentences(Message("A cuboid."), self.in_words(asked))
        return Measured(self.cubes, kind, self.lengths(asked), words)


class Cut(NamedTuple):
    """A gap is cut from the top of a box, from front to back. At its right end it makes a step."""

    box: Cuboid
    left: int
    """The gap begins this far from the left."""
    gap: int
    floor: int
    """This much of the box's height is left under the gap."""

    @property
    def is_sound(self) -> bool:
        is_inside = self.left + self.gap <= self.box.width and self.floor < self.box.height
        return is_inside and min(self.left, self.gap, self.floor) > 0

    @property
    def is_notch(self) -> bool:
        return self.left + self.gap < self.box.width

    @property
    def cubes(self) -> Cubes:
        cut_out = range(self.left, self.left + self.gap)
        return frozenset(it for it in self.box.cubes if it[1] not in cut_out or it[2] < self.floor)

    @property
    def drop(self) -> int:
        """The gap goes down this far from the top."""
        return self.box.height - self.floor

    def measured(self, kind: PictureKind) -> Measured:
        return self._with_notch(kind) if self.is_notch else self._as_step(kind)

    def _as_step(self, kind: PictureKind) -> Measured:
        (width, _, height), left, _, floor = self
        across = Length((0, 0, height), (0, left, height), (0, 0, 1))
        up = Length((0, width, 0), (0, width, floor), (0, 1, 0))
        step = Message(
            "It is a step. The tall part is {across} wide, and the low part is {up} high.",
            across=across.label,
            up=up.label,
        )
        words = Sentences(self.box.in_words(), step)
        return Measured(self.cubes, kind, (*self.box.lengths(), across, up), words)

    def _with_notch(self, kind: PictureKind) -> Measured:
        """The height is in two parts, and a dashed guide leads from their meeting to the notch."""
        (_, depth, height), left, gap, floor = self
        level = depth, 0, floor
        lengths = {
            "width": self.box.lengths()[0],
            "depth": self.box.lengths()[1],
            "across": Length((0, left, height), (0, left + gap, height), (0, 0, 1)),
            "down": Length(level, (depth, 0, height), (0, -1, 0)),
            "under": Length((depth, 0, 0), level, (0, -1, 0)),
        }
        words = Message(
            "Width: {width}. Depth: {depth}. "
            "A notch in its top is {across} wide and goes {down} down, with {under} left under it.",
            **{name: length.label for name, length in lengths.items()},
        )
        guide = level, (depth, left, floor)
        return Measured(self.cubes, kind, tuple(lengths.values()), words, (guide,))
