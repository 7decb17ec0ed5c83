"""Dates in words."""

from datetime import date

from .messages import Label, Text

_MONTHS = (
    Label("month", "January"),
    Label("month", "February"),
    Label("month", "March"),
    Label("month", "April"),
    Label("month", "May"),
    Label("month", "June"),
    Label("month", "July"),
    Label("month", "August"),
    Label("month", "September"),
    Label("month", "October"),
    Label("month", "November"),
    Label("month", "December"),
)
WEEKDAYS = (
    Label("weekday", "Mon"),
    Label("weekday", "Tue"),
    Label("weekday", "Wed"),
    Label("weekday", "Thu"),
    Label("weekday", "Fri"),
    Label("weekday", "Sat"),
    Label("weekday", "Sun"),
)


def full_date(day: date) -> Text:
    return Label("date", "{day} {month} {year}", day=day.day, month=_month(day), year=str(day.year))


def day_and_month(day: date) -> Text:
    return Label("date", "{day} {month}", day=day.day, month=_month(day))


def month_and_year(day: date) -> Text:
    return Label("date", "{month} {year}", month=_month(day), year=str(day.year))


def _month(day: date) -> Text:
    return _MONTHS[day.month - 1]
