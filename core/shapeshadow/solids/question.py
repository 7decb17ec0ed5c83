"""Some views, perhaps with a block count, and the solids that fit them."""

from typing import NamedTuple

from .contradictions import BlocksOutOfRange, Contradiction, contradiction
from .counting import census
from .solid import Solid
from .views import Views


class Question(NamedTuple):
    views: Views
    blocks: int | None = None

    @property
    def solids(self) -> int:
        return census(self.views).count(self.blocks)

    @property
    def fewest_and_most(self) -> tuple[int, int]:
        """The range of block counts, where some solid fits."""
        possible = census(self.views).by_blocks if self.blocks is None else [self.blocks]
        return min(possible), max(possible)

    def solid(self, rank: int) -> Solid:
        """In order of block count: 0 has the fewest, and the last the most."""
        return census(self.views).nth(rank, self.blocks)

    def contradiction(self) -> Contradiction | None:
        if clash := contradiction(self.views):
            return clash
        if self.blocks is None or self.solids:
            return None
        return BlocksOutOfRange(self.blocks, *Question(self.views).fewest_and_most)
