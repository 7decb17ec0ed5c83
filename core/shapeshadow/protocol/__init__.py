"""The protocol says what a game or a page gives the shell. Start reading at `game.py`."""

from .boards import CLASSIC, EASY, HARD, MEDIUM, Boards, Daily, Level, Look, Name, every_day
from .game import (
    Action,
    AnyGame,
    Controls,
    Game,
    Hints,
    Paper,
    Reply,
    ResultCard,
    Rules,
    Scene,
    View,
    Wording,
)
from .inputs import KeyHelp
from .page import AnyPage, Begun, Classroom, Folder, Moved, Page, Progress, Services
from .standing import Standing
from .turning import Turnable

__all__ = [
    "CLASSIC",
    "EASY",
    "HARD",
    "MEDIUM",
    "Action",
    "AnyGame",
    "AnyPage",
    "Begun",
    "Boards",
    "Classroom",
    "Controls",
    "Daily",
    "Folder",
    "Game",
    "Hints",
    "KeyHelp",
    "Level",
    "Look",
    "Moved",
    "Name",
    "Page",
    "Paper",
    "Progress",
    "Reply",
    "ResultCard",
    "Rules",
    "Scene",
    "Services",
    "Standing",
    "Turnable",
    "View",
    "Wording",
    "every_day",
]
