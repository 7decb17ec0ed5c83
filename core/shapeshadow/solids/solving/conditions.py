"""Some views, perhaps with more conditions, and the solids that fit them."""

from typing import NamedTuple

from shapeshadow.kit.grid import is_connected
from shapeshadow.text import Text

from ..stacks import Stacks
from ..views import Views
from ..words import SIDE_VIEW
from .contradictions import IN_PIECES, blocks_out_of_range, contradiction
from .counting import Census, census
from .joined import MOST_SQUARES, JoinedCensus, joined_census, open_squares


class Conditions(NamedTuple):
    views: Views
    blocks: int | None = None
    """The number of cubes, if it is given."""
    joined: bool = False
    """If this is true, the cubes must be in one piece."""

    @property
    def can_be_counted(self) -> bool:
        return not self._needs_search or len(open_squares(self.views)) <= MOST_SQUARES

    @property
    def solids(self) -> int:
        """The number of solids that fit."""
        return sum(self._by_blocks().values())

    @property
    def fewest_and_most(self) -> tuple[int, int]:
        """The fewest and the most cubes of any solid that fits. One must fit."""
        possible = self._by_blocks()
        return min(possible), max(possible)

    def solid(self, rank: int) -> Stacks:
        """Returns a solid that fits. Rank 0 has the fewest cubes, and the last the most."""
        return self._census().nth(rank, self.blocks)

    def contradiction(self, side_view: Text = SIDE_VIEW) -> Text | None:
        """Says why no solid fits, or gives `None` if one does."""
        if clash := contradiction(self.views, side_view):
            return clash
        if self._falls_apart:
            return IN_PIECES
        if self.blocks is None or self.solids:
            return None
        return blocks_out_of_range(self.blocks, *self._replace(blocks=None).fewest_and_most)

    def other_minimum(self) -> int | None:
        """Gives the fewest cubes under the other rule on joining, if that is known and differs."""
        other = self._replace(joined=not self.joined)
        if not (other.can_be_counted and other.solids):
            return None
        fewest = other.fewest_and_most[0]
        return None if fewest == self.fewest_and_most[0] else fewest

    @property
    def _needs_search(self) -> bool:
        """A top view settles whether the cubes are joined. Without one, each solid may differ."""
        return self.joined and self.views.top is None

    @property
    def _falls_apart(self) -> bool:
        return self.joined and not is_connected(open_squares(self.views))

    def _census(self) -> Census | JoinedCensus:
        return joined_census(self.views) if self._needs_search else census(self.views)

    def _by_blocks(self) -> dict[int, int]:
        if contradiction(self.views) or self._falls_apart:
            return {}
        counts = self._census().by_blocks
        return {blocks: n for blocks, n in counts.items() if self.blocks in (None, blocks)}
