"""Merging an export file into the store. All of it is checked before any of it is written."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import AnyGame, Progress
from shapeshadow.text import Message

from ..saving import resume
from ..storage.saves import Save, Saves
from ..storage.store import Store
from .reading import GameData, blaming, read_export

_IMPORTING = Message("Importing…")


@dataclass
class Tally:
    """What became of the file's begun boards."""

    added: int = 0
    replaced_ours: int = 0
    kept_ours: int = 0
    no_room: int = 0


def import_file(
    store: Store, games: Mapping[str, AnyGame], content: bytes
) -> Generator[Progress, None, Tally]:
    yield Progress(_IMPORTING, 0, 1)
    settings, arrivals = read_export(content, games)
    saves = [(data.game, save) for data in arrivals for save in data.saves.boards]
    theirs_wins: dict[tuple[str, str], bool] = {}
    for done, (game, save) in enumerate(saves):
        yield Progress(_IMPORTING, done, len(saves))
        with blaming(game):
            progress = game.rules.progress(resume(game, save).state)
        ours = store.saves(game).find(save.board)
        theirs_wins[game.slug, save.board] = ours is None or _is_further_on(
            game, save, progress, ours
        )

    def merge(tally: Tally) -> Tally:
        store.put_settings(store.settings().merged(settings))
        for data in arrivals:
            _merge_game(store, data, theirs_wins, tally)
        return tally

    tally = merge(Tally())
    yield Progress(_IMPORTING, 1, 1)
    # The page drops a frame's writes if another tab stored meanwhile. Otherwise this does nothing.
    merge(Tally())
    return tally


def _is_further_on(game: AnyGame, theirs: Save, their_progress: int, ours: Save) -> bool:
    their_moves, our_moves = theirs.actions_in_force(), ours.actions_in_force()
    shared = min(len(their_moves), len(our_moves))
    if their_moves[:shared] == our_moves[:shared]:  # One carries on from the other.
        return len(their_moves) > len(our_moves)
    try:
        return their_progress > game.rules.progress(resume(game, ours).state)
    except PuzzleError:
        return True


def _merge_game(
    store: Store, data: GameData, theirs_wins: Mapping[tuple[str, str], bool], tally: Tally
) -> None:
    game = data.game
    boards = {save.board: save for save in store.saves(game).boards}
    for theirs in data.saves.boards:
        ours = boards.get(theirs.board)
        if ours is None:
            boards[theirs.board] = theirs
            tally.added += theirs.is_unfinished
        elif theirs_wins[game.slug, theirs.board]:
            boards[theirs.board] = _remembering(game, theirs, ours)
            tally.replaced_ours += 1
        elif theirs.actions and theirs.actions != ours.actions:
            boards[theirs.board] = _remembering(game, ours, theirs)
            tally.kept_ours += 1
    saves, dropped = Saves(tuple(boards.values())).trimmed()
    tally.added -= len(dropped)
    tally.no_room += len(dropped)
    store.put_saves(game, saves)
    store.put_records(game, store.records(game).merged(data.records))


def _remembering(game: AnyGame, kept: Save, other: Save) -> Save:
    """A hint taken or an answer seen on either device still counts against an unfinished board."""
    if kept.stage == "over":
        return kept
    has_seen_answer = other.stage == "over" and game.rules.has_practice
    return replace(
        kept,
        hints=max(kept.hints, other.hints),
        practice=kept.practice or other.practice or ("replayed" if has_seen_answer else ""),
        daily=kept.daily or other.daily,
    )
