"""The command `fold` says whether a net folds into a cube."""

import argparse
import json
from dataclasses import asdict

from shapeshadow import fold

_NO_CUBE = 1


def add_fold_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("net", nargs="+", metavar="ROW", help="a label a square, and a dot a gap")
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    parser.set_defaults(run=_fold)


def _fold(arguments: argparse.Namespace) -> int:
    folded = fold(arguments.net)
    if arguments.json:
        print(json.dumps(asdict(folded)))
    elif folded.opposite:
        pairs = (f"{one} is opposite {other}." for one, other in folded.opposite)
        print("It folds into a cube.", *pairs, sep="\n")
    else:
        print("It does not fold into a cube.", folded.reason)
    return 0 if folded.folds else _NO_CUBE
