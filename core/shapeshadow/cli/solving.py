"""The command `solve` solves one exercise."""

import argparse
import json
from collections.abc import Iterable
from dataclasses import asdict

from shapeshadow import Solution, solve
from shapeshadow.solids.free.answer import EXACT_SIDE, EXACT_SIDE_JOINED

from .rows import SIDES, as_text, indented, spaced

_NO_SOLID = 1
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
    parser.add_argument("--side-from", default="left", metavar="SIDE", help=SIDES)
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    parser.set_defaults(run=_solve)


def _solve(arguments: argparse.Namespace) -> int:
    front, side, top = (
        words and as_text(words) for words in (arguments.front, arguments.side, arguments.top)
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


def _solution_in_words(solution: Solution) -> str:
    if solution.fewest_layers and solution.most_layers:
        return _free_cubes_in_words(solution, solution.fewest_layers, solution.most_layers)
    if not (solution.fewest_build and solution.most_build):
        return f"No solid fits. {solution.reason}"
    lines = [f"Solids: {solution.solids}"]
    lines += [f"Fewest blocks: {solution.fewest}", *indented(solution.fewest_build)]
    lines += [f"Most blocks: {solution.most}", *indented(solution.most_build)]
    if solution.fewest_joined:
        lines.append(
            f"If the cubes must be joined (--joined), the fewest is {solution.fewest_joined}."
        )
    if solution.fewest_apart:
        lines.append(f"If the stacks need not touch, the fewest is {solution.fewest_apart}.")
    if solution.missing_view:
        lines += ["The missing view (# always, ? maybe):", *indented(solution.missing_view)]
    if solution.board:
        lines.append(f"To play it, add this to the app's address: #/shadow-match/{solution.board}")
    return "\n".join(lines)


def _free_cubes_in_words(solution: Solution, fewest: Iterable[str], most: Iterable[str]) -> str:
    if solution.fewest_between:
        low, high = solution.fewest_between
        lines = [
            f"Fewest blocks: not known, but from {low} to {high}",
            f"  {_LIMIT}",
            f"  Layers of a solid with {high}, bottom first: {spaced(fewest)}",
        ]
    else:
        lines = [f"Fewest blocks: {solution.fewest}", f"  Layers, bottom first: {spaced(fewest)}"]
    lines += [f"Most blocks: {solution.most}", f"  Layers, bottom first: {spaced(most)}"]
    return "\n".join(lines)
