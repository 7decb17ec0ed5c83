"""The `shapeshadow` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from shapeshadow import PuzzleError, __version__

from .output import complain, prepare_streams, silence

_FAILED, _INTERRUPTED = 2, 130
# Each has its module, which defines `add_solve_options` for `solve`, its summary and an example.
_COMMANDS = {
    "serve": (".serving", "play the app in your browser", "--port 8000 --no-open"),
    "solve": (".solving", "count the solids that fit some views", "--front 3,2,2 --side 2,3,2"),
    "views": (".describing", "give a solid's views and surface area", "321/100"),
    "fold": (".folding", "say whether a net folds into a cube", ".A../BCDE/.F.."),
    "deal": (".dealing", "print new board IDs", "shadow-match --level tight"),
    "worksheet": (
        ".dealing",
        "write questions to print",
        "--game exercises --mode mixed -o a.html",
    ),
}


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    if sys.stdout is None:
        complain("Cannot write the output: it is closed.")
        return _FAILED
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()  # Flushing here lets us report a failure to write.
    except PuzzleError as error:
        complain(str(error))
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        silence(sys.stdout)  # The reader, such as `head`, has closed the pipe.
        return 0
    except OSError as error:
        silence(sys.stdout)
        complain(f"Cannot write the output: {error.strerror}.")
        return _FAILED


def _run(argv: Sequence[str]) -> int:
    parser = _parser(argv)
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        parser.print_help(sys.stderr)
        return _FAILED
    status: int = arguments.run(arguments)
    return status


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """Only a command that is named gets its options, because importing all of them is slow."""
    parser = argparse.ArgumentParser(prog="shapeshadow", description="Small spatial puzzles.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, (module, summary, example) in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example:\n  shapeshadow {name} {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        if name in argv:
            getattr(import_module(module, __package__), f"add_{name}_options")(command)
    return parser
