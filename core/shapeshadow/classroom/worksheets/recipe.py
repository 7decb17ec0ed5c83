"""A recipe deals a worksheet of puzzles. Links hold only its seed, so it is always used alike."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from shapeshadow.editions import NEWEST_EDITION, dealer_for
from shapeshadow.kit.dealing import first_new
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, Level

from .printing import PrintedQuestion, printed

BEFORE_CODES = 0
"""This edition is for format 1's links, whose puzzles have no printed codes."""


class _Puzzle(NamedTuple):
    board: object
    code: str


class Recipe(NamedTuple):
    game: AnyGame
    level: Level
    length: int
    """Each version has this many puzzles."""
    seed: int | str
    edition: int = NEWEST_EDITION
    versions: int = 1

    def printed(self, site: str) -> Iterator[PrintedQuestion]:
        """Deals version after version. No puzzle comes twice, unless its level runs out."""
        game, stream, boards = self.game, Rng(self.seed), list[object]()
        for number in range(self.length * self.versions):
            rng = stream if self.edition == BEFORE_CODES else Rng(f"{self.seed} {number}")
            board, code = first_new(partial(self._deal, rng), lambda it: it.board in boards)
            boards.append(board)
            route = f"#/code/{code}" if code else f"#/{game.slug}/{game.boards.id_of(board)}"
            yield printed(game, board, code, site and site + route)

    def _deal(self, rng: Rng) -> _Puzzle:
        if self.edition == BEFORE_CODES:
            return _Puzzle(self.game.deal(self.level, rng, BEFORE_CODES), "")
        dealer = dealer_for(self.game.slug, self.level.key, self.edition)
        seed = rng.below(dealer.seeds)
        return _Puzzle(self.game.deal(self.level, Rng(seed), self.edition), dealer.code(seed))
