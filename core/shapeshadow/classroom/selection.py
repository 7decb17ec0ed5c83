"""What a teacher asks for, on a worksheet or in an assignment."""

import re
from typing import NamedTuple

from shapeshadow.games import EXERCISES
from shapeshadow.games.exercises.boards import GRADES
from shapeshadow.games.exercises.rules import Attempt
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.ids import slug
from shapeshadow.protocol import AnyGame, Level, Name
from shapeshadow.solids.conventions import FIRST_ANGLE, Convention
from shapeshadow.text import Label, Message, Text

MOST_BOARDS = 48
LONGEST_TITLE = 60
MIXED = "mixed"

_LONGEST_COUNT = 9
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\ud800-\udfff\ufeff\ufffe\uffff]")


class Mix(NamedTuple):
    """Levels of one game. Only the exercises can have several modes, or several grades."""

    game: AnyGame
    modes: tuple[Name, ...]
    grades: tuple[Name, ...]

    @classmethod
    def of(cls, game: AnyGame, level: Level) -> "Mix":
        return cls(game, (level.mode,), (level.name,))

    @classmethod
    def named(cls, game: AnyGame, mode: str | None, level: str | None) -> "Mix":
        """For the exercises, either name may be a list, or "mixed" for all."""
        find = game.boards.find_level
        if game is not EXERCISES:
            return cls.of(game, find(mode, level))
        modes = [find(name, None).mode for name in _listed(mode, game.boards.modes)]
        grades = [find(None, name).name for name in _listed(level, list(GRADES))]
        return cls(
            game,
            tuple(mode for mode in game.boards.modes if mode in modes),
            tuple(grade for grade in GRADES if grade in grades),
        )

    @property
    def title(self) -> Text:
        if len(self.modes) == len(self.grades) == 1:
            return self.game.boards.level_title(self.level_at(0, 1))
        return self.modes[0].title if len(self.modes) == 1 else Label("kinds of question", "Mixed")

    def level_at(self, index: int, count: int) -> Level:
        """The modes take turns, and the grades rise. Assignments' links count on this."""
        modes = len(self.modes)
        mode = self.modes[index * modes // count if count < modes else index % modes]
        grade = self.grades[index * len(self.grades) // count]
        return next(level for level in self.game.boards.levels_in(mode) if level.name == grade)


class Selection(NamedTuple):
    mix: Mix
    dealt: int
    """How many questions to deal. The teacher's own come after them."""
    seed: int | str
    convention: Convention = FIRST_ANGLE
    own: tuple[Attempt, ...] = ()
    title: str = ""
    has_codes: bool = True
    """False for a link from before there were codes, which must still give its own boards."""


def _listed(names: str | None, every: list[Name]) -> list[str | None]:
    if names is None:
        return [None]
    if slug(names) == MIXED:
        return [name.slug for name in every]
    return [name for name in re.split("[,.;+]", names) if name.strip()] or [names]


def read_title(text: str) -> str:
    """Line breaks become spaces. The joiners that emoji and some scripts need are kept."""
    title = " ".join(_UNPRINTABLE.sub(" ", text[:1000]).split())
    if len(title) > LONGEST_TITLE:
        raise PuzzleError(Message("A title has at most {most} characters.", most=LONGEST_TITLE))
    return title


def read_count(count: int | str, fewest: int = 1, most: int = MOST_BOARDS) -> int:
    digits = str(count).strip()
    if not (digits.isdecimal() and len(digits) <= _LONGEST_COUNT and fewest <= int(digits) <= most):
        raise PuzzleError(
            Message(
                "The number should be {fewest} to {most}, not {given}.",
                fewest=fewest,
                most=most,
                given=quoted(count),
            )
        )
    return int(digits)
