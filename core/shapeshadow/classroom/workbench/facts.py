"""Draws a solid's three views, and the table of its cubes, surface area and painted faces."""

from shapeshadow.solids import facts
from shapeshadow.solids.cube_words import cube_count, views_in_words
from shapeshadow.solids.cubes import Cubes, box_around, in_corner
from shapeshadow.solids.draw.cube_views import views_in_layout
from shapeshadow.text import Message, Plural, Sentences, Text
from shapeshadow.ui.ink import on_screen
from shapeshadow.ui.markup import Child, Markup, el

from .bench import Bench


def its_views(bench: Bench, cubes: Cubes) -> Markup:
    cubes, layout, lines = in_corner(cubes), bench.layout, bench.style.lines
    box = box_around(cubes)
    words = views_in_words(cubes, box, layout.places_of_three, lines)
    return el("div.illustration", on_screen(views_in_layout(cubes, box, layout, lines), words))


def facts_table(cubes: Cubes) -> Markup:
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
    return el(
        "table.facts",
        el("caption", size),
        el("thead", el("tr", el("td"), heads)),
        el("tbody", area, by_faces),
    )
