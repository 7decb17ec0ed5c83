"""Solids and their views in words."""

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.text import Label, Message, Plural, Text, places
from shapeshadow.text.phrases import groups

from .contradictions import (
    BarOutOfReach,
    BlocksOutOfRange,
    Contradiction,
    FilledInEmptyLine,
    TallestDiffer,
)
from .solid import Solid
from .views import Views

VIEW_NAMES = {
    "front": Label("view", "Front"),
    "side": Label("view", "Side"),
    "top": Label("view", "Top"),
}


def heights_in_words(solid: Solid) -> Text:
    return groups(
        Message("row {row}: {heights}", row=number, heights=" ".join(map(str, heights)))
        for number, heights in enumerate(solid, 1)
    )


def top_in_words(views: Views) -> Text:
    if views.top is None:
        return Message("No top view.")
    return Message("Top view, filled: {squares}.", squares=places(views.top))


def explain_contradiction(clash: Contradiction) -> Text:
    match clash:
        case TallestDiffer(front, side):
            return Message(
                "The tallest stack is {front} in the front view but {side} in the side view. "
                "Both views must show the same tallest stack.",
                front=front,
                side=side,
            )
        case FilledInEmptyLine():
            return _filled_in_empty_line(clash)
        case BarOutOfReach():
            return _bar_out_of_reach(clash)
        case BlocksOutOfRange():
            return _blocks_out_of_range(clash)


def _filled_in_empty_line(clash: FilledInEmptyLine) -> Text:
    if clash.line.is_column:
        return Message(
            "The top view has blocks at row {row}, column {column}, "
            "but the front view shows column {column} empty.",
            **counted_from_1(clash.cell),
        )
    return Message(
        "The top view has blocks at row {row}, column {column}, "
        "but the side view shows row {row} empty.",
        **counted_from_1(clash.cell),
    )


def _bar_out_of_reach(clash: BarOutOfReach) -> Text:
    values = {"line": clash.line.number + 1, "bar": clash.bar, "reach": clash.reach}
    sentences = {
        ("column", False): Message(
            "The front view needs a stack of {bar} in column {line}, "
            "but the top view shows that column empty.",
            **values,
        ),
        ("row", False): Message(
            "The side view needs a stack of {bar} in row {line}, "
            "but the top view shows that row empty.",
            **values,
        ),
        ("column", True): Message(
            "The front view needs a stack of {bar} in column {line}, "
            "but on the top view’s squares the side view allows only {reach}.",
            **values,
        ),
        ("row", True): Message(
            "The side view needs a stack of {bar} in row {line}, "
            "but on the top view’s squares the front view allows only {reach}.",
            **values,
        ),
    }
    return sentences[clash.line.kind, clash.reach > 0]


def _blocks_out_of_range(clash: BlocksOutOfRange) -> Text:
    if clash.fewest == clash.most:
        return Plural(
            "The views need exactly {count} block, but the block count is {blocks}.",
            "The views need exactly {count} blocks, but the block count is {blocks}.",
            clash.most,
            blocks=clash.blocks,
        )
    return Message(
        "The views need {fewest} to {most} blocks, but the block count is {blocks}.",
        **clash._asdict(),
    )
