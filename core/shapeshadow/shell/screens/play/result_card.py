"""The card that follows a finished board."""

from enum import Enum, auto

from shapeshadow.play.run import Run
from shapeshadow.text import Label, Message, Plural, Text, Verbatim
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button

from ... import dailies
from ...session import Session
from .labels import PRACTICE_NOTES

_YOURS = Message("This is your own result from earlier. Restart plays the board again.")


class Ending(Enum):
    EARLIER = auto()
    """It was already over when it opened."""
    JUST_NOW = auto()
    NEW_BEST = auto()


def result_card(session: Session, run: Run, ending: Ending) -> Markup:
    headline = Message("Solved") if run.standing.status == "won" else Message("Not this time")
    unit = el("small", " ", Label("after a score", "points"))
    notes = (
        _YOURS if ending is Ending.EARLIER else None,
        PRACTICE_NOTES.get(run.practice),
        _daily_note(session, run) if run.daily else None,
    )
    return el(
        "section.result",
        el(
            "div.result-top",
            el("h2", headline, id="result-title", tabindex=-1),
            el("span.chip", Message("New best")) if ending is Ending.NEW_BEST else None,
            el("span.points", Verbatim(run.standing.score), unit),
        ),
        el("p", run.game.wording.verdict(run.state)),
        (el("p.result-note", note) for note in notes if note),
        el(
            "div.button-row",
            button("new", Message("Next board"), "forward", cls="primary"),
            button("share", Message("Share result"), "share"),
        ),
        aria_labelledby="result-title",
    )


def _daily_note(session: Session, run: Run) -> Text:
    records = session.store.records(run.game)
    if run.daily not in dailies.days_won(run.game, records):
        return Message("No tick for this daily: only a win on the record earns one.")
    streak = dailies.streak(run.game, records, run.daily)
    return Plural(
        "This daily has its tick: {count} day in a row.",
        "This daily has its tick: {count} days in a row.",
        streak,
    )
