"""A card in Present has a name on its face, and covers one view, plan or number of the solid."""

from collections.abc import Callable, Container
from functools import lru_cache, partial
from math import ceil, sqrt
from typing import NamedTuple

from shapeshadow.kit.grid import Size
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cube_words import cubes_in_words, views_in_words, with_paints_in_words
from shapeshadow.solids.cubes import Cubes, box_around
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.draw.cube_views import one_view
from shapeshadow.solids.draw.plans import plan_of
from shapeshadow.solids.facts import faces_in_hollows, surface
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.words import VIEW_CAPTIONS, under_name
from shapeshadow.text import Label, Message, Text, Verbatim
from shapeshadow.ui.ink import UNIT, on_screen, padded
from shapeshadow.ui.markup import Child, Markup, el, fragment

from .bench import Bench

_FEWEST_SQUARES_ACROSS = 2
_CUBES = Label("an answer’s box", "Cubes")


class Card(NamedTuple):
    title: Text
    content: Callable[[], tuple[Child, Text]]
    """Gives what the card covers, and all its words. A covered card need not work these out."""

    def in_words(self, is_revealed: bool) -> Text:
        if is_revealed:
            return self.content()[1]
        return under_name(self.title, Message("Hidden."))


def cards_of(bench: Bench) -> dict[str, Card]:
    """A presenter's clicker turns them over in this order."""
    solid = bench.builder.solid
    plan_title = Message("Number plan") if solid.stacks else Label("of cubes", "Layers")
    views: dict[str, Card] = {
        direction: Card(VIEW_CAPTIONS[direction], partial(_view, bench, direction))
        for direction in bench.layout.places_of_three
    }
    numbers = {
        name: Card(title, partial(_number, title, number))
        for name, (title, number) in _numbers(solid.cubes).items()
    }
    return {**views, "plan": Card(plan_title, partial(_plan, plan_title, solid)), **numbers}


def draw_cards(bench: Bench, revealed: Container[str]) -> Markup:
    cards = cards_of(bench)

    def draw(name: str) -> Markup:
        card, is_revealed = cards[name], name in revealed
        content, words = card.content() if is_revealed else ("?", card.in_words(False))
        return el(
            "button.card",
            el("span", content, aria_hidden=True),
            el("strong", card.title, aria_hidden=True),
            el("small.unseen", words),
            type="button",
            aria_expanded=is_revealed,
            data_command="flip",
            data_card=name,
        )

    drawings = map(draw, _in_reading_order(bench.layout))
    numbers = map(draw, _numbers(bench.builder.solid.cubes))
    return fragment(el("div.drawing-cards", drawings), el("div.number-cards", numbers))


def _in_reading_order(layout: Layout) -> list[str]:
    """The plan takes the corner that first and third angle leave free, or else comes last."""
    if layout.arrangement == "row":
        return [*layout.places_of_three, "plan"]
    directions = {place: direction for direction, place in layout.places_of_three.items()}
    return [directions.get(place, "plan") for place in Size(2, 2).cells()]


def _view(bench: Bench, direction: Direction) -> tuple[Child, Text]:
    """All three views get the same room, so that they come out at one scale."""
    solid, lines = bench.builder.solid.cropped, bench.style.lines
    cubes, painting = solid.cubes, solid.painting
    box = box_around(cubes)
    room = UNIT * max(_FEWEST_SQUARES_ACROSS, *box)
    drawing = on_screen(padded(one_view(cubes, box, direction, lines, painting), room, room), None)
    return drawing, views_in_words(cubes, [direction], lines, painting)


def _plan(title: Text, solid: Solid) -> tuple[Child, Text]:
    cubes, box = solid.cubes, solid.box
    painting = {} if solid.stacks else solid.painting  # A number plan shows no paints.
    words = under_name(title, with_paints_in_words(cubes_in_words(cubes, box), painting))
    # The layers are arranged to fill a square card. Each one's labels are about two squares high.
    rows, columns, levels = box
    in_a_row = ceil(sqrt(levels * (rows + 2) / (columns + 1)))
    return on_screen(plan_of(cubes, box, in_a_row, painting), None), words


@lru_cache(maxsize=1)
def _numbers(cubes: Cubes) -> dict[str, tuple[Text, int]]:
    def area(title: Text, with_base: bool) -> tuple[Text, int]:
        if faces_in_hollows(cubes, with_base):
            title = Label("an area", "{area}, hollow included", area=title)
        return title, surface(cubes, with_base)

    return {
        "cubes": (_CUBES, len(cubes)),
        "area": area(Message("Surface area"), with_base=True),
        "area-without-base": area(Message("Without the base"), with_base=False),
    }


def _number(title: Text, number: int) -> tuple[Child, Text]:
    return Verbatim(number), under_name(title, Verbatim(number))
