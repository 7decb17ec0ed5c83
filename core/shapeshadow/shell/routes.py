"""Addresses, read as forgivingly as chat apps and e-mail demand."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from shapeshadow.kit.ids import slug

HOME = "#/"
DAILY = "daily"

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
