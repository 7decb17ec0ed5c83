"""Merges what has arrived into the store, so that merging it twice changes nothing.

If only a later release could merge two copies, ours stays, and theirs is set aside.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import AnyGame
from shapeshadow.protocol.page import Document

from ..results import with_result
from ..saving import resume
from ..session import Session
from ..storage.records import Records
from ..storage.saves import Save
from ..storage.store import ASIDE, SAVES, SETTINGS, Store
from .checking import Arrival

_PLACE = re.compile(r',"place":-?\d+')
"""Two copies of a save are the same if only their places in the list differ."""


@dataclass
class Tally:
    """Counts what became of the begun boards that arrived, and names what changed, by section."""

    added: int = 0
    replaced_ours: int = 0
    kept_ours: int = 0
    changed: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


def merge(session: Session, arrivals: Iterable[Arrival], adds_counts: bool = False) -> Tally:
    """Counts are added only for play that began again from nothing. See `Records.followed_by`."""
    store, tally = session.store, Tally()
    for arrival in arrivals:
        section, name, text, theirs, _ = arrival
        our_text = store.mirror.texts(section).get(name)
        if our_text is None and section != SETTINGS.section:
            _add(store, arrival, tally)
        elif theirs is None and _PLACE.sub("", text) != _PLACE.sub("", our_text or ""):
            store.set_aside(f"{section}/{name}", text)
            tally.changed[ASIDE].add(name)
        elif theirs is not None and text != our_text:
            folder = session.folders[section]
            ours = store.settings() if folder is SETTINGS else store.get(folder, name)
            merged: Document
            if isinstance(ours, Save):
                merged = _merged_save(
                    session.games[section.removeprefix(SAVES)], ours, theirs, tally
                )
            elif isinstance(ours, Records) and adds_counts:
                merged = ours.followed_by(theirs)
            else:
                merged = folder.merge(ours, theirs) if ours else theirs
            store.put(folder, name, merged, (text, theirs))
        if store.mirror.texts(section).get(name) != our_text:
            tally.changed[section].add(name)
    for game in session.games.values():
        store.put_saves(game, store.saves(game).trimmed())
    return tally


def _add(store: Store, arrival: Arrival, tally: Tally) -> None:
    store.mirror.write(arrival.section, arrival.name, arrival.text)
    tally.added += isinstance(arrival.document, Save) and arrival.document.is_unfinished
    if (run := arrival.unrecorded) and run.board not in store.records(run.game).seen:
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
