"""Hints: a mistake if there is one, or else the next deduction and its reason."""

from collections.abc import Sequence

from shapeshadow.game import Hint
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.words import beyond_budget, listed, place, places, sentences, with_aside
from shapeshadow.solids.counting import census
from shapeshadow.solids.views import block_count, lines_through, stacks

from .puzzle import Clues
from .reasons import broken_clue, reason_for
from .rules import Build, actions_to, standing
from .solving.steps import Reasoner, Step, Technique


def hint(build: Build) -> Hint:
    answer, built = stacks(build.puzzle.answer), stacks(build.solid)
    needed = sum(len(actions_to(build, cell, answer.get(cell, 0))) for cell in answer | built)
    if warning := beyond_budget(standing(build), needed):
        return Hint(warning)
    wrong = [cell for cell, height in built.items() if height != answer.get(cell)]
    return _correction(build, wrong) if wrong else _deduction(build, next_step(build))


def next_step(build: Build) -> Step:
    """The next deduction that adds blocks, for a build with no mistake in it."""
    if step := next(_caught_up(build).candidates(), None):
        return step
    missing = stacks(build.puzzle.answer).items() - stacks(build.solid).items()
    cell, height = min(missing)
    return Step(Technique.TRIAL, cell, height, lines_through(cell))


def _caught_up(build: Build) -> Reasoner:
    """Prove what the player has built, and no more: a lucky square cannot serve as a reason."""
    reasoner = _reasoner(build.puzzle.clues)
    right = sorted(stacks(build.solid).items() & stacks(build.puzzle.answer).items())
    while True:
        deduced = [(step.cell, step.height) for step in reasoner.candidates()]
        # Where no technique applies, as on some workbench boards, a right square has to count.
        options = deduced or [square for square in right if square[0] in reasoner.unsettled]
        built = next((square for square in options if build.height(square[0]) == square[1]), None)
        if built is None:
            return reasoner
        reasoner.settle(*built)


def _reasoner(clues: Clues) -> Reasoner:
    if clues.blocks == block_count(clues.views.fullest()):
        clues = Clues(clues.mode, clues.views)  # The most blocks: the minimum rule again.
    frugal = clues.blocks is not None and clues.blocks == min(census(clues.views).by_blocks)
    return Reasoner(clues, frugal)


def _correction(build: Build, wrong: list[Cell]) -> Hint:
    """Of several mistakes, show the plainest, and for it the shortest explanation."""
    wrong = [cell for cell in wrong if broken_clue(build, cell)] or wrong
    reasoner = _caught_up(build)
    for step in reasoner.candidates():
        if step.cell in wrong:
            return _deduction(build, step)
    if why := broken_clue(build, wrong[0]):
        return _refutation(build, wrong[0], why)
    unbuilt: list[Step] = []
    for step in reasoner.steps():
        if step.cell in wrong:
            near = [first for first in unbuilt if {*lines_through(first.cell)} & {*step.lines}]
            return _deduction(build, step, groundwork=near or unbuilt[-1:])
        # Without totals, only a stack that reaches a bar bears on other squares.
        if build.height(step.cell) != step.height and (
            build.puzzle.clues.totals or step.height > 1
        ):
            unbuilt.append(step)
    return _refutation(build, wrong[0], "With it, some clue always stays unmet.")


def _refutation(build: Build, cell: Cell, why: str) -> Hint:
    text = f"{place(cell).capitalize()} cannot be {build.height(cell)}. {why}"
    return Hint(text, actions_to(build, cell, 0), cell, frozenset(lines_through(cell)))


def _deduction(build: Build, step: Step, groundwork: Sequence[Step] = ()) -> Hint:
    """`groundwork` is the steps, not yet built, on which the reason rests."""
    instead = f", not {built}" if (built := build.height(step.cell)) else ""
    verdict = f"{place(step.cell).capitalize()} must be {step.height}{instead}."
    lit = dict(sorted((first.cell, first.height) for first in groundwork))
    subject = "squares work" if len(lit) > 1 else "square works"
    basis = f"The other lit {subject} out as {listed(lit.values())}." if lit else ""
    text = sentences(verdict, basis, reason_for(build.puzzle.clues, step))
    return Hint(
        with_aside(text, f"Lit: {places(lit)}.") if lit else text,
        actions_to(build, step.cell, step.height),
        step.cell,
        frozenset({*step.lines, *lit}),
    )
