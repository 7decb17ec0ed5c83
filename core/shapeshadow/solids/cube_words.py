"""Puts the drawings of any cubes into words, for screen readers."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Literal

from shapeshadow.kit.grid import Cell, counted_from_1, step
from shapeshadow.text import Label, Message, Plural, Sentences, Text, all_of, places
from shapeshadow.text.messages import Remembered

from .cubes import LARGEST_BOX, Box, Cube, Cubes, box_around, cut_to_height, stacks_of
from .directions import Direction
from .figures import layer_figures
from .painted_views import paints_in_layer, paints_seen, squares_by_paint
from .paints import PAINTS, UNPAINTED, Paint, Painting
from .six_views import Edge, figure_from, view_from
from .styles import LineStyle
from .words import VIEW_CAPTIONS, figure_in_words, solid_in_words, under_name


def layer_name(level: int) -> Text:
    return Label("of cubes, above its plan; 1 is the lowest", "Layer {number}", number=level + 1)


def place_from_1(cube: Cube) -> dict[str, int]:
    """Gives a message's `row`, `column` and `layer`, so (0, 1, 2) has 1, 2 and 3."""
    return {**counted_from_1(cube[:2]), "layer": cube[2] + 1}


def cube_count(cubes: Cubes) -> Text:
    return Plural("{count} cube.", "{count} cubes.", len(cubes))


def cubes_in_words(cubes: Cubes, box: Box) -> Text:
    """Gives the heights of the stacks, or the layers if there is a gap under a cube."""
    stacks = stacks_of(cubes, box)
    return solid_in_words(stacks) if stacks else layers_in_words(cubes, box)


def layers_in_words(cubes: Cubes, box: Box) -> Text:
    layers = enumerate(layer_figures(cubes, cut_to_height(box, cubes)))
    return Sentences(
        *(under_name(layer_name(level), figure_in_words(layer, "top")) for level, layer in layers)
    )


def paints_used(painting: Painting) -> Text | None:
    used = set(painting.values())
    names = [pot.name for paint, pot in PAINTS.items() if paint in used]
    return Message("Paint: {paint}.", paint=all_of(names)) if names else None


def with_paints_in_words(words: Text, painting: Painting) -> Text:
    """Follows the words for a solid with its paints, layer by layer."""
    by_level: defaultdict[int, list[tuple[Cube, Paint]]] = defaultdict(list)
    for pair in painting.items():
        by_level[pair[0][2]].append(pair)
    layers = [_painted_layer(level, frozenset(by_level[level])) for level in sorted(by_level)]
    return Sentences(words, *layers) if layers else words


@lru_cache(maxsize=2 * LARGEST_BOX)
def _painted_layer(level: int, paints: frozenset[tuple[Cube, Paint]]) -> Text:
    """A tap changes one layer, so the words for the others are remembered."""
    squares = frozenset(paints_in_layer(dict(paints), level).items())
    return Remembered(under_name(layer_name(level), _by_paint(squares)))


def views_in_words(
    cubes: Cubes, directions: Iterable[Direction], lines: LineStyle, painting: Painting = UNPAINTED
) -> Text:
    def in_words(direction: Direction) -> Text:
        words = view_in_words(cubes, direction, lines)
        paints = paints_seen(direction, cubes, box_around(cubes), painting)
        return Sentences(words, _by_paint(frozenset(paints.items()))) if paints else words

    return Sentences(*(under_name(VIEW_CAPTIONS[it], in_words(it)) for it in directions))


def view_in_words(cubes: Cubes, direction: Direction, lines: LineStyle) -> Text:
    """Names the squares, and then the lines between them. The outline follows from the squares."""
    figure = figure_from(direction, cubes)
    words = [Message("Filled, from the top row: {squares}.", squares=places(figure.filled))]
    if lines == "grid":
        return Sentences(*words)
    _, visible, hidden = view_from(direction, cubes, box_around(cubes))
    inner = [edge for edge in visible if {edge[0], step(*edge)} <= figure.filled]
    if squares := _squares_with(inner, "up"):
        words.append(Message("A line runs above {squares}.", squares=places(squares)))
    if squares := _squares_with(inner, "left"):
        words.append(Message("A line runs to the left of {squares}.", squares=places(squares)))
    if lines == "hidden" and (squares := _squares_with(hidden, "up")):
        words.append(Message("A dashed line runs above {squares}.", squares=places(squares)))
    if lines == "hidden" and (squares := _squares_with(hidden, "left")):
        words.append(
            Message("A dashed line runs to the left of {squares}.", squares=places(squares))
        )
    return Sentences(*words)


@lru_cache(maxsize=6)
def _by_paint(squares: frozenset[tuple[Cell, Paint]]) -> Text:
    """A tap changes one view, or two, so the words for the others are remembered."""
    cells = squares_by_paint(dict(squares))
    sentences = (
        Message("{paint}: {squares}.", paint=pot.name, squares=places(cells[paint]))
        for paint, pot in PAINTS.items()
        if paint in cells
    )
    return Remembered(Sentences(*sentences))


def _squares_with(edges: Collection[Edge], side: Literal["up", "left"]) -> list[Cell]:
    return [cell for cell, its_side in edges if its_side == side]
