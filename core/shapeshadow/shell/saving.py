"""Turns a run into a save, and back."""

from dataclasses import replace
from typing import Any

from shapeshadow.kit.errors import PuzzleError, TooNewError
from shapeshadow.play.run import MOST_ACTIONS, Run
from shapeshadow.protocol import Action, AnyGame
from shapeshadow.text import Message

from .session import Session
from .storage.saves import Save, Stage, read_actions, write_actions
from .storage.store import Store


def keep(session: Session, run: Run, left: bool = False) -> None:
    """Saves a run. One that is `left` for a new board opens again only when it is asked for."""
    save = replace(to_save(run), opened=str(session.context.today))
    if left and save.stage == "playing":
        save = replace(save, stage="left")
    store = session.store
    store.put_saves(run.game, store.saves(run.game).with_latest(save).trimmed())


def to_save(run: Run) -> Save:
    unfinished_stage: Stage = "playing" if run.is_begun else "fresh"
    passing = run.game.controls.passing
    return Save(
        board=run.board,
        level=run.level.key,
        stage="over" if run.standing.is_decided else unfinished_stage,
        actions=write_actions(run.actions),
        undone=run.undone,
        ui={name: it for name, it in run.ui._asdict().items() if name not in passing},
        hints=run.hints,
        hinting=run.hint is not None,
        hint_age=run.hint_age,
        hint_veiled=run.is_hint_veiled,
        practice=run.practice,
        daily=run.daily,
        relaxed=run.standing.is_relaxed,
        before_restart=to_save(run.before_restart) if run.before_restart else None,
    )


def with_lasting_ui(session: Session, run: Run) -> Run:
    """Gives a run the lasting choices of the board that was open last in its game."""
    for latest in session.store.saves(run.game).boards[:1]:
        lasting = {name: it for name, it in latest.ui.items() if name in run.game.controls.lasting}
        return run.with_ui(run.ui._replace(**lasting))
    return run


def try_resume(store: Store, game: AnyGame, save: Save | None) -> Run | None:
    """A save that does not replay is set aside, unless its board is from a later release."""
    if save is None:
        return None
    try:
        return resume(game, save)
    except TooNewError:
        return None
    except PuzzleError:
        store.set_board_aside(game, save.board)
        return None


def resume(game: AnyGame, save: Save) -> Run:
    """Replays a save through the game's rules, which also proves it sound."""
    board = game.rules.relax(game.boards.parse(save.board), save.relaxed)
    actions = read_actions(save.actions)
    level = game.boards.level_with_key(save.level)
    assert level, "A save is read only if its level is known"
    most_undone = len(actions) if game.rules.standing(board).undoable else 0
    if len(actions) > MOST_ACTIONS or save.undone > most_undone:
        raise PuzzleError(Message("Its list of moves has an impossible length."))
    run = replace(
        Run.start(game, board, level),
        states=_replay(game, board, actions),
        actions=actions,
        undone=save.undone,
        hints=save.hints,
        practice=save.practice,
        daily=save.daily,
        before_restart=resume(game, save.before_restart) if save.before_restart else None,
    )
    run = run.with_ui(game.controls.first_ui._replace(**save.ui))
    return run.with_hint_recalled(save.hint_age, save.hint_veiled) if save.hinting else run


def _replay(game: AnyGame, board: object, actions: tuple[Action, ...]) -> tuple[Any, ...]:
    states = [board]
    for number, action in enumerate(actions, 1):
        states.append(game.rules.reduce(states[-1], action))
        if states[-1] is states[-2]:
            raise PuzzleError(Message("Move {number} is not possible on its board.", number=number))
    return tuple(states)
