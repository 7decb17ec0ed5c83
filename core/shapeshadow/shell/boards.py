"""Which board opens, and what a finished one adds to the records."""

from dataclasses import replace

from shapeshadow.game import AnyGame, Level
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.rng import Rng

from .routes import DAILY
from .run import Run, resume
from .session import Session
from .storage.saves import Save
from .storage.store import Store

_TRIES_FOR_AN_UNSEEN_BOARD = 8


def open_run(session: Session, game: AnyGame, detail: str) -> Run:
    if detail == DAILY:
        return _daily(session, game)
    if detail:
        return _saved_or_new(session, game, game.open_board(detail))
    if run := try_resume(session.store, game, waiting_save(session, game)):
        return run
    if game.default_board:
        save = session.store.saves(game).find(game.default_board)
        unfinished = (
            try_resume(session.store, game, save) if save and save.stage != "over" else None
        )
        return unfinished or Run.start(game, game.parse(game.default_board), game.levels[0])
    played = (save.level for save in session.store.saves(game).boards if not save.daily)
    last = next(played, None)
    return deal(session, game, next((lv for lv in game.levels if lv.key == last), game.levels[0]))


def waiting_save(session: Session, game: AnyGame) -> Save | None:
    """What `#/<game>` goes back to: the newest board in progress, or one just dealt."""
    saves = session.store.saves(game)
    newest = [save for save in saves.boards if save.stage != "left" and not save.daily][:1]
    just_dealt = [save for save in newest if save.stage == "fresh"]
    return next(iter(saves.in_progress() + just_dealt), None)


def open_level(session: Session, game: AnyGame, level: Level) -> Run:
    waiting = session.store.saves(game).in_progress()
    save = next((save for save in waiting if save.level == level.key and not save.daily), None)
    return try_resume(session.store, game, save) or deal(session, game, level)


def deal(session: Session, game: AnyGame, level: Level) -> Run:
    level = level if level.dealt else game.levels[0]
    known = {save.board for save in session.store.saves(game).boards}
    known.update(session.store.records(game).seen)
    for _ in range(_TRIES_FOR_AN_UNSEEN_BOARD):
        board = game.deal(level, session.rng)
        if game.board_id(board) not in known:
            break
    return _saved_or_new(session, game, board, level)


def try_resume(store: Store, game: AnyGame, save: Save | None) -> Run | None:
    if save is None:
        return None
    try:
        return resume(game, save)
    except PuzzleError:
        store.set_board_aside(game, save.board)
        return None


def keep(session: Session, run: Run, left: bool = False) -> None:
    """Save a run. One that was `left` for a new board opens again only by its own link."""
    save, saves = run.to_save(), session.store.saves(run.game)
    untouched_since_left = saves.find(run.board) == replace(save, stage="left")
    if (left or untouched_since_left) and save.stage == "playing":
        save = replace(save, stage="left")
    session.store.put_saves(run.game, saves.with_latest(save))


def record_result(session: Session, run: Run) -> bool:
    """Enter a run that just ended. True if it won with a new best score."""
    before = session.store.records(run.game)
    records = before.with_seen(run.board) if run.game.has_practice else before
    if not run.practice:
        records = records.with_result(run.level.key, run.standing)
    session.store.put_records(run.game, records)
    _record_daily(session, run)
    if records.of(run.level.key).won == 1 > before.of(run.level.key).won:
        session.reply.effect("persist")  # There is now something worth protecting from eviction.
    won = run.standing.status == "won"
    return won and records.of(run.level.key).best > before.of(run.level.key).best


def _daily(session: Session, game: AnyGame) -> Run:
    board = game.deal(game.daily_level, Rng(f"{game.slug} {session.today}"))
    run = replace(_saved_or_new(session, game, board, game.daily_level), daily=session.today)
    _record_daily(session, run)  # It may have been played already, from a friend's link.
    return run


def _record_daily(session: Session, run: Run) -> None:
    if run.daily and run.standing.over and not run.practice:
        records = session.store.records(run.game).with_daily(run.daily, run.standing.score)
        session.store.put_records(run.game, records)


def _saved_or_new(
    session: Session, game: AnyGame, board: object, level: Level | None = None
) -> Run:
    if run := try_resume(session.store, game, session.store.saves(game).find(game.board_id(board))):
        return run
    run = Run.start(game, board, level or game.level_of(board))
    return run.as_practice("replayed") if run.board in session.store.records(game).seen else run
