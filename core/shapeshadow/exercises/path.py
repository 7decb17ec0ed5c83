"""The course is a path of stops: each kind of a part and then a mixed check, grade by grade."""

from datetime import date
from typing import NamedTuple

from shapeshadow.kit.fields import LARGEST_COUNT
from shapeshadow.protocol import Level, Name, Studies, Study
from shapeshadow.text import Message, Text

from .boards import GRADES, LEVELS
from .ids import SLUG
from .kind import Kind
from .kinds import PARTS, Part

CHECK_LENGTH, PASS_MARK = 6, 5
MIXED_CHECK = Message("Mixed check")

_LEVELS = {level.key: level for level in LEVELS}


class Stop(NamedTuple):
    part: Part
    kind: Kind | None
    """The check that ends a part has none."""
    grade: Name

    @property
    def key(self) -> str:
        """A kind's stop has its level's key. A check's is like "check-see/easy"."""
        name = self.kind.name.slug if self.kind else f"check-{self.part.slug}"
        return f"{name}/{self.grade.slug}"

    @property
    def name(self) -> Text:
        return self.kind.name.title if self.kind else MIXED_CHECK

    @property
    def title(self) -> Text:
        return Message("{mode} · {level}", mode=self.name, level=self.grade.title)

    @property
    def level(self) -> Level:
        return _LEVELS[self.key]

    @property
    def goal(self) -> int:
        return self.kind.goals[GRADES.index(self.grade)] if self.kind else PASS_MARK

    @property
    def example_route(self) -> str:
        return f"#/example/{self.key}"

    def study(self, studies: Studies) -> Study:
        return studies.get(self.key, Study())

    def is_new(self, studies: Studies) -> bool:
        """Tells whether no question of its kind has been answered, at any grade."""
        return all(self._replace(grade=grade).key not in studies for grade in GRADES)

    def route(self, studies: Studies) -> str:
        if self.kind is None:
            return f"#/check/{self.part.slug}/{self.grade.slug}"
        return self.example_route if self.is_new(studies) else f"#/{SLUG}/{self.key}"


STOPS = {
    stop.key: stop
    for grade in GRADES
    for part in PARTS
    for stop in (Stop(part, kind, grade) for kind in (*part.kinds, None))
}


def next_recency(studies: Studies) -> int:
    return min(1 + max((it.recency for it in studies.values()), default=0), LARGEST_COUNT)


def next_stop(studies: Studies, start: Stop | None = None) -> Stop | None:
    """Finds the first stop with no tick, from `start` or else the latest work, and then round."""
    stops = list(STOPS.values())
    at = stops.index(start or max(stops, key=lambda it: it.study(studies).recency))
    return next((it for it in (*stops[at:], *stops[:at]) if not it.study(studies).is_ticked), None)


def to_review(studies: Studies, today: date) -> list[Stop]:
    """Lists the first few levels that are due again."""
    due = [it for it in STOPS.values() if it.study(studies).is_due(today)]
    return sorted(due, key=lambda stop: stop.study(studies).due)[:CHECK_LENGTH]
