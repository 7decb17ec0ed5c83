"""Daily boards. One earns its tick, and extends the streak, when it is won and is not practice."""

from datetime import date
from functools import lru_cache

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame

from .storage.records import Records


@lru_cache(maxsize=2)
def daily_board(game: AnyGame, day: str) -> object:
    return game.boards.deal(game.boards.daily_level, Rng(f"{game.slug} {day}"))


def days_won(game: AnyGame, records: Records) -> set[str]:
    lowest = game.rules.lowest_winning_score
    return {day for day, score in records.dailies.items() if score >= lowest}


def streak(game: AnyGame, records: Records, today: str) -> int:
    """Days won in a row, up to today, or to yesterday while today's is still to be played."""
    won = {date.fromisoformat(day).toordinal() for day in days_won(game, records)}
    last = date.fromisoformat(today).toordinal()
    if not records.has_played_daily(today):
        last -= 1
    length = 0
    while last - length in won:
        length += 1
    return length
