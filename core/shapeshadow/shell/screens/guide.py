"""The keyboard guide: a game's own keys and the shell's, less those switched off."""

from functools import lru_cache

from shapeshadow.game import KeyHelp
from shapeshadow.ui.markup import Markup, el

from ..run import Run
from ..storage.settings import Settings

SHORTCUTS = {"h": "hint", "u": "undo", "y": "redo", "c": "clues", "?": "help"}


def keyboard_guide(run: Run, settings: Settings) -> Markup:
    lines = list(run.game.keys(run.state))
    if run.game.hint:
        lines.append(KeyHelp("H", "Hint"))
    if run.standing.undoable:
        lines.append(KeyHelp("U Y", "Undo, redo"))
    if run.standing.over:
        lines.append(KeyHelp("N", "Next board"))
    return _table((*lines, KeyHelp("C", "Read the clues"), KeyHelp("B", "Boss Key")), settings)


@lru_cache(maxsize=8)
def _table(lines: tuple[KeyHelp, ...], settings: Settings) -> Markup:
    rows = []
    for line in lines:
        if keys := [key for key in line.keys.split() if _works(key, settings)]:
            caps = el("dt", (el("kbd", key) for key in keys))
            rows.append(el("div", caps, el("dd", line.does)))
    return el("dl.key-guide", rows)


def _works(cap: str, settings: Settings) -> bool:
    """Caps such as "WASD" and "0–3" stand for several single keys."""
    is_named_key = len(cap) > 1 and cap[1:].islower()
    return settings.allows(cap) if is_named_key else settings.shortcuts
