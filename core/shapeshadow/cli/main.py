"""The `shapeshadow` command."""

import argparse
import json
import secrets
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from shapeshadow import PuzzleError, Solution, __version__, deal, solve, worksheet
from shapeshadow.games import GAMES

from .output import complain, prepare_streams, silence, write_whole
from .server import add_serve_options, serve

_NO_SOLID, _FAILED, _INTERRUPTED = 1, 2, 130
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
            sys.stdout.flush()  # Here, so that a failure to write is ours to report.
    except PuzzleError as error:
        complain(str(error))
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        silence(sys.stdout)  # The reader, say `head`, has enough.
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
    _solve_options(
        command("solve", "count the solids that fit some views", "--front 3,2,2 --side 2,3,2")
    )
    _deal_options(
        command("deal", "print new board IDs", f"shadow-match --level tight\n\n{_levels()}")
    )
    _worksheet_options(command("worksheet", "write boards to print", "--mode totals -o sheet.html"))
    return parser


def _solve_options(parser: argparse.ArgumentParser) -> None:
    numbers = "as 322, 3 2 2, 3,2,2 or '3;2;2'"
    parser.add_argument(
        "--front", required=True, nargs="+", metavar="H", help=f"heights, {numbers}"
    )
    parser.add_argument("--side", required=True, nargs="+", metavar="H", help="heights, likewise")
    parser.add_argument("--top", nargs="+", metavar="ROW", help="back row first, as 001/101/111")
    parser.add_argument("--blocks", metavar="N", help="count only solids of this many blocks")
    parser.add_argument(
        "--side-from",
        default="left",
        metavar="SIDE",
        help="left (back row first, the default) or right (front row first)",
    )
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    parser.set_defaults(run=_solve)


def _board_options(parser: argparse.ArgumentParser, count: int) -> None:
    parser.add_argument("--mode", metavar="M", help="default: classic")
    parser.add_argument("--level", metavar="L", help="default: the mode's first")
    parser.add_argument("--seed", metavar="S", help="a number or any text; default: a random one")
    parser.add_argument("--count", type=int, default=count, metavar="N", help=f"default: {count}")


def _deal_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="one of the games listed below")
    _board_options(parser, count=1)
    parser.set_defaults(run=_deal)


def _worksheet_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default="shadow-match", help="default: shadow-match")
    _board_options(parser, count=6)
    parser.add_argument("--paper", default="a4", help="a4 (the default) or letter")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE.html")
    parser.set_defaults(run=_worksheet)


def _levels() -> str:
    lines = ["games, modes and levels:"]
    for game in GAMES:
        for mode in game.boards.modes:
            levels = " ".join(level.name.slug for level in game.boards.levels_in(mode))
            lines.append(f"  {game.slug:16} {mode.slug:12} {levels}")
    return "\n".join(lines)


def _serve(arguments: argparse.Namespace) -> int:
    if not (_PACKED_SITE / "index.html").is_file():
        raise PuzzleError("This copy has no site packed in it. In a checkout, run build.py serve.")
    serve(_PACKED_SITE, arguments.port, open_browser=not arguments.no_open)
    return 0


def _solve(arguments: argparse.Namespace) -> int:
    solution = solve(
        " ".join(arguments.front),
        " ".join(arguments.side),
        arguments.top and " ".join(arguments.top),
        blocks=arguments.blocks,
        side_from=arguments.side_from,
    )
    print(json.dumps(asdict(solution)) if arguments.json else _in_words(solution))
    return 0 if solution.solids else _NO_SOLID


def _in_words(solution: Solution) -> str:
    if not (solution.fewest_build and solution.most_build):
        return f"No solid fits. {solution.reason}"
    lines = [f"Solids: {solution.solids}", f"Fewest blocks: {solution.fewest}"]
    lines += ["  " + " ".join(map(str, row)) for row in solution.fewest_build]
    lines.append(f"Most blocks: {solution.most}")
    lines += ["  " + " ".join(map(str, row)) for row in solution.most_build]
    if solution.board:
        lines.append(f"To play it, add this to the app's address: #/shadow-match/{solution.board}")
    return "\n".join(lines)


def _seed(arguments: argparse.Namespace) -> int | str:
    text: str | None = arguments.seed
    try:
        return secrets.randbits(64) if text is None else int(text)
    except ValueError:
        return str(text)


def _deal(arguments: argparse.Namespace) -> int:
    mode, level, count = arguments.mode, arguments.level, arguments.count
    print(
        *deal(arguments.game, mode=mode, level=level, seed=_seed(arguments), count=count), sep="\n"
    )
    return 0


def _worksheet(arguments: argparse.Namespace) -> int:
    if arguments.output.suffix.lower() == ".pdf":
        raise PuzzleError("A worksheet is HTML. Name it .html, then print to PDF from a browser.")
    mode, level, count = arguments.mode, arguments.level, arguments.count
    page = worksheet(
        game=arguments.game,
        mode=mode,
        level=level,
        seed=_seed(arguments),
        count=count,
        paper=arguments.paper,
    )
    write_whole(arguments.output, page)
    print(f"Wrote {arguments.output}. Open it in a browser to print it.")
    return 0
