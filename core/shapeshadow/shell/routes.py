"""Addresses, read as forgivingly as chat apps and e-mail demand."""

import re
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.fields import not_a_date
from shapeshadow.kit.ids import slug
from shapeshadow.text import Message
from shapeshadow.text.dates import full_date

HOME = "#/"
EARLIEST_DATE = date(2000, 1, 1)

_LONGEST_ROUTE = 2000
_STUCK_ON = " \t\r\n\u00a0\u200b/.,;:!?)]}>'\"’”»*…"


class Route(NamedTuple):
    screen: str
    detail: str = ""

    def __str__(self) -> str:
        return f"#/{self.screen}/{self.detail}" if self.detail else f"#/{self.screen}"


def parse_route(address: str) -> Route:
    # Twice, because link shorteners and mail gateways encode what is already encoded.
    text = unquote(unquote(address[:_LONGEST_ROUTE]))
    path = re.split("[?&]", text, maxsplit=1)[0].lstrip("#!/ ").rstrip(_STUCK_ON)
    screen, _, detail = path.partition("/")
    return Route(slug(screen), detail.strip("/ ").lower())


def read_past_date(text: str, today: date) -> date:
    """Year, month and day, however they are parted."""
    try:
        day = date(*map(int, re.split(r"[-./]", slug(text), maxsplit=2)))
    except (TypeError, ValueError, OverflowError):
        raise not_a_date(text) from None
    if day > today:
        raise PuzzleError(Message("{date} is still to come.", date=full_date(day)))
    if day < EARLIEST_DATE:
        raise PuzzleError(Message("The dailies begin on {date}.", date=full_date(EARLIEST_DATE)))
    return day
