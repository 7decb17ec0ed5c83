"""Names a board, and words its result for sharing."""

from shapeshadow.play.run import PracticeReason, Run
from shapeshadow.play.turns import points_in_words
from shapeshadow.protocol import AnyGame, Level
from shapeshadow.text import Message, Plural, Sentences, Text
from shapeshadow.text.dates import day_and_month

from ...dailies import daily_with_key
from ...session import Session
from ...storage.records import record_key
from ...storage.saves import Save

PRACTICE_NOTES: dict[PracticeReason, Text] = {
    "restarted": Message("Practice, as you began it again: no record."),
    "hinted": Message("Practice, as you took a hint: no record."),
    "replayed": Message("Practice, as you have played this puzzle before: no record."),
}


def hint_cost(run: Run) -> Text:
    if run.standing.budget is None:
        return Message("Each hint costs 100 points.")
    return Message("After a hint, the board is practice.")


def best_score(session: Session, run: Run, level: Level) -> int:
    """Gives 0 where no score is shown. A relaxed run is compared with relaxed ones.

    The boards of a journey are too unlike for one to have another's score to beat.
    """
    if level.for_small_children or run.game.journey or not run.game.rules.has_points:
        return 0
    return session.store.records(run.game).of(record_key(level, run.standing.is_relaxed)).best


def board_title(run: Run) -> Text:
    own_title = _daily_title(run.game, run.daily) or run.game.boards.title_of(run.states[0])
    return own_title or run.game.boards.level_title(run.level)


def save_title(game: AnyGame, save: Save) -> Text:
    level = game.boards.level_with_key(save.level) or game.boards.levels[0]
    return _daily_title(game, save.daily) or level_title(game, level, save.relaxed)


def level_title(game: AnyGame, level: Level, is_relaxed: bool) -> Text:
    title = game.boards.level_title(level)
    return Message("{level}, relaxed", level=title) if is_relaxed else title


def _daily_title(game: AnyGame, key: str) -> Text | None:
    if not (dated := key and daily_with_key(game, key)):
        return None
    names = {"daily": dated.daily.title, "date": day_and_month(dated.day)}
    if dated.level.mode == game.boards.modes[0]:
        return Message("{daily}, {date}", **names)
    return Message("{daily} · {mode}, {date}", mode=dated.level.mode.title, **names)


def share_text(run: Run) -> Text:
    """Tells the result, with nothing in it that gives the board away."""
    names = {"game": run.game.title, "board": board_title(run)}
    if not run.standing.over:
        return Message("Try this in {game} ({board}):", **names)
    moves = run.standing.moves
    return Sentences(
        Message("{game} ({board}).", **names),
        points_in_words(run.standing),
        Plural("{count} move.", "{count} moves.", moves) if moves else None,
        Message("It was relaxed play.") if run.standing.is_relaxed else None,
        Message("It was practice.") if run.practice else None,
    )
