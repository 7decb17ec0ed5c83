"""A game's boards come from its levels, its dealer and its IDs."""

from collections.abc import Callable
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.ids import LONGEST_ID, slug, spellings
from shapeshadow.kit.rng import Rng
from shapeshadow.text import Label, Message, Sentences, Text, one_of

State = TypeVar("State")
"""A state is a frozen position in play. A board is simply its unplayed state."""


class Name(NamedTuple):
    """A mode or a level has a slug for programs, and a title for people."""

    slug: str
    title: Text


CLASSIC = Name("classic", Label("mode", "Classic"))
EASY = Name("easy", Label("level", "Easy"))
MEDIUM = Name("medium", Label("level", "Medium"))
HARD = Name("hard", Label("level", "Hard"))


class Level(NamedTuple):
    name: Name
    note: Text
    mode: Name = CLASSIC
    dealt: bool = True
    """This is false for a level whose boards only arrive by link."""
    for_small_children: bool = False
    """If true, the level gets the screen with nothing to read, and nothing to press by mistake."""
    has_practice: bool = True
    """If true, no second try at a board sets a record. If false, any try does until one wins."""

    @property
    def key(self) -> str:
        return f"{self.mode.slug}/{self.name.slug}"

    @property
    def full_title(self) -> Text:
        return Message("{mode} · {level}", mode=self.mode.title, level=self.name.title)


DAILY = "daily"


class Daily(NamedTuple):
    """A daily series has one board for each date."""

    slug: str
    title: Text
    note: Text
    level_on: Callable[[date], Level]


def every_day(level: Level) -> Daily:
    """Makes the daily series that every game has, at one level."""
    note = Message("Today’s, the same for everyone")
    return Daily(DAILY, Label("a daily board", "Daily"), note, lambda _day: level)


class Look(NamedTuple):
    """A look is the slugs of a layout and a style, such as "first-left" and "oblique-grid".

    Either is "" if none is chosen. The shell stores them unread, and `solids/` has their records.
    """

    layout_slug: str = ""
    style_slug: str = ""

    def or_else(self, other: "Look") -> "Look":
        return Look(self.layout_slug or other.layout_slug, self.style_slug or other.style_slug)


def one_dealer(
    deal: Callable[[Level, Rng], State],
) -> Callable[[Level, Rng, int | None, Look | None], State]:
    """Fits `Boards` with a dealer that is the same in every edition and look."""
    return lambda level, rng, _edition, _look: deal(level, rng)


class Boards(NamedTuple, Generic[State]):
    levels: tuple[Level, ...]
    """The first level is the default."""
    dailies: tuple[Daily, ...]
    deal: Callable[[Level, Rng, int | None, Look | None], State]
    """This is called through `Game.deal`. A puzzle gives `one_dealer` here."""
    parse: Callable[[str], State]
    """Reads a board ID, or raises `PuzzleError`. Whatever it accepts can be won."""
    id_of: Callable[[State], str]
    level_of: Callable[[State], Level]
    first_id: str | None = None
    """A first visit opens the board with this ID, in place of a dealt one."""
    title_of: Callable[[State], Text | None] = lambda _board: None
    """Gives a board's title, where its level's name will not do."""
    shows_id: bool = False
    """If true, the ID stays on the game screen. Otherwise it is only in a shared link."""
    shuffle: Callable[[State, Rng], State] | None = None
    """Rearranges an unplayed board. A game that has this gets a Shuffle button."""
    puzzle_of: Callable[[str], object] = lambda board_id: board_id
    """Gives one value for the IDs of all boards whose answers tell each other's."""
    in_look: Callable[[State, Look], State] = lambda board, _look: board
    """Lays out and draws a board as the player chose."""
    look_of: Callable[[State], Look] | None = None
    """Gives a board's look, in a game whose boards have more than one."""

    @property
    def modes(self) -> list[Name]:
        return list(dict.fromkeys(level.mode for level in self.levels if level.dealt))

    def levels_in(self, mode: Name) -> list[Level]:
        """Lists the levels that can be chosen, and not those whose boards only arrive by link."""
        return [level for level in self.levels if level.mode == mode and level.dealt]

    def level_with_key(self, key: str | None) -> Level | None:
        return next((level for level in self.levels if level.key == key), None)

    def has_practice(self, level_key: str) -> bool:
        return any(level.has_practice for level in self.levels if level.key == level_key)

    def level_title(self, level: Level) -> Text:
        return level.full_title if len(self.modes) > 1 and level.dealt else level.name.title

    def read(self, text: str) -> State:
        """Reads a board ID however it was typed or pasted."""
        if len(text) > LONGEST_ID:
            raise PuzzleError(
                Message("It is too long: no board ID has over {most} characters.", most=LONGEST_ID)
            )
        without_spaces, with_hyphens = spellings(text)
        try:
            return self.parse(without_spaces)
        except PuzzleError:
            if with_hyphens == without_spaces:
                raise
            return self.parse(with_hyphens)

    def find_level(self, mode: str | None, name: str | None) -> Level:
        """Finds the level that someone named. Either name defaults to the first."""
        levels = self.levels_in(self.modes[0] if mode is None else self._find_mode(mode))
        if name is None:
            return levels[0]
        namesakes = [
            level for level in self.levels if level.dealt and level.name.slug == slug(name)
        ]
        for level in namesakes:
            if level in levels:
                return level
        refusal = Message(
            "There is no level {name}. Choose {levels}.",
            name=quoted(name),
            levels=one_of(level.name.slug for level in levels),
        )
        modes = one_of(level.mode.slug for level in namesakes)
        elsewhere = Message("That level is in the mode {modes}.", modes=modes)
        raise PuzzleError(Sentences(refusal, elsewhere if namesakes else None))

    def _find_mode(self, name: str) -> Name:
        modes = {mode.slug: mode for mode in self.modes}
        if slug(name) not in modes:
            raise PuzzleError(
                Message(
                    "There is no mode {name}. Choose {modes}.",
                    name=quoted(name),
                    modes=one_of(modes),
                )
            )
        return modes[slug(name)]
