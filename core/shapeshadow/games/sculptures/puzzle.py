"""A puzzle is some counts, and the sculpture that they hide."""

from dataclasses import dataclass, field
from functools import lru_cache

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Level
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.paints import Painting
from shapeshadow.text import Label, Message, Text, Verbatim

from . import ids
from .counts import Counts
from .journey import FRIENDS, STOPS, Stop, stops_in
from .proving import answer_to

_DEALT_FROM = 10
"""A printed code holds a seed, so a sculpture that is added to a chapter later is never dealt."""
_NAMELESS = Label("a sculpture with no name", "Your sculpture")


@dataclass(frozen=True)
class Puzzle:
    board: str
    counts: Counts = field(compare=False)
    answer: Cubes = field(compare=False)
    painting: Painting = field(compare=False)
    name: Text = field(compare=False)

    @property
    def stop(self) -> Stop | None:
        return STOPS.get(self.board)

    @property
    def level(self) -> Level:
        return self.stop.level if self.stop else FRIENDS


@lru_cache(maxsize=4)
def read_puzzle(board_id: str) -> Puzzle:
    """The build has proved the journey's boards, so only the others are solved here."""
    counts = ids.read_counts(board_id)
    if stop := STOPS.get(board_id):
        hidden = stop.sculpture
        return Puzzle(board_id, counts, hidden.cubes, hidden.painting, hidden.name)
    answer = answer_to(counts)
    if answer in (frozenset(), counts.block.cubes):
        raise PuzzleError(Message("A sculpture needs some cubes to keep, and some to carve away."))
    painting, name = ids.read_painting(board_id, answer), ids.read_name(board_id)
    board = ids.write_id(counts, answer, painting, name)
    if board in STOPS:
        return read_puzzle(board)
    return Puzzle(board, counts, answer, painting, Verbatim(name) if name else _NAMELESS)


def deal(level: Level, rng: Rng) -> Puzzle:
    return read_puzzle(rng.choice(stops_in(level)[:_DEALT_FROM]).board)
