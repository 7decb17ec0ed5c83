"""A net is some squares, each with a design. It need not fold into a cube."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from shapeshadow.kit.grid import Cell

from ..directions import Direction
from ..paints import Paint
from .rolling import ON_TOP, Shape, clash_in, four_round_a_point, rolled, top_left


class Design(NamedTuple):
    motif: str = ""
    turns: int = 0
    """The motif is turned clockwise by this many quarters, and never as far as to look upright."""
    label: str = ""
    paint: Paint | None = None


@dataclass(frozen=True)
class Net:
    squares: tuple[tuple[Cell, Design], ...] = ()
    """They are in the order in which one reads."""

    @classmethod
    def of(cls, designs: Mapping[Cell, Design]) -> "Net":
        return cls(tuple(sorted(designs.items())))

    @classmethod
    def blank(cls, shape: Shape) -> "Net":
        return cls.of(dict.fromkeys(shape, Design()))

    @cached_property
    def designs(self) -> dict[Cell, Design]:
        return dict(self.squares)

    @cached_property
    def shape(self) -> Shape:
        return frozenset(self.designs)

    def in_corner(self) -> "Net":
        top, left = top_left(self.shape)
        return Net(tuple(((row - top, column - left), it) for (row, column), it in self.squares))


class Folding(NamedTuple):
    """This is a net as it is shown folding."""

    net: Net
    lit: Shape = frozenset()
    root: Cell | None = None
    """This square, or else the middle one, stays level and becomes the top."""
    front: Direction = "front"
    """The cube is turned to show this side of it at the left, and the next one at the right."""
    share: float = 1
    """It comes to rest this far folded."""

    @classmethod
    def showing(cls, net: Net, lit: Shape, top: Cell, front: Cell) -> "Folding":
        return cls(net, lit, top, rolled(net.shape, top)[front].face)

    @classmethod
    @lru_cache(maxsize=2)
    def with_clash(cls, net: Net) -> "Folding":
        """Lights two squares that land on one face, and stops just short, so that both show.

        If it can, it also shows a face that stays open. Four squares round one point are the
        plainer fault, so it lights those instead, and stops as they begin to fold.
        """
        if block := four_round_a_point(net.shape):
            return cls(net, block, share=0.15)
        if not (net.squares and (clash := clash_in(net.shape))):
            return cls(net)
        # A pair on the bottom comes to the top, unless other hinges would then part them.
        is_kept = rolled(net.shape, clash[0])[clash[1]].face == "top"
        root = clash[0] if is_kept and rolled(net.shape)[clash[0]].face == "bottom" else None
        lies, sides = rolled(net.shape, root), ON_TOP.around
        taken = {lie.face for lie in lies.values()}

        def worth(front: Direction) -> tuple[bool, bool]:
            in_sight = {"top", front, sides[sides.index(front) - 1]}
            return lies[clash[0]].face in in_sight, not in_sight <= taken

        return cls(net, frozenset(clash), root, max(sides, key=worth), share=0.9)
