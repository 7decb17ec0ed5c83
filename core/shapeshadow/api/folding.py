"""This public function folds a net."""

from collections.abc import Sequence
from dataclasses import dataclass

from shapeshadow.solids.nets.rolling import opposite_pairs
from shapeshadow.solids.nets.words import why_not_a_cube
from shapeshadow.solids.reading.nets import read_net
from shapeshadow.text import without_isolates

from .arguments import check_types


@dataclass(frozen=True, kw_only=True)
class Folded:
    """Says whether a net folds into a cube, with its opposite faces or else the reason why not."""

    folds: bool
    opposite: tuple[tuple[str, str], ...] | None = None
    reason: str | None = None


def fold(net: str | Sequence[str]) -> Folded:
    """Folds rows of labelled squares, such as ".A../BCDE/.F..", in which a dot is a gap."""
    check_types(str | list | tuple, net=net)
    for row in () if isinstance(net, str) else net:
        check_types(str, row=row)
    squares = read_net(net if isinstance(net, str) else "/".join(net))
    if reason := why_not_a_cube(squares):
        return Folded(folds=False, reason=without_isolates(str(reason)))
    labels = {cell: design.label for cell, design in squares.squares}
    pairs = tuple((labels[one], labels[other]) for one, other in opposite_pairs(squares.shape))
    return Folded(folds=True, opposite=pairs)
