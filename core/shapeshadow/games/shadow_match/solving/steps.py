"""Reasons as a person does: one square at a time, with the simplest technique first.

Each technique looks only at the clues and the squares already settled, never at the answer and
never at pencil marks, so every step can be explained from what is on the board.
"""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.views import Line, crossing, lines_through

from ..puzzle import Clues


class Technique(Enum):
    MINIMUM_RULE = auto()
    NO_ROOM = auto()
    ONLY_REACH = auto()
    SPARE = auto()
    SHARED_PEAK = auto()
    LAST_OPEN = auto()
    ALL_LOWEST = auto()
    ALL_HIGHEST = auto()
    SQUEEZE = auto()
    ONLY_AFFORD = auto()
    TRIAL = auto()
    """Trial is what is left when no technique applies. No dealt board needs it."""


TIERS = {
    **dict.fromkeys(Technique, 1),
    **dict.fromkeys((Technique.SHARED_PEAK, Technique.ALL_LOWEST, Technique.ALL_HIGHEST), 2),
    **dict.fromkeys((Technique.SQUEEZE, Technique.ONLY_AFFORD), 3),
    Technique.TRIAL: 4,
}


class Step(NamedTuple):
    technique: Technique
    cell: Cell
    height: int
    lines: tuple[Line, ...]
    """The clues of these lines force the height."""


class Reasoner:
    """`frugal` says that the block count is the smallest possible."""

    def __init__(self, clues: Clues, frugal: bool, known: Mapping[Cell, int] | None = None) -> None:
        views = clues.views
        self._frugal, self._caps, self._floor = frugal, views.caps, views.floor
        self._has_count = clues.blocks is not None
        self._open = {line: list(cells) for line, cells in views.squares.items()}
        self._unreached = {line: bar for line, bar in views.bars.items() if bar}
        self._left = dict(clues.totals)
        self.unsettled = list(views.caps)
        for cell, height in (known or {}).items():
            self.settle(cell, height)

    def settle(self, cell: Cell, height: int) -> None:
        self.unsettled.remove(cell)
        for line in lines_through(cell):
            self._open[line].remove(cell)
            if self._unreached.get(line) == height:
                del self._unreached[line]
            if self._left:
                self._left[line] -= height

    def steps(self) -> Iterator[Step]:
        """Deduces until every square is settled or no technique applies."""
        while step := next(self.candidates(), None):
            yield step
            self.settle(step.cell, step.height)

    def candidates(self) -> Iterator[Step]:
        """Yields every deduction that is possible now, with the simplest first."""
        basics = chain(self._no_room(), self._only_reach())
        if self._left:
            return chain(basics, self._last_open(), self._all_at_a_limit(), self._crossing_totals())
        if self._frugal:
            return chain(basics, self._spare(), self._shared_peak())
        return basics if self._has_count else self._minimum_rule()

    def _minimum_rule(self) -> Iterator[Step]:
        for cell in self.unsettled:
            yield Step(Technique.MINIMUM_RULE, cell, self._caps[cell], lines_through(cell))

    def _no_room(self) -> Iterator[Step]:
        for cell in self.unsettled:
            if self._caps[cell] == self._floor:
                yield Step(Technique.NO_ROOM, cell, self._floor, lines_through(cell))

    def _reaching(self, line: Line) -> list[Cell]:
        bar = self._unreached[line]
        return [cell for cell in self._open[line] if self._caps[cell] == bar]

    def _only_reach(self) -> Iterator[Step]:
        for line, bar in self._unreached.items():
            if len(cells := self._reaching(line)) == 1:
                yield Step(Technique.ONLY_REACH, cells[0], bar, (line,))

    def _served(self, cell: Cell) -> list[Line]:
        """Lists the unreached bars that this square could reach."""
        cap = self._caps[cell]
        return [line for line in lines_through(cell) if self._unreached.get(line) == cap]

    def _spare(self) -> Iterator[Step]:
        for cell in self.unsettled:
            if not self._served(cell):
                yield Step(Technique.SPARE, cell, self._floor, lines_through(cell))

    def _shared_peak(self) -> Iterator[Step]:
        # If only one square of a line can reach two bars, some smallest solid has a peak there.
        # The board has just one smallest solid, so it is that one.
        for line, bar in self._unreached.items():
            doubles = [cell for cell in self._reaching(line) if len(self._served(cell)) > 1]
            if len(doubles) == 1:
                yield Step(
                    Technique.SHARED_PEAK, doubles[0], bar, (line, crossing(line, doubles[0]))
                )

    def _last_open(self) -> Iterator[Step]:
        for line, cells in self._open.items():
            if len(cells) == 1:
                yield Step(Technique.LAST_OPEN, cells[0], self._left[line], (line,))

    def _all_at_a_limit(self) -> Iterator[Step]:
        for line, cells in self._open.items():
            left = self._left[line]
            if left == len(cells):
                yield from (Step(Technique.ALL_LOWEST, cell, 1, (line,)) for cell in cells)
            elif left == sum([self._caps[cell] for cell in cells]):
                for cell in cells:
                    yield Step(Technique.ALL_HIGHEST, cell, self._caps[cell], (line,))

    def _most(self, line: Line) -> int:
        """Finds the most that one open square can take while the others get one block each."""
        return self._left[line] - len(self._open[line]) + 1

    def _least(self, line: Line, cell: Cell) -> int:
        return self._left[line] - sum(
            self._caps[other] for other in self._open[line] if other != cell
        )

    def _crossing_totals(self) -> Iterator[Step]:
        for line, bar in self._unreached.items():
            able = [
                cell
                for cell in self._reaching(line)
                if all(self._most(through) >= bar for through in lines_through(cell))
            ]
            if len(able) == 1:
                short = (crossing(line, cell) for cell in self._reaching(line) if cell not in able)
                yield Step(Technique.ONLY_AFFORD, able[0], bar, (line, *short))
        for cell in self.unsettled:
            column, row = lines_through(cell)
            for needy, tight in ((column, row), (row, column)):
                if self._least(needy, cell) == self._most(tight):
                    yield Step(Technique.SQUEEZE, cell, self._most(tight), (needy, tight))
