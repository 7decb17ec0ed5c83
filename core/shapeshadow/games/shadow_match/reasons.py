"""Why a square must have a height, or cannot, in a sentence with the board's own numbers."""

from shapeshadow.kit.grid import Cell
from shapeshadow.solids.views import lines_through

from .puzzle import Clues
from .rules import Build
from .solving.steps import Step, Technique


def broken_clue(build: Build, cell: Cell) -> str:
    clues = build.puzzle.clues
    if cell not in clues.views.caps:
        return "The top view shows that square empty."
    for line in lines_through(cell):
        bar, built = clues.views.bars[line], sum(line.heights(build.solid))
        if build.height(cell) > bar:
            return f"The {line.view} view allows {line} only {bar}."
        if built > (total := clues.totals.get(line, built)):
            return f"{str(line).capitalize()} holds {built} blocks, and its total is {total}."
    return ""


def reason_for(clues: Clues, step: Step) -> str:
    views, height, line = clues.views, step.height, step.lines[0]
    bars = [views.bars[through] for through in step.lines]
    name = str(line).capitalize()
    total = clues.totals.get(line, 0)
    sums = f"{name} totals {total}"
    rest = "square" if step.left == total else "unsolved square"
    left = sums if step.left == total else f"{sums}, and its solved squares leave {step.left}"
    lowest = step.lines[bars.index(min(bars))]
    return {
        Technique.MINIMUM_RULE: f"Its front bar is {bars[0]} and its side bar is {bars[-1]}, "
        "and a stack takes the lower of the two.",
        Technique.NO_ROOM: f"The top view fills it, and no stack in {lowest} is above {height}."
        if height
        else f"The views show {lowest} empty.",
        Technique.ONLY_REACH: f"{name} needs a stack of {height}, and no other square there "
        "can be that tall.",
        Technique.SPARE: f"Other squares supply its bars, {bars[0]} and {bars[-1]}, and with only "
        f"{clues.blocks} blocks there is none to spare.",
        Technique.SHARED_PEAK: f"{name} and {step.lines[-1]} both need a {height}. Only this "
        f"square of {line} serves two bars at once, which saves blocks.",
        Technique.LAST_OPEN: f"{sums}, and its other squares hold {total - height}.",
        Technique.ALL_LOWEST: f"{left}: just one for each {rest}.",
        Technique.ALL_HIGHEST: f"{left}, which takes each {rest} as high as its bars allow.",
        Technique.SQUEEZE: f"{name} needs at least {height} here to reach its total, and "
        f"{step.lines[-1]} can spare at most {height}.",
        Technique.ONLY_AFFORD: f"{name} needs a stack of {height}, and for its other tall squares "
        "the crossing totals leave too few blocks.",
        Technique.TRIAL: "No simple rule shows it, but every other height leaves some clue unmet.",
    }[step.technique]
