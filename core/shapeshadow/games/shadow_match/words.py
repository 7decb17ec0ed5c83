"""Holds all that Shadow Match says, apart from its hints."""

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.protocol import Action
from shapeshadow.protocol.game import against_par
from shapeshadow.solids.stacks import block_count
from shapeshadow.solids.views import Line, lines_through
from shapeshadow.solids.words import height_at_square, heights_in_words, top_in_words
from shapeshadow.text import Message, Plural, Sentences, Spoken, Text, all_of

from .rules import Build, standing
from .solving.rating import rating_number

_BAR_CHANGES = {
    ("front", True): Message("Front bar matches."),
    ("front", False): Message("Front bar is off."),
    ("side", True): Message("Side bar matches."),
    ("side", False): Message("Side bar is off."),
}


def prompt(build: Build) -> Text:
    if (blocks := build.clues.blocks) is not None:
        return Plural(
            "Match the views with exactly {count} cube.",
            "Match the views with exactly {count} cubes.",
            blocks,
        )
    if build.clues.totals:
        task = Message("Match the three views, and the total in every column and row.")
        return Sentences(task, Message("A small number is what remains."))
    if build.is_classic:
        return Message(
            "Build each lit square as tall as the lower of its two bars. "
            "Tap to add a cube, or hold a lit square for three."
        )
    return Message("Raise the stacks until your solid casts these views.")


def narrate(before: Build, action: Action, after: Build) -> Text:
    cell, tallest = (int(action[1]), int(action[2])), after.clues.tallest
    if after is before:
        if int(action[-1]) > tallest:
            return Message("Stacks here stop at {height}.", height=tallest)
        if action[0] == "note" and after.height(cell):
            return Message("Pencil marks go on empty squares.")
        return Message("That changes nothing on this square.")
    if action[0] == "note":
        heights = all_of(after.notes.get(cell, ()))
        noted = Message(
            "Pencilled at row {row}, column {column}: {heights}.",
            heights=heights,
            **counted_from_1(cell),
        )
        return Spoken(noted)
    lines = lines_through(cell)
    bar_changes = (
        _BAR_CHANGES[line.view, _bar_matches(after, line)]
        for line in lines
        if _bar_matches(before, line) != _bar_matches(after, line)
    )
    sums = (_running_total(after, line) for line in lines if after.clues.totals)
    top = after.clues.views.top
    sticks_out = top is not None and cell not in top and after.height(cell) > 0
    misplaced = Message("The top view has no cube here.") if sticks_out else None
    height = height_at_square(cell, after.height(cell))
    return Sentences(Spoken(height), misplaced, Spoken(Sentences(*bar_changes, *sums)))


def name_move(_before: Build, action: Action, after: Build) -> Text:
    cell = int(action[1]), int(action[2])
    numbers = {"height": after.height(cell), **counted_from_1(cell)}
    if action[0] == "raise":
        return Message("Raise row {row}, column {column} to {height}.", **numbers)
    return Message("Lower row {row}, column {column}, which wraps round to {height}.", **numbers)


def _bar_matches(build: Build, line: Line) -> bool:
    return max(line.heights(build.solid)) == build.clues.views.bars[line]


def _running_total(build: Build, line: Line) -> Text:
    built, total = sum(line.heights(build.solid)), build.clues.totals[line]
    if line.is_column:
        return Message("Column total {built} of {total}.", built=built, total=total)
    return Message("Row total {built} of {total}.", built=built, total=total)


def describe(build: Build) -> Text:
    clues, built = build.clues, block_count(build.solid)
    parts = [
        Message("Front view: {bars}.", bars=all_of(clues.views.front)),
        Message("Side view, back row first: {bars}.", bars=all_of(clues.views.side)),
        top_in_words(clues.views),
    ]
    if clues.totals:
        columns = (total for line, total in clues.totals.items() if line.is_column)
        rows = (total for line, total in clues.totals.items() if not line.is_column)
        parts.append(Message("Column totals: {totals}.", totals=all_of(columns)))
        parts.append(Message("Row totals: {totals}.", totals=all_of(rows)))
    if clues.blocks is not None:
        parts.append(
            Message("Cubes: wanted {wanted}, built {built}.", wanted=clues.blocks, built=built)
        )
    if built:
        parts.append(Message("Your build: {heights}.", heights=heights_in_words(build.solid)))
    return Sentences(*parts)


def verdict(build: Build) -> Text:
    if not build.is_classic or build.is_relaxed:
        return Plural(
            "Every clue is met, with {count} cube.",
            "Every clue is met, with {count} cubes.",
            block_count(build.solid),
        )
    result, number = standing(build), rating_number(build.clues.views)
    ratings = {
        "gentle": Message("Rating: gentle ({number}).", number=number),
        "steady": Message(
            "Rating: steady ({number}).",
            number=number,
        ),
        "tight": Message("Rating: tight ({number}).", number=number),
    }
    outcome = (
        against_par(build.moves, build.puzzle.par)
        if result.status == "won"
        else Message("Out of moves. This is the answer. The small numbers are yours.")
    )
    return Sentences(outcome, ratings[str(result.rating)])
