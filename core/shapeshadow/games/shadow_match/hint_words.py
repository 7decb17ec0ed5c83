"""A hint in sentences, with the board's own numbers."""

from collections.abc import Mapping
from typing import TypeAlias

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.solids.views import lines_through
from shapeshadow.text import Message, Plural, Sentences, Spoken, Text

from .hints import Fault, Hint
from .puzzle import Clues
from .rules import Build
from .solving.steps import Technique
from .words import height_at_square

Numbers: TypeAlias = Mapping[str, int]
Reasons: TypeAlias = dict[Technique | Fault, Text]


def explain(build: Build, hint: Hint) -> Text:
    if hint.is_veiled:
        return _where_to_look(build, hint)
    return Sentences(_verdict(build, hint), _groundwork(build, hint), _reason(build.clues, hint))


def _where_to_look(build: Build, hint: Hint) -> Text:
    if not hint.lines:
        return Message("Compare your build with the top view.")
    number, is_column = hint.lines[0].number + 1, hint.lines[0].is_column
    if build.height(hint.cell):
        if is_column:
            return Message("Check what you have built in column {column}.", column=number)
        return Message("Check what you have built in row {row}.", row=number)
    if is_column:
        return Message("Look at column {column}: a square there can be worked out.", column=number)
    return Message("Look at row {row}: a square there can be worked out.", row=number)


def _verdict(build: Build, hint: Hint) -> Text:
    numbers = {**counted_from_1(hint.cell), "height": hint.height}
    if isinstance(hint.reason, Fault):
        return Message("Row {row}, column {column} cannot be {height}.", **numbers)
    if built := build.height(hint.cell):
        return Message(
            "Row {row}, column {column} must be {height}, not {built}.", built=built, **numbers
        )
    return Message("Row {row}, column {column} must be {height}.", **numbers)


def _groundwork(build: Build, hint: Hint) -> Text | None:
    if not hint.premises:
        return None
    count = len(hint.premises)
    if all(build.height(cell) == height for cell, height in hint.premises.items()):
        lead = Plural("Start from the lit square.", "Start from the lit squares.", count)
    else:
        lead = Plural("Take the lit square as marked.", "Take the lit squares as marked.", count)
    heights = (height_at_square(cell, height) for cell, height in hint.premises.items())
    return Sentences(lead, Spoken(Sentences(*heights)))


def _reason(clues: Clues, hint: Hint) -> Text:
    column, row = lines_through(hint.cell)
    front, side = clues.views.bars[column], clues.views.bars[row]
    numbers = {**counted_from_1(hint.cell), "height": hint.height, "front": front, "side": side}
    general = _general_reasons(numbers, clues.blocks or 0)
    if hint.reason in general:
        return general[hint.reason]
    line = hint.lines[0]
    lit = sum(height for cell, height in hint.premises.items() if line in lines_through(cell))
    total = clues.totals.get(line, 0)
    numbers |= {"total": total, "lit": lit, "left": total - lit}
    reasons = _column_reasons(numbers) if line.is_column else _row_reasons(numbers)
    return reasons[hint.reason]


def _general_reasons(numbers: Numbers, blocks: int) -> Reasons:
    return {
        Fault.OUTSIDE_TOP_VIEW: Message("The top view shows that square empty."),
        Technique.MINIMUM_RULE: Message(
            "Its front bar is {front} and its side bar is {side}, "
            "and a stack takes the lower of the two.",
            **numbers,
        ),
        Technique.NO_ROOM: Message(
            "Its bars are {front} and {side}, so it has room for no more.", **numbers
        ),
        Technique.SPARE: Plural(
            "Other squares supply its bars, {front} and {side}, "
            "and with only {count} cube there is none to spare.",
            "Other squares supply its bars, {front} and {side}, "
            "and with only {count} cubes there is none to spare.",
            blocks,
            **numbers,
        ),
        Technique.TRIAL: Message(
            "No simple rule shows it, but every other height leaves some clue unmet."
        ),
    }


def _column_reasons(numbers: Numbers) -> Reasons:
    return {
        Fault.ABOVE_BAR: Message("The front view allows column {column} only {front}.", **numbers),
        Fault.OVER_TOTAL: Message(
            "Column {column} totals {total}, so at most {left} can go here.", **numbers
        ),
        Technique.ONLY_REACH: Message(
            "Column {column} needs a stack of {height}, "
            "and no other square there can be that tall.",
            **numbers,
        ),
        Technique.SHARED_PEAK: Message(
            "Column {column} and row {row} both need a {height}. Only this square of the column "
            "can still serve two bars at once, which saves cubes.",
            **numbers,
        ),
        Technique.LAST_OPEN: Message(
            "Column {column} totals {total}, and its other squares hold {lit}.", **numbers
        ),
        Technique.ALL_LOWEST: Message(
            "Column {column} totals {total}. "
            "The {left} still to place give each open square just one.",
            **numbers,
        ),
        Technique.ALL_HIGHEST: Message(
            "Column {column} totals {total}. The {left} still to place take each open square "
            "as high as its bars allow.",
            **numbers,
        ),
        Technique.SQUEEZE: Message(
            "Column {column} needs at least {height} here to reach its total, "
            "and row {row} can spare at most {height}.",
            **numbers,
        ),
        Technique.ONLY_AFFORD: Message(
            "Column {column} needs a stack of {height}, and the lit rows’ totals leave too few "
            "cubes to put it anywhere else.",
            **numbers,
        ),
    }


def _row_reasons(numbers: Numbers) -> Reasons:
    return {
        Fault.ABOVE_BAR: Message("The side view allows row {row} only {side}.", **numbers),
        Fault.OVER_TOTAL: Message(
            "Row {row} totals {total}, so at most {left} can go here.", **numbers
        ),
        Technique.ONLY_REACH: Message(
            "Row {row} needs a stack of {height}, and no other square there can be that tall.",
            **numbers,
        ),
        Technique.SHARED_PEAK: Message(
            "Row {row} and column {column} both need a {height}. Only this square of the row "
            "can still serve two bars at once, which saves cubes.",
            **numbers,
        ),
        Technique.LAST_OPEN: Message(
            "Row {row} totals {total}, and its other squares hold {lit}.", **numbers
        ),
        Technique.ALL_LOWEST: Message(
            "Row {row} totals {total}. The {left} still to place give each open square just one.",
            **numbers,
        ),
        Technique.ALL_HIGHEST: Message(
            "Row {row} totals {total}. The {left} still to place take each open square "
            "as high as its bars allow.",
            **numbers,
        ),
        Technique.SQUEEZE: Message(
            "Row {row} needs at least {height} here to reach its total, "
            "and column {column} can spare at most {height}.",
            **numbers,
        ),
        Technique.ONLY_AFFORD: Message(
            "Row {row} needs a stack of {height}, and the lit columns’ totals leave too few "
            "cubes to put it anywhere else.",
            **numbers,
        ),
    }
