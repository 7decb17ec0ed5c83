"""What the engine's worker imports."""

import codecs

from .classroom.entrance import ENTRANCE
from .puzzles import PUZZLES
from .shell.app import App
from .text.alphabet import lend_sorter  # noqa: F401 - the worker calls it.
from .text.catalogues import LANGUAGES

handle = App(PUZZLES, ENTRANCE, LANGUAGES).handle

# An imported file may be in any of these.
_CODECS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le")


def load_everything() -> None:
    """Imports all that is otherwise left until its first use, because a snapshot holds no files."""
    import heapq  # noqa: F401 - `Counter.most_common` uses it.

    from .ui import qrcodegen  # noqa: F401

    ENTRANCE.enter()
    for codec in _CODECS:
        codecs.lookup(codec)


def rehearse(message: str) -> None:
    """Answers a message in an app that is thrown away, so that a snapshot starts warm."""
    App(PUZZLES, ENTRANCE, LANGUAGES).handle(message)
