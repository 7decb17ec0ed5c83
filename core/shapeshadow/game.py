"""The protocol between a game and the shell.

A game is a record of pure functions over one immutable state type. The shell supplies the rest:
routes, undo, saves, records, the daily board, sharing and the screen around the board.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from .kit.errors import PuzzleError, quoted
from .kit.grid import Cell
from .kit.ids import LONGEST_ID, slug, spellings
from .kit.inputs import Cursor, Input
from .kit.rng import Rng
from .kit.standing import Standing
from .kit.words import listed
from .ui.markup import Markup

State = TypeVar("State")

Action: TypeAlias = tuple[str | int, ...]
"""A verb and its arguments, such as `("raise", 0, 2)`. Saves hold these, so they never change."""


class Level(NamedTuple):
    name: str
    note: str
    mode: str = "classic"
    dealt: bool = True
    """False for a level whose boards only arrive by link."""

    @property
    def key(self) -> str:
        return f"{self.mode}/{self.name}"


class Hint(NamedTuple):
    """Advice, and the actions that asking again takes."""

    text: str
    actions: tuple[Action, ...] = ()
    cell: Cell | None = None
    marks: frozenset[Hashable] = frozenset()
    """Whatever else the game's own view should light up."""


class Response(NamedTuple):
    """What an input means: actions for the reducer, and where the cursor ends up."""

    cursor: Cursor
    actions: tuple[Action, ...] = ()
    say: str = ""
    """Said in place of what the actions did."""
    wants_new_board: bool = False


class KeyHelp(NamedTuple):
    """A line of the keyboard guide. `keys` are separated by spaces."""

    keys: str
    does: str


@dataclass(frozen=True)
class Scene(Generic[State]):
    """All that a view may show. `before` is the state that the last input left behind."""

    state: State
    cursor: Cursor
    before: State
    hint: Hint | None = None


class PageTurn(NamedTuple):
    """What a page asks of the shell along with its next state."""

    say: str = ""
    focus: str = ""
    prints: bool = False


@dataclass(frozen=True, kw_only=True)
class Page(Generic[State]):
    """A screen that a game brings besides its boards. Its state lives in its address."""

    slug: str
    title: str
    blurb: str
    symbol: str
    game: str
    """The slug of the game that it goes with."""
    is_lesson: bool = False
    open: Callable[[str, Rng], State]
    address: Callable[[State], str | None]
    """None while the state is half typed, which leaves the last good address in place."""
    update: Callable[[State, Input, Rng], tuple[State, PageTurn]]
    draw: Callable[[State], Markup]


def _no_buttons(_: object) -> Sequence[Markup]:
    return ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State]):
    """One game. A board is simply its unplayed state."""

    slug: str
    title: str
    blurb: str
    picture: Callable[[], Markup]
    how_to_play: tuple[str, ...]

    levels: tuple[Level, ...]
    """The first is the default."""
    daily_level: Level
    deal: Callable[[Level, Rng], State]
    parse: Callable[[str], State]
    """Read a board ID, or raise `PuzzleError`. Whatever it accepts can be won."""
    board_id: Callable[[State], str]
    level_of: Callable[[State], Level]

    reduce: Callable[[State, Action], State]
    """Returns the very same state for a finished board and for anything illegal."""
    standing: Callable[[State], Standing]
    solve: Callable[[State], Sequence[Action]]
    """A winning route for an unplayed board."""
    retrace: Callable[[State], Sequence[Action]] | None = None
    """A short route from the start to a state. Needed wherever play could go on for ever."""
    hint: Callable[[State], Hint] | None = None

    control: Callable[[State, Cursor, Input], Response]
    settle_cursor: Callable[[State, Cursor], Cursor] = lambda _state, _cursor: Cursor()
    """The nearest cursor that makes sense on a board."""
    keys: Callable[[State], Sequence[KeyHelp]]

    draw: Callable[[Scene[State]], Markup]
    buttons: Callable[[Scene[State]], Sequence[Markup]] = _no_buttons
    prompt: Callable[[State], str]
    """What to do, in a sentence."""
    narrate: Callable[[State, Action, State], str]
    """What an action just did, or why it did nothing."""
    describe: Callable[[State], str]
    """The whole board in words."""
    verdict: Callable[[State], str]
    """The result card's sentence."""

    default_board: str | None = None
    """An ID that opens, in place of a dealt board, when nothing is in progress."""
    has_practice: bool = True
    """Whether a restarted, replayed or hinted board is kept out of the records."""

    @property
    def modes(self) -> list[str]:
        return list(dict.fromkeys(level.mode for level in self.levels if level.dealt))

    def open_board(self, text: str) -> State:
        """Read a board ID however it was typed or pasted."""
        if len(text) > LONGEST_ID:
            raise PuzzleError(f"It is too long: no board ID has over {LONGEST_ID} characters.")
        without_spaces, with_hyphens = spellings(text)
        try:
            return self.parse(without_spaces)
        except PuzzleError:
            if with_hyphens == without_spaces:
                raise
            return self.parse(with_hyphens)

    def find_level(self, mode: str | None, name: str | None) -> Level:
        """The level that someone named. Either name defaults to the first."""
        wanted_mode = self.modes[0] if mode is None else slug(mode)
        levels = [level for level in self.levels if level.dealt and level.mode == wanted_mode]
        if not levels:
            known = listed(self.modes, "or")
            raise PuzzleError(f"{self.title} has no mode {quoted(wanted_mode)}. Choose {known}.")
        for level in levels:
            if name is None or level.name == slug(name):
                return level
        known = listed((level.name for level in levels), "or")
        others = [lv.mode for lv in self.levels if lv.dealt and lv.name == slug(name or "")]
        elsewhere = f", or the mode {listed(others, 'or')}" if others else ""
        raise PuzzleError(
            f"{self.title} ({wanted_mode}) has no level {quoted(name or '')}. "
            f"Choose {known}{elsewhere}."
        )


AnyGame: TypeAlias = Game[Any]
