"""What a game or a page gives the shell. Start reading at `game.py`."""

from .boards import CLASSIC, EASY, HARD, MEDIUM, Boards, Daily, Level, Name, every_day
from .controls import Controls, KeyHelp, Reply
from .course import Course
from .folders import Folder
from .game import AnyGame, Game
from .hints import Hints
from .page import AnyPage, Page, Progress, Services, Shelf
from .paper import Paper
from .rules import Action, Rules
from .standing import Standing
from .view import Scene, View
from .wording import Wording

__all__ = [
    "CLASSIC",
    "EASY",
    "HARD",
    "MEDIUM",
    "Action",
    "AnyGame",
    "AnyPage",
    "Boards",
    "Controls",
    "Course",
    "Daily",
    "Folder",
    "Game",
    "Hints",
    "KeyHelp",
    "Level",
    "Name",
    "Page",
    "Paper",
    "Progress",
    "Reply",
    "Rules",
    "Scene",
    "Services",
    "Shelf",
    "Standing",
    "View",
    "Wording",
    "every_day",
]
