"""The keyboard guide lists a game's own keys and the shell's, less those switched off."""

from shapeshadow.play.run import Run
from shapeshadow.play.turns import HISTORY_KEYS
from shapeshadow.protocol import KeyHelp
from shapeshadow.text import Label, Message, cached_per_language
from shapeshadow.ui.markup import Markup, el

from ...storage.settings import Settings

SHORTCUTS = {"h": "hint", "c": "clues", "?": "help", **HISTORY_KEYS}

_NAMED_KEYS = {
    "Arrows": Label("key", "Arrows"),
    "Enter": Label("key", "Enter"),
    "Shift": Label("key", "Shift"),
    "Space": Label("key", "Space"),
    "Tab": Label("key", "Tab"),
}


def keyboard_guide(run: Run, settings: Settings) -> Markup:
    lines = list(run.game.controls.keys(run.state))
    if run.game.hints:
        lines.append(KeyHelp(("H",), Message("Hint")))
    if run.standing.undoable:
        lines.append(KeyHelp(("U", "Y"), Message("Undo, redo")))
    if run.standing.over:
        lines.append(KeyHelp(("N",), run.game.wording.fresh))
    lines += [KeyHelp(("C",), Message("Read the clues")), KeyHelp(("B",), Message("Boss Key"))]
    return _table(tuple(lines), settings)


@cached_per_language(8)
def _table(lines: tuple[KeyHelp, ...], settings: Settings) -> Markup:
    rows = []
    for line in lines:
        if keys := [key for key in line.keys if _works(key, settings)]:
            caps = el("dt", (el("kbd", _NAMED_KEYS.get(key, key)) for key in keys))
            rows.append(el("div", caps, el("dd", line.does)))
    return el("dl.key-guide", rows)


def _works(key: str, settings: Settings) -> bool:
    """Key names such as "WASD" and "0–3" stand for several single keys."""
    return settings.allows(key) if key in _NAMED_KEYS else settings.shortcuts
