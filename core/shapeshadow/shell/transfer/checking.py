"""Checks the parts of an export, and readies each for merging. Nothing here writes to the store."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from shapeshadow.kit.errors import PuzzleError, TooNewError, quoted
from shapeshadow.kit.fields import Problems, field
from shapeshadow.play.run import Run
from shapeshadow.protocol import AnyGame, Progress
from shapeshadow.text import Message, Sentences

from ..saving import resume
from ..session import Session
from ..storage.documents import as_text
from ..storage.mirror import PAGES
from ..storage.saves import Save
from ..storage.store import RECORDS, SAVES
from .formats import brought_up_to_date, version_of
from .parts import FORMAT_VERSION, Part, parts_of

IMPORTING = Message("Importing…")
ENTRIES_A_STEP = 10


class Arrival(NamedTuple):
    section: str
    name: str
    text: str
    document: Any = None
    """This is what the text reads as, or `None` if only a later release can read it."""
    unrecorded: Run | None = None
    """Formats 1 and 2 saved a board that could no longer be won as unfinished, with no result."""


class Damage(NamedTuple):
    part: Part
    error: PuzzleError


def check(
    session: Session, export: dict[str, Any], arrivals: list[Arrival]
) -> Iterator[Progress | Damage]:
    """Adds whatever is sound to the arrivals. The caller decides whether damage is the end."""
    is_earlier = version_of(export) < FORMAT_VERSION
    parts = list(parts_of(brought_up_to_date(export)))
    for done, part in enumerate(parts):
        if part.section.startswith(SAVES) or done % ENTRIES_A_STEP == 0:
            yield Progress(IMPORTING, done, len(parts))
        problems = Problems()
        try:
            arrivals.append(_arrival(session, part, is_earlier, problems))
        except PuzzleError as error:
            problems.append(error)
        if problems:
            yield Damage(part, _saying_where(session, part, problems[0]))


def _arrival(session: Session, part: Part, is_earlier: bool, problems: Problems) -> Arrival:
    section, name, content = part
    if is_earlier and section.startswith(PAGES):
        slug, today = section.removeprefix(PAGES), session.context.today
        slug, name, content = session.classroom.upgrade(slug, name, content, today, problems)
        section, content = PAGES + slug, json.loads(as_text(content))
    elif section.startswith(SAVES):
        name = field(content, "board", str)
    with suppress(TooNewError):
        if known := session.folders.get(section):
            document, run = known.read(content, problems), None
            if isinstance(document, Save):
                document, run = _replayed(session.games[section.removeprefix(SAVES)], document)
                name = document.board
            # An earlier format has no field from the future, but it may have retired ones.
            text = as_text(document.to_json() if is_earlier or problems else content)
            return Arrival(section, name, text, document, run)
    return Arrival(section, name, as_text(content))


def _replayed(game: AnyGame, save: Save) -> tuple[Save, Run | None]:
    """Proves a save sound, and spells its board's ID as it is spelled today."""
    run = resume(game, save)
    if save.is_unfinished and run.standing.is_decided:
        return replace(save, board=run.board, stage="over"), run
    return replace(save, board=run.board), None


def _saying_where(session: Session, part: Part, error: PuzzleError) -> PuzzleError:
    slug = part.name if part.section == RECORDS.section else part.section.removeprefix(SAVES)
    if game := session.games.get(slug):
        damaged = Message("Its {game} data is damaged.", game=game.title)
    else:
        entry = f"{part.section.partition('.')[2]}/{part.name}".rstrip("/")
        damaged = Message("Its entry {name} is damaged.", name=quoted(entry))
    return PuzzleError(Sentences(damaged, error.cause))
