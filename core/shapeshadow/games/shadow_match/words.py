"""What Shadow Match says, hints apart."""

from shapeshadow.game import Action
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.words import against_par, counted, listed, place, places, sentences
from shapeshadow.solids.views import Line, Solid, Views, block_count, lines_through

from .puzzle import Clues
from .rules import Build, standing
from .solving.rating import rating_number

HOW_TO_PLAY = (
    "A solid is hidden on the plan, and you rebuild it from three views. The front view gives "
    "each column’s tallest stack, the side view each row’s, and the top view shows which squares "
    "carry anything. A solid pip is a block; a dashed one is empty space.",
    "The minimum rule: each square in the top view is as tall as the lower of its two bars.",
    "You need the top view because bars show only the tallest stacks. A shorter one can hide "
    "behind them, and only the top view tells you whether it is there.",
    "Tap a square to raise it. Lower one acts on the outlined square, and tapping a bar moves the "
    "outline for free. Heights wrap: 3 raises to 0, and 0 lowers to 3, "
    "so a stack of 3 costs one move. Classic allows five moves more than par and has no undo.",
    "Fewest and Totals each add a clue that defeats the minimum rule: the smallest number of "
    "blocks that can cast the views, or the number in each column and row. They have undo and no "
    "budget, and a hint costs 100 points.",
)


def prompt(build: Build) -> str:
    clues = build.puzzle.clues
    if clues.blocks is not None:
        return f"Match the views with exactly {counted(clues.blocks, 'block')}."
    if clues.totals:
        return "Match the three views, and the total in every column and row."
    return "Raise the stacks until your solid casts these views."


def narrate(before: Build, action: Action, after: Build) -> str:
    cell = int(action[1]), int(action[2])
    clues = after.puzzle.clues
    if after is before:
        too_tall = action[0] == "set" and int(action[3]) > clues.tallest
        return f"Stacks here stop at {clues.tallest}." if too_tall else "It is that height already."
    changes = []
    for line in lines_through(cell):
        was, now = (max(line.heights(b.solid)) == clues.views.bars[line] for b in (before, after))
        if was != now:
            changes.append(f"{line.view.capitalize()} bar {'matches' if now else 'is off'}.")
    sums = (
        f"{line.kind.capitalize()} total {sum(line.heights(after.solid))} of {clues.totals[line]}."
        for line in lines_through(cell)
        if clues.totals
    )
    return sentences(f"Height {after.height(cell)} at {place(cell)}.", *changes, *sums)


def square_label(clues: Clues, solid: Solid, cell: Cell) -> str:
    height, top = solid[cell[0]][cell[1]], clues.views.top
    wanted = "" if top is None else ", top view filled" if cell in top else ", top view empty"
    return f"{place(cell).capitalize()}: height {height}{wanted}"


def bar_label(line: Line, wanted: int, built: int) -> str:
    return f"{str(line).capitalize()}: wanted {wanted}, built {built}"


def top_label(views: Views) -> str:
    return "No top view" if views.top is None else f"Top view, filled: {places(views.top)}"


def solid_label(solid: Solid) -> str:
    return "; ".join(f"row {n}: {' '.join(map(str, row))}" for n, row in enumerate(solid, 1))


def _totals_label(clues: Clues, kind: str) -> str:
    totals = (total for line, total in clues.totals.items() if line.kind == kind)
    return f"{kind.capitalize()} totals: {listed(totals)}."


def describe(build: Build) -> str:
    clues = build.puzzle.clues
    views = clues.views
    totals = (_totals_label(clues, kind) for kind in ("column", "row") if clues.totals)
    built = block_count(build.solid)
    return sentences(
        f"Front view: {listed(views.front)}.",
        f"Side view, back row first: {listed(views.side)}.",
        f"{top_label(views)}.",
        *totals,
        "" if clues.blocks is None else f"Blocks: wanted {clues.blocks}, built {built}.",
        f"Your build: {solid_label(build.solid)}." if built else "",
    )


def verdict(build: Build) -> str:
    puzzle, result = build.puzzle, standing(build)
    if not build.is_classic:
        return f"Every clue is met, with {counted(block_count(build.solid), 'block')}."
    number = rating_number(puzzle.clues.views)
    meaning = (
        "a view was spare" if number == 1 else f"drop any view and at least {number} solids fit"
    )
    outcome = (
        against_par(build.moves, puzzle.par)
        if result.status == "won"
        else "Out of moves. This is the answer; the dots hold your heights."
    )
    return f"{outcome} Rated {result.rating} ({number}): {meaning}."
