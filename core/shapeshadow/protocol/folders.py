"""What pages store, such as a student's answers or a teacher's own exercises."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar


class Document(Protocol):
    """Anything that is stored under one key."""

    def to_json(self) -> dict[str, Any]: ...


class Mergeable(Document, Protocol):
    def merged(self, other: Self) -> Self:
        """Combine this with a copy from a file, and lose nothing of either."""


Entry = TypeVar("Entry", bound=Mergeable)


class Folder(NamedTuple, Generic[Entry]):
    """Any number of entries of one kind, each with a name. The shell stores and exports them."""

    slug: str
    """Its name in storage and in export files, which never changes."""
    read: Callable[[object], Entry]
    """Reads what `to_json` wrote, or raises `PuzzleError`."""


AnyFolder: TypeAlias = Folder[Any]
