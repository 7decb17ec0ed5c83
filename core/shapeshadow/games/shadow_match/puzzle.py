"""A puzzle is a set of clues, with the one solid that is proved to fit them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Literal, TypeAlias

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.solving.counting import census
from shapeshadow.solids.stacks import Stacks, stacks_from
from shapeshadow.solids.views import Line, Views
from shapeshadow.text import Message, Sentences

from .solving.totals import solids_with_totals

CLASSIC_TALLEST = 3

Mode: TypeAlias = Literal["classic", "fewest", "totals", "custom"]
"""A custom board asks for views from the workbench."""


@dataclass(frozen=True)
class Clues:
    mode: Mode
    views: Views
    blocks: int | None = None
    totals: Mapping[Line, int] = field(default_factory=dict, hash=False)

    @cached_property
    def tallest(self) -> int:
        """A stack can be this tall. Raising it once more wraps it round to 0."""
        return max(CLASSIC_TALLEST, *self.views.front)


@dataclass(frozen=True)
class Puzzle:
    clues: Clues
    answer: Stacks

    @cached_property
    def par(self) -> int:
        empty = stacks_from(self.clues.views.size, lambda _: 0)
        return moves_between(empty, self.answer, self.clues.tallest)


def moves_between(start: Stacks, goal: Stacks, tallest: int) -> int:
    """Counts the fewest raises and lowers from one solid to another, where heights wrap."""
    gaps = [abs(ours - theirs) for ours, theirs in zip(chain(*start), chain(*goal), strict=True)]
    return sum([min(gap, tallest + 1 - gap) for gap in gaps])


def prove(clues: Clues) -> Puzzle:
    """Finds the one answer with an exact solver, or says why there is not exactly one."""
    views = clues.views
    if clash := Conditions(views, clues.blocks).contradiction():
        refusal = Message("No solid casts this drawing.")
        raise PuzzleError(Sentences(refusal, clash))
    if not any(views.front):
        raise PuzzleError(Message("This drawing is empty, so there is nothing to build."))
    if clues.totals:
        return Puzzle(clues, _only_solid_with_totals(clues))
    if clues.mode == "fewest":
        clues = Clues("fewest", views, min(census(views).by_blocks))
    question = Conditions(views, clues.blocks)
    if question.solids > 1:
        raise PuzzleError(
            Message(
                "Several solids fit these clues: {solids}, where a board needs one.",
                solids=question.solids,
            )
        )
    return Puzzle(clues, question.solid(0))


def _only_solid_with_totals(clues: Clues) -> Stacks:
    match solids_with_totals(clues.views, clues.totals, limit=2):
        case [answer]:
            return answer
        case []:
            raise PuzzleError(Message("No solid fits these totals."))
    raise PuzzleError(Message("Several solids fit these totals."))
