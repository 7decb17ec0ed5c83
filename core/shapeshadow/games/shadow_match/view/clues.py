"""Draws the clues around a plan: the bars, the top view, the totals and the block count."""

from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.solids.directions import View
from shapeshadow.solids.draw.bars import PITCH, bar_figure, pips
from shapeshadow.solids.figures import top_figure
from shapeshadow.solids.views import Line, Views
from shapeshadow.solids.words import VIEW_NAMES, top_in_words
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment, svg
from shapeshadow.ui.widgets import unseen

Verdict: TypeAlias = Literal["met", "differs", "broken", "none"]
"""These show as a tick, Classic's quiet cross, a red cross for an overshot clue, and no mark."""

GROUPS = {
    "front": Message("Front view"),
    "side": Message("Side view"),
    "column": Message("Column totals"),
    "row": Message("Row totals"),
}
_IN_WORDS: dict[Verdict, Text] = {
    "met": Label("a clue", "matches"),
    "differs": Label("a clue", "differs"),
    "broken": Label("a clue", "broken"),
}


class Reading(NamedTuple):
    """Compares one line's clue with what is built."""

    line: Line
    wanted: int
    built: int
    verdict: Verdict
    is_lit: bool


def mark(verdict: Verdict) -> Markup | None:
    """The shape carries the meaning. A cross is drawn as by a pen, so it is not a close button."""
    if verdict == "none":
        return None
    return el("span.mark", icon("tick" if verdict == "met" else "pen-cross"), cls=verdict)


@cached_per_language(12)
def heading(view: View, verdict: Verdict) -> Markup:
    words = unseen(" ", _IN_WORDS[verdict]) if verdict in _IN_WORDS else None
    return el("p.view-name", VIEW_NAMES[view], mark(verdict), words, cls=f"{view}-name")


@cached_per_language(128)
def bar(reading: Reading, tallest: int, has_cursor: bool) -> Markup:
    figure = bar_figure(reading.line, reading.wanted, tallest)
    # Unlike a path, elements stretch with the plan and keep their round corners.
    blocks = (el("i.solid" if cell in figure.filled else "i") for cell in figure.size.cells())
    return el(
        "div.bar",
        el("span.reading", reading.wanted),
        el("span.pips", blocks),
        el("span.verdict", mark(reading.verdict)),
        cls="lit" if reading.is_lit else "crossed" if has_cursor else None,
        role="img",
        aria_label=_bar_label(reading),
        data_press=True,
        data_bar=reading.line.kind,
        data_line=reading.line.number,
    )


@cached_per_language(2)
def top_view(views: Views) -> Markup:
    figure = top_figure(views)
    view_box = f"0 0 {figure.size.columns * PITCH} {figure.size.rows * PITCH}"
    return svg(view_box, pips(figure), cls="top-view", label=top_in_words(views))


@cached_per_language(2)
def totals(readings: tuple[Reading, ...]) -> Markup:
    groups = (
        el(
            "div",
            [_total(reading) for reading in readings if reading.line.kind == kind],
            cls=f"totals {kind}-totals",
            role="group",
            aria_label=GROUPS[kind],
        )
        for kind in ("column", "row")
    )
    return fragment(groups, el("span.sum-sign", "Σ", aria_hidden=True))


def block_count(wanted: int, built: int, verdict: Verdict) -> Markup:
    count = Message("Cubes {built} of {wanted}", built=built, wanted=wanted)
    return el("p.view-name.block-count", count, mark(verdict))


@cached_per_language(64)
def _total(reading: Reading) -> Markup:
    left = reading.wanted - reading.built
    is_under_way = reading.built > 0 and left > 0
    label = _total_label(reading)
    return el(
        "div.total",
        el("span", reading.wanted),
        el("small.remaining", left) if is_under_way else mark(reading.verdict),
        cls="lit" if reading.is_lit else None,
        role="img",
        aria_label=with_details([label, Message("{left} to go", left=left)])
        if is_under_way
        else label,
    )


def _numbers(reading: Reading) -> dict[str, int]:
    return {"line": reading.line.number + 1, "wanted": reading.wanted, "built": reading.built}


def _bar_label(reading: Reading) -> Text:
    if reading.line.is_column:
        return Message("Column {line}: wanted {wanted}, built {built}", **_numbers(reading))
    return Message("Row {line}: wanted {wanted}, built {built}", **_numbers(reading))


def _total_label(reading: Reading) -> Text:
    if reading.line.is_column:
        return Message(
            "Total of column {line}: wanted {wanted}, built {built}", **_numbers(reading)
        )
    return Message("Total of row {line}: wanted {wanted}, built {built}", **_numbers(reading))
