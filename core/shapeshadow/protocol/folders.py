"""What pages store, such as a student's answers or a teacher's own exercises."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar


class Document(Protocol):
    """Anything that is stored under one key."""

    def to_json(self) -> dict[str, Any]: ...


Entry = TypeVar("Entry", bound=Document)


class Folder(NamedTuple, Generic[Entry]):
    """Any number of entries of one kind, each with a name. The shell stores and exports them."""

    slug: str
    """Its name in storage and in export files, which never changes."""
    read: Callable[[object], Entry]
    """Reads what `to_json` wrote, or raises `PuzzleError`."""
    merge: Callable[[Entry, Entry], Entry] = lambda ours, _theirs: ours
    """Combines an entry with one of the same name from elsewhere, so that no work is lost."""


AnyFolder: TypeAlias = Folder[Any]
