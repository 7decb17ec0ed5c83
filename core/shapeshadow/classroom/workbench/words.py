"""Gives the workbench's answer in a sentence or two."""

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.cube_words import cube_count
from shapeshadow.solids.free.answer import FreeAnswer, Misfit, exact_side, solve_free
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.words import SIDE_VIEWS, joining_rule
from shapeshadow.text import Label, Message, Plural, Sentences, Text

from .bench import Bench

HIDDEN = Message("The answer is hidden.")
TYPE_IT = Message("Type it in")
GAP = Message("Stacks leave no gap under a square, but free cubes can.")
WAYS_TO_BROWSE = {
    "fewest": Label("which solid", "Fewest"),
    "previous": Label("which solid", "Previous"),
    "next": Label("which solid", "Next"),
    "most": Label("which solid", "Most"),
}

_NONE_FITS = Message("No solid fits.")


def rule(bench: Bench) -> Text:
    """Says what the answer takes for granted about the cubes."""
    if not bench.is_free:
        return joining_rule(bench.joined)
    if bench.joined:
        return Message("The cubes are joined face to face, and may overhang.")
    return Message("Cubes may overhang or float.")


def short_answer(bench: Bench) -> Text:
    """Answers the views that are entered."""
    question = bench.question
    if isinstance(question, PuzzleError):
        return question.cause
    if bench.is_hidden:
        return HIDDEN
    if not isinstance(question, Conditions):
        return _about_free_cubes(solve_free(question, bench.joined), bench.joined)
    if clash := question.contradiction(SIDE_VIEWS[bench.layout.side_from]):
        return Sentences(_NONE_FITS, clash)
    solids = Plural("{count} solid fits.", "{count} solids fit.", question.solids)
    return Sentences(solids, _it_takes(*question.fewest_and_most), other_minimum(question))


def answer_in_words(bench: Bench) -> Text:
    if bench.source != "solid":
        return short_answer(bench)
    return HIDDEN if bench.is_hidden else cube_count(bench.builder.solid.cubes)


def what_is_asked(bench: Bench) -> Text:
    question = bench.question
    if bench.source == "solid":
        return bench.task.title
    if isinstance(question, Conditions) and question.blocks is not None:
        return Plural(
            "How many solids of {count} cube have these views?",
            "How many solids of {count} cubes have these views?",
            question.blocks,
        )
    if not bench.has_cubes:
        return Message("Can a solid have these views?")
    return Message("What are the fewest and the most cubes that make these views?")


def _about_free_cubes(answer: FreeAnswer | Misfit, joined: bool) -> Text:
    if isinstance(answer, Misfit):
        return Sentences(_NONE_FITS, answer.reason)
    if answer.fewest is not None:
        return _it_takes(answer.fewest, len(answer.largest))
    most = Message("The most is {most}.", most=len(answer.largest))
    return Sentences(most, what_is_not_known(answer, joined))


def _it_takes(fewest: int, most: int) -> Text:
    if fewest == most:
        return Plural("It takes {count} cube.", "It takes {count} cubes.", most)
    return Message("It takes {fewest} to {most} cubes.", fewest=fewest, most=most)


def what_is_not_known(answer: FreeAnswer, joined: bool) -> Text:
    return Message(
        "The fewest is not known: {found} cubes are enough, and fewer than {at_least} are not. "
        "For views up to {side} by {side}, it is always known.",
        found=len(answer.smallest),
        at_least=answer.at_least,
        side=exact_side(joined),
    )


def other_minimum(question: Conditions) -> Text | None:
    if (fewest := question.other_minimum()) is None:
        return None
    if question.joined:
        return Message("If the stacks need not touch, the fewest is {fewest}.", fewest=fewest)
    return Message("If the cubes must be joined, the fewest is {fewest}.", fewest=fewest)
