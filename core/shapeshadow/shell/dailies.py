"""A daily board earns its tick, and extends the streak, when it is won and is not practice."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, Daily, Level
from shapeshadow.protocol.boards import DAILY

from .routes import Route
from .storage.records import day_of
from .storage.store import Store

Outcome: TypeAlias = Literal["open", "played", "solved", "won"]
"""A daily that was solved as practice has no tick, but is not shown as lost."""


class DatedDaily(NamedTuple):
    """Names one game's daily, or its challenge, on one date."""

    game: AnyGame
    daily: Daily
    day: date

    @property
    def key(self) -> str:
        """Saves and records know the daily by this key."""
        return str(self.day) if self.daily.slug == DAILY else f"{self.day}/{self.daily.slug}"

    @property
    def level(self) -> Level:
        return self.daily.level_on(self.day)

    def route(self, today: date) -> Route:
        detail = self.daily.slug if self.day == today else f"{self.daily.slug}/{self.day}"
        return Route(self.game.slug, detail)

    def link(self, board: str) -> Route:
        """Makes the route to share. Its board ID lets it open where the date has not begun yet."""
        return Route(self.game.slug, f"{self.daily.slug}/{self.day}/{board}")

    def outcome(self, store: Store) -> Outcome:
        records = store.records(self.game)
        if records.dailies.get(self.key, 0) >= self.game.rules.lowest_winning_score:
            return "won"
        if self.key in records.dailies_solved:
            return "solved"
        return "played" if records.has_played_daily(self.key) else "open"


def dailies_on(games: Iterable[AnyGame], day: date) -> list[DatedDaily]:
    return [DatedDaily(game, daily, day) for game in games for daily in game.boards.dailies]


def daily_with_key(game: AnyGame, key: str) -> DatedDaily | None:
    return next((found for found in dailies_on([game], day_of(key)) if found.key == key), None)


@lru_cache(maxsize=4)
def board_for(dated: DatedDaily) -> Any:  # noqa: ANN401 - each game has its own
    """A date's boards never change, so neither may these seeds."""
    rng = Rng(f"{dated.game.slug} {dated.key}")
    return dated.game.deal(dated.level, rng)


def wins(store: Store, games: Iterable[AnyGame]) -> list[date]:
    """Lists the date of each daily that has its tick."""
    return [
        day_of(key)
        for game in games
        for key, score in store.records(game).dailies.items()
        if score >= game.rules.lowest_winning_score
    ]


def streak(store: Store, games: Collection[AnyGame], today: date) -> int:
    """Counts days in a row with a win, up to today, or to yesterday if today may yet be won."""
    won = set(wins(store, games))
    has_chance = any(dated.outcome(store) == "open" for dated in dailies_on(games, today))
    return _run_up_to(won, today - timedelta(1) if today not in won and has_chance else today)


def longest_streak(store: Store, games: Iterable[AnyGame]) -> int:
    won = set(wins(store, games))
    ends = (day for day in won if day + timedelta(1) not in won)
    return max((_run_up_to(won, day) for day in ends), default=0)


def _run_up_to(won: Collection[date], last: date) -> int:
    length = 0
    while last - timedelta(length) in won:
        length += 1
    return length
