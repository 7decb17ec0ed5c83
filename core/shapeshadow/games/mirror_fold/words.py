"""What Mirror Fold says."""

from ...game import Action, Hint
from ...kit.grid import Cell
from ...kit.words import against_par, beyond_budget, counted, listed, place, places
from .rules import Sheet, reflections, standing

HOW_TO_PLAY = (
    "Imagine folding the sheet along the dashed line. Every mark must land on another mark.",
    "The dark marks are locked, and lie on both sides. Add the reflection of each, and nothing "
    "else. A square on the fold is its own reflection.",
    "Medium folds twice, so a mark can need three reflections. Hard folds on a diagonal, where "
    "rows turn into columns.",
    "Marking or clearing a square is one move. You have five more than par, and each one over par "
    "costs 100 points.",
)


def fold_name(sheet: Sheet) -> str:
    column, row = sheet.size.columns // 2 + 1, sheet.size.rows // 2 + 1
    return {
        "axis": f"column {column}",
        "cross": f"column {column} and row {row}",
        "diag": "the diagonal from the top left",
        "anti": "the diagonal from the top right",
    }[sheet.fold]


def prompt(sheet: Sheet) -> str:
    return f"The sheet folds along {fold_name(sheet)}. Add every missing reflection."


def narrate(before: Sheet, action: Action, after: Sheet) -> str:
    cell = int(action[1]), int(action[2])
    if after is before:
        return "That mark is locked."
    return f"{'Marked' if cell in after.added else 'Cleared'} {place(cell)}."


def describe(sheet: Sheet) -> str:
    return (
        f"{sheet.size.rows} rows of {sheet.size.columns}, folding along {fold_name(sheet)}. "
        f"Locked marks: {places(sheet.locked)}. Your marks: {places(sheet.added)}."
    )


def verdict(sheet: Sheet) -> str:
    if standing(sheet).status == "won":
        return f"A perfect fold. {against_par(sheet.moves, len(sheet.needed))}"
    missing, stray = len(sheet.needed - sheet.added), len(sheet.added - sheet.needed)
    faults = {"missing": missing, "in the wrong place": stray}
    told = (f"{counted(count, 'mark')} {fault}" for fault, count in faults.items() if count)
    return f"Out of moves, with {listed(told)}."


def hint(sheet: Sheet) -> Hint:
    if warning := beyond_budget(standing(sheet), len(sheet.needed ^ sheet.added)):
        return Hint(warning)
    if strays := sheet.added - sheet.needed:
        cell = min(strays)
        images = reflections(sheet.fold, sheet.size, cell) - {cell}
        why = f"it folds onto {places(images)}" if images else "it is its own reflection"
        text = f"Clear {place(cell)}: {why}, where no mark is locked."
        return Hint(text, (("toggle", *cell),), cell, images)
    cell = min(sheet.needed - sheet.added)
    source: Cell = min(reflections(sheet.fold, sheet.size, cell) & sheet.locked)
    text = (
        f"Mark {place(cell)}: the locked mark at {place(source)} lands there when the sheet folds."
    )
    return Hint(text, (("toggle", *cell),), cell, frozenset({source}))
