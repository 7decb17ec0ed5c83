"""A game is a few small records of pure functions. `Game`, at the end, gathers them.

The shell supplies the rest: routes, undo, saves, records, the daily board, sharing, worksheets and
the screen around the board.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from shapeshadow.kit.rng import Rng
from shapeshadow.text import Message, Plural, Text
from shapeshadow.ui.ink import Diagram
from shapeshadow.ui.markup import Child, Markup

from .boards import Boards, Level, Look, Name, State
from .inputs import Input, KeyHelp
from .journey import Journey
from .standing import LOWEST_WINNING_SCORE, Standing
from .study import Studies
from .turning import Turnable

Ui = TypeVar("Ui")
"""A UI state holds where the player's attention is. It is no part of the rules or of undo."""

Hint = TypeVar("Hint")
"""A hint is a piece of advice, as data."""

Action: TypeAlias = tuple[str | int, ...]
"""An action is a verb and its arguments, as in `("raise", 0, 2)`. Saves fix its form for good."""


class Rules(NamedTuple, Generic[State]):
    """The rules say what each action does, and how a board stands."""

    reduce: Callable[[State, Action], State]
    """Returns the very same state for a finished board and for anything illegal."""
    standing: Callable[[State], Standing]
    progress: Callable[[State], int]
    """Grows as a board nears its end. Of two saves of one board, an import keeps the higher."""
    solve: Callable[[State], Sequence[Action]]
    """Finds a winning route for an unplayed board."""
    retrace: Callable[[State], Sequence[Action]]
    """Finds a short route from the start to a state, which keeps the save of endless play small."""
    relax: Callable[[State, bool], State] = lambda board, _on: board
    """Lifts an unplayed board's move budget, or puts it back, in a game that has one."""
    lowest_winning_score: int = LOWEST_WINNING_SCORE
    """Tells a win from a loss where only the score was stored."""
    is_marked_once: bool = False
    """If true, no move is judged until the end, so a Restart before then is not practice."""
    has_points: bool = True
    """If false, a board is just right or wrong, and its screen shows no score or record."""


class Reply(NamedTuple, Generic[Ui]):
    """A game or a page answers each input with a reply."""

    ui: Ui
    actions: tuple[Action, ...] = ()
    say: Text | None = None
    """These words are said in place of what the actions did."""
    focus: str = ""
    """The focus moves to this CSS selector. Without one, a game's `data-cursor` has it."""


class Controls(NamedTuple, Generic[State, Ui]):
    """The controls turn a player's input into actions."""

    first_ui: Ui
    """This is a named tuple of whole numbers, text and booleans, so that the shell can save it."""
    reply: Callable[[State, Ui, Input], Reply[Ui]]
    keys: Callable[[State], Sequence[KeyHelp]]
    settle: Callable[[State, Ui], Ui] = lambda _state, ui: ui
    """Gives the nearest UI state that makes sense on a board, whatever a save held."""
    lasting: tuple[str, ...] = ()
    """These fields of the UI state carry over from one board to the next."""
    passing: tuple[str, ...] = ()
    """These fields are not saved."""


class NoUi(NamedTuple):
    """A game with no cursor and nothing in hand has this as its UI state."""


class Scene(NamedTuple, Generic[State, Ui, Hint]):
    """A scene holds all that a view may show."""

    state: State
    ui: Ui
    before: State
    """The last move is animated from this state."""
    hint: Hint | None = None
    is_replay: bool = False
    """If true, the moves are the best route's, and not the player's."""
    is_guided: bool = False
    """If true, the player is a small child who is new to the game, or has paused."""


class View(NamedTuple, Generic[State, Ui, Hint]):
    """The view draws the game on screen."""

    cover: Callable[[], Markup]
    """Draws the picture on the game's card."""
    board: Callable[[Scene[State, Ui, Hint]], Markup]
    tools: Callable[[Scene[State, Ui, Hint]], Sequence[Markup]] = lambda _scene: ()
    """Draws the game's own buttons."""
    turntable: Callable[[Scene[State, Ui, Hint]], Turnable | None] = lambda _scene: None
    """Gives the solid that `board` draws, if it can be turned."""
    aside: Callable[[Scene[State, Ui, Hint]], Markup | None] = lambda _scene: None
    """Draws what for now takes the place of the board and all around it, such as an example."""


