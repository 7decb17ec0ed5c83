"""What Mirror Fold says."""

from shapeshadow.game import Action, Hint
from shapeshadow.kit.grid import Cell
from shapeshadow.kit.words import against_par, beyond_budget, counted, listed, place, places

from .rules import MirrorState, reflections, standing

HOW_TO_PLAY = (
    "Imagine folding the sheet along the dashed line. Every mark must land on another mark.",
    "The dark marks are locked, and lie on both sides. Add the reflection of each, and nothing "
    "else. A square on the fold is its own reflection.",
    "Medium folds twice, so a mark can need three reflections. Hard folds on a diagonal, where "
    "rows turn into columns.",
    "Marking or clearing a square is one move. You have five more than par, and each one over par "
    "costs 100 points.",
)


def fold_name(state: MirrorState) -> str:
    column, row = state.size.columns // 2 + 1, state.size.rows // 2 + 1
    return {
        "axis": f"column {column}",
        "cross": f"column {column} and row {row}",
        "diag": "the diagonal from the top left",
        "anti": "the diagonal from the top right",
    }[state.fold]


def prompt(state: MirrorState) -> str:
    return f"The sheet folds along {fold_name(state)}. Add every missing reflection."


def narrate(before: MirrorState, action: Action, after: MirrorState) -> str:
    cell = int(action[1]), int(action[2])
    if after is before:
        return "That mark is locked."
    return f"{'Marked' if cell in after.added else 'Cleared'} {place(cell)}."


def describe(state: MirrorState) -> str:
    return (
        f"{state.size.rows} rows of {state.size.columns}, folding along {fold_name(state)}. "
        f"Locked marks: {places(state.locked)}. Your marks: {places(state.added)}."
    )


def verdict(state: MirrorState) -> str:
    if standing(state).status == "won":
        return f"A perfect fold. {against_par(state.moves, len(state.needed))}"
    missing, stray = len(state.needed - state.added), len(state.added - state.needed)
    faults = {"missing": missing, "in the wrong place": stray}
    told = (f"{counted(count, 'mark')} {fault}" for fault, count in faults.items() if count)
    return f"Out of moves, with {listed(told)}."


def hint(state: MirrorState) -> Hint:
    if warning := beyond_budget(standing(state), len(state.needed ^ state.added)):
        return Hint(warning)
    if strays := state.added - state.needed:
        cell = min(strays)
        images = reflections(state.fold, state.size, cell) - {cell}
        why = f"it folds onto {places(images)}" if images else "it is its own reflection"
        text = f"Clear {place(cell)}: {why}, where no mark is locked."
        return Hint(text, (("toggle", *cell),), cell, images)
    cell = min(state.needed - state.added)
    source: Cell = min(reflections(state.fold, state.size, cell) & state.locked)
    text = (
        f"Mark {place(cell)}: the locked mark at {place(source)} lands there when the sheet folds."
    )
    return Hint(text, (("toggle", *cell),), cell, frozenset({source}))
