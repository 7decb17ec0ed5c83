"""The calendar shows a month of dailies, and the boards of one of its days."""

from collections import Counter
from datetime import date, timedelta

from shapeshadow.protocol.inputs import Input, Press
from shapeshadow.text import Message, Plural, Text
from shapeshadow.text.dates import WEEKDAYS, full_date, month_and_year
from shapeshadow.text.regions import first_weekday
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import icon_button

from ..dailies import wins
from ..routes import EARLIEST_DATE, Route
from ..session import Session
from .day_card import day_list, share_button, share_day_dialog
from .screen import Screen, top_bar

_WEEK = 7


class CalendarScreen(Screen):
    title: Text = Message("Calendar")

    def __init__(self, session: Session, day: date) -> None:
        super().__init__(session)
        self._day = day

    def address(self) -> str:
        return str(Route("calendar", str(self._day)))

    def handle(self, event: Input) -> None:
        first = self._day.replace(day=1)
        match event:
            case Press({"command": "day", "day": number}) if number.isdecimal():
                self._turn_to(first + timedelta(int(number) - 1))
            case Press({"command": "earlier-month"}):
                self._turn_to(first - timedelta(1))
            case Press({"command": "later-month"}):
                self._turn_to(_next_month(first))
            case Press({"command": "share-day"}):
                self.session.dialog = share_day_dialog(self.session, self._day)

    def draw(self) -> Markup:
        session, first = self.session, self._day.replace(day=1)
        heading = el(
            "div.month-name",
            icon_button("earlier-month", Message("Earlier month"), "back"),
            el("h2", month_and_year(first)),
            icon_button(
                "later-month",
                Message("Later month"),
                "forward",
                aria_disabled=_next_month(first) > session.context.today,
            ),
        )
        day = el(
            "section.panel",
            el("h2", full_date(self._day)),
            day_list(session, self._day),
            share_button(session, self._day),
        )
        month = el("section.month", heading, self._days(first))
        return fragment(top_bar(self.title), el("main.calendar", month, day))

    def _turn_to(self, day: date) -> None:
        if EARLIEST_DATE <= day <= self.session.context.today:
            self._day, self.session.outbox.say = day, full_date(day)

    def _days(self, first: date) -> Markup:
        won = Counter(wins(self.session.store, self.session.puzzles.values()))
        days = (first + timedelta(n) for n in range((_next_month(first) - first).days))
        start = first_weekday(self.session.context.region)
        return el(
            "div.days",
            (el("span", name, aria_hidden=True) for name in WEEKDAYS[start:] + WEEKDAYS[:start]),
            (el("i") for _ in range((first.weekday() - start) % _WEEK)),
            (self._day_button(day, won[day]) for day in days),
        )

    def _day_button(self, day: date, won: int) -> Markup:
        today = self.session.context.today
        return el(
            "button",
            day.day,
            icon("tick") if won else None,
            cls="is-won" if won else None,
            type="button",
            disabled=day > today,
            aria_label=Plural(
                "{date}: {count} daily won", "{date}: {count} dailies won", won, date=full_date(day)
            ),
            aria_pressed=day == self._day,
            aria_current="date" if day == today else None,
            data_command="day",
            data_day=day.day,
        )


def _next_month(first: date) -> date:
    return (first + timedelta(5 * _WEEK)).replace(day=1)
