"""Each hint is one step from what is on the screen: the clues, and every stack that is built.

While a stack is wrong, the hint is about that stack. Otherwise it is the next deduction.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from shapeshadow.kit.grid import Cell
from shapeshadow.protocol import Action
from shapeshadow.solids.solving.counting import census
from shapeshadow.solids.stacks import block_count, height_at, stack_heights
from shapeshadow.solids.views import Line, lines_through

from .puzzle import Clues
from .rules import Build, actions_to
from .solving.steps import Reasoner, Step, Technique


class Mistake(Enum):
    """Names the clue that a wrong stack breaks."""

    OUTSIDE_TOP_VIEW = auto()
    ABOVE_BAR = auto()
    BELOW_BAR = auto()
    OVER_TOTAL = auto()
    UNDER_TOTAL = auto()
    OVER_COUNT = auto()
    NONE_YET = auto()


class Hint(NamedTuple):
    reason: Technique | Mistake
    cell: Cell
    height: int
    """The square should get this height. A hint about a mistake clears it."""
    lines: tuple[Line, ...] = ()
    """The reason uses the clues of these lines."""
    stacks: frozenset[Cell] = frozenset()
    """The reason speaks of these other stacks."""
    is_veiled: bool = False

    @property
    def uses_totals(self) -> bool:
        return self.reason in _USES_TOTALS


_USES_TOTALS = {
    Mistake.OVER_TOTAL,
    Mistake.UNDER_TOTAL,
    Technique.LAST_OPEN,
    Technique.ALL_LOWEST,
    Technique.ALL_HIGHEST,
    Technique.SQUEEZE,
    Technique.ONLY_AFFORD,
}


def find(build: Build) -> Hint:
    wrong = list(build.wrong_stacks())
    if not wrong:
        return _next_deduction(build)
    outside = [cell for cell in wrong if cell not in build.clues.views.caps]
    if outside:
        return Hint(Mistake.OUTSIDE_TOP_VIEW, outside[0], 0)
    if _follows_minimum_rule(build):  # The two bars give its height, so it need not be cleared.
        cell = wrong[0]
        return Hint(Technique.MINIMUM_RULE, cell, _answer(build, cell), lines_through(cell))
    broken = [hint for cell in wrong for hint in _broken_clues(build, cell)]
    plainest = min(broken, key=lambda hint: hint.reason.value, default=None)
    return plainest or Hint(Mistake.NONE_YET, wrong[0], 0)


def veiled(hint: Hint) -> Hint:
    """Keeps only where to look, which is one line through the square."""
    lines = () if hint.reason is Mistake.OUTSIDE_TOP_VIEW else hint.lines + lines_through(hint.cell)
    return hint._replace(lines=lines[:1], stacks=frozenset(), is_veiled=True)


def actions(build: Build, hint: Hint) -> tuple[Action, ...]:
    return actions_to(build, hint.cell, hint.height)


def outlasts(hint: Hint, action: Action) -> bool:
    """A hint stays through pencil marks, and through the taps that build the height it gave."""
    gave_height = isinstance(hint.reason, Technique) and not hint.is_veiled
    return action[0] == "note" or (gave_height and action[1:3] == hint.cell)


def _broken_clues(build: Build, cell: Cell) -> Iterator[Hint]:
    """Yields a hint for each clue that is broken in the direction in which this stack is wrong."""
    clues, is_too_tall = build.clues, build.height(cell) > _answer(build, cell)
    for line in lines_through(cell):
        bar, heights = clues.views.bars[line], line.heights(build.solid)
        excess = sum(heights) - clues.totals[line] if clues.totals else 0
        is_full = not build.still_to_build(line)
        checks = {
            Mistake.BELOW_BAR: is_full and max(heights) < bar == _answer(build, cell),
            Mistake.OVER_TOTAL: is_too_tall and excess > 0,
            Mistake.UNDER_TOTAL: is_full and not is_too_tall and excess < 0,
        }
        if build.height(cell) > bar:
            yield Hint(Mistake.ABOVE_BAR, cell, 0, (line,))
        others = _stacks_in(build, [line]) - {cell}
        yield from (Hint(each, cell, 0, (line,), others) for each in checks if checks[each])
    if is_too_tall and clues.blocks is not None and block_count(build.solid) > clues.blocks:
        yield Hint(Mistake.OVER_COUNT, cell, 0)


def _next_deduction(build: Build) -> Hint:
    """Finds the next square that can be worked out. Every stack that is built must be right."""
    # With no top view a step may be that a square stays empty, which leaves nothing to do.
    steps = (step for step in _reasoner(build).candidates() if step.height)
    if step := next(steps, None):
        return Hint(step.technique, step.cell, step.height, step.lines, _spoken_of(build, step))
    cell = min(stack_heights(build.puzzle.answer).keys() - stack_heights(build.solid).keys())
    return Hint(Technique.TRIAL, cell, _answer(build, cell), lines_through(cell))


def _spoken_of(build: Build, step: Step) -> frozenset[Cell]:
    if step.technique is Technique.SPARE:
        bars = build.clues.views.bars
        return frozenset(
            cell
            for line in step.lines
            for cell in _stacks_in(build, [line])
            if build.height(cell) == bars[line]
        )
    return _stacks_in(build, step.lines if step.technique in _USES_TOTALS else ())


def _reasoner(build: Build) -> Reasoner:
    clues, built = build.clues, stack_heights(build.solid)
    if _follows_minimum_rule(build):
        return Reasoner(Clues(clues.mode, clues.views), frugal=False, known=built)
    is_fewest = clues.blocks is not None and clues.blocks == min(census(clues.views).by_blocks)
    return Reasoner(clues, frugal=is_fewest, known=built)


def _follows_minimum_rule(build: Build) -> bool:
    return not build.clues.totals and build.puzzle.answer == build.clues.views.fullest()


def _stacks_in(build: Build, lines: Iterable[Line]) -> frozenset[Cell]:
    squares = build.clues.views.squares
    return frozenset(cell for line in lines for cell in squares[line] if build.height(cell))


def _answer(build: Build, cell: Cell) -> int:
    return height_at(build.puzzle.answer, cell)
