"""The page synthesises these short tunes. Each repeats something that is also on screen."""

from typing import Literal, TypeAlias

from shapeshadow.play.run import Run

_C5, _D5, _E5, _G5, _A5, _C6 = 523, 587, 659, 784, 880, 1047
_G3, _A3, _C4, _E4, _G4 = 196, 220, 262, 330, 392

Cue: TypeAlias = Literal["move", "undo", "hint", "score", "setback", "won", "lost"]

TUNES: dict[Cue, tuple[int, ...]] = {
    "move": (_G4,),
    "undo": (_E4,),
    "hint": (_D5, _A5),
    "score": (_C5, _G5),
    "setback": (_A3, _G3),
    "won": (_C5, _E5, _G5, _C6),
    "lost": (_G4, _E4, _C4),
}
"""Each tune lists the pitches of its notes, in hertz."""


def cue(before: Run, after: Run) -> Cue | None:
    """Names the tune for a turn, if it has one."""
    was, now = before.standing, after.standing
    if after.hints > before.hints:
        return "hint"
    if after.state is before.state:
        return None
    if now.status != "playing":
        return now.status
    if now.is_setback_from(was):
        return "setback"
    if now.score > was.score:
        return "score"
    return "undo" if after.undone > before.undone else "move"
