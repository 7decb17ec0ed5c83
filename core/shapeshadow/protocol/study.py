"""A course keeps a study of each level: what it remembers of the player's answers."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypeAlias

MOST_RECENT = 8


class Study(NamedTuple):
    answered: int = 0
    is_ticked: bool = False
    recent: str = ""
    """These are the last few marks. In "1101", all but the second last answer were correct."""
    due: str = ""
    """If something was missed, the level comes back on this date."""
    wait: int = 0
    """On that very date, it first waits for this many answers at other levels."""
    reviews: int = 0
    """It has come back this often since the miss, and been answered correctly."""
    missed: str = ""
    """This is the ID of the question that was missed."""
    recency: int = 0
    """The student last worked at the study in which this is highest."""

    @property
    def streak(self) -> int:
        return len(self.recent) - len(self.recent.rstrip("1"))

    def is_due(self, today: date) -> bool:
        return bool(self.due) and (self.due, self.wait) <= (str(today), 0)

    def after(self, is_correct: bool) -> "Study":
        recent = f"{self.recent}{is_correct:d}"[-MOST_RECENT:]
        return self._replace(answered=self.answered + 1, recent=recent)

    def merged(self, other: "Study") -> "Study":
        """Takes the one with more answers, and a tick from either."""
        return max(self, other)._replace(is_ticked=self.is_ticked or other.is_ticked)


Studies: TypeAlias = Mapping[str, Study]
"""Each study is listed under its level's key. A level that was never answered has none."""
