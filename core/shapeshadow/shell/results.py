"""Adds a finished or discarded board to the records."""

from dataclasses import replace
from datetime import date

from shapeshadow.play.run import Run
from shapeshadow.protocol import AnyGame

from .session import Session
from .storage.records import Records, record_key
from .storage.saves import Save


def record_result(session: Session, run: Run) -> bool:
    """Records a result that has just been decided, and tells whether it is a new best win."""
    before, key = session.store.records(run.game), record_key(run.level, run.standing.is_relaxed)
    if not run.practice:
        before = studied(before, run.game, run.state, session.context.today)
    session.store.put_records(run.game, after := with_result(before, run))
    if run.standing.status != "won":
        return False
    _ask_once_for_persistence(session)
    return after.of(key).best > before.of(key).best and not run.level.for_small_children


def studied(records: Records, game: AnyGame, state: object, today: date) -> Records:
    """Lets a game that is a course note an answer. It must come before the result is counted."""
    if game.course is None:
        return records
    return records.with_studies(game.course.after_answer(state, records.every_study, today))


def with_result(records: Records, run: Run) -> Records:
    standing, daily = run.standing, run.daily
    if run.level.has_practice or standing.status == "won":
        records = _after_seeing(records, run.board, daily)
    if standing.status == "won" and run.game.journey and run.board in run.game.journey.levels:
        records = records.with_collected(run.board, standing.score)
    if run.practice:
        return records.with_daily_solved(daily) if daily and standing.status == "won" else records
    records = records.with_result(record_key(run.level, standing.is_relaxed), standing)
    return records.with_daily(daily, standing.score) if daily else records


def discard(session: Session, game: AnyGame, save: Save) -> None:
    """Like a restart, this makes any later try at the board practice."""
    store = session.store
    if game.boards.has_practice(save.level):
        store.put_records(game, _after_seeing(store.records(game), save.board, save.daily))
    store.put_saves(game, store.saves(game).without(save.board))


def _after_seeing(records: Records, board: str, daily: str) -> Records:
    records = records.with_seen(board)
    return records.with_daily_seen(daily) if daily else records


def _ask_once_for_persistence(session: Session) -> None:
    """Asks the browser to keep our data. This waits for a win, since Firefox shows a prompt."""
    settings = session.store.settings()
    if not settings.asked_to_persist:
        session.store.put_settings(replace(settings, asked_to_persist=True))
        session.outbox.effect("persist")
