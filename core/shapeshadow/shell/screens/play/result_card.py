"""Makes the card that follows a finished board."""

from enum import Enum, auto
from typing import Any

from shapeshadow.play.replay import Replay
from shapeshadow.play.run import Run
from shapeshadow.protocol import Collected, Journey, ResultCard
from shapeshadow.protocol.boards import DAILY
from shapeshadow.protocol.standing import FULL_SCORE
from shapeshadow.text import Label, Message, Plural, Sentences, Text, Verbatim
from shapeshadow.ui.markup import Child, Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button

from ... import dailies
from ...routes import Route
from ...session import Session
from ...storage.records import day_of, record_key
from .labels import PRACTICE_NOTES
from .status import new_button, restart_button

_BEST_ROUTE = Message("Best route")
_YOURS = Message("This is your own result from earlier.")


class Ending(Enum):
    EARLIER = auto()
    """It was already over when it opened."""
    JUST_NOW = auto()
    NEW_BEST = auto()


def result_card(session: Session, run: Run, ending: Ending, replay: Replay | None) -> ResultCard:
    if replay:
        back = button("watch", Message("My result"), "back", cls="quiet")
        return ResultCard(_BEST_ROUTE, _replay_caption(replay), None, _try_again(run, back))
    if run.game.journey:
        return _journey_card(session, run, run.game.journey, ending)
    if run.game.course is None:
        return _usual_card(session, run, ending)
    studies = session.store.records(run.game).every_study
    card = run.game.course.result_card(run.state, studies, session.context.today)
    practice = PRACTICE_NOTES.get(run.practice)
    return card._replace(words=Sentences(card.words, practice)) if practice else card


def _usual_card(session: Session, run: Run, ending: Ending) -> ResultCard:
    if run.standing.status != "won":
        return _lost_card(session, run, ending)
    next_daily = _next_daily(session, run)
    share = button("share", Label("verb", "Share"), "share", cls="quiet")
    others = share, restart_button(), new_button(run) if next_daily else None
    is_perfect = run.standing.score == FULL_SCORE and not (run.practice or run.standing.mistakes)
    return ResultCard(
        Message("Perfect") if is_perfect else Message("Solved"),
        _summary(session, run, ending),
        el("span.chip", Message("New best")) if ending is Ending.NEW_BEST else None,
        (
            next_daily or button("new", Message("Next board"), cls="primary"),
            el("div.quiet-row", others),
        ),
        (_points(run), *_streak(session, run, ending)),
    )


def _journey_card(session: Session, run: Run, journey: Journey[Any], ending: Ending) -> ResultCard:
    """The prize has the stage, so the points are only a line under its name."""
    collected, shelf = session.store.records(run.game).collected, str(Route(journey.shelf.slug))
    won, total = journey.number_won(collected), len(journey.levels)
    is_last = won == total and run.board in collected
    is_first_find = run.practice != "replayed"
    is_new_find = ending is not Ending.EARLIER and is_first_find
    ends_chapter = is_new_find and journey.is_complete(run.level.key, collected)
    onward = _next_chapter(run, journey, collected) if ends_chapter else None
    progress = onward or Message("{won} of {total} on your shelf.", won=won, total=total)
    score, best = run.standing.score, collected.get(run.board, 0)
    points = Plural("{count} point.", "{count} points.", score)
    no_hints = Message("No hints.") if is_first_find else Message("No hints this time.")
    remark = (is_first_find and PRACTICE_NOTES.get(run.practice)) or (
        None if run.hints else no_hints
    )
    share = button("share", Label("verb", "Share"), "share", cls="quiet")
    to_shelf = link_button(shelf, journey.shelf.title, "shelf", cls="quiet")
    return ResultCard(
        journey.prize(run.state),
        Sentences(
            points,
            remark,
            Message("Your best is {score}.", score=best) if best > score else None,
            progress if run.board in collected else None,
        ),
        el("span.chip", Message("Chapter complete")) if ends_chapter else None,
        (
            link_button(shelf, Message("See them all"), cls="primary")
            if is_last
            else button("new", journey.way_on, cls="primary"),
            el("div.quiet-row", None if is_last else to_shelf, share, restart_button()),
        ),
    )


