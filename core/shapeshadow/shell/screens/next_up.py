"""Decides where the home screen's one main button leads."""

from typing import NamedTuple

from shapeshadow.protocol import AnyGame
from shapeshadow.text import Message, Text

from ..dailies import dailies_on
from ..routes import Route
from ..session import Session


class NextUp(NamedTuple):
    route: str
    label: Text
    game: AnyGame


def next_up(session: Session, lead: AnyGame) -> NextUp:
    """It continues what was played last. Otherwise it starts the leading game, or its lesson."""
    if unfinished := _played_last(session):
        return unfinished
    store, today = session.store, session.context.today
    lesson = session.lesson_for(lead)
    if lesson and lead.slug not in store.settings().lessons_offered and not store.has_opened(lead):
        return NextUp(str(Route(lesson.slug)), Message("Start playing"), lead)
    daily = dailies_on([lead], today)[0]
    if daily.outcome(store) == "open":
        return NextUp(str(daily.route(today)), Message("Play today’s solid"), lead)
    return NextUp(str(Route(lead.slug)), Message("Play another"), lead)


def _played_last(session: Session) -> NextUp | None:
    """A small child's board is passed over, since a grown-up is the one who reads this."""
    waiting = [
        (game, save)
        for game in session.games_with_saves()
        for save in session.store.saves(game).in_progress()
        if (level := game.boards.level_with_key(save.level)) and not level.for_small_children
    ]
    if not waiting:
        return None
    game, save = max(waiting, key=lambda entry: (entry[1].opened, entry[1].place))
    label = Message("Continue {game}", game=game.title)
    return NextUp(str(Route(game.slug, save.board)), label, game)
