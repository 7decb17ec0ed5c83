"""Holds the net that is being drawn, with its history, its tool and its pose."""

from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.solids.nets.net import Design, Folding, Net
from shapeshadow.solids.paints import Paint
from shapeshadow.text import Text
from shapeshadow.turntable import Pose
from shapeshadow.turntable.net_table import FLAT

Tool: TypeAlias = Literal["draw", "label", "paint"]

PAPER = Size(6, 6)
MOST_SQUARES, LONGEST_LABEL = 10, 16
LETTERS = "ABCDEFGHIJ"

_MOST_UNDONE = 200
_CROSS = (1, 2), (2, 1), (2, 2), (2, 3), (2, 4), (3, 2)
EXAMPLE = Net.of({cell: Design(label=it) for cell, it in zip(_CROSS, LETTERS, strict=False)})


class DrawnNet(NamedTuple):
    net: Net
    cursor: Cell = (2, 2)
    tool: Tool = "draw"
    paint: Paint | None = "r"
    pose: Pose = FLAT
    past: tuple[Net, ...] = ()
    undone: tuple[Net, ...] = ()
    is_typing: bool = False
    """While this is true, each letter of a label joins the last step of the history."""
    problem: Text | None = None
    is_presented: bool = False
    is_blank: bool = False

    @property
    def folding(self) -> Folding:
        """Squares that clash light up only once the net is closed, so that a class can predict."""
        clashing = Folding.with_clash(self.net)
        return clashing if self.pose.folded == 1 else clashing._replace(lit=frozenset())

    def changed_to(self, net: Net) -> "DrawnNet":
        """A net of another shape lies flat again."""
        if net == self.net:
            return self
        past = self.past if self.is_typing else (*self.past[-_MOST_UNDONE:], self.net)
        pose = self.pose if net.shape == self.net.shape else FLAT
        return self._replace(net=net, past=past, undone=(), pose=pose)

    def with_design(self, design: Design) -> "DrawnNet":
        return self.changed_to(Net.of(self.net.designs | {self.cursor: design}))

    def after_undo(self) -> "DrawnNet":
        *past, net = self.past
        return self._replace(net=net, past=tuple(past), undone=(*self.undone, self.net))

    def after_redo(self) -> "DrawnNet":
        *undone, net = self.undone
        return self._replace(net=net, past=(*self.past, self.net), undone=tuple(undone))
