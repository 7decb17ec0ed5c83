"""Export and import: everything a player has, as one JSON file."""

import codecs
import json
from collections.abc import Mapping

from shapeshadow.game import AnyGame
from shapeshadow.kit.errors import PuzzleError, quoted

from .boards import try_resume
from .run import resume
from .storage.documents import FORMAT_VERSION, check_version, field, parse_json
from .storage.records import Records, read_records
from .storage.saves import Saves, read_saves
from .storage.settings import read_settings
from .storage.store import Store

LARGEST_FILE_MB = 4
LARGEST_FILE = LARGEST_FILE_MB * 1024 * 1024

_APP = "shapeshadow"


def export_file(store: Store, games: Mapping[str, AnyGame]) -> str:
    for game in games.values():
        for save in store.saves(game).boards:
            try_resume(store, game, save)  # One bad save would get the whole file refused.
    document = {
        "app": _APP,
        "version": FORMAT_VERSION,
        "settings": store.settings().to_json(),
        "games": {
            slug: {**store.records(game).to_json(), **store.saves(game).to_json()}
            for slug, game in games.items()
        },
    }
    return json.dumps(document, indent=2) + "\n"


def import_file(store: Store, games: Mapping[str, AnyGame], content: bytes) -> int:
    """Merge a file into the store. All of it is checked before any of it is written.

    Returns the number of boards in progress for which there was no room.
    """
    document = parse_json(_decode(content))
    if not isinstance(document, dict) or document.get("app") != _APP:
        raise PuzzleError("It is JSON, but not a Shape & Shadow export.")
    check_version(document)
    problems: list[str] = []
    settings = read_settings(field(document, "settings", dict), problems)
    _stop_at_first(problems)
    arrivals = [
        _read_game(games, slug, entry) for slug, entry in field(document, "games", dict).items()
    ]
    store.put_settings(store.settings().merged(settings))
    left_out = 0
    for game, records, saves in arrivals:
        begun = {save.board for save in (*store.saves(game).in_progress(), *saves.in_progress())}
        store.put_records(game, store.records(game).merged(records))
        store.put_saves(game, store.saves(game).merged(saves))
        left_out += sum(store.saves(game).find(board) is None for board in begun)
    return left_out


def _read_game(
    games: Mapping[str, AnyGame], slug: str, entry: object
) -> tuple[AnyGame, Records, Saves]:
    if slug not in games:
        raise PuzzleError(f"It has a game that this version lacks: {quoted(slug)}.")
    game = games[slug]
    problems: list[str] = []
    try:
        records, saves = read_records(game, entry, problems), read_saves(game, entry, problems)
        _stop_at_first(problems)
        for save in saves.boards:
            resume(game, save)
    except PuzzleError as error:
        raise PuzzleError(f"Its {game.title} data is damaged. {error}") from None
    return game, records, saves


def _stop_at_first(problems: list[str]) -> None:
    if problems:
        raise PuzzleError(problems[0])


def _decode(content: bytes) -> str:
    if len(content) > LARGEST_FILE:
        raise PuzzleError(f"It is larger than {LARGEST_FILE_MB} MB.")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise PuzzleError("It is not text in UTF-8 or UTF-16.") from None
    # Some editors add a second byte-order mark, and DOS tools end a file with Ctrl+Z.
    text = text.lstrip(codecs.BOM_UTF8.decode()).rstrip("\x1a\x00")
    if not text.strip():
        raise PuzzleError("It is empty.")
    return text
