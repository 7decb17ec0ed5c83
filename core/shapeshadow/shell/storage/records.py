"""One game's results: a record for each level, daily scores, and boards already seen out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from shapeshadow.game import AnyGame
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.ids import LONGEST_ID
from shapeshadow.kit.standing import FULL_SCORE, Standing

from .documents import LARGEST_COUNT, calendar_date, count, salvage, salvage_field, short_text

MOST_DAILIES = 400
MOST_SEEN = 50


@dataclass(frozen=True)
class Record:
    played: int = 0
    won: int = 0
    best: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, result: Standing) -> "Record":
        won = result.status == "won"
        streak = self.streak + 1 if won else 0
        figures = (self.played + 1, self.won + won, max(self.best, result.score), streak)
        return Record(*(min(n, LARGEST_COUNT) for n in (*figures, max(self.best_streak, streak))))

    def merged(self, other: "Record") -> "Record":
        """The higher of each figure, so importing one file twice changes nothing."""
        return Record(*map(max, vars(self).values(), vars(other).values()))


@dataclass(frozen=True)
class Records:
    levels: Mapping[str, Record] = field(default_factory=dict)
    dailies: Mapping[str, int] = field(default_factory=dict)
    seen: tuple[str, ...] = ()

    def of(self, level: str) -> Record:
        return self.levels.get(level, Record())

    def with_result(self, level: str, result: Standing) -> "Records":
        return replace(self, levels={**self.levels, level: self.of(level).after(result)})

    def with_daily(self, day: str, score: int) -> "Records":
        return self.merged(Records(dailies={day: score}))

    def with_seen(self, board: str) -> "Records":
        return Records(seen=(board,)).merged(self)

    def daily_streak(self, today: str) -> int:
        """Days in a row with a daily score, up to today, or to yesterday if today is still open."""
        days = {date.fromisoformat(day).toordinal() for day, score in self.dailies.items() if score}
        last = date.fromisoformat(today).toordinal() - (today not in self.dailies)
        return next(streak for streak in range(len(days) + 1) if last - streak not in days)

    def merged(self, other: "Records") -> "Records":
        days = sorted({*self.dailies, *other.dailies})[-MOST_DAILIES:]
        return Records(
            {key: self.of(key).merged(other.of(key)) for key in {**self.levels, **other.levels}},
            {day: max(self.dailies.get(day, 0), other.dailies.get(day, 0)) for day in days},
            tuple(dict.fromkeys(self.seen + other.seen))[:MOST_SEEN],
        )

    def to_json(self) -> dict[str, Any]:
        levels = {key: vars(record) for key, record in self.levels.items()}
        return {"levels": levels, "dailies": self.dailies, "seen": self.seen}


def read_records(game: AnyGame, document: object, problems: list[str]) -> Records:
    levels: dict[str, object] = salvage_field(document, "levels", {}, problems)
    dailies: dict[str, object] = salvage_field(document, "dailies", {}, problems)
    seen: list[object] = salvage_field(document, "seen", [], problems)

    def read_level(key: str) -> tuple[str, Record]:
        if key not in (level.key for level in game.levels):
            raise PuzzleError(f"There is no level {quoted(key)}.")
        record = Record(*(count(levels[key], name) for name in vars(Record())))
        count(levels[key], "best", FULL_SCORE)
        return key, record

    def read_daily(day: str) -> tuple[str, int]:
        return calendar_date(day), count(dailies, day, FULL_SCORE)

    def read_seen(board: object) -> str:
        return short_text(board, "A board ID", LONGEST_ID)

    return Records(
        dict(salvage(levels, read_level, problems)),
        dict(salvage(sorted(dailies)[-MOST_DAILIES:], read_daily, problems)),
        tuple(salvage(seen[:MOST_SEEN], read_seen, problems)),
    )
