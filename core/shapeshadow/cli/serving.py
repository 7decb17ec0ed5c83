"""The command `serve` serves the site that is packed in the wheel."""

import argparse
from pathlib import Path

from shapeshadow import PuzzleError

from .server import add_server_options, serve

_PACKED_SITE = Path(__file__).parent / "site"


def add_serve_options(parser: argparse.ArgumentParser) -> None:
    add_server_options(parser)
    parser.set_defaults(run=_serve)


def _serve(arguments: argparse.Namespace) -> int:
    if not (_PACKED_SITE / "index.html").is_file():
        raise PuzzleError("This copy has no site packed in it. In a checkout, run build.py serve.")
    serve(_PACKED_SITE, arguments)
    return 0
