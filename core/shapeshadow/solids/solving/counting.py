"""Count the solids that cast some views, by number of cubes, without listing them.

A bar of height h can only be reached on a square whose cap is h. So the squares fall into
independent *tiers*, one for each cap. Within a tier, the *peaks* (squares at their cap) must
touch every line with that bar, and the other squares are free below it. Counts are polynomials:
the coefficient at index n is the number of ways that use n cubes.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import or_
from typing import TypeAlias

from shapeshadow.kit.grid import Cell

from ..stacks import Stacks, stacks_from
from ..views import Views, lines_through
from .contradictions import contradiction

Counts: TypeAlias = list[int]

# Counts of peak sets are packed into one integer, 64 bits each, so that adding two polynomials
# is a single addition. No count can pass C(64, 32), which is below 2**61.
_SLOT = 64


class _Tier:
    """It counts the ways to build on the squares whose cap is one height."""

    def __init__(self, views: Views, height: int) -> None:
        self._height = height
        self._lower = range(views.floor, height)
        self._cells = [cell for cell, cap in views.caps.items() if cap == height]
        lines = [line for line, bar in views.bars.items() if bar == height]
        bit = {line: 1 << index for index, line in enumerate(lines)}
        self._all_lines = (1 << len(lines)) - 1
        self._touches = [
            sum(bit.get(line, 0) for line in lines_through(cell)) for cell in self._cells
        ]
        self._touched_from = bits_from(self._touches)
        self._memo: dict[int, int] = {}

    def _peak_sets(self, index: int, needed: int) -> int:
        """Counts the ways to touch the `needed` lines from square `index` on, by peaks used."""
        if needed & ~self._touched_from[index]:
            return 0
        if index == len(self._cells):
            return 1
        key = needed << 7 | index
        if key not in self._memo:
            as_peak = self._peak_sets(index + 1, needed & ~self._touches[index])
            self._memo[key] = self._peak_sets(index + 1, needed) + (as_peak << _SLOT)
        return self._memo[key]

    def _peak_sets_of_size(self, peaks: int, index: int, needed: int) -> int:
        return self._peak_sets(index, needed) >> _SLOT * peaks & (1 << _SLOT) - 1

    @cached_property
    def _fillings(self) -> list[Counts]:
        """At index n, this counts the ways to fill n squares that are not peaks."""
        one_square = [int(height in self._lower) for height in range(self._height)]
        fillings = [[1]]
        for _ in self._cells:
            fillings.append(_product(one_square, fillings[-1]))
        return fillings

    @cached_property
    def counts(self) -> Counts:
        counts = [0] * (self._height * len(self._cells) + 1)
        for peaks in range(len(self._cells) + 1):
            sets = self._peak_sets_of_size(peaks, 0, self._all_lines)
            for blocks, ways in enumerate(self._fillings[len(self._cells) - peaks]):
                counts[blocks + peaks * self._height] += sets * ways
        return counts

    def nth(self, blocks: int, rank: int) -> dict[Cell, int]:
        def fillings(peaks: int) -> int:
            return _at(self._fillings[len(self._cells) - peaks], blocks - peaks * self._height)

        peaks, rank = pick(
            rank,
            (
                (peaks, self._peak_sets_of_size(peaks, 0, self._all_lines) * fillings(peaks))
                for peaks in range(len(self._cells) + 1)
            ),
        )
        set_rank, filling_rank = divmod(rank, fillings(peaks))
        heights = dict.fromkeys(self._nth_peak_set(peaks, set_rank), self._height)
        others = [cell for cell in self._cells if cell not in heights]
        left = blocks - peaks * self._height
        for done, cell in enumerate(others, 1):
            rest = self._fillings[len(others) - done]
            options = [(height, _at(rest, left - height)) for height in self._lower]
            heights[cell], filling_rank = pick(filling_rank, options)
            left -= heights[cell]
        return heights

    def _nth_peak_set(self, peaks: int, rank: int) -> list[Cell]:
        chosen: list[Cell] = []
        needed = self._all_lines
        for index, cell in enumerate(self._cells):
            without = self._peak_sets_of_size(peaks - len(chosen), index + 1, needed)
            if rank >= without:
                rank -= without
                needed &= ~self._touches[index]
                chosen.append(cell)
        return chosen


class Census:
    """It counts the solids that cast some views, and ranks them by number of cubes."""

    def __init__(self, views: Views) -> None:
        self._size = views.size
        heights = sorted({*views.front, *views.side} - {0})
        self._tiers = [_Tier(views, height) for height in heights]
        # `_from[i]` counts the tiers from i on.
        self._from: list[Counts] = [[0] if contradiction(views) else [1]]
        for tier in reversed(self._tiers):
            self._from.insert(0, _product(tier.counts, self._from[0]))
        self.by_blocks = {blocks: ways for blocks, ways in enumerate(self._from[0]) if ways}

    def count(self) -> int:
        return sum(self.by_blocks.values())

    def nth(self, rank: int, blocks: int | None = None) -> Stacks:
        """Returns the solid at `rank`, from 0, among all or among those with so many cubes."""
        if blocks is None:
            blocks, rank = pick(rank, self.by_blocks.items())
        heights: dict[Cell, int] = {}
        for tier, rest in zip(self._tiers, self._from[1:], strict=True):
            shares = [(n, ways * _at(rest, blocks - n)) for n, ways in enumerate(tier.counts)]
            share, rank = pick(rank, shares)
            rank, own_rank = divmod(rank, tier.counts[share])
            heights |= tier.nth(share, own_rank)
            blocks -= share
        return stacks_from(self._size, lambda cell: heights.get(cell, 0))


@lru_cache(maxsize=1)
def census(views: Views) -> Census:
    return Census(views)


def bits_from(masks: Sequence[int]) -> list[int]:
    """Gives every bit that is set from each index on, and a last 0 for the end."""
    return list(accumulate(reversed(masks), or_, initial=0))[::-1]


def _product(first: Sequence[int], second: Sequence[int]) -> Counts:
    product = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(first):
        if factor:
            for index, ways in enumerate(second, shift):
                product[index] += factor * ways
    return product


def _at(counts: Counts, index: int) -> int:
    return counts[index] if 0 <= index < len(counts) else 0


def pick(rank: int, options: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """Finds which (option, number of ways) pair holds `rank`, and the rank within that option."""
    for option, ways in options:
        if rank < ways:
            return option, rank
        rank -= ways
    raise IndexError("there are not that many solids")
