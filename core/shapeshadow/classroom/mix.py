"""A mix is a choice of modes and grades. It gives the level of each question on a list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import GRADES
from shapeshadow.kit.ids import slug
from shapeshadow.protocol import AnyGame, Level, Name
from shapeshadow.text import Label, Message, Text

MIXED = "mixed"


class Mix(NamedTuple):
    game: AnyGame
    modes: tuple[Name, ...]
    """Only the exercises can mix several modes, or several grades."""
    grades: tuple[Name, ...]

    @classmethod
    def of(cls, game: AnyGame, level: Level) -> "Mix":
        return cls(game, (level.mode,), (level.name,))

    @classmethod
    def named(cls, game: AnyGame, mode: str | None, level: str | None) -> "Mix":
        """For the exercises, either name may be a list such as "count,plan", or "mixed" for all."""
        find, every_kind = game.boards.find_level, game.boards.modes
        if game is not EXERCISES:
            return cls.of(game, find(mode, level))
        kinds = [find(name, None).mode for name in _listed(mode, every_kind)]
        grades = [find(None, name).name for name in _listed(level, GRADES)]
        return cls(
            game,
            tuple(kind for kind in every_kind if kind in kinds),
            tuple(grade for grade in GRADES if grade in grades),
        )

    @property
    def title(self) -> Text:
        level = self.modes[0].title if len(self.modes) == 1 else Label("kinds of question", "Mixed")
        if len(self.modes) == len(self.grades) == 1:
            level = self.game.boards.level_title(*self.levels(1))
        return Message("{game}: {level}", game=self.game.title, level=level)

    def levels(self, count: int) -> list[Level]:
        """The modes take turns, and the grades rise. Links rely on this order."""
        by_names = {(level.mode, level.name): level for level in self.game.boards.levels}
        modes, grades = len(self.modes), len(self.grades)
        return [
            by_names[
                self.modes[index * modes // count if count < modes else index % modes],
                self.grades[index * grades // count],
            ]
            for index in range(count)
        ]


def _listed(names: str | None, every: Sequence[Name]) -> list[str | None]:
    if names is None:
        return [None]
    if slug(names) == MIXED:
        return [name.slug for name in every]
    return [name for name in re.split("[,.;+]", names) if name.strip()] or [names]
