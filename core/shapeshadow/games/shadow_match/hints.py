"""Hints: a mistake if there is one, or else the next deduction.

A hint's reason rests on the clues and its `premises` alone, and the board lights every premise.
"""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from shapeshadow.kit.grid import Cell
from shapeshadow.protocol import Action
from shapeshadow.solids.counting import census
from shapeshadow.solids.solid import block_count, height_at, stacks
from shapeshadow.solids.views import Line, lines_through

from .puzzle import Clues
from .rules import Build, actions_to
from .solving.steps import Reasoner, Step, Technique


class Fault(Enum):
    """Ways in which a height is plainly wrong."""

    OUTSIDE_TOP_VIEW = auto()
    ABOVE_BAR = auto()
    OVER_TOTAL = auto()


class Hint(NamedTuple):
    reason: Technique | Fault
    cell: Cell
    height: int
    """What the square must be or, after a `Fault`, cannot be."""
    lines: tuple[Line, ...]
    """The lines whose clues the reason uses."""
    premises: Mapping[Cell, int]
    """The other squares that it uses, with their true heights."""
    is_veiled: bool = False


def find(build: Build) -> Hint:
    right = build.right_stacks()
    wrong = [cell for cell in stacks(build.solid) if cell not in right]
    return _correction(build, wrong) if wrong else _next_deduction(build)


def veiled(hint: Hint) -> Hint:
    """Only where to look: the first line that the reason uses."""
    return hint._replace(lines=hint.lines[:1], premises={}, is_veiled=True)


def actions(build: Build, hint: Hint) -> tuple[Action, ...]:
    if build.height(hint.cell) == height_at(build.puzzle.answer, hint.cell):
        return ()
    return actions_to(build, hint.cell, 0 if isinstance(hint.reason, Fault) else hint.height)


def _next_deduction(build: Build) -> Hint:
    reasoner = _caught_up(build)
    if step := next(reasoner.candidates(), None):
        return _deduction(build, step, reasoner.settled)
    unbuilt = stacks(build.puzzle.answer).keys() - build.right_stacks().keys()
    return _trial(build, min(unbuilt))


def _correction(build: Build, wrong: list[Cell]) -> Hint:
    """Of several mistakes, show the plainest, and for it the shortest explanation."""
    faults = [fault for cell in wrong for fault in _faults(build, cell)]
    suspects = [fault.cell for fault in faults] or wrong
    reasoner = _caught_up(build)
    while candidates := list(reasoner.candidates()):
        if step := next((step for step in candidates if step.cell in suspects), None):
            return _deduction(build, step, reasoner.settled)
        if faults:
            break
        reasoner.settle(candidates[0].cell, candidates[0].height)
    return faults[0] if faults else _trial(build, wrong[0])


def _faults(build: Build, cell: Cell) -> Iterator[Hint]:
    views, height = build.clues.views, build.height(cell)
    if cell not in views.caps:
        yield Hint(Fault.OUTSIDE_TOP_VIEW, cell, height, (), {})
        return
    for line in lines_through(cell):
        if height > views.bars[line]:
            yield Hint(Fault.ABOVE_BAR, cell, height, (line,), {})
    right = build.right_stacks()
    for line in lines_through(cell) if build.clues.totals else ():
        others = {other: right[other] for other in views.squares[line] if other in right}
        if height + sum(others.values()) > build.clues.totals[line]:
            yield Hint(Fault.OVER_TOTAL, cell, height, (line,), others)


def _deduction(build: Build, step: Step, settled: Mapping[Cell, int]) -> Hint:
    """Keep just the settled squares that the step cannot do without, built ones for preference."""
    premises = dict(settled)
    for cell in sorted(settled, key=lambda cell: build.height(cell) == settled[cell]):
        fewer = {other: height for other, height in premises.items() if other != cell}
        if found := _reasoner(build.clues, fewer).rediscover(step):
            premises, step = fewer, found
    return Hint(step.technique, step.cell, step.height, step.lines, dict(sorted(premises.items())))


def _trial(build: Build, cell: Cell) -> Hint:
    height = height_at(build.puzzle.answer, cell)
    return Hint(Technique.TRIAL, cell, height, lines_through(cell), {})


def _caught_up(build: Build) -> Reasoner:
    """Prove what the player has built, and no more: a lucky square cannot serve as a reason."""
    reasoner = _reasoner(build.clues, {})
    right = build.right_stacks()
    while True:
        deduced = {step.cell: step.height for step in reasoner.candidates()}
        # Where no technique applies, as on some workbench boards, a right square has to count.
        options = deduced or {cell: right[cell] for cell in reasoner.unsettled if cell in right}
        built = {cell: height for cell, height in options.items() if build.height(cell) == height}
        if not built:
            return reasoner
        for cell, height in built.items():
            reasoner.settle(cell, height)


def _reasoner(clues: Clues, known: Mapping[Cell, int]) -> Reasoner:
    if clues.blocks is None:
        return Reasoner(clues, frugal=False, known=known)
    if clues.blocks == block_count(clues.views.fullest()):  # The minimum rule again.
        return Reasoner(Clues(clues.mode, clues.views), frugal=False, known=known)
    return Reasoner(clues, frugal=clues.blocks == min(census(clues.views).by_blocks), known=known)
