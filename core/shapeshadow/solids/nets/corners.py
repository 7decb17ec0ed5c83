"""Compares the cube that a net makes with a picture of three faces round a corner."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from ..directions import Direction
from .motifs import MOTIFS
from .net import Design, Net
from .rolling import ON_TOP, OPPOSITE, Lie, Shape, rolled

Corner: TypeAlias = tuple[Design, ...]
"""These are a picture's top, front and right faces. On the top, up is away from the eye."""
Stickers: TypeAlias = Mapping[str, Lie]
"""A cube is known by how each of its six motifs lies on it."""


class Misfit(NamedTuple):
    """This says why no turn of a cube gives a picture, and names the motifs at fault."""

    cause: Literal["opposite", "mirrored", "turned"]
    motifs: tuple[str, ...]


def stickers_of(net: Net) -> Stickers:
    lies = rolled(net.shape)
    return {it.motif: _pointing(lies[cell], it) for cell, it in net.squares}


def stickers_showing(corner: Corner) -> Stickers:
    """Gives the three stickers that a cube must have, as it stands in a picture."""
    return {it.motif: _pointing(lie, it) for it, lie in zip(corner, _in_sight(ON_TOP), strict=True)}


def spread_over(shape: Shape, stickers: Stickers, middle: Lie) -> Net:
    """Unfolds a cube into a shape, whose middle square has the given lie."""
    lies = rolled(shape, lie=middle)
    return Net.of({cell: _design_at(lie, stickers) for cell, lie in lies.items()})


def corner_of(stickers: Stickers, top: str, front: str) -> Corner:
    """Pictures a cube with one motif on top, and one of its neighbours at the front."""
    lie = Lie(stickers[top].face, OPPOSITE[stickers[front].face])
    return tuple(_design_at(it, stickers) for it in _in_sight(lie))


def misfit(stickers: Stickers, corner: Corner) -> Misfit | None:
    motifs = top, front, right = tuple(design.motif for design in corner)
    for one, other in ((top, front), (top, right), (front, right)):
        if stickers[one].face == OPPOSITE[stickers[other].face]:
            return Misfit("opposite", (one, other))
    true = corner_of(stickers, top, front)
    if true[2].motif != right:
        return Misfit("mirrored", motifs)
    turned = tuple(it.motif for it in corner if it not in true)
    return Misfit("turned", turned) if turned else None


def _in_sight(top: Lie) -> tuple[Lie, Lie, Lie]:
    _, right, front, _ = top.around
    return top, Lie(front, top.face), Lie(right, top.face)


def _pointing(square: Lie, design: Design) -> Lie:
    return Lie(square.face, square.around[design.turns])


def _design_at(square: Lie, stickers: Stickers) -> Design:
    on_face: dict[Direction, str] = {lie.face: motif for motif, lie in stickers.items()}
    motif = on_face[square.face]
    return Design(motif, square.around.index(stickers[motif].up) % MOTIFS[motif].looks)
