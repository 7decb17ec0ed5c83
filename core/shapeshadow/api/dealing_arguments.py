"""Reads the arguments that only `deal` and `worksheet` take. They need every game and language."""

from shapeshadow.all_games import GAMES
from shapeshadow.classroom.mix import Mix
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.ids import slug
from shapeshadow.text import Language, Message, one_of
from shapeshadow.text.catalogues import LANGUAGES, closest_language
from shapeshadow.text.regions import PAPER_SIZES, PaperSize

from .arguments import check_types


def find_paper(paper: str) -> PaperSize:
    if (size := slug(paper)) not in PAPER_SIZES:
        raise PuzzleError(
            Message(
                "The paper should be {papers}, not {paper}.",
                papers=one_of(PAPER_SIZES),
                paper=quoted(paper),
            )
        )
    return size


def find_language(code: str) -> Language:
    if (language := closest_language(code)) is None:
        if len(LANGUAGES) == 1:
            raise PuzzleError("This copy has only English. In a checkout, run build.py first.")
        raise PuzzleError(
            Message(
                "There is no language {name}. Choose {languages}.",
                name=quoted(code),
                languages=one_of(each.code for each in LANGUAGES),
            )
        )
    return language


def find_mix(name: str, mode: str | None, level: str | None) -> Mix:
    check_types(str, game=name)
    check_types(str | None, mode=mode, level=level)
    games = {game.slug: game for game in GAMES}
    if (game := games.get(slug(name))) is None:
        raise PuzzleError(
            Message(
                "There is no game called {name}. Choose {games}.",
                name=quoted(name),
                games=one_of(games),
            )
        )
    return Mix.named(game, mode, level)
