"""Draws a solid's three views, and the table of its cubes, surface area and painted faces."""

from shapeshadow.solids import facts
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cube_words import cube_count
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.styles import LineStyle
from shapeshadow.text import Message, Plural, Sentences, Text, cached_per_language
from shapeshadow.ui.ink import on_screen
from shapeshadow.ui.markup import Child, Markup, el

from ..folds import fold, lazy_fold
from .bench import Bench
from .figures import views_of_solid


def its_views(bench: Bench) -> Markup:
    return el("div.illustration", _three_views(bench.solid, bench.layout, bench.style.lines))


@cached_per_language(8)
def _three_views(solid: Solid, layout: Layout, lines: LineStyle) -> Markup:
    return on_screen(*views_of_solid(solid, layout.places_of_three, lines))


def views_fold(bench: Bench) -> Markup:
    return fold("views", Message("The three views"), its_views(bench))


def facts_fold(bench: Bench) -> Markup:
    title = Message("Surface and painted faces")
    return lazy_fold("facts", title, lambda: _table(bench.solid.cubes), bench.fills_fold("facts"))


@cached_per_language(1)
def _table(cubes: Cubes) -> Markup:
    def row(name: Text, *values: Child) -> Markup:
        return el("tr", el("th", name, scope="row"), (el("td", value) for value in values))

    painted = zip(facts.painted(cubes, True), facts.painted(cubes, False), strict=True)
    by_faces = (
        row(Plural("{count} painted face", "{count} painted faces", faces), *counts)
        for faces, counts in enumerate(painted)
        if any(counts)
    )
    heads = (el("th", head, scope="col") for head in (Message("With base"), Message("Without")))
    size = Sentences(
        cube_count(cubes),
        Plural("{count} piece.", "{count} separate pieces.", len(facts.pieces(cubes))),
    )
    area = row(Message("Surface area"), facts.surface(cubes, True), facts.surface(cubes, False))
    sealed = facts.faces_in_hollows(cubes, True), facts.faces_in_hollows(cubes, False)
    unpainted = row(Message("Of that, unpainted in a sealed hollow"), *sealed)
    return el(
        "table.facts",
        el("caption", size),
        el("thead", el("tr", el("td"), heads)),
        el("tbody", area, unpainted if any(sealed) else None, by_faces),
    )
