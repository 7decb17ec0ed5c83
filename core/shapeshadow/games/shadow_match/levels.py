"""The levels, and how a board's reasoning earns one."""

from collections.abc import Sequence
from typing import NamedTuple

from shapeshadow.game import Level

from .solving.steps import TIERS, Step


class Demand(NamedTuple):
    side: int
    tallest: int
    steps: int
    """The shortest chain of deductions that will do."""
    tier: int
    """The hardest kind of technique that the board needs…"""
    times: int
    """…and how often, at the least."""

    def met_by(self, steps: Sequence[Step]) -> bool:
        hard = sum(TIERS[step.technique] >= self.tier for step in steps)
        return len(steps) >= self.steps and hard >= self.times


ANY_RATING = Level("any", "3×3, against a move budget")
CLASSIC_LEVELS = (
    ANY_RATING,
    Level("gentle", "One view is spare"),
    Level("steady", "Every view helps"),
    Level("tight", "Every view is vital"),
)
CUSTOM = Level("custom", "Made in the workbench", "custom", dealt=False)

DEMANDS = {
    Level("easy", "3×3: find each bar’s one square", "fewest"): Demand(3, 3, 5, 1, 1),
    Level("medium", "4×4: one stack, two bars", "fewest"): Demand(4, 4, 9, 2, 1),
    Level("hard", "5×5: shared stacks in a chain", "fewest"): Demand(5, 4, 14, 2, 2),
    Level("expert", "6×6: long chains", "fewest"): Demand(6, 5, 20, 2, 4),
    Level("easy", "3×3: bars and last squares", "totals"): Demand(3, 3, 5, 1, 1),
    Level("medium", "4×4: totals with no slack", "totals"): Demand(4, 4, 9, 2, 1),
    Level("hard", "5×5: the same, again and again", "totals"): Demand(5, 4, 14, 2, 3),
    Level("expert", "6×6: play rows against columns", "totals"): Demand(6, 5, 20, 3, 1),
}

LEVELS = (*CLASSIC_LEVELS, *DEMANDS, CUSTOM)


def grade(mode: str, steps: Sequence[Step]) -> Level:
    """The highest level whose demand this reasoning meets."""
    levels = [level for level in DEMANDS if level.mode == mode]
    return next((level for level in reversed(levels) if DEMANDS[level].met_by(steps)), levels[0])
