"""A game's records hold its results for each level, its daily scores and its finished boards."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from shapeshadow.kit.fields import (
    LARGEST_COUNT,
    Problems,
    calendar_date,
    count,
    salvage,
    salvage_field,
    short_text,
)
from shapeshadow.kit.fields import field as stored_field
from shapeshadow.kit.ids import LONGEST_ID
from shapeshadow.protocol import Level, Studies, Study
from shapeshadow.protocol.standing import FULL_SCORE, Standing
from shapeshadow.protocol.study import MOST_RECENT

MOST_SEEN = 50

_LONGEST_SERIES = 40
_OFTEN_EMPTY = {"collected", "studies"}
_WINS_FOR_AN_EARLIER_TICK = 3


def record_key(level: Level, is_relaxed: bool) -> str:
    return f"{level.key}/relaxed" if is_relaxed else level.key


def read_daily_key(value: object) -> str:
    """A daily's key is its date. In any series but the main one, "/" and its name follow."""
    day, slash, series = str(value).partition("/")
    return calendar_date(day) + slash + short_text(series, "daily", _LONGEST_SERIES)


def day_of(key: str) -> date:
    return date.fromisoformat(key.partition("/")[0])


class Record(NamedTuple):
    played: int = 0
    won: int = 0
    best: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, result: Standing) -> "Record":
        won = result.status == "won"
        streak = self.streak + 1 if won else 0
        record = Record(
            played=self.played + 1,
            won=self.won + won,
            best=max(self.best, result.score),
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )
        return _within_limit(record)

    def merged(self, other: "Record") -> "Record":
        """Takes the higher of each figure, but the running streak of whichever has played more."""
        later = other if other.played > self.played else self
        return Record(*map(max, self, other))._replace(streak=later.streak)

    def followed_by(self, later: "Record") -> "Record":
        streak = later.streak + (self.streak if later.won == later.played else 0)
        total = Record(self.played + later.played, self.won + later.won, 0, streak, streak)
        return _within_limit(total.merged(self).merged(later)._replace(streak=streak))


def _within_limit(record: Record) -> Record:
    return Record(*(min(figure, LARGEST_COUNT) for figure in record))


@dataclass(frozen=True)
class Records:
    levels: Mapping[str, Record] = field(default_factory=dict)
    """This also holds the levels of later releases, which no screen lists."""
    dailies: Mapping[str, int] = field(default_factory=dict)
    """Holds the score of each daily that was finished, other than as practice."""
    seen: tuple[str, ...] = ()
    """These boards were lately finished or discarded, so playing them again is practice."""
    dailies_seen: tuple[str, ...] = ()
    """These dailies were finished or discarded, but have no score."""
    dailies_solved: tuple[str, ...] = ()
    """These dailies were solved as practice, and so have no tick."""
    collected: Mapping[str, int] = field(default_factory=dict)
    """Holds the best score of each board of a journey that was won, even as practice."""
    studies: Studies = field(default_factory=dict)

    @property
    def every_study(self) -> Studies:
        """A level may have results but no study, if they were stored before there were studies."""
        earlier = {
            key: Study(record.played, is_ticked=record.won >= _WINS_FOR_AN_EARLIER_TICK)
            for key, record in self.levels.items()
        }
        return {**earlier, **self.studies}

    def of(self, level: str) -> Record:
        return self.levels.get(level, Record())

    def has_played_daily(self, day: str) -> bool:
        return day in self.dailies or day in self.dailies_seen

    def with_result(self, level: str, result: Standing) -> "Records":
        return replace(self, levels={**self.levels, level: self.of(level).after(result)})

    def with_daily(self, day: str, score: int) -> "Records":
        return self.merged(Records(dailies={day: score}))

    def with_seen(self, board: str) -> "Records":
        return Records(seen=(board,)).merged(self)

    def with_daily_seen(self, day: str) -> "Records":
        return self.merged(Records(dailies_seen=(day,)))

    def with_daily_solved(self, day: str) -> "Records":
        return self.merged(Records(dailies_solved=(day,)))

    def with_collected(self, board: str, score: int) -> "Records":
        return self.merged(Records(collected={board: score}))

    def with_studies(self, changed: Studies) -> "Records":
        return replace(self, studies={**self.studies, **changed})

    def merged(self, other: "Records") -> "Records":
        levels = {
            key: record.merged(other.of(key)) if key in self.levels else record
            for key, record in {**other.levels, **self.levels}.items()
        }
        dailies = _best_of(self.dailies, other.dailies)
        unscored = {*self.dailies_seen, *other.dailies_seen}.difference(dailies)
        return Records(
            levels,
            dailies,
            tuple(dict.fromkeys(self.seen + other.seen))[:MOST_SEEN],
            tuple(sorted(unscored)),
            tuple(sorted({*self.dailies_solved, *other.dailies_solved})),
            _best_of(self.collected, other.collected),
            self._merged_studies(other),
        )

    def _merged_studies(self, other: "Records") -> Studies:
        ours, theirs = self.every_study, other.every_study
        keys = sorted({*self.studies, *other.studies})
        return {key: ours.get(key, Study()).merged(theirs.get(key, Study())) for key in keys}

    def followed_by(self, later: "Records") -> "Records":
        """Adds up two records, where the later began empty and has finished only other boards."""
        if not later.seen or not set(later.seen).isdisjoint(self.seen):
            return self.merged(later)
        levels = {key: self.of(key).followed_by(record) for key, record in later.levels.items()}
        return replace(later.merged(self), levels={**self.levels, **levels})

    def to_json(self) -> dict[str, Any]:
        levels = {key: record._asdict() for key, record in self.levels.items()}
        main = {key: score for key, score in self.dailies.items() if "/" not in key}
        others = {key: score for key, score in self.dailies.items() if key not in main}
        fields = vars(self) | {"studies": {key: it._asdict() for key, it in self.studies.items()}}
        fields = {name: it for name, it in fields.items() if it or name not in _OFTEN_EMPTY}
        return {**fields, "levels": levels, "dailies": main, "challenges": others}


