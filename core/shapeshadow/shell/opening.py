"""Decides which board opens, and in what state."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from shapeshadow.kit.dealing import first_new
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.ids import slug
from shapeshadow.play.run import Run
from shapeshadow.protocol import AnyGame, Daily, Level, Look
from shapeshadow.text import Message, Sentences

from .dailies import DatedDaily, board_for, dailies_on
from .routes import NotYetError, read_past_date
from .saving import try_resume
from .session import Session
from .storage.saves import Save

_NO_LOOK = Look()
_WINS_AT_EACH_SIZE = 3


def open_run(session: Session, game: AnyGame, detail: str) -> Run:
    """`detail` is the part of a route after the game's name."""
    name, _, rest = detail.partition("/")
    for daily in game.boards.dailies:
        if daily.slug == slug(name):
            return _linked_daily(session, game, daily, rest)
    for mode in game.boards.modes:
        if mode.slug == slug(name):
            if rest:
                return open_level(session, game, game.boards.find_level(name, rest))
            last = _last_level(session, game, game.boards.levels_in(mode))
            return open_level(session, game, _level_after(session, game, last))
    if detail:
        return _linked(session, game, game.boards.read(detail))
    return (
        try_resume(session.store, game, waiting_save(session, game))
        or _first_board(session, game)
        or _next_in_journey(session, game)
        or deal(session, game, _last_level(session, game, levels_for_everyone(game)))
    )


def waiting_save(session: Session, game: AnyGame) -> Save | None:
    """Finds the save that `#/<game>` opens: the newest board in progress, or one just dealt.

    While a journey has boards left to win, it passes over those that are won.
    """
    levels = {level.key for level in levels_for_everyone(game)}
    saves = [save for save in session.store.saves(game).boards if save.level in levels]
    newest = [save for save in saves if save.stage != "left" and not save.daily][:1]
    waiting = [it for it in saves if it.stage == "playing"]
    waiting += [it for it in newest if it.stage == "fresh"]
    collected = session.store.records(game).collected if game.journey else {}
    found = collected if game.journey and game.journey.open_boards(collected) else {}
    return next((save for save in waiting if save.board not in found), None)


def open_level(session: Session, game: AnyGame, level: Level, look: Look = _NO_LOOK) -> Run:
    waiting = session.store.saves(game).in_progress()
    save = next((save for save in waiting if save.level == level.key and not save.daily), None)
    return (
        try_resume(session.store, game, save)
        or _next_in_level(session, game, level)
        or deal(session, game, level, look)
    )


def open_daily(session: Session, dated: DatedDaily) -> Run:
    game, board = dated.game, board_for(dated)
    run = saved_or_new(session, game, board, dated.level)
    if run.daily == dated.key:
        return run
    outcome = dated.outcome(session.store)
    if outcome == "won" or (outcome != "open" and run.level.has_practice):
        run = run if run.standing.over else run.as_practice("replayed")
    elif run.standing.is_decided or not run.is_begun:
        # A first attempt at a date's daily counts, even if the same board came up on another day.
        run = Run.start(game, board, dated.level)
    return replace(run, daily=dated.key)


def deal(session: Session, game: AnyGame, level: Level, look: Look = _NO_LOOK) -> Run:
    """Where the look names no layout or no style, the settings give it."""
    level = level if level.dealt else game.boards.levels[0]
    look = look.or_else(session.store.settings().look)
    return _unseen(session, game, level, lambda: game.deal(level, session.context.rng, look=look))


def deal_after(session: Session, run: Run, look: Look) -> Run:
    level = _level_after(session, run.game, run.level)
    return _next_in_journey(session, run.game, run.board) or deal(session, run.game, level, look)


def shuffle(session: Session, run: Run) -> Run:
    rearrange = run.game.boards.shuffle
    assert rearrange, f"{run.game.slug} has no Shuffle"
    fresh = _unseen(
        session, run.game, run.level, lambda: rearrange(run.states[0], session.context.rng)
    )
    return fresh.as_practice("replayed") if run.practice and run.level.has_practice else fresh


def as_practice_if_tried(session: Session, run: Run) -> Run:
    """A board sets no record once a shuffled copy has been tried, whichever of them came first."""
    if run.practice or run.standing.is_decided or not run.level.has_practice:
        return run
    game, store = run.game, session.store
    puzzle = game.boards.puzzle_of(run.board)

    def is_copy(board: str) -> bool:
        return board != run.board and game.boards.puzzle_of(board) == puzzle

    copies = (try_resume(store, game, it) for it in store.saves(game).boards if is_copy(it.board))
    is_tried = any(map(is_copy, store.records(game).seen)) or any(
        map(_may_have_told, filter(None, copies))
    )
    return run.as_practice("replayed") if is_tried else run


