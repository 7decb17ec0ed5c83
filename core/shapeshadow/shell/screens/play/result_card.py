"""The card that follows a finished board."""

from enum import Enum, auto
from functools import partial

from shapeshadow.play.replay import Replay
from shapeshadow.play.run import Run
from shapeshadow.protocol import Course
from shapeshadow.text import Label, Message, Plural, Sentences, Text, Verbatim
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button

from ... import dailies
from ...session import Session
from ...storage.records import day_of
from ..services import PageServices
from .labels import PRACTICE_NOTES

_BEST_ROUTE = Message("Best route")
_YOURS = Message("This is your own result from earlier.")


class Ending(Enum):
    EARLIER = auto()
    """It was already over when it opened."""
    JUST_NOW = auto()
    NEW_BEST = auto()


def result_card(session: Session, run: Run, ending: Ending, replay: Replay | None) -> Markup:
    standing = run.standing
    if run.game.course:
        return _course_card(session, run, run.game.course)
    if replay:
        second = button("watch", Message("My result"), "undo")
    elif standing.status == "won":
        second = button("share", Label("verb", "Share"), "share")
    elif standing.par:
        second = best_route_button()
    else:
        second = button("restart", Message("Restart"), "restart")
    return el(
        "section.result",
        el("div.result-top", _heading(_BEST_ROUTE) if replay else _headline(run, ending)),
        el("p", _replay_caption(replay) if replay else _summary(session, run, ending)),
        el("div.button-row", _way_on(session, run), second),
        aria_labelledby="result-title",
    )


def best_route_button() -> Markup:
    return button("watch", _BEST_ROUTE, "play")


def _way_on(session: Session, run: Run) -> Markup:
    """From one of today's dailies, to another that is still to play."""
    today = session.context.today
    if run.daily and day_of(run.daily) == today:
        for occasion in dailies.occasions(session.games.values(), today):
            is_this = (occasion.game, occasion.key) == (run.game, run.daily)
            if not is_this and occasion.outcome(session.store) == "open":
                route = str(occasion.route(today))
                return link_button(route, Message("Next daily"), "forward", cls="primary")
    return button("new", Message("Next board"), "forward", cls="primary")


def _course_card(session: Session, run: Run, course: Course) -> Markup:
    """It has no points. Once a level has its tick, it leads on to the next."""
    wins = partial(PageServices(session).wins, run.game)
    is_won, tally, buttons = run.standing.status == "won", None, []
    if run.level in course.steps:
        right = min(wins(run.level), course.goal)
        tally = el("span.chip", Message("{right} of {goal}", right=right, goal=course.goal))
    onward = course.suggestion(wins, after=run.level)
    if onward and onward != run.level and tally:
        label = Message("On to: {level}", level=run.game.boards.level_title(onward))
        buttons.append(button("level", label, cls="primary", data_level=onward.key))
    buttons.append(button("new", Message("Next question"), cls=None if buttons else "primary"))
    verdict = None if is_won else run.game.wording.verdict(run.state)
    words = Sentences(verdict, PRACTICE_NOTES.get(run.practice))
    heading = _heading(Message("Right") if is_won else Message("Not this time"))
    return el(
        "section.result",
        el("div.result-top", heading, tally if is_won else None),
        el("p", words) if verdict or run.practice else None,
        el("div.button-row", buttons),
        aria_labelledby="result-title",
    )


def _heading(words: Text) -> Markup:
    return el("h2", words, id="result-title", tabindex=-1)


def _headline(run: Run, ending: Ending) -> Markup:
    is_won = run.standing.status == "won"
    unit = el("small", " ", Label("after a score", "points"))
    return fragment(
        _heading(Message("Solved") if is_won else Message("Not this time")),
        el("span.chip", Message("New best")) if ending is Ending.NEW_BEST else None,
        el("span.points", Verbatim(run.standing.score), unit),
    )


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


def _daily_note(session: Session, run: Run) -> Text | None:
    if not (occasion := run.daily and dailies.occasion_with_key(run.game, run.daily)):
        return None
    if occasion.outcome(session.store) != "won":
        if run.level.has_practice:
            return Message("No tick for this daily.")
        return Message("No tick for this daily yet: Restart, and win it.")
    days = dailies.streak(session.store, session.games.values(), session.context.today)
    streak = Plural("Your streak is {count} day.", "Your streak is {count} days.", days)
    return Sentences(Message("This daily has its tick."), streak if days else None)