def _best_of(ours: Mapping[str, int], theirs: Mapping[str, int]) -> dict[str, int]:
    return {key: max(ours.get(key, 0), theirs.get(key, 0)) for key in sorted({*ours, *theirs})}


def read_records(document: object, problems: Problems) -> Records:
    levels: dict[str, object] = salvage_field(document, "levels", {}, problems)
    dailies: dict[str, object] = salvage_field(document, "dailies", {}, problems)
    dailies = dailies | salvage_field(document, "challenges", {}, problems)
    seen: list[object] = salvage_field(document, "seen", [], problems)
    dailies_seen: list[object] = salvage_field(document, "dailies_seen", [], problems)
    dailies_solved: list[object] = salvage_field(document, "dailies_solved", [], problems)
    collected: dict[str, object] = salvage_field(document, "collected", {}, problems)
    studies: dict[str, object] = salvage_field(document, "studies", {}, problems)

    def read_level(key: str) -> tuple[str, Record]:
        figures = {name: count(levels[key], name) for name in Record._fields}
        return key, Record(**figures)._replace(best=count(levels[key], "best", FULL_SCORE))

    def read_daily(day: str) -> tuple[str, int]:
        return read_daily_key(day), count(dailies, day, FULL_SCORE)

    def read_seen(board: object) -> str:
        return short_text(board, "seen", LONGEST_ID)

    def read_collected(board: str) -> tuple[str, int]:
        return short_text(board, "collected", LONGEST_ID), count(collected, board, FULL_SCORE)

    return Records(
        dict(salvage(levels, read_level, problems)),
        dict(salvage(sorted(dailies), read_daily, problems)),
        tuple(salvage(seen[:MOST_SEEN], read_seen, problems)),
        tuple(salvage(dailies_seen, read_daily_key, problems)),
        tuple(salvage(dailies_solved, read_daily_key, problems)),
        dict(salvage(sorted(collected), read_collected, problems)),
        dict(salvage(studies, lambda key: (key, _read_study(studies[key])), problems)),
    )


def _read_study(document: object) -> Study:
    due = stored_field(document, "due", str)
    return Study(
        count(document, "answered"),
        stored_field(document, "is_ticked", bool),
        short_text(stored_field(document, "recent", str), "recent", MOST_RECENT),
        due and calendar_date(due),
        count(document, "wait"),
        count(document, "reviews"),
        short_text(stored_field(document, "missed", str, ""), "missed", LONGEST_ID),
        count(document, "recency"),
    )
