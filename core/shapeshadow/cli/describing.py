"""The command `views` describes one solid, and may draw it."""

import argparse
import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from shapeshadow import Description, PuzzleError, views, views_svg
from shapeshadow.api.describing import read_cubes
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.facts import faces_in_hollows
from shapeshadow.solids.reading.stack_views import read_side

from .files import write_whole
from .rows import SIDES, as_text, indented, spaced


def add_views_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("solid", nargs="*", metavar="ROW", help="heights, back row first")
    parser.add_argument(
        "--layers",
        nargs="+",
        action="extend",
        metavar="LAYER",
        help="or any cubes: a top view of each layer, bottom first, as 111/100 100/000",
    )
    parser.add_argument("--side-from", default="left", metavar="SIDE", help=SIDES)
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    parser.add_argument("--svg", type=Path, metavar="FILE", help="also draw the views to a file")
    parser.add_argument("--layout", help="of that drawing: first (the default), third or row")
    parser.add_argument("--lines", help="in its views: grid (the default), outline or hidden")
    parser.add_argument("--picture", help="add the solid to it: oblique or isometric")
    parser.set_defaults(run=_views)


def _views(arguments: argparse.Namespace) -> int:
    solid = as_text(arguments.solid) if arguments.solid else None
    layers, side_from = arguments.layers, read_side(arguments.side_from)
    description = views(solid, layers=layers, side_from=side_from)
    if arguments.svg:
        drawing = views_svg(
            solid,
            layers=layers,
            layout=arguments.layout,
            side_from=side_from,
            lines="grid" if arguments.lines is None else arguments.lines,
            picture=arguments.picture,
        )
        write_whole(arguments.svg, drawing)
    elif arguments.lines or arguments.picture:
        raise PuzzleError("--lines and --picture are for a drawing. Add --svg FILE.")
    if arguments.json:
        print(json.dumps(asdict(description)))
    else:
        cubes, _ = read_cubes(solid, layers)
        print(_description_in_words(description, cubes, side_from))
    return 0


def _upright_view(name: str, heights: Iterable[int] | None, figure: Iterable[str]) -> list[str]:
    """Gives the view's heights, or draws it if it has a gap under a square."""
    return [f"{name}:", *indented(figure)] if heights is None else [f"{name}: {spaced(heights)}"]


def _hollows(cubes: Cubes) -> list[str]:
    """Says why the painted faces add up to less than the surface area, if they do."""
    sealed, without_base = (faces_in_hollows(cubes, with_base) for with_base in (True, False))
    line = f"Of that, unpainted in a sealed hollow: {sealed}, or {without_base} without the base"
    return [line] if sealed or without_base else []


def _description_in_words(solid: Description, cubes: Cubes, side_from: str) -> str:
    lines = (
        *_upright_view("Front view", solid.front, solid.figures["front"]),
        *_upright_view("Side view", solid.side, solid.figures[side_from]),
        "Top view:",
        *indented(solid.top),
        f"Blocks: {solid.blocks}",
        f"Pieces: {solid.pieces}",
        f"Surface area: {solid.surface}, or {solid.surface_without_base} without the base",
        *_hollows(cubes),
        f"Cubes with 0 to 6 painted faces: {spaced(solid.painted)}",
        f"The same, without the base: {spaced(solid.painted_without_base)}",
    )
    return "\n".join(lines)
