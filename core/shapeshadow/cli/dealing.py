"""The commands `deal` and `worksheet` deal new questions."""

import argparse
import secrets
from pathlib import Path
from typing import Any

from shapeshadow import PuzzleError, deal, worksheet
from shapeshadow.all_games import GAMES
from shapeshadow.text.catalogues import LANGUAGES

from .files import write_whole


def add_deal_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="one of the games listed below")
    _add_board_options(parser, count=1)
    parser.epilog = f"{parser.epilog}\n\n{_list_levels()}"
    parser.set_defaults(run=_deal)


def add_worksheet_options(parser: argparse.ArgumentParser) -> None:
    option, codes = parser.add_argument, ", ".join(language.code for language in LANGUAGES)
    option("--game", default="shadow-match", help="default: shadow-match")
    _add_board_options(parser, count=6)
    option("--own", nargs="+", default=[], metavar="CODE", help="more exercises, by their codes")
    option("--title", default="", metavar="TEXT")
    option("--versions", default=1, metavar="N", help="1 to 4 different sets of questions")
    option("--examples", action="store_true", help="begin with each kind's worked example")
    option("--no-codes", dest="codes", action="store_false", help="print no exercise's code")
    option("--site", default="", metavar="URL", help="the app's address, for QR codes")
    option("--language", default="en", metavar="CODE", help=codes)
    option("--paper", default="a4", help="a4 (the default) or letter")
    option("-o", "--output", required=True, type=Path, metavar="FILE.html")
    parser.set_defaults(run=_worksheet)


def _list_levels() -> str:
    lines = ["games, modes and levels:"]
    for game in GAMES:
        for mode in game.boards.modes:
            levels = " ".join(level.name.slug for level in game.boards.levels_in(mode))
            lines.append(f"  {game.slug:16} {mode.slug:12} {levels}")
    return "\n".join(lines)


def _add_board_options(parser: argparse.ArgumentParser, count: int) -> None:
    option, several = parser.add_argument, "exercises also take a list, or mixed"
    option("--mode", metavar="M", help=f"default: the game's first; {several}")
    option("--level", metavar="L", help=f"default: the mode's first; {several}")
    option("--seed", metavar="S", help="a number or any text; default: a random one")
    option("--count", type=int, default=count, metavar="N", help=f"default: {count}")
    option("--layout", help="of an exercise's views: first, third or row")
    option("--side-from", metavar="SIDE", help="left or right; default: as usual in the layout")
    option("--picture", help="of an exercise's solids: isometric or oblique")
    option("--lines", default="grid", help="of its views: grid (the default), outline or hidden")


def _board_options(arguments: argparse.Namespace) -> dict[str, Any]:
    names = ("game", "mode", "level", "count", "layout", "side_from", "picture", "lines")
    return {"seed": _seed(arguments.seed), **{name: getattr(arguments, name) for name in names}}


def _seed(text: str | None) -> int | str:
    try:
        return secrets.randbits(64) if text is None else int(text)
    except ValueError:
        return str(text)


def _deal(arguments: argparse.Namespace) -> int:
    print(*deal(**_board_options(arguments)), sep="\n")
    return 0


def _worksheet(arguments: argparse.Namespace) -> int:
    if arguments.output.suffix.lower() == ".pdf":
        raise PuzzleError("A worksheet is HTML. Name it .html, then print to PDF from a browser.")
    names = ("own", "title", "versions", "site", "language", "paper", "examples", "codes")
    options = {name: getattr(arguments, name) for name in names}
    write_whole(arguments.output, worksheet(**_board_options(arguments), **options))
    print(f"Wrote {arguments.output}. Open it in a browser to print it.")
    return 0
