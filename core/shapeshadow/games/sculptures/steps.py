"""The steps of reasoning that carve a block without guessing.

Hints give one step at a time. The build takes them all at once, round by round, to grade a board.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.directions import VIEWS

from .counts import Counts, Layer, Line

_LINES_PLAYED_TOGETHER = (2, 3, 4)


class Known(NamedTuple):
    """A cube that is neither gone nor kept is *open*."""

    gone: Cubes = frozenset()
    kept: Cubes = frozenset()

    def open_in(self, cubes: Cubes) -> Cubes:
        return cubes - self.gone - self.kept

    def after(self, *steps: "Step") -> "Known":
        gone = self.gone.union(*(step.cubes for step in steps if not step.keeps))
        return Known(gone, self.kept.union(*(step.cubes for step in steps if step.keeps)))


class Step(NamedTuple):
    cubes: Cubes
    keeps: bool
    """If true, the cubes must stay. If not, they must go."""
    lines: tuple[Line, ...]
    crossing: tuple[Line, ...] = ()
    """In a step on a layer, these cross the other lines."""
    layer: Layer | None = None


def line_steps(counts: Counts, known: Known, lines: Iterable[Line] | None = None) -> Iterator[Step]:
    """A line that has kept its count loses the rest. One with only its count left keeps them."""
    for line in counts.shown if lines is None else lines:
        cubes = counts.block.lines[line]
        if open_cubes := known.open_in(cubes):
            to_keep = counts.shown[line] - len(cubes & known.kept)
            if to_keep in (0, len(open_cubes)):
                yield Step(open_cubes, to_keep > 0, (line,))


def layer_steps(counts: Counts, known: Known) -> Iterator[Step]:
    """Plays a few of a layer's rows against the columns of their open cubes, or the reverse.

    If both have the same number still to keep, the rows use up all of it, so the columns' other
    open cubes go. If both have the same number still to lose, those other cubes stay.
    """
    block = counts.block
    open_on = {line: it for line in counts.shown if (it := known.open_in(block.lines[line]))}
    to_keep = {it: counts.shown[it] - len(block.lines[it] & known.kept) for it in open_on}
    to_lose = {it: len(open_on[it]) - to_keep[it] for it in open_on}
    for facing, along, across in permutations(range(3)):
        crossed = {
            line: crossing
            for line, cubes in open_on.items()
            if line.view == VIEWS[along]
            and open_on.keys() >= (crossing := {block.through[it][across] for it in cubes})
        }
        for place in range(counts.box[facing]):
            layer = Layer(VIEWS[facing], place)
            in_layer = [line for line in crossed if layer.holds(min(open_on[line]))]
            for lines in _few_of(in_layer):
                crossing = set[Line]().union(*map(crossed.__getitem__, lines))
                for keeps, left in ((False, to_keep), (True, to_lose)):
                    if sum(left[it] for it in lines) == sum(left[it] for it in crossing):
                        cubes = frozenset().union(*(open_on[it] for it in crossing))
                        if others := cubes.difference(*(open_on[it] for it in lines)):
                            yield Step(others, keeps, lines, tuple(sorted(crossing)), layer)


def _few_of(lines: list[Line]) -> Iterator[tuple[Line, ...]]:
    for number in _LINES_PLAYED_TOGETHER:
        yield from combinations(lines, number)


def rounds(counts: Counts, with_layers: bool = True) -> Iterator[list[Step]]:
    """Each round takes every step on a line at once. Only if there is none, it takes a layer's."""
    known = Known()
    while True:
        steps = list(line_steps(counts, known))
        if not steps and with_layers and (step := next(layer_steps(counts, known), None)):
            steps = [step]
        if not steps:
            return
        yield steps
        known = known.after(*steps)


def deduce(counts: Counts, with_layers: bool = True) -> Known:
    return Known().after(*(step for steps in rounds(counts, with_layers) for step in steps))


def in_doubt(counts: Counts, with_layers: bool = True) -> Cubes:
    """Finds the cubes that no chain of steps decides."""
    return deduce(counts, with_layers).open_in(counts.block.cubes)
