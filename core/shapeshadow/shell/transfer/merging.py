"""Merges what has arrived into the store, so that merging it twice changes nothing.

If only a later release could merge two copies, ours stays, and theirs is set aside.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import AnyGame
from shapeshadow.protocol.page import Document

from ..results import with_result
from ..saving import resume
from ..session import Session
from ..storage.records import Records
from ..storage.saves import Save
from ..storage.store import RECORDS, SAVES, SETTINGS, section_of
from .checking import Arrival

MergeRecords: TypeAlias = Callable[[Records, Records], Records]


@dataclass
class Tally:
    """Counts what became of the begun boards that arrived."""

    added: int = 0
    replaced_ours: int = 0
    kept_ours: int = 0


def merge(
    session: Session, arrivals: Iterable[Arrival], merge_records: MergeRecords = Records.merged
) -> Tally:
    store, tally = session.store, Tally()
    folders = {section_of(folder).name: folder for folder in session.classroom.folders}
    for arrival in arrivals:
        if arrival.section == SETTINGS.name:
            _put(session, arrival, store.settings().merged(arrival.document))
        elif (text := store.mirror.texts(arrival.section).get(arrival.name)) is None:
            _add(session, arrival, tally)
        elif text == arrival.text:
            continue
        elif not (
            ours := arrival.document and store.get(session.sections[arrival.section], arrival.name)
        ):
            store.set_aside(f"{arrival.section}/{arrival.name}", arrival.text)
        elif arrival.section == RECORDS.name:
            _put(session, arrival, merge_records(ours, arrival.document))
        elif arrival.section in folders:
            _put(session, arrival, folders[arrival.section].merge(ours, arrival.document))
        else:
            game = session.games[arrival.section.removeprefix(SAVES)]
            _put(session, arrival, _merged_save(game, ours, arrival.document, tally))
    for game in session.games.values():
        store.put_saves(game, store.saves(game).trimmed())
    return tally


def _put(session: Session, arrival: Arrival, merged: Document) -> None:
    section = session.sections[arrival.section]
    session.store.put(section, arrival.name, merged, (arrival.text, arrival.document))


def _add(session: Session, arrival: Arrival, tally: Tally) -> None:
    store, run = session.store, arrival.unrecorded
    store.mirror.write(arrival.section, arrival.name, arrival.text)
    tally.added += isinstance(arrival.document, Save) and arrival.document.is_unfinished
    if run and run.board not in store.records(run.game).seen:
        store.put_records(run.game, with_result(store.records(run.game), run))


def _merged_save(game: AnyGame, ours: Save, theirs: Save, tally: Tally) -> Save:
    if _should_replace(game, ours, theirs):
        tally.replaced_ours += 1
        return _remembering(game, replace(theirs, place=ours.place), ours)
    tally.kept_ours += theirs.is_unfinished and theirs.actions != ours.actions
    return _remembering(game, ours, theirs)


def _should_replace(game: AnyGame, ours: Save, theirs: Save) -> bool:
    our_moves, their_moves = ours.actions_in_force(), theirs.actions_in_force()
    shared = min(len(our_moves), len(their_moves))
    is_one_attempt = our_moves[:shared] == their_moves[:shared]
    # A result is safe in the records, so it gives way to work in progress. Only where a board is
    # played just once do the same opening moves show that it is the end of that work.
    is_same_work = is_one_attempt and game.boards.has_practice(ours.level)
    if ours.is_unfinished != theirs.is_unfinished and not is_same_work:
        return theirs.is_unfinished
    if is_one_attempt:
        return len(their_moves) > len(our_moves)
    return _prospects(game, theirs) > _prospects(game, ours)


def _prospects(game: AnyGame, save: Save) -> tuple[int, ...]:
    try:
        run = resume(game, save)
    except PuzzleError:
        return ()
    is_alive = not (run.standing.status == "lost" or run.standing.hopeless)
    return run.standing.status == "won", is_alive, game.rules.progress(run.state)


def _remembering(game: AnyGame, kept: Save, other: Save) -> Save:
    """A hint or a result on either device can make an unfinished board practice."""
    if kept.stage == "over":
        return kept
    is_practice = other.stage == "over" and (
        game.boards.has_practice(kept.level) or _prospects(game, other)[:1] == (True,)
    )
    return replace(
        kept,
        hints=max(kept.hints, other.hints),
        practice=kept.practice or other.practice or ("replayed" if is_practice else ""),
        daily=kept.daily or other.daily,
    )
