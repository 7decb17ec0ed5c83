"""The player carves a block until each square that is shown has its count.

| Action | Does |
|---|---|
| `("remove", row, column, level)`, and `"restore"` | Takes a cube away, or puts it back |
| `("keep", row, column, level)`, and `"release"` | Marks a cube to keep, or takes the mark off |
| `("finish", row, column, level, axis)` | Clears or keeps the rest of a line through that place |
| `("stack", row, column, gone, kept)` | Sets a whole stack, with a bit for each level |
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from shapeshadow.protocol import Action, Standing
from shapeshadow.protocol.standing import without_budget
from shapeshadow.solids.cubes import Cubes

from .counts import Block, Counts, Line
from .puzzle import Puzzle
from .steps import Known, line_steps


class Tally(NamedTuple):
    """A tally says how one line stands."""

    wanted: int | None
    """This is the line's count, unless its square is covered."""
    left: int
    kept: int

    @property
    def is_met(self) -> bool:
        return self.left == self.wanted

    @property
    def is_short(self) -> bool:
        return self.wanted is not None and self.left < self.wanted

    @property
    def is_overkept(self) -> bool:
        return self.wanted is not None and self.kept > self.wanted


# Each input asks for every line's tally, and few differ, so they are made only once.
_tally = cache(Tally)


@dataclass(frozen=True)
class Carving:
    puzzle: Puzzle
    known: Known = Known()  # noqa: RUF009 - it is a tuple, and so cannot change.
    """This is what the player has done, which may be wrong."""

    @property
    def counts(self) -> Counts:
        return self.puzzle.counts

    @property
    def block(self) -> Block:
        return self.puzzle.counts.block

    @property
    def cubes(self) -> Cubes:
        return self.block.cubes - self.known.gone

    @cached_property
    def is_won(self) -> bool:
        """Only one set of cubes has the counts, so it is enough to compare with that."""
        return self.cubes == self.puzzle.answer

    def tally(self, line: Line) -> Tally:
        cubes, (gone, kept) = self.block.lines[line], self.known
        return _tally(self.counts.shown.get(line), len(cubes - gone), len(cubes & kept))


@lru_cache(maxsize=2)
def tallies_of(carving: Carving) -> dict[Line, Tally]:
    return {line: carving.tally(line) for line in carving.block.lines}


def reduce(carving: Carving, action: Action) -> Carving:
    if carving.is_won or (known := _after(carving, action)) == carving.known:
        return carving
    return replace(carving, known=known)


def _after(carving: Carving, action: Action) -> Known:
    (gone, kept), block = carving.known, carving.block
    match action:
        case (verb, int(row), int(column), int(level)) if (row, column, level) in block.cubes:
            cube = frozenset([(row, column, level)])
            return {
                "remove": Known(gone | (cube - kept), kept),
                "restore": Known(gone - cube, kept),
                "keep": Known(gone, kept | (cube - gone)),
                "release": Known(gone, kept - cube),
            }.get(str(verb), carving.known)
        case ("finish", int(row), int(column), int(level), 0 | 1 | 2 as axis):
            lines = block.through.get((row, column, level), ())[axis : axis + 1]
            shown = (line for line in lines if line in carving.counts.shown)
            return carving.known.after(*line_steps(carving.counts, carving.known, shown))
        case ("stack", int(row), int(column), int(gone_bits), int(kept_bits)):
            stack = block.lines.get(Line("top", (row, column)), frozenset())
            return Known(
                gone - stack | {it for it in stack if gone_bits >> it[2] & 1},
                kept - stack | {it for it in stack if (kept_bits & ~gone_bits) >> it[2] & 1},
            )
    return carving.known


def standing(carving: Carving) -> Standing:
    return without_budget(carving.is_won)


def progress(carving: Carving) -> int:
    (gone, kept), answer = carving.known, carving.puzzle.answer
    return len(gone - answer) + len(kept & answer) + carving.is_won * len(answer)


def solve(carving: Carving) -> list[Action]:
    return [("remove", *cube) for cube in sorted(carving.cubes - carving.puzzle.answer)]


def retrace(carving: Carving) -> list[Action]:
    """A stack with a cube wrongly removed comes first, or the route might win on its way."""
    gone, kept = carving.known
    wrong = {cube[:2] for cube in gone & carving.puzzle.answer}
    cells = sorted({cube[:2] for cube in gone | kept}, key=lambda it: (it not in wrong, it))
    return [
        (
            "stack",
            *cell,
            *(sum(1 << it[2] for it in each if it[:2] == cell) for each in (gone, kept)),
        )
        for cell in cells
    ]
