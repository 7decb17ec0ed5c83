"""Keeps the address at which a page was left off, so that it can open there again."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.fields import field
from shapeshadow.protocol import Folder, Services

T = TypeVar("T")


class LeftOff(NamedTuple):
    link: str

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


LEFT_OFF = Folder("drafts", lambda document, _: LeftOff(field(document, "link", str)))


def leave_off(services: Services, page: str, link: str) -> None:
    services.keep(LEFT_OFF, page, LeftOff(link))


def left_off(services: Services, page: str, read: Callable[[str], T]) -> T | None:
    with suppress(PuzzleError):
        if left := services.entry(LEFT_OFF, page):
            return read(left.link)
    return None
