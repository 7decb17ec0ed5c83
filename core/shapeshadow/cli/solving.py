"""The commands `solve` and `views` each work on one exercise."""

import argparse
import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from shapeshadow import Description, PuzzleError, Solution, solve, views, views_svg
from shapeshadow.api.describing import read_cubes
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.facts import faces_in_hollows
from shapeshadow.solids.free.answer import EXACT_SIDE, EXACT_SIDE_JOINED
from shapeshadow.solids.reading.stack_views import read_side

from .output import write_whole

_NO_SOLID = 1
_SIDES = "left (back row first, the default) or right (front row first)"
_LIMIT = (
    f"The fewest is always found up to {EXACT_SIDE} cubes each way, "
    f"or {EXACT_SIDE_JOINED} if they are joined."
)


def add_solve_options(parser: argparse.ArgumentParser) -> None:
    numbers = "as 322, 3 2 2 or 3,2,2, or drawn as 100/111/111"
    parser.add_argument("--front", nargs="+", metavar="H", help=f"heights, {numbers}")
    parser.add_argument("--side", nargs="+", metavar="H", help="heights, likewise")
    parser.add_argument("--top", nargs="+", metavar="ROW", help="back row first, as 001/101/111")
    parser.add_argument("--blocks", metavar="N", help="count only solids of this many blocks")
    parser.add_argument("--joined", action="store_true", help="count only solids in one piece")
    parser.add_argument(
        "--free",
        action="store_true",
        help="let cubes overhang or float; give each view as drawn, as 010/111/010",
    )
    parser.add_argument("--side-from", default="left", metavar="SIDE", help=_SIDES)
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    parser.set_defaults(run=_solve)


def add_views_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("solid", nargs="*", metavar="ROW", help="heights, back row first")
    parser.add_argument(
        "--layers",
        nargs="+",
        action="extend",
        metavar="LAYER",
        help="or any cubes: a top view of each layer, bottom first, as 111/100 100/000",
    )
    parser.add_argument("--side-from", default="left", metavar="SIDE", help=_SIDES)
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    parser.add_argument("--svg", type=Path, metavar="FILE", help="also draw the views to a file")
    parser.add_argument("--layout", help="of that drawing: first (the default), third or row")
    parser.add_argument("--lines", help="in its views: grid (the default), outline or hidden")
    parser.add_argument("--picture", help="add the solid to it: oblique or isometric")
    parser.set_defaults(run=_views)


def _solve(arguments: argparse.Namespace) -> int:
    front, side, top = (
        words and _as_text(words) for words in (arguments.front, arguments.side, arguments.top)
    )
    solution = solve(
        front,
        side,
        top,
        blocks=arguments.blocks,
        side_from=arguments.side_from,
        joined=arguments.joined,
        free=arguments.free,
    )
    print(json.dumps(asdict(solution)) if arguments.json else _solution_in_words(solution))
    return _NO_SOLID if solution.reason else 0


def _views(arguments: argparse.Namespace) -> int:
    solid = _as_text(arguments.solid) if arguments.solid else None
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


def _as_text(arguments: list[str]) -> str:
    """Joins the arguments into one text. If any holds spaces of its own, each is a row."""
    are_rows = any(len(argument.split()) > 1 for argument in arguments)
    return ("\n" if are_rows else " ").join(arguments)


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _indented(rows: Iterable[Iterable[object]]) -> list[str]:
    return [f"  {_spaced(row)}" for row in rows]


def _solution_in_words(solution: Solution) -> str:
    if solution.fewest_layers and solution.most_layers:
        return _free_cubes_in_words(solution, solution.fewest_layers, solution.most_layers)
    if not (solution.fewest_build and solution.most_build):
        return f"No solid fits. {solution.reason}"
    lines = [f"Solids: {solution.solids}"]
    lines += [f"Fewest blocks: {solution.fewest}", *_indented(solution.fewest_build)]
    lines += [f"Most blocks: {solution.most}", *_indented(solution.most_build)]
    if solution.fewest_joined:
        lines.append(
            f"If the cubes must be joined (--joined), the fewest is {solution.fewest_joined}."
        )
    if solution.fewest_apart:
        lines.append(f"If the stacks need not touch, the fewest is {solution.fewest_apart}.")
    if solution.missing_view:
        lines += ["The missing view (# always, ? maybe):", *_indented(solution.missing_view)]
    if solution.board:
        lines.append(f"To play it, add this to the app's address: #/shadow-match/{solution.board}")
    return "\n".join(lines)


def _free_cubes_in_words(solution: Solution, fewest: Iterable[str], most: Iterable[str]) -> str:
    if solution.fewest_between:
        low, high = solution.fewest_between
        lines = [
            f"Fewest blocks: not known, but from {low} to {high}",
            f"  {_LIMIT}",
            f"  Layers of a solid with {high}, bottom first: {_spaced(fewest)}",
        ]
    else:
        lines = [f"Fewest blocks: {solution.fewest}", f"  Layers, bottom first: {_spaced(fewest)}"]
    lines += [f"Most blocks: {solution.most}", f"  Layers, bottom first: {_spaced(most)}"]
    return "\n".join(lines)


def _upright_view(name: str, heights: Iterable[int] | None, figure: Iterable[str]) -> list[str]:
    """Gives the view's heights, or draws it if it has a gap under a square."""
    return [f"{name}:", *_indented(figure)] if heights is None else [f"{name}: {_spaced(heights)}"]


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
        *_indented(solid.top),
        f"Blocks: {solid.blocks}",
        f"Pieces: {solid.pieces}",
        f"Surface area: {solid.surface}, or {solid.surface_without_base} without the base",
        *_hollows(cubes),
        f"Cubes with 0 to 6 painted faces: {_spaced(solid.painted)}",
        f"The same, without the base: {_spaced(solid.painted_without_base)}",
    )
    return "\n".join(lines)
