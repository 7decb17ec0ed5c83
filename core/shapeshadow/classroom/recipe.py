"""A recipe says what to deal from a seed: for a worksheet, or for the first assignments' links."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from shapeshadow.editions import NEWEST_EDITION, dealer_for, modes_in
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import GRADES
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.ids import slug
from shapeshadow.protocol import AnyGame, Level, Look, Name
from shapeshadow.solids.conventions import FIRST_ANGLE, Convention
from shapeshadow.solids.styles import PLAIN, Style
from shapeshadow.text import Message, Text

MOST_BOARDS = 48
MOST_OWN = 12
LONGEST_TITLE = 60
MIXED = "mixed"
BEFORE_CODES = 0
"""This edition is for the first worksheets' links, whose puzzles have no printed codes."""

_LONGEST_COUNT = 9
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\ud800-\udfff\ufeff\ufffe\uffff]")


class Recipe(NamedTuple):
    game: AnyGame
    modes: tuple[Name, ...]
    """Only the exercises can mix several modes, or several grades."""
    grades: tuple[Name, ...]
    dealt_count: int = 1
    """This many questions are dealt. The teacher's own come after them."""
    seed: int | str = 0
    edition: int = NEWEST_EDITION
    convention: Convention = FIRST_ANGLE
    own: tuple[Attempt, ...] = ()
    title: str = ""
    versions: int = 1
    style: Style = PLAIN
    """The first edition has only the plain style."""

    @classmethod
    def named(
        cls, game: AnyGame, mode: str | None, level: str | None, edition: int = NEWEST_EDITION
    ) -> "Recipe":
        """For the exercises, either name may be a list, or "mixed" for all."""
        find = game.boards.find_level
        if game is not EXERCISES:
            found = find(mode, level)
            return cls(game, (found.mode,), (found.name,), edition=edition)
        kinds = [find(name, None).mode for name in _listed(mode, kinds_in(edition))]
        grades = [find(None, name).name for name in _listed(level, GRADES)]
        return cls(
            game,
            tuple(kind for kind in kinds_in(NEWEST_EDITION) if kind in kinds),
            tuple(grade for grade in GRADES if grade in grades),
            edition=edition,
        )

    @property
    def is_of_exercises(self) -> bool:
        return self.game is EXERCISES

    @property
    def look(self) -> Look:
        return Look(self.convention.slug, self.style.slug)

    @property
    def length(self) -> int:
        """Each version has this many questions."""
        return self.dealt_count + len(self.own)

    @property
    def is_test(self) -> bool:
        return False

    def checked(self, typed_count: int | str) -> "Recipe":
        """Takes in the count, or raises a `PuzzleError` that says what makes no sense."""
        own = self.own if self.is_of_exercises else ()
        dealt = read_count(typed_count, fewest=0 if own else 1)
        if dealt and not (self.modes and self.grades):
            raise PuzzleError(Message("Tick at least one kind of question, and one level."))
        recipe = self._replace(dealt_count=dealt, own=own, title=read_title(self.title))
        return recipe.in_earliest_edition()

    def in_earliest_edition(self) -> "Recipe":
        """Names the first edition with the same dealers, so that older apps can open the link."""
        levels = (f"{mode.slug}/{grade.slug}" for mode in self.modes for grade in self.grades)
        needed = (dealer_for(self.game.slug, level, self.edition).edition for level in levels)
        edition = BEFORE_CODES if self.edition == BEFORE_CODES else max(needed, default=1)
        has_style = self.is_of_exercises and edition > 1
        return self._replace(edition=edition, style=self.style if has_style else PLAIN)

    def level_at(self, index: int) -> Level:
        """The modes take turns, and the grades rise. Links rely on this order."""
        modes, dealt = len(self.modes), max(1, self.dealt_count)
        mode = self.modes[index * modes // dealt if dealt < modes else index % modes]
        grade = self.grades[index * len(self.grades) // dealt]
        return next(level for level in self.game.boards.levels_in(mode) if level.name == grade)


def kinds_in(edition: int) -> tuple[Name, ...]:
    """Lists the kinds of exercise that an edition has, in the order that links rely on."""
    names = {kind.slug: kind for kind in EXERCISES.boards.modes}
    return tuple(names[kind] for kind in modes_in(EXERCISES.slug, edition))


def _listed(names: str | None, every: tuple[Name, ...]) -> list[str | None]:
    if names is None:
        return [None]
    if slug(names) == MIXED:
        return [name.slug for name in every]
    return [name for name in re.split("[,.;+]", names) if name.strip()] or [names]


def read_own(codes: Iterable[str]) -> tuple[Attempt, ...]:
    if len(codes := list(codes)) > MOST_OWN:
        raise PuzzleError(
            Message(
                "One set has room for {most} exercises of your own, and you have chosen {chosen}.",
                most=MOST_OWN,
                chosen=len(codes),
            )
        )
    return tuple(map(EXERCISES.boards.read, codes))


def on_one_line(text: str) -> str:
    """Line breaks become spaces. The joiners that emoji and some scripts need are kept."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def read_title(text: str) -> str:
    if len(title := on_one_line(text)) > LONGEST_TITLE:
        raise PuzzleError(Message("A title has at most {most} characters.", most=LONGEST_TITLE))
    return title


def cut_to_a_title(words: Text) -> str:
    title = str(words)
    return title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…"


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
