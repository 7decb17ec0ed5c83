"""The boards of a worksheet, dealt one at a time so that a page can show its progress."""

from typing import Any, NamedTuple

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, Level
from shapeshadow.text import Message

MOST_BOARDS = 48

_TRIES_A_BOARD = 10
_LONGEST_COUNT = 9


class BoardSet(NamedTuple):
    """Different boards, so that no answer serves twice."""

    game: AnyGame
    level: Level
    wanted: int
    seed: int
    tries_left: int
    boards: tuple[Any, ...] = ()

    @classmethod
    def start(cls, game: AnyGame, level: Level, wanted: int, rng: Rng) -> "BoardSet":
        return cls(game, level, wanted, rng.state, _TRIES_A_BOARD * wanted)

    @property
    def is_complete(self) -> bool:
        return len(self.boards) == self.wanted or not self.tries_left

    def with_another(self) -> "BoardSet":
        rng = Rng(self.seed)
        board = self.game.boards.deal(self.level, rng)
        boards = self.boards if board in self.boards else (*self.boards, board)
        return self._replace(seed=rng.state, tries_left=self.tries_left - 1, boards=boards)


def read_count(count: int | str) -> int:
    if isinstance(count, str):
        if not count.strip().isdecimal() or len(count.strip()) > _LONGEST_COUNT:
            raise _out_of_range(count, MOST_BOARDS)
        count = int(count)
    return check_count(count, MOST_BOARDS)


def check_count(count: int, most: int) -> int:
    if not 1 <= count <= most:
        raise _out_of_range(count, most)
    return count


def _out_of_range(count: int | str, most: int) -> PuzzleError:
    return PuzzleError(
        Message(
            "The number of boards should be 1 to {most}, not {given}.",
            most=most,
            given=quoted(count),
        )
    )
