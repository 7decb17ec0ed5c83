"""What each measure must reach, and what it aims for."""

from typing import NamedTuple


class Limit(NamedTuple):
    most: float
    aim: float | None = None

    def judge(self, value: float) -> str:
        """For example, "within the limit of 16, short of the aim of 8"."""
        if value > self.most:
            return f"OVER THE LIMIT of {self.most:g}"
        verdict = f"within the limit of {self.most:g}"
        if self.aim is None:
            return verdict
        return f"{verdict}, {'meets' if value <= self.aim else 'short of'} the aim of {self.aim:g}"


# These are ratios to a baseline, by visit and measure. They hold in English, at full speed.
START = {
    ("first", "ready"): Limit(0.33, 0.25),
    ("return", "ready"): Limit(0.14, 0.10),
    ("first", "picture"): Limit(1.3, 1.1),
    ("return", "picture"): Limit(1.5, 1.1),
}
SOLVE_COMMAND = Limit(10, 6)
"""This is a ratio to the start of a Python that does nothing."""
DOWNLOAD_MB = Limit(5.3, 4.9)
INPUT_P95_MS = Limit(16, 8)
LONGEST_MESSAGE_MS = Limit(300, 100)
MEDIAN_DEAL_MS = Limit(50)
WORST_DEAL_MS = Limit(300)
HEAP_MIB = Limit(48)
SHELF_MS = Limit(150)
RESULTS_MS = Limit(2000)
WITH_TEN_YEARS = Limit(1.25)
"""This is a ratio to the same start or move with nothing stored."""
