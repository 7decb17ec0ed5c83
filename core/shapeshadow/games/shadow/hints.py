"""Hints: a mistake if there is one, or else the next deduction and its reason."""

from ...game import Hint
from ...kit.grid import Cell
from ...kit.words import place
from .drawing import block_count, lines_through, stacks
from .puzzle import Clues, Puzzle
from .rules import Build, actions_to
from .solving.census import census
from .solving.steps import Reasoner, Step, Technique


def hint(build: Build) -> Hint:
    answer, built = stacks(build.puzzle.answer), stacks(build.solid)
    wrong = [cell for cell, height in built.items() if height != answer.get(cell)]
    if not wrong:
        return _deduction(build, next_step(build))
    right = {cell: height for cell, height in built.items() if cell not in wrong}
    # Of several mistakes, the one to show is one whose true height can be explained.
    for step in _reasoner(build.puzzle, right).candidates():
        if step.cell in wrong:
            return _deduction(build, step)
    cell = next((cell for cell in wrong if _broken_clue(build, cell)), wrong[0])
    clue = "totals" if build.puzzle.clues.totals else "block count"
    why = _broken_clue(build, cell) or f"With it, no solid fits both the views and the {clue}."
    text = f"{place(cell).capitalize()} cannot be {built[cell]}. {why}"
    return Hint(text, actions_to(build, cell, 0), cell, frozenset(lines_through(cell)))


def _deduction(build: Build, step: Step) -> Hint:
    instead = f", not {built}" if (built := build.height(step.cell)) else ""
    verdict = f"{place(step.cell).capitalize()} must be {step.height}{instead}."
    actions = actions_to(build, step.cell, step.height)
    return Hint(
        f"{verdict} {_why(build.puzzle.clues, step)}", actions, step.cell, frozenset(step.lines)
    )


def next_step(build: Build) -> Step:
    """The next deduction that adds blocks, for a build with no mistake in it."""
    puzzle = build.puzzle
    for step in _reasoner(puzzle, stacks(build.solid)).steps():
        if step.height:
            return step
    cell, height = next(item for item in stacks(puzzle.answer).items() if not build.height(item[0]))
    return Step(Technique.TRIAL, cell, height, lines_through(cell))


def _reasoner(puzzle: Puzzle, known: dict[Cell, int]) -> Reasoner:
    clues = puzzle.clues
    if clues.blocks == block_count(clues.drawing.fullest()):
        clues = Clues(clues.mode, clues.drawing)  # The most blocks: the minimum rule again.
    frugal = clues.blocks is not None and clues.blocks == min(census(clues.drawing).by_blocks)
    return Reasoner(clues, frugal, known)


def _broken_clue(build: Build, cell: Cell) -> str:
    clues = build.puzzle.clues
    if cell not in clues.drawing.caps:
        return "The top view shows that square empty."
    for line in lines_through(cell):
        bar, built = clues.drawing.bars[line], sum(line.heights(build.solid))
        if build.height(cell) > bar:
            return f"The {line.view} view allows {line} only {bar}."
        if built > (total := clues.totals.get(line, built)):
            return f"{str(line).capitalize()} holds {built} blocks, and its total is {total}."
    return ""


def _why(clues: Clues, step: Step) -> str:
    drawing, height, line = clues.drawing, step.height, step.lines[0]
    bars = [drawing.bars[through] for through in step.lines]
    name = str(line).capitalize()
    left = f"{name} still needs {step.left} of its {clues.totals.get(line)} blocks"
    lowest = step.lines[bars.index(min(bars))]
    return {
        Technique.MINIMUM_RULE: f"Its front bar is {bars[0]} and its side bar is {bars[-1]}, "
        "and a stack takes the lower of the two.",
        Technique.NO_ROOM: f"The top view fills it, and no stack in {lowest} is above {height}."
        if height
        else f"The views show {lowest} empty.",
        Technique.ONLY_REACH: f"{name} needs a stack of {height}, and no other square there "
        "can be that tall.",
        Technique.SPARE: f"Its bars, {bars[0]} and {bars[-1]}, are for other squares to reach, "
        f"so with only {clues.blocks} blocks it stays as low as it can.",
        Technique.SHARED_PEAK: f"{name} and {step.lines[-1]} both need a {height}. Only this "
        f"square of {line} serves two bars at once, which saves blocks.",
        Technique.LAST_OPEN: f"{left}, and this is its last open square.",
        Technique.ALL_LOWEST: f"{left} and has {step.left} open squares, so each gets one.",
        Technique.ALL_HIGHEST: f"{left}, which takes every open square as high as its bars allow.",
        Technique.SQUEEZE: f"{name} needs at least {height} here to reach its total, and "
        f"{step.lines[-1]} can spare at most {height}.",
        Technique.ONLY_AFFORD: f"{name} needs a stack of {height}, and for its other tall squares "
        "the crossing totals leave too few blocks.",
        Technique.TRIAL: "No simple rule shows it, but every other height leaves some clue unmet.",
    }[step.technique]
