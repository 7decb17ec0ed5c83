"""The `shapeshadow` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from shapeshadow import PuzzleError, __version__

from .dealing import add_deal_options, add_worksheet_options, list_levels
from .folding import add_fold_options
from .output import complain, prepare_streams, silence
from .server import add_serve_options, serve
from .solving import add_solve_options, add_views_options

_FAILED, _INTERRUPTED = 2, 130
_PACKED_SITE = Path(__file__).parent / "site"


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    if sys.stdout is None:
        complain("Cannot write the output: it is closed.")
        return _FAILED
    try:
        try:
            return _run(argv)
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


def _run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        parser.print_help(sys.stderr)
        return _FAILED
    status: int = arguments.run(arguments)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="shapeshadow", description="Small spatial puzzles.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example:\n  shapeshadow {name} {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    serving = command("serve", "play the app in your browser", "--port 8000 --no-open")
    add_serve_options(serving)
    serving.set_defaults(run=_serve)
    add_solve_options(
        command("solve", "count the solids that fit some views", "--front 3,2,2 --side 2,3,2")
    )
    add_views_options(command("views", "give a solid's views and surface area", "321/100"))
    add_fold_options(command("fold", "say whether a net folds into a cube", ".A../BCDE/.F.."))
    add_deal_options(
        command("deal", "print new board IDs", f"shadow-match --level tight\n\n{list_levels()}")
    )
    add_worksheet_options(
        command("worksheet", "write questions to print", "--game exercises --mode mixed -o a.html")
    )
    return parser


def _serve(arguments: argparse.Namespace) -> int:
    if not (_PACKED_SITE / "index.html").is_file():
        raise PuzzleError("This copy has no site packed in it. In a checkout, run build.py serve.")
    serve(_PACKED_SITE, arguments)
    return 0
