"""The journey is the sculptures in order, each with the ID of its board."""

from typing import NamedTuple

from shapeshadow.protocol import Collected, Level, Name
from shapeshadow.text import Message

from .boards import BOARDS
from .chapters import CHAPTERS
from .sculpture import Sculpture

_OPEN_AT_ONCE = 3


class Stop(NamedTuple):
    number: int
    board: str
    level: Level
    sculpture: Sculpture


CHAPTER_LEVELS = [Level(Name(it.slug, it.title), it.note, has_practice=False) for it in CHAPTERS]
_FRIENDS = Name("friends", Message("From a friend"))
FRIENDS = Level(_FRIENDS, _FRIENDS.title, dealt=False, has_practice=False)

_IN_ORDER = [
    (BOARDS[sculpture.slug], level, sculpture)
    for chapter, level in zip(CHAPTERS, CHAPTER_LEVELS, strict=True)
    for sculpture in chapter.sculptures
    if sculpture.slug in BOARDS  # A new sculpture joins once the build has made its board.
]
STOPS = {stop[0]: Stop(number, *stop) for number, stop in enumerate(_IN_ORDER, 1)}
"""Each stop is listed under the ID of its board."""


def stops_in(level: Level) -> list[Stop]:
    return [stop for stop in STOPS.values() if stop.level.name.slug == level.name.slug]


def open_boards(collected: Collected) -> list[str]:
    """Three are open in the earliest chapter and in any that is begun. Any other opens with one."""
    boards: list[str] = []
    for level in CHAPTER_LEVELS:
        chapter = [stop.board for stop in stops_in(level)]
        to_come = [board for board in chapter if board not in collected]
        boards += to_come[: 1 if boards and to_come == chapter else _OPEN_AT_ONCE]
    return boards
