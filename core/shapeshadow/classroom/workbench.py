"""The workbench's state, and what input does to it: views typed in, or a solid built."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from shapeshadow.games.shadow_match.controls import PlanUi, reply_on_plan
from shapeshadow.games.shadow_match.rules import changed
from shapeshadow.games.shadow_match.words import height_at_square
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Edit, Input, Key, Press, is_held_key
from shapeshadow.solids.question import Question
from shapeshadow.solids.reading import read_question
from shapeshadow.solids.solid import (
    LARGEST_SIDE,
    TALLEST_STACK,
    Solid,
    block_count,
    height_at,
    size_of,
    solid_from,
    stacks,
)
from shapeshadow.solids.views import views_of
from shapeshadow.solids.words import explain_contradiction, heights_in_words
from shapeshadow.text import Message, Plural, Sentences, Text
from shapeshadow.ui.widgets import CURSOR

_EXAMPLE = {"front": "3 2 2", "side": "2 3 2", "top": "001/101/111", "blocks": ""}
_RESIZES = {
    "more-rows": (1, 0),
    "fewer-rows": (-1, 0),
    "more-columns": (0, 1),
    "fewer-columns": (0, -1),
}


@dataclass(frozen=True)
class Bench:
    source: str = "views"
    typed: dict[str, str] = field(default_factory=_EXAMPLE.copy)
    side_from: str = "left"
    solid: Solid = ((0, 0, 2), (3, 0, 1), (1, 2, 1))
    plan: PlanUi = field(default_factory=PlanUi)
    rank: int | None = None
    """Which of the fitting solids is on show. None is the one that was built, or else the first."""

    @property
    def shows_own_build(self) -> bool:
        return self.source == "solid" and self.rank is None

    @cached_property
    def question(self) -> Question | PuzzleError:
        if self.source == "solid":
            return Question(views_of(self.solid))
        try:
            return read_question(**self.typed, side_from=self.side_from)
        except PuzzleError as error:
            return error


def reply(bench: Bench, event: Input, _: Rng) -> Reply[Bench]:
    match event:
        case Edit("source", "views" | "solid" as source):
            return _asked_anew(replace(bench, source=source))
        case Edit("side-from", "left" | "right" as side_from):
            return _asked_anew(replace(bench, side_from=side_from))
        case Edit(name, value) if name in bench.typed:
            return _asked_anew(replace(bench, typed={**bench.typed, name: value}))
        case Press({"command": "resize", "change": change}):
            return _resize(bench, change)
        case Press({"command": "fewest" | "previous" | "next" | "most" as way}):
            return _browse(bench, way)
    return _work_on_plan(bench, event)


def summary(question: Question) -> Text:
    if clash := question.contradiction():
        return Sentences(Message("No solid fits."), explain_contradiction(clash))
    fewest, most = question.fewest_and_most
    solids = Plural("{count} solid fits.", "{count} solids fit.", question.solids)
    if fewest == most:
        return Sentences(
            solids, Plural("It takes {count} block.", "It takes {count} blocks.", most)
        )
    return Sentences(
        solids, Message("It takes {fewest} to {most} blocks.", fewest=fewest, most=most)
    )


def _asked_anew(bench: Bench) -> Reply[Bench]:
    bench = replace(bench, rank=None)
    return Reply(
        bench, say=summary(bench.question) if isinstance(bench.question, Question) else None
    )


def _browse(bench: Bench, way: str) -> Reply[Bench]:
    question = bench.question
    if isinstance(question, PuzzleError) or not question.solids:
        return Reply(bench)
    shown = bench.rank or 0
    following = 0 if bench.shows_own_build else shown + 1
    ranks = {"fewest": 0, "previous": shown - 1, "next": following, "most": -1}
    rank = ranks[way] % question.solids
    solid = question.solid(rank)
    said = Plural(
        "{count} block: {heights}.",
        "{count} blocks: {heights}.",
        block_count(solid),
        heights=heights_in_words(solid),
    )
    return Reply(replace(bench, rank=rank), say=said)


def _resize(bench: Bench, change: str) -> Reply[Bench]:
    sides = zip(size_of(bench.solid), _RESIZES.get(change, (0, 0)), strict=True)
    size = Size(*(max(1, min(side + more, LARGEST_SIDE)) for side, more in sides))
    kept = {} if change == "clear" else stacks(bench.solid)
    solid = solid_from(size, lambda cell: kept.get(cell, 0))
    plan = bench.plan.at(size.nearest(bench.plan.cursor))
    said = Message("Rows: {rows}. Columns: {columns}.", **size._asdict())
    return Reply(replace(bench, solid=solid, plan=plan, rank=None), say=said)


def _work_on_plan(bench: Bench, event: Input) -> Reply[Bench]:
    plan, actions, said, _ = reply_on_plan(size_of(bench.solid), bench.plan, event)
    bench = replace(bench, plan=plan)
    if bench.source != "solid":
        return Reply(bench, say=said)  # There is only the picture to turn.
    for action in () if is_held_key(event) else actions:
        bench = replace(bench, solid=changed(bench.solid, action, TALLEST_STACK), rank=None)
        height = height_at_square(plan.cursor, height_at(bench.solid, plan.cursor))
        said = Sentences(height, summary(Question(views_of(bench.solid))))
    return Reply(bench, say=said, focus=CURSOR if isinstance(event, Key) else "")
