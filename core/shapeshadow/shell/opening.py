"""Which board opens, and in what state."""

from dataclasses import replace

from shapeshadow.play.run import Run
from shapeshadow.protocol import AnyGame, Level

from .dailies import daily_board
from .routes import DAILY
from .saving import try_resume
from .session import Session
from .storage.saves import Save

_TRIES_FOR_AN_UNSEEN_BOARD = 8


def open_run(session: Session, game: AnyGame, detail: str) -> Run:
    """`detail` is the part of a route after the game's name."""
    if detail == DAILY:
        return _daily(session, game)
    if detail:
        return _linked(session, game, game.boards.read(detail))
    return (
        try_resume(session.store, game, waiting_save(session, game))
        or _first_board(session, game)
        or deal(session, game, _last_level(session, game))
    )


def waiting_save(session: Session, game: AnyGame) -> Save | None:
    """What `#/<game>` goes back to: the newest board in progress, or one just dealt."""
    saves = session.store.saves(game)
    if in_progress := saves.in_progress():
        return in_progress[0]
    newest = next((save for save in saves.boards if save.stage != "left" and not save.daily), None)
    return newest if newest and newest.stage == "fresh" else None


def open_level(session: Session, game: AnyGame, level: Level) -> Run:
    waiting = session.store.saves(game).in_progress()
    save = next((save for save in waiting if save.level == level.key and not save.daily), None)
    return try_resume(session.store, game, save) or deal(session, game, level)


def deal(session: Session, game: AnyGame, level: Level) -> Run:
    level = level if level.dealt else game.boards.levels[0]
    known = {save.board for save in session.store.saves(game).boards}
    known.update(session.store.records(game).seen)
    for _ in range(_TRIES_FOR_AN_UNSEEN_BOARD):
        board = game.boards.deal(level, session.context.rng)
        if game.boards.id_of(board) not in known:
            break
    return _saved_or_new(session, game, board, level)


def _first_board(session: Session, game: AnyGame) -> Run | None:
    if game.boards.first_id is None:
        return None
    save = session.store.saves(game).find(game.boards.first_id)
    if save and save.is_unfinished:
        return None  # It was left for another board. Its moves wait for it in Records.
    return Run.start(game, game.boards.parse(game.boards.first_id), game.boards.levels[0])


def _last_level(session: Session, game: AnyGame) -> Level:
    played = (save.level for save in session.store.saves(game).boards if not save.daily)
    return game.boards.level_with_key(next(played, None)) or game.boards.levels[0]


def _linked(session: Session, game: AnyGame, board: object) -> Run:
    """A friend's link to today's daily is today's daily."""
    run, today = _saved_or_new(session, game, board), session.context.today
    is_under_way_as_a_daily = run.daily and run.is_begun and not run.standing.over
    may_be_daily = (
        run.level == game.boards.daily_level
        and not is_under_way_as_a_daily
        and not session.store.records(game).has_played_daily(today)
    )
    if may_be_daily and run.board == game.boards.id_of(daily_board(game, today)):
        return _daily(session, game)
    return run


def _daily(session: Session, game: AnyGame) -> Run:
    today, level = session.context.today, game.boards.daily_level
    board = daily_board(game, today)
    run = _saved_or_new(session, game, board, level)
    if run.daily == today:
        return run
    if session.store.records(game).has_played_daily(today):
        return replace(run if run.standing.over else run.as_practice("replayed"), daily=today)
    # A first attempt at a date's daily counts, even if the same board came up on another day.
    if run.standing.over or not run.is_begun:
        run = Run.start(game, board, level)
    return replace(run, daily=today)


def _saved_or_new(
    session: Session, game: AnyGame, board: object, level: Level | None = None
) -> Run:
    save = session.store.saves(game).find(game.boards.id_of(board))
    if run := try_resume(session.store, game, save):
        return run
    run = Run.start(game, board, level or game.boards.level_of(board))
    return run.as_practice("replayed") if run.board in session.store.records(game).seen else run
