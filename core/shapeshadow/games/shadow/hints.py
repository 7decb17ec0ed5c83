"""Hints: a mistake if there is one, or else the next deduction and its reason."""

from ...game import Hint
from ...kit.grid import Cell
from ...kit.words import counted, listed, place
from .drawing import block_count, lines_through, stacks
from .puzzle import Clues, Puzzle
from .rules import Build, actions_to
from .solving.census import census
from .solving.steps import Reasoner, Step, Technique


def hint(build: Build) -> Hint:
    answer = stacks(build.puzzle.answer)
    for cell, height in stacks(build.solid).items():
        if height != answer.get(cell):
            return _mistake(build, cell)
    step = next_step(build)
    text = f"{place(step.cell).capitalize()} must be {step.height}. {_why(build.puzzle.clues, step)}"
    return Hint(text, actions_to(build, step.cell, step.height), step.cell, frozenset(step.lines))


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


def _mistake(build: Build, cell: Cell) -> Hint:
    # Outside classic, clearing the square leaves its true height to be deduced.
    height = build.puzzle.answer[cell[0]][cell[1]] if build.is_classic else 0
    text = f"{place(cell).capitalize()} cannot be {build.height(cell)}. {_objection(build, cell)}"
    return Hint(text, actions_to(build, cell, height), cell, frozenset(lines_through(cell)))


def _objection(build: Build, cell: Cell) -> str:
    clues, height = build.puzzle.clues, build.height(cell)
    drawing = clues.drawing
    if cell not in drawing.caps:
        return "The top view shows that square empty."
    for line in lines_through(cell):
        if height > drawing.bars[line]:
            return f"The {line.view} view allows {line} only {drawing.bars[line]}."
    answer = stacks(build.puzzle.answer)
    right = {spot: built for spot, built in stacks(build.solid).items() if answer.get(spot) == built}
    if build.is_classic:
        right = {spot: built for spot, built in answer.items() if spot != cell}
    step = next(_reasoner(build.puzzle, right).steps(), None)
    if step and step.cell == cell:
        return _why(clues, step)
    for line in lines_through(cell):
        built = sum(line.heights(build.solid))
        if built > clues.totals.get(line, built):
            return f"{str(line).capitalize()} holds {built} blocks, and its total is {clues.totals[line]}."
    clue = "totals" if clues.totals else f"count of {clues.blocks}" if clues.blocks else "bars"
    return f"No solid that fits the views and the {clue} has that height there, so clear it."


def _why(clues: Clues, step: Step) -> str:
    drawing, height, line = clues.drawing, step.height, step.lines[0]
    bars = [drawing.bars[through] for through in step.lines]
    name = str(line).capitalize()
    left = f"{name} has {counted(step.left, 'block')} of its {clues.totals.get(line)} left"
    lowest = listed(str(ln) for ln, bar in zip(step.lines, bars, strict=True) if bar == height)
    return {
        Technique.MINIMUM_RULE: f"Its front bar is {bars[0]} and its side bar is {bars[-1]}, "
        "and a stack takes the lower of the two.",
        Technique.NO_ROOM: f"The top view fills it, and no stack in {lowest} is above {height}."
        if height
        else f"The views show {lowest} empty.",
        Technique.ONLY_REACH: f"{name} needs a stack of {height}, and no other square there "
        "can be that tall.",
        Technique.SPARE: f"Its bars, {bars[0]} and {bars[-1]}, need nothing from it, so with only "
        f"{clues.blocks} blocks it stays as low as it can.",
        Technique.SHARED_PEAK: f"{name} and {step.lines[-1]} both need a {height}. Only this "
        f"square of {line} serves two bars at once, which saves blocks.",
        Technique.LAST_OPEN: f"{left}, and this is its last open square.",
        Technique.ALL_LOWEST: f"{left} for as many open squares, so each gets just one.",
        Technique.ALL_HIGHEST: f"{left}, which takes every open square as high as its bars allow.",
        Technique.SQUEEZE: f"{name} needs at least {height} here to reach its total, and "
        f"{step.lines[-1]} can spare at most {height}.",
        Technique.ONLY_AFFORD: f"{name} needs a stack of {height}, and for its other tall squares "
        "the crossing totals leave too few blocks.",
        Technique.TRIAL: "No simple rule shows it, but every other height leaves some clue unmet.",
    }[step.technique]
