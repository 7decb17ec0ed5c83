"""The workbench's state: views that were typed in, or a solid that was built."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from shapeshadow.game import PageTurn
from shapeshadow.games.shadow_match.words import solid_label
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.grid import Size
from shapeshadow.kit.inputs import Cursor, Edit, Input, Key, Press, steer
from shapeshadow.kit.rng import Rng
from shapeshadow.kit.words import counted, place, sentences
from shapeshadow.solids.views import (
    LARGEST_SIDE,
    TALLEST_STACK,
    Solid,
    block_count,
    size_of,
    solid_from,
    spell_solid,
    spell_top,
    stacks,
    views_of,
    with_height,
)

from .questions import Question, read_question

TEXT_FIELDS = ("front", "side", "top", "blocks")


@dataclass(frozen=True)
class Bench:
    source: str = "views"
    front: str = "3 2 2"
    side: str = "2 3 2"
    top: str = "001/101/111"
    blocks: str = ""
    side_from: str = "left"
    solid: Solid = ((0, 0, 2), (3, 0, 1), (1, 2, 1))
    cursor: Cursor = Cursor()  # noqa: RUF009 - a tuple, so safe to share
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
            return read_question(self.front, self.side, self.top, self.blocks, self.side_from)
        except PuzzleError as error:
            return error


def open_bench(detail: str, _: Rng) -> Bench:
    source, *parts = detail.split("-")
    if not detail:
        return Bench()
    if source == "solid" and len(parts) == 1:
        return Bench("solid", solid=_read_solid(parts[0]))
    typed = {part[:1]: part[1:] for part in parts}
    if source != "views" or not set(typed) <= set("fstbr"):
        raise PuzzleError(f"{quoted(detail)} is neither views nor a solid.")
    front, side, top, blocks = (typed.get(name[0], "") for name in TEXT_FIELDS)
    side_from = "right" if "r" in typed else "left"
    return Bench("views", " ".join(front), " ".join(side), top.replace(".", "/"), blocks, side_from)


def _read_solid(text: str) -> Solid:
    rows = text.split(".")
    if not re.fullmatch("[0-9.]+", text) or len({len(row) for row in rows}) > 1:
        raise PuzzleError("A solid is rows of digits, all of one length.")
    if not rows[0] or max(len(rows), len(rows[0])) > LARGEST_SIDE:
        raise PuzzleError(f"A plan has 1 to {LARGEST_SIDE} rows and columns.")
    return tuple(tuple(map(int, row)) for row in rows)


def address(bench: Bench) -> str | None:
    if bench.source == "solid":
        return f"solid-{spell_solid(bench.solid, '.')}"
    if isinstance(question := bench.question, PuzzleError):
        return None
    views, from_right = question.views, bench.side_from == "right"
    parts = (
        f"f{spell_solid((views.front,))}",
        f"s{spell_solid((views.side[::-1] if from_right else views.side,))}",
        views.top is not None and f"t{spell_top(views, '.')}",
        question.blocks is not None and f"b{question.blocks}",
        from_right and "right",
    )
    return "-".join(["views", *(part for part in parts if part)])


def update(bench: Bench, event: Input, _: Rng) -> tuple[Bench, PageTurn]:
    match event:
        case Edit("source", "views" | "solid" as source):
            bench = replace(bench, source=source, rank=None)
        case Edit("side-from", "left" | "right" as side_from):
            bench = replace(bench, side_from=side_from, rank=None)
        case Edit(field, value) if field in TEXT_FIELDS:
            texts = [value if name == field else getattr(bench, name) for name in TEXT_FIELDS]
            bench = replace(
                bench, front=texts[0], side=texts[1], top=texts[2], blocks=texts[3], rank=None
            )
        case Press({"command": "resize", "change": change}):
            bench = _resized(bench, change)
            return bench, PageTurn("{} rows, {} columns.".format(*size_of(bench.solid)))
        case Press({"command": "fewest" | "previous" | "next" | "most" as way}):
            return _browse(bench, way)
        case Press({"command": "turn-left" | "turn-right" as way}):
            angle = (bench.cursor.angle + (1 if way == "turn-right" else -1)) % 4
            return replace(bench, cursor=bench.cursor._replace(angle=angle)), PageTurn()
        case _:
            return _build(bench, event) if bench.source == "solid" else (bench, PageTurn())
    return bench, PageTurn(
        "" if isinstance(bench.question, PuzzleError) else summary(bench.question)
    )


def summary(question: Question) -> str:
    if not question.count:
        return f"No solid fits. {question.why_none()}"
    fewest, most = question.fewest_and_most
    blocks = counted(most, "block") if fewest == most else f"{fewest} to {most} blocks"
    return f"{counted(question.count, 'solid')}, with {blocks}."


def _browse(bench: Bench, way: str) -> tuple[Bench, PageTurn]:
    question = bench.question
    if isinstance(question, PuzzleError) or not question.count:
        return bench, PageTurn()
    shown = bench.rank or 0
    following = 0 if bench.shows_own_build else shown + 1
    ranks = {"fewest": 0, "previous": shown - 1, "next": following, "most": -1}
    rank = ranks[way] % question.count
    solid = question.solid(rank)
    said = f"{counted(block_count(solid), 'block')}: {solid_label(solid)}."
    return replace(bench, rank=rank), PageTurn(said)


def _resized(bench: Bench, change: str) -> Bench:
    rows, columns = size_of(bench.solid)
    rows += {"more-rows": 1, "fewer-rows": -1}.get(change, 0)
    columns += {"more-columns": 1, "fewer-columns": -1}.get(change, 0)
    size = Size(*(max(1, min(side, LARGEST_SIDE)) for side in (rows, columns)))
    kept = {} if change == "clear" else stacks(bench.solid)
    solid = solid_from(size, lambda cell: kept.get(cell, 0))
    return replace(bench, solid=solid, cursor=bench.cursor.within(size), rank=None)


def _build(bench: Bench, event: Input) -> tuple[Bench, PageTurn]:
    cursor, chosen = steer(bench.cursor, event, size_of(bench.solid))
    before = bench.solid[cursor.row][cursor.column]
    match event:
        case Key(repeat=True):
            height = before
        case Key("Shift" | "f") | Press({"command": "lower"}):
            height = before - 1
        case Key(name) if re.fullmatch("[0-9]", name):
            height = int(name)
        case _:
            height = before + chosen
    focus = "[data-cursor]" if isinstance(event, Key) else ""
    if height == before:
        return replace(bench, cursor=cursor), PageTurn(focus=focus)
    height %= TALLEST_STACK + 1
    solid = with_height(bench.solid, cursor.cell, height)
    said = sentences(
        f"Height {height} at {place(cursor.cell)}.", summary(Question(views_of(solid)))
    )
    return replace(bench, solid=solid, cursor=cursor, rank=None), PageTurn(said, focus)