def _next_chapter(run: Run, journey: Journey[Any], collected: Collected) -> Text | None:
    """Names the chapter that the card's main button leads to, and its idea."""
    board = journey.next_after(run.board, collected)
    if not board or not (level := run.game.boards.level_with_key(journey.levels[board])):
        return None
    return Sentences(
        Message("Next chapter: {chapter}.", chapter=level.name.title),
        Label("a label as a sentence", "{label}.", label=level.note),
    )


def _lost_card(session: Session, run: Run, ending: Ending) -> ResultCard:
    relax = button("relax", Message("Relaxed play"), "undo", cls="quiet")
    aids = (best_route_button("quiet"), relax) if run.standing.budget else None
    name, score = _points(run)
    return ResultCard(
        Message("Not this time"),
        _summary(session, run, ending),
        el("small", score, " ", name),
        _try_again(run, aids),
    )


def _try_again(run: Run, others: Child) -> Markup:
    again = button("restart", Message("Try again"), cls="primary")
    return fragment(again, el("div.quiet-row", others, new_button(run)))


def _points(run: Run) -> tuple[Text, Text]:
    return Label("after a score", "points"), Verbatim(run.standing.score)


def _streak(session: Session, run: Run, ending: Ending) -> list[tuple[Text, Text]]:
    """A daily with its tick gives the days in a row. Any other win gives the wins in a row."""
    if _has_tick(session, run):
        days = dailies.streak(session.store, session.puzzles.values(), session.context.today)
        return [(Plural("day in a row", "days in a row", days), Verbatim(days))] if days else []
    key = record_key(run.level, run.standing.is_relaxed)
    wins = session.store.records(run.game).of(key).streak
    is_news = wins > 1 and ending is not Ending.EARLIER and not run.practice
    return [(Plural("win in a row", "wins in a row", wins), Verbatim(wins))] if is_news else []


def best_route_button(cls: str | None = None) -> Markup:
    return button("watch", _BEST_ROUTE, "play", cls=cls)


def _next_daily(session: Session, run: Run) -> Markup | None:
    """One of today's dailies leads on to another that is still to play. A challenge comes last."""
    today = session.context.today
    if run.daily and day_of(run.daily) == today:
        every = dailies.dailies_on(session.puzzles.values(), today)
        for dated in sorted(every, key=lambda it: it.daily.slug != DAILY):
            is_this = (dated.game, dated.key) == (run.game, run.daily)
            if not is_this and dated.outcome(session.store) == "open":
                route = str(dated.route(today))
                return link_button(route, Message("Next daily"), cls="primary")
    return None


def _summary(session: Session, run: Run, ending: Ending) -> Text:
    return Sentences(
        _YOURS if ending is Ending.EARLIER else None,
        run.game.wording.verdict(run.state),
        PRACTICE_NOTES.get(run.practice),
        _daily_note(session, run),
    )


def _replay_caption(replay: Replay) -> Text:
    place = Message("Move {made} of {par}.", made=replay.made, par=len(replay.route))
    return Sentences(place, replay.last_move()).on_screen()


def _has_tick(session: Session, run: Run) -> bool:
    dated = dailies.daily_with_key(run.game, run.daily) if run.daily else None
    return dated is not None and dated.outcome(session.store) == "won"


def _daily_note(session: Session, run: Run) -> Text | None:
    if not run.daily or _has_tick(session, run):
        return None
    if run.standing.status == "won":
        return Message("It adds nothing to your streak.")
    if run.level.has_practice:
        return Message("No tick for this daily.")
    return Message("Win it to earn this daily’s tick.")
