"""The clues around a plan: bars, the top view, totals and the block count."""

from collections.abc import Sequence
from typing import NamedTuple

from shapeshadow.solids.draw.flat import bar_figure, pips, top_figure
from shapeshadow.solids.views import Line, Views
from shapeshadow.solids.words import VIEW_NAMES, top_in_words
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.ui.icons import mark
from shapeshadow.ui.markup import Markup, el, svg
from shapeshadow.ui.widgets import unseen

GROUPS = {
    "front": Message("Front view"),
    "side": Message("Side view"),
    "column": Message("Column totals"),
    "row": Message("Row totals"),
}


class Reading(NamedTuple):
    """One line's clue, against what is built."""

    line: Line
    wanted: int
    built: int
    is_lit: bool


@cached_per_language(9)
def heading(view: str, agrees: bool | None) -> Markup:
    if agrees is None:
        return el("p.view-name", VIEW_NAMES[view], cls=f"{view}-name")
    verdict = Label("a view", "matches") if agrees else Label("a view", "differs")
    return el(
        "p.view-name", VIEW_NAMES[view], mark(agrees), unseen(" ", verdict), cls=f"{view}-name"
    )


@cached_per_language(128)
def bar(reading: Reading, tallest: int, is_marked: bool, has_cursor: bool) -> Markup:
    line, wanted, built, is_lit = reading
    figure = bar_figure(line, wanted, tallest)
    # Elements, not a path, so that they stretch with the plan and keep their round corners.
    blocks = (el("i.solid" if cell in figure.filled else "i") for cell in figure.size.cells())
    return el(
        "div.bar",
        el("span.reading", wanted, mark(wanted == built) if is_marked else None),
        el("span.pips", blocks),
        cls="lit" if is_lit else "crossed" if has_cursor else None,
        role="img",
        aria_label=_bar_label(reading),
        data_press=True,
        data_bar=line.kind,
        data_line=line.number,
    )


@cached_per_language(2)
def top_view(views: Views) -> Markup:
    figure = top_figure(views)
    return svg(figure.view_box, pips(figure), cls="top-view", label=top_in_words(views))


def totals(readings: Sequence[Reading]) -> list[Markup]:
    groups = (
        el(
            "div",
            (_total(reading) for reading in readings if reading.line.kind == kind),
            cls=f"totals {kind}-totals",
            role="group",
            aria_label=GROUPS[kind],
        )
        for kind in ("column", "row")
    )
    return [*groups, el("span.sum-sign", "Σ", aria_hidden=True)]


def block_count(wanted: int, built: int) -> Markup:
    count = Message("Blocks {built} of {wanted}", built=built, wanted=wanted)
    return el("p.view-name.block-count", count, mark(built == wanted))


@cached_per_language(64)
def _total(reading: Reading) -> Markup:
    return el(
        "div.total",
        reading.wanted,
        mark(reading.wanted == reading.built),
        cls="lit" if reading.is_lit else None,
        role="img",
        aria_label=_total_label(reading),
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
