"""A form that is left for the workbench waits here for the teacher to come back."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.fields import field
from shapeshadow.protocol import Folder, Services

T = TypeVar("T")


class Draft(NamedTuple):
    link: str

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


DRAFTS = Folder("drafts", lambda document: Draft(field(document, "link", str)))


def keep_draft(services: Services, page: str, link: str | None) -> None:
    services.keep(DRAFTS, page, Draft(link) if link else None)


def take_draft(services: Services, page: str, read: Callable[[str], T]) -> T | None:
    if not (draft := services.entry(DRAFTS, page)):
        return None
    keep_draft(services, page, None)
    with suppress(PuzzleError):
        return read(draft.link)
    return None