def _may_have_told(run: Run) -> bool:
    """Choosing a piece tells nothing of the answer. Before a Restart, anything may have."""
    has_result = run.game.rules.progress(run.state) or run.standing.mistakes
    return bool(has_result or run.before_restart or (run.practice and run.is_begun))


def saved_or_new(session: Session, game: AnyGame, board: object, level: Level | None = None) -> Run:
    save = session.store.saves(game).find(game.boards.id_of(board))
    if run := try_resume(session.store, game, save):
        return run
    run = Run.start(game, board, level or game.boards.level_of(board))
    return run.as_practice("replayed") if run.board in session.store.records(game).seen else run


def _unseen(session: Session, game: AnyGame, level: Level, make: Callable[[], object]) -> Run:
    known = {save.board for save in session.store.saves(game).boards}
    known.update(session.store.records(game).seen)
    board = first_new(make, lambda it: game.boards.id_of(it) in known)
    run = saved_or_new(session, game, board, level)
    return run.restart() if run.standing.is_decided else run


def _first_board(session: Session, game: AnyGame) -> Run | None:
    """Gives the game's fixed first board, if it has one and this is a first visit."""
    if game.boards.first_id is None:
        return None
    store, levels = session.store, {level.key for level in levels_for_everyone(game)}
    opened = {save.level for save in store.saves(game).boards if not save.daily}
    if levels & {*opened, *store.records(game).levels}:
        return None
    return Run.start(game, game.boards.parse(game.boards.first_id), game.boards.levels[0])


def _next_in_journey(session: Session, game: AnyGame, after: str | None = None) -> Run | None:
    board = game.journey and game.journey.next_after(after, session.store.records(game).collected)
    return saved_or_new(session, game, game.boards.parse(board)) if board else None


def _next_in_level(session: Session, game: AnyGame, level: Level) -> Run | None:
    if journey := game.journey:
        for board in journey.open_boards(session.store.records(game).collected):
            if journey.levels[board] == level.key:
                return saved_or_new(session, game, game.boards.parse(board))
    return None


def levels_for_everyone(game: AnyGame) -> list[Level]:
    """Levels for small children have their own door at home, and stay out of Records."""
    return [level for level in game.boards.levels if not level.for_small_children]


def _last_level(session: Session, game: AnyGame, among: list[Level]) -> Level:
    levels = {level.key: level for level in among}
    played = (save.level for save in session.store.saves(game).boards if not save.daily)
    return next((levels[key] for key in played if key in levels), among[0])


def _level_after(session: Session, game: AnyGame, level: Level) -> Level:
    """A small child goes up a size after every third win at one, even one that a grown-up chose."""
    store, sizes = session.store, game.boards.levels_in(level.mode)
    if not level.for_small_children or level == sizes[-1]:
        return level
    stages = (save.stage for save in store.saves(game).boards if save.level == level.key)
    has_just_won, wins = next(stages, None) == "over", store.records(game).of(level.key).won
    is_ready = has_just_won and wins > 0 and wins % _WINS_AT_EACH_SIZE == 0
    return sizes[sizes.index(level) + 1] if is_ready else level


def _linked_daily(session: Session, game: AnyGame, daily: Daily, detail: str) -> Run:
    """`detail` is nothing, or a date, which a board's ID may follow."""
    today = session.context.today
    shared = re.fullmatch(r"(\d+-\d+-\d+)/(.+)", detail)
    try:
        day = read_past_date(shared[1] if shared else detail, today) if detail else today
    except NotYetError as error:
        if not shared:
            raise
        meanwhile = Message("Until then, this is an ordinary board.")
        session.notices.post_on_this_screen(Sentences(error.cause, meanwhile))
        return saved_or_new(session, game, game.boards.read(shared[2]))
    dated = DatedDaily(game, daily, day)
    if shared:
        # Another board's ID opens that board. An ID that cannot be read opens the daily.
        with suppress(PuzzleError):
            board = game.boards.read(shared[2])
            if game.boards.id_of(board) != game.boards.id_of(board_for(dated)):
                return saved_or_new(session, game, board)
    return open_daily(session, dated)


def _linked(session: Session, game: AnyGame, board: object) -> Run:
    """An address that was copied from today's or yesterday's daily is that daily."""
    run, today = saved_or_new(session, game, board), session.context.today
    if run.daily and run.is_begun and not run.standing.is_decided:
        return run  # It belongs to the date on which it was started.
    for dated in (*dailies_on([game], today), *dailies_on([game], today - timedelta(1))):
        may_be_it = dated.level == run.level and dated.outcome(session.store) == "open"
        if may_be_it and run.board == game.boards.id_of(board_for(dated)):
            return open_daily(session, dated)
    return run
