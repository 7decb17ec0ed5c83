"""Draws and shares one date's dailies, for the home screen and the calendar."""

from datetime import date
from typing import Literal, TypeAlias

from shapeshadow.protocol.boards import DAILY
from shapeshadow.text import Label, Message, Plural, Text
from shapeshadow.text.dates import full_date
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button

from ..dailies import DatedDaily, Outcome, dailies_on, streak
from ..routes import Route
from ..session import Session
from .screen import APP_NAME
from .sharing import share_dialog

Stage: TypeAlias = Outcome | Literal["begun"]

_SYMBOLS: dict[Stage, str] = {
    "won": "tick",
    "solved": "practised",
    "played": "dash",
    "begun": "play",
    "open": "today",
}
_SHARED_MARKS: dict[Outcome, str] = {"won": "✓", "solved": "(✓)", "played": "–"}
_OUTCOMES: dict[Stage, Text] = {
    "won": Label("a daily", "won"),
    "solved": Label("a daily", "solved as practice"),
    "played": Label("a daily", "played, no tick"),
    "begun": Label("a daily", "in progress"),
    "open": Label("a daily", "not played"),
}


def day_list(session: Session, day: date) -> Markup:
    dailies = dailies_on(session.puzzles.values(), day)
    return el("ul.dailies", (el("li", daily_link(session, it, _name(it))) for it in dailies))


def daily_link(session: Session, dated: DatedDaily, name: Text | None = None) -> Markup:
    """With no name, it has its series' own, such as "Daily"."""
    stage = stage_of(session, dated)
    game = () if name else (dated.game.title,)
    return el(
        "a.daily",
        icon(_SYMBOLS[stage]),
        el("span", name or dated.daily.title),
        href=str(dated.route(session.context.today)),
        aria_label=with_details([*game, name or dated.daily.title, _OUTCOMES[stage]]),
        title=_OUTCOMES[stage],
        cls=f"theme-{dated.game.slug} {stage}",
    )


def share_button(session: Session, day: date) -> Markup | None:
    has_played = set(_outcomes(session, day).values()) != {"open"}
    return button("share-day", Message("Share the day"), "share") if has_played else None


def share_day_dialog(session: Session, day: date) -> Dialog:
    outcomes = _outcomes(session, day)
    # The streak is shared only for today, and only once today has a win.
    has_streak = day == session.context.today and "won" in outcomes.values()
    days = streak(session.store, session.puzzles.values(), day) if has_streak else 0
    lines: list[Text] = [
        Message(
            "{app}, {date}: {won} of {all} won",
            app=APP_NAME,
            date=full_date(day),
            won=list(outcomes.values()).count("won"),
            all=len(outcomes),
        ),
        *(
            Label(
                "a mark and a game",
                "{mark} {game}",
                mark=_SHARED_MARKS[outcome],
                game=_name(dated),
            )
            for dated, outcome in outcomes.items()
            if outcome != "open"
        ),
        *([days_in_a_row(days)] if days else []),
    ]
    link = session.context.site + str(Route("calendar", str(day)))
    return share_dialog(Message("Share the day"), lines, link)


def days_in_a_row(days: int) -> Text:
    return Plural("{count} day in a row", "{count} days in a row", days)


def _outcomes(session: Session, day: date) -> dict[DatedDaily, Outcome]:
    return {each: each.outcome(session.store) for each in dailies_on(session.puzzles.values(), day)}


def stage_of(session: Session, dated: DatedDaily) -> Stage:
    outcome, saves = dated.outcome(session.store), session.store.saves(dated.game).unfinished()
    is_begun = outcome == "open" and any(save.daily == dated.key for save in saves)
    return "begun" if is_begun else outcome


def _name(dated: DatedDaily) -> Text:
    return dated.game.title if dated.daily.slug == DAILY else dated.daily.title
