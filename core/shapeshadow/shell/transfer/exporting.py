"""Writes the export file."""

import json
from collections.abc import Generator

from shapeshadow.protocol import Progress
from shapeshadow.text import Message

from ..saving import try_resume
from ..session import Session
from ..storage.mirror import PAGES
from ..storage.saves import Save
from ..storage.store import SAVES
from .checking import ENTRIES_A_STEP
from .parts import export_of

_EXPORTING = Message("Exporting…")


def export_file(session: Session) -> Generator[Progress, None, str]:
    """Reads everything first, which sets aside any damage that would get the whole file refused."""
    store, mirror = session.store, session.store.mirror
    mirror.ask_for([PAGES])
    yield Progress(_EXPORTING, 0, 1)
    keys = [(section, name) for section in session.folders for name in mirror.texts(section)]
    for done, (section, name) in enumerate(keys):
        if section.startswith(SAVES) or done % ENTRIES_A_STEP == 0:
            yield Progress(_EXPORTING, done, len(keys))
        document = store.get(session.folders[section], name)
        if isinstance(document, Save):
            try_resume(store, session.games[section.removeprefix(SAVES)], document)
    return json.dumps(export_of(mirror, session.games), indent=2) + "\n"
