"""The daily challenge grows from 3×3 on Monday to 6×6 on Sunday."""

from datetime import date

from shapeshadow.protocol import Daily, Level
from shapeshadow.text import Label, Message

from .levels import DEMANDS, FEWEST, TOTALS

_SIDES = (3, 3, 4, 4, 5, 5, 6)


def _level_on(day: date) -> Level:
    # The two modes alternate by day, so a weekday that has Fewest has Totals a week later.
    mode = (FEWEST, TOTALS)[day.toordinal() % 2]
    side = _SIDES[day.weekday()]
    return next(
        level for level, needs in DEMANDS.items() if (level.mode, needs.side) == (mode, side)
    )


CHALLENGE = Daily(
    "challenge",
    Label("a daily board", "Challenge"),
    Message("Fewest or Totals, growing through the week"),
    _level_on,
)
