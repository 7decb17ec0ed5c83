"""Count the solids in one piece that cast a front and a side view.

It walks the squares row by row. All that matters of the squares behind is a *frontier*: which of
the latest square in each column are filled and already joined, and which bars are still to reach.
As in `counting.py`, a count is a polynomial in the number of cubes, packed into one integer.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from shapeshadow.kit.grid import Cell, is_connected

from ..stacks import Stacks, stacks_from
from ..views import Views, lines_through
from .counting import bits_from, pick

MOST_SQUARES = 16

_SLOT = 56
"""Each count takes so many bits. None can reach 10 ** MOST_SQUARES, which is below 2 ** 54."""

_Pieces: TypeAlias = tuple[int, ...]
"""Each column has the number of the piece that its latest square is in, or 0 if that is empty."""
_Frontier: TypeAlias = tuple[_Pieces, int]
"""It holds the pieces, and a bit for each bar that no stack has reached yet."""


def open_squares(views: Views) -> list[Cell]:
    """Lists the squares that may hold cubes, in the order that keeps the frontier short."""
    cells = [cell for cell, cap in views.caps.items() if cap]
    is_wide = sum(map(bool, views.front)) > sum(map(bool, views.side))
    return sorted(cells, key=lambda cell: cell[::-1]) if is_wide else cells


class JoinedCensus:
    """It counts the joined solids that cast two views, and ranks them by number of cubes."""

    def __init__(self, views: Views) -> None:
        self._views, self._cells = views, open_squares(views)
        self._width = min(sum(map(bool, views.front)), sum(map(bool, views.side)))
        bit = {line: 1 << n for n, line in enumerate(views.bars) if views.bars[line]}
        self._reaches = [
            sum(bit[line] for line in lines_through(cell) if views.bars[line] == views.caps[cell])
            for cell in self._cells
        ]
        self._reachable_from = bits_from(self._reaches)
        self._start: _Frontier = (0,) * self._width, sum(bit.values())
        self._memo: dict[tuple[int, _Frontier], int] = {}
        ways = self._ways(0, self._start) if is_connected(self._cells) else 0
        self.by_blocks = {
            blocks: count
            for blocks in range(sum(views.caps.values()) + 1)
            if (count := _with_blocks(ways, blocks))
        }

    def nth(self, rank: int, blocks: int | None = None) -> Stacks:
        """Returns the solid at `rank`, from 0, among all or among those with so many cubes."""
        if blocks is None:
            blocks, rank = pick(rank, self.by_blocks.items())
        heights, frontier = {}, self._start
        for index, cell in enumerate(self._cells):
            following = {
                height: after for some, after in self._choices(index, frontier) for height in some
            }
            options = [
                (height, _with_blocks(self._ways(index + 1, after), blocks - height))
                for height, after in following.items()
            ]
            heights[cell], rank = pick(rank, options)
            frontier, blocks = following[heights[cell]], blocks - heights[cell]
        return stacks_from(self._views.size, lambda cell: heights.get(cell, 0))

    def _ways(self, index: int, frontier: _Frontier) -> int:
        """Counts the ways to finish a solid from square `index` on."""
        pieces, unreached = frontier
        if unreached & ~self._reachable_from[index]:
            return 0
        if index == len(self._cells):
            return int(max(pieces, default=0) <= 1)
        if (index, frontier) not in self._memo:
            self._memo[index, frontier] = sum(
                _one_of(heights) * self._ways(index + 1, after)
                for heights, after in self._choices(index, frontier)
            )
        return self._memo[index, frontier]

    def _choices(self, index: int, frontier: _Frontier) -> Iterator[tuple[range, _Frontier]]:
        """A square is empty, below its cap, or at it."""
        pieces, unreached = frontier
        place, cap = index % self._width, self._views.caps[self._cells[index]]
        if (emptied := _emptied(pieces, place)) is not None:
            yield range(1), (emptied, unreached)
        filled = _filled(pieces, place)
        if cap > 1:
            yield range(1, cap), (filled, unreached)
        yield range(cap, cap + 1), (filled, unreached & ~self._reaches[index])


@lru_cache(maxsize=1)
def joined_census(views: Views) -> JoinedCensus:
    return JoinedCensus(views)


@lru_cache(maxsize=256)
def _emptied(pieces: _Pieces, place: int) -> _Pieces | None:
    """Leaves a square empty. Returns None if that cuts a piece off from the cubes still to come."""
    rest = (*pieces[:place], 0, *pieces[place + 1 :])
    return _renumbered(rest) if pieces[place] in rest else None


@lru_cache(maxsize=256)
def _filled(pieces: _Pieces, place: int) -> _Pieces:
    """Fills a square, which joins the pieces beside it and behind it."""
    touched = set(pieces[max(0, place - 1) : place + 1]) - {0}
    merged = len(pieces) + 1
    return _renumbered(
        tuple(merged if n == place or piece in touched else piece for n, piece in enumerate(pieces))
    )


def _renumbered(pieces: _Pieces) -> _Pieces:
    in_order = list(dict.fromkeys((0, *pieces)))
    return tuple(map(in_order.index, pieces))


@lru_cache(maxsize=32)
def _one_of(heights: range) -> int:
    return sum(1 << _SLOT * height for height in heights)


def _with_blocks(ways: int, blocks: int) -> int:
    return ways >> _SLOT * blocks & (1 << _SLOT) - 1 if blocks >= 0 else 0
