"""Puts a hint into sentences. Each makes one argument, with numbers that the board shows."""

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.solids.stacks import block_count, stack_heights
from shapeshadow.solids.views import Line, lines_through
from shapeshadow.text import Label, Message, Sentences, Text, one_of

from .hints import Hint, Mistake
from .rules import Build
from .solving.steps import Technique


def explain(build: Build, hint: Hint) -> Text:
    if hint.is_veiled:
        return _where_to_look(build, hint)
    if isinstance(hint.reason, Mistake):
        return _mistake(build, hint)
    numbers = {**counted_from_1(hint.cell), "height": hint.height}
    if not (built := build.height(hint.cell)):
        verdict = Message("Row {row}, column {column} must be {height}.", **numbers)
        return Sentences(verdict, _reason(build, hint))
    verdict = Message(
        "Row {row}, column {column} must be {height}, not {built}.", built=built, **numbers
    )
    # The other reasons treat this square as empty, so they go once the player begins on it.
    still_holds = hint.reason is Technique.MINIMUM_RULE
    return Sentences(verdict, _reason(build, hint) if still_holds else None)


def _name(line: Line) -> Text:
    if line.is_column:
        return Label("within a sentence", "column {number}", number=line.number + 1)
    return Label("within a sentence", "row {number}", number=line.number + 1)


def _where_to_look(build: Build, hint: Hint) -> Text:
    if not hint.lines:
        return Message("Compare your build with the top view.")
    line = _name(hint.lines[0])
    if build.height(hint.cell):
        return Message("Check what you have built in {line}.", line=line)
    return Message("Look at {line}: a square there can be worked out.", line=line)


def _mistake(build: Build, hint: Hint) -> Text:
    stack = {**counted_from_1(hint.cell), "height": build.height(hint.cell)}
    if hint.reason is Mistake.NONE_YET:
        return Message(
            "Row {row}, column {column} is not {height}. Clear it, and work it out again.", **stack
        )
    if hint.reason in {Mistake.OUTSIDE_TOP_VIEW, Mistake.ABOVE_BAR}:
        verdict = Message("Row {row}, column {column} cannot be {height}.", **stack)
    elif hint.reason in {Mistake.OVER_TOTAL, Mistake.OVER_COUNT}:
        verdict = Message("Row {row}, column {column} is too tall at {height}.", **stack)
    else:
        verdict = Message("Row {row}, column {column} is too low at {height}.", **stack)
    return Sentences(verdict, _broken_clue(build, hint))


def _broken_clue(build: Build, hint: Hint) -> Text:
    clues = build.clues
    if hint.reason is Mistake.OUTSIDE_TOP_VIEW:
        return Message("The top view shows that square empty.")
    if hint.reason is Mistake.OVER_COUNT:
        return Message(
            "Your stacks add up to {built}, and the whole solid has only {wanted}.",
            built=block_count(build.solid),
            wanted=clues.blocks or 0,
        )
    (line,) = hint.lines
    name, bar = _name(line), clues.views.bars[line]
    if hint.reason is Mistake.ABOVE_BAR:
        return Message("The bar of {line} is only {bar}.", line=name, bar=bar)
    if hint.reason is Mistake.BELOW_BAR:
        return Message(
            "No lit square is left in {line}, but no stack reaches its bar of {bar}.",
            line=name,
            bar=bar,
        )
    sums = {"built": sum(line.heights(build.solid)), "total": clues.totals[line]}
    if hint.reason is Mistake.OVER_TOTAL:
        return Message(
            "The stacks in {line} add up to {built}, and its total is only {total}.",
            line=name,
            **sums,
        )
    return Message(
        "No lit square is left in {line}, but its stacks add up to {built}, not {total}.",
        line=name,
        **sums,
    )


def _reason(build: Build, hint: Hint) -> Text:
    front, side = (build.clues.views.bars[line] for line in lines_through(hint.cell))
    match hint.reason:
        case Technique.MINIMUM_RULE:
            rule = Message(
                "Its front bar is {front} and its side bar is {side}, "
                "and a stack takes the lower of the two.",
                front=front,
                side=side,
            )
            is_full = Message("The count of cubes is the most that these views can hold.")
            return rule if build.clues.blocks is None else Sentences(is_full, rule)
        case Technique.NO_ROOM:
            return Message(
                "Its bars are {front} and {side}, so it has room for no more.",
                front=front,
                side=side,
            )
        case Technique.SPARE:
            return _no_use_for_more(build, hint)
        case Technique.ONLY_REACH | Technique.SHARED_PEAK | Technique.ONLY_AFFORD:
            return _place_for_a_bar(build, hint)
        case Technique.TRIAL if len(build.clues.views.caps) == len(
            stack_heights(build.solid)
        ) + 1 and (wanted := build.clues.blocks):
            return Message(
                "This is the last square to build, and the others hold {built} of the {wanted}.",
                built=block_count(build.solid),
                wanted=wanted,
            )
        case Technique.TRIAL:
            return Message(
                "No simple rule shows it, but every other height leaves some clue unmet."
            )
    return _from_a_total(build, hint)


def _no_use_for_more(build: Build, hint: Hint) -> Text:
    """The lower of the square's two bars is always reached already."""
    bars = build.clues.views.bars
    low, high = sorted(hint.lines, key=bars.__getitem__)
    if bars[high] in high.heights(build.solid):
        column, row = hint.lines
        return Message(
            "Its column already has its {front}, and its row has its {side}. "
            "More cubes here would be wasted.",
            front=bars[column],
            side=bars[row],
        )
    return Message(
        "There is already a {low} in {line}, and that bar is too low for the {high} that {other} "
        "needs. More cubes here would be wasted.",
        line=_name(low),
        low=bars[low],
        other=_name(high),
        high=bars[high],
    )


def _place_for_a_bar(build: Build, hint: Hint) -> Text:
    line, *others = hint.lines
    need = Message(
        "A stack of {height} is still needed in {line}.", height=hint.height, line=_name(line)
    )
    if hint.reason is Technique.SHARED_PEAK:
        why = Message(
            "Only here would it also serve a second bar, that of {other}, which saves cubes.",
            other=_name(others[0]),
        )
    elif hint.reason is Technique.ONLY_AFFORD:
        why = Message(
            "It could otherwise go only in {others}, where the total leaves too few cubes.",
            others=one_of(map(_name, others)),
        )
    elif len(build.still_to_build(line)) == 1:
        why = Message("This is the last square to build there.")
    else:
        why = Message("Every other square to build there has a lower bar.")
    return Sentences(need, why)


def _from_a_total(build: Build, hint: Hint) -> Text:
    line = hint.lines[0]
    name, total, built = _name(line), build.clues.totals[line], sum(line.heights(build.solid))
    match hint.reason:
        case Technique.LAST_OPEN:
            return Message(
                "The total of {line} is {total}, and its other squares hold {built}.",
                line=name,
                total=total,
                built=built,
            )
        case Technique.ALL_LOWEST:
            return Message(
                "With {left} to go in {line}, and as many squares to build, each takes just one.",
                left=total - built,
                line=name,
            )
        case Technique.ALL_HIGHEST:
            caps = (build.clues.views.caps[cell] for cell in build.still_to_build(line))
            return Message(
                "With {left} to go in {line}, each square to build must be as tall as its bars "
                "allow: {sum}.",
                left=total - built,
                line=name,
                sum=" + ".join(map(str, caps)),
            )
    return Message(
        "To reach its total, {line} needs at least {height} here, "
        "and {other} can spare at most {height}.",
        line=name,
        other=_name(hint.lines[1]),
        height=hint.height,
    )
