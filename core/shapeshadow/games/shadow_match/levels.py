"""Lists the levels, and grades a board by the reasoning that it needs."""

from collections.abc import Sequence
from typing import NamedTuple

from shapeshadow.protocol import EASY, HARD, MEDIUM, Level, Name
from shapeshadow.text import Label, Message

from .solving.steps import TIERS, Step

FEWEST = Name("fewest", Label("mode", "Fewest"))
TOTALS = Name("totals", Label("mode", "Totals"))
_EXPERT = Name("expert", Label("level", "Expert"))
_CUSTOM = Name("custom", Label("level", "Custom"))


class Demand(NamedTuple):
    side: int
    tallest: int
    steps: int
    """The board needs at least this many deductions."""
    tier: int
    """The hardest technique that the board needs is of this tier."""
    times: int
    """It needs a technique of that tier at least this many times."""

    def met_by(self, steps: Sequence[Step]) -> bool:
        hard = sum(TIERS[step.technique] >= self.tier for step in steps)
        return len(steps) >= self.steps and hard >= self.times


ANY_RATING = Level(Name("any", Label("level", "Any")), Message("A mix of the three below"))
CLASSIC_LEVELS = (
    ANY_RATING,
    Level(Name("gentle", Label("level", "Gentle")), Message("Two views are enough")),
    Level(Name("steady", Label("level", "Steady")), Message("Every view helps")),
    Level(Name("tight", Label("level", "Tight")), Message("Every view is vital")),
)
CUSTOM = Level(_CUSTOM, _CUSTOM.title, _CUSTOM, dealt=False)

DEMANDS = {
    Level(EASY, Message("3×3: find each bar’s one square"), FEWEST): Demand(3, 3, 5, 1, 1),
    Level(MEDIUM, Message("4×4: one stack, two bars"), FEWEST): Demand(4, 4, 9, 2, 1),
    Level(HARD, Message("5×5: shared stacks in a chain"), FEWEST): Demand(5, 4, 14, 2, 2),
    Level(_EXPERT, Message("6×6: long chains"), FEWEST): Demand(6, 5, 20, 2, 4),
    Level(EASY, Message("3×3: bars and last squares"), TOTALS): Demand(3, 3, 5, 1, 1),
    Level(MEDIUM, Message("4×4: totals with no slack"), TOTALS): Demand(4, 4, 9, 2, 1),
    Level(HARD, Message("5×5: the same, again and again"), TOTALS): Demand(5, 4, 14, 2, 3),
    Level(_EXPERT, Message("6×6: play rows against columns"), TOTALS): Demand(6, 5, 20, 3, 1),
}

LEVELS = (*CLASSIC_LEVELS, *DEMANDS, CUSTOM)


def grade(mode: str, steps: Sequence[Step]) -> Level:
    """Finds the highest level whose demand this reasoning meets."""
    levels = [level for level in DEMANDS if level.mode.slug == mode]
    return next((level for level in reversed(levels) if DEMANDS[level].met_by(steps)), levels[0])