class Tip(NamedTuple):
    """A tip is a sentence or two, beside a small picture that shows the same."""

    words: Text
    picture: Markup | None = None


class Wording(NamedTuple, Generic[State]):
    """The wording is all that is said, on screen and to a screen reader."""

    how_to_play: Callable[[State], Sequence[Tip]]
    """Gives two or three tips for a board's mode."""
    prompt: Callable[[State], Text]
    """Says what to do next, in a sentence."""
    narrate: Callable[[State, Action, State], Text]
    """Says what changed from one state to the next, or why nothing did. An undo swaps the two."""
    describe: Callable[[State], Text]
    """Describes the whole board, well enough to play it by ear."""
    verdict: Callable[[State], Text]
    """Gives the sentence on the result card."""
    name_move: Callable[[State, Action, State], Text] | None = None
    """Says how to make a move of the best route, where `narrate` tells only what came of it."""
    fresh: Text = Message("New board")
    """Names the button that deals another."""
    about_mode: Callable[[Name], Tip] | None = None
    """Gives a mode's rule in a line. With this, the chooser offers every mode."""


def against_par(moves: int, par: int) -> Text:
    return Plural("{count} move, par {par}.", "{count} moves, par {par}.", moves, par=par)


class Paper(NamedTuple, Generic[State]):
    """This draws a board and its answer for a worksheet."""

    instructions: Callable[[State], tuple[Text, ...]]
    """Gives a line or two for the top of a page of such boards."""
    question: Callable[[State], Diagram]
    answer: Callable[[State], Diagram]
    is_large: bool = False
    """If true, a page has two questions, and not six."""


class Hints(NamedTuple, Generic[State, Ui, Hint]):
    """A hint stays on show, at no further cost, until the player has acted on it or moved on."""

    find: Callable[[State], Hint]
    """Finds a hint. It is called only while the board can still be won."""
    actions: Callable[[State, Hint], Sequence[Action]]
    """Lists the actions that a hint still calls for. Asking for a hint again plays them."""
    explain: Callable[[State, Hint], Text]
    point: Callable[[Ui, Hint], Ui] = lambda ui, _hint: ui
    """Brings what the hint is about into view."""
    veil: Callable[[Hint], Hint] | None = None
    """Gives a form of the hint that says only where to look. If set, that form is shown first."""
    outlasts: Callable[[Hint, Action], bool] = lambda _hint, _action: False
    """Tells whether the hint, as shown, is still true after an action. If not, it is withdrawn."""


class ResultCard(NamedTuple):
    """This card follows a finished board."""

    heading: Text
    words: Text | None = None
    badges: Child = None
    """These stand beside the heading."""
    buttons: Child = None
    figures: tuple[tuple[Text, Text], ...] = ()
    """These are written large, each with its name, as in ("points", "1,000")."""


Billing: TypeAlias = Literal["lead", "featured", "tile"]
"""At home, one game leads, the featured ones stand beside it, and the others follow as tiles."""


class Course(NamedTuple, Generic[State]):
    """A course remembers the player's answers, and leads on from each."""

    after_answer: Callable[[State, Studies, date], Studies]
    """Gives the studies that a checked answer changes."""
    result_card: Callable[[State, Studies, date], ResultCard]
    """This replaces the usual card, which shows the points."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State, Ui, Hint]):
    slug: str
    """Routes and storage know the game by this name, so it never changes."""
    title: Text
    blurb: Text

    boards: Boards[State]
    rules: Rules[State]
    controls: Controls[State, Ui]
    view: View[State, Ui, Hint]
    wording: Wording[State]
    paper: Paper[State]
    hints: Hints[State, Ui, Hint] | None = None
    course: Course[State] | None = None
    journey: Journey[State] | None = None
    billing: Billing = "tile"
    page: str = ""
    """If the game is reached through a page, and not from the home screen, this is its slug."""

    def deal(
        self, level: Level, rng: Rng, edition: int | None = None, look: Look | None = None
    ) -> State:
        """Only a link or a code that holds a seed names an edition."""
        return self.boards.deal(level, rng, edition, look)


AnyGame: TypeAlias = Game[Any, Any, Any]
