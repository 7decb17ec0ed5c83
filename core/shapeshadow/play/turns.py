"""A turn is what one input does to a run, what is said about it, and where the focus goes."""

from collections.abc import Sequence
from typing import NamedTuple

from shapeshadow.protocol import Action, Standing
from shapeshadow.protocol.inputs import Input, Key, Press, SecondaryPress, command_of, is_held_key
from shapeshadow.text import Message, Plural, Sentences, Spoken, Text
from shapeshadow.ui.widgets import CURSOR

from .frame import RESULT
from .run import Run

HISTORY_KEYS = {"u": "undo", "y": "redo"}


class Turn(NamedTuple):
    run: Run
    said: Text | None = None
    ending: Text | None = None
    """If this turn ended the board, these words give the result."""
    focus: str = ""
    """The focus moves to the element with this CSS selector, if there is one."""

    @property
    def spoken(self) -> Text:
        return Sentences(self.said, self.ending)


def take_turn(run: Run, event: Input, command: str = "") -> Turn:
    """A screen that offers Hint, Undo and Redo passes those as commands."""
    has_undo = run.standing.undoable and not run.standing.over
    if command == "hint":
        turn = _take_hint(run)
    elif command == "undo" and has_undo:
        turn = _step(run, run.undo(), Message("Undone."), Message("Nothing to undo."))
    elif command == "redo" and has_undo:
        turn = _step(run, run.redo(), Message("Redone."), Message("Nothing to redo."))
    else:
        turn = _take_input(run, event)
    if turn.run.standing.over and not run.standing.over:
        return turn._replace(ending=_ending(turn.run), focus=RESULT)
    return turn if turn.run is run else turn._replace(focus=turn.focus or focus_after(event))


def history_command(event: Input) -> str:
    """Tells a screen that has no other commands whether an input asks for "undo" or "redo"."""
    if isinstance(event, Key):
        return "" if event.repeat else HISTORY_KEYS.get(event.name, "")
    return command if (command := command_of(event)) in HISTORY_KEYS.values() else ""


def focus_after(event: Input) -> str:
    """The focus follows the cursor, unless the player pressed a button."""
    is_on_square = isinstance(event, Press | SecondaryPress) and "cell" in event.target
    return CURSOR if is_on_square or isinstance(event, Key) else ""


def points_in_words(standing: Standing) -> Text:
    if standing.status == "won":
        return Plural("Solved: {count} point.", "Solved: {count} points.", standing.score)
    return Plural("Not this time: {count} point.", "Not this time: {count} points.", standing.score)


def lasting_message(run: Run) -> Text | None:
    """Gives the hint or warning that stays on screen for as long as it is true."""
    if run.standing.hopeless:
        return _hopeless_warning(run.standing)
    if run.hint is not None and run.game.hints:
        return run.game.hints.explain(run.state, run.shown_hint)
    return None


def _ending(run: Run) -> Text:
    verdict = run.game.wording.verdict(run.state)
    if run.game.rules.has_points:
        return Sentences(points_in_words(run.standing), verdict)
    return Sentences(None if run.standing.status == "won" else Message("Not this time."), verdict)


def _take_input(run: Run, event: Input) -> Turn:
    reply = run.game.controls.reply(run.state, run.ui, event)
    if reply.actions and is_held_key(event):
        return Turn(run)  # A held key may walk the cursor, but it costs one move.
    played = _play(run, reply.actions)
    return Turn(played.run.with_ui(reply.ui), reply.say or played.said, focus=reply.focus)


def _take_hint(run: Run) -> Turn:
    """Each asking takes a hint one step further: where to look, the reason, and then the move."""
    hints = run.game.hints
    if hints is None or run.standing.over:
        return Turn(run)
    if run.standing.hopeless:
        return Turn(run, _hopeless_warning(run.standing))  # It does not count as a hint.
    if run.hint is not None and not run.is_hint_veiled:
        played = _play(run, hints.actions(run.state, run.hint))
        return Turn(played.run.with_ui(run.ui), played.said)
    run = run.with_hint()
    offer = (
        Message("Ask again for the reason.")
        if run.is_hint_veiled
        else Message("Ask again to play it.")
    )
    return Turn(run, Sentences(hints.explain(run.state, run.shown_hint), Spoken(offer)))


def _step(run: Run, stepped: Run, done: Text, refusal: Text) -> Turn:
    """Goes one action back or forward in the history, and says what that changed."""
    if stepped is run:
        return Turn(run, refusal)
    action = run.actions[min(run.made, stepped.made)]
    change = run.game.wording.narrate(run.state, action, stepped.state)
    return Turn(stepped.with_ui(run.ui), Spoken(Sentences(done, change)))


def _play(run: Run, actions: Sequence[Action]) -> Turn:
    if not actions or run.standing.over:
        return Turn(run)
    said = None
    for action in actions:
        before, run = run.state, run.play(action)
        said = run.game.wording.narrate(before, action, run.state)
        if run.standing.over:
            return Turn(run, said)
    return Turn(run, Sentences(said, _outlook(run.standing)))


def _outlook(standing: Standing) -> Text | None:
    if standing.hopeless:
        return _hopeless_warning(standing)
    if standing.budget and standing.moves:
        return Spoken(Plural("{count} move left.", "{count} moves left.", standing.moves_left))
    return None


def _hopeless_warning(standing: Standing) -> Text:
    if standing.undoable:
        return Message("This is a dead end. Undo until you are out of it.")
    if standing.needed is None:
        return Message("This board can no longer be finished: no route from here completes it.")
    return Plural(
        "This board can no longer be finished: it needs {count} move, and you have {left}.",
        "This board can no longer be finished: it needs {count} moves, and you have {left}.",
        standing.needed,
        left=standing.moves_left,
    )
