"""Shape & Shadow: small spatial puzzles. The names below are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api.dealing import deal, worksheet
    from .api.describing import Description, views, views_svg
    from .api.folding import Folded, fold
    from .api.solving import Solution, solve
    from .kit.errors import PuzzleError

__version__ = "1.7.1"
__all__ = [
    "Description",
    "Folded",
    "PuzzleError",
    "Solution",
    "deal",
    "fold",
    "solve",
    "views",
    "views_svg",
    "worksheet",
]

# These are searched in order for a name when it is first used, so `solve` never waits for a game.
_MODULES = (".kit.errors", ".api.solving", ".api.folding", ".api.describing", ".api.dealing")


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(it, __name__) for it in _MODULES)
    globals()[name] = found = next(getattr(it, name) for it in modules if hasattr(it, name))
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
