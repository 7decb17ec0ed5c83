"""What the engine worker imports. Everything is loaded here, because a snapshot holds no files."""

from gettext import GNUTranslations
from importlib.resources import files

from .classroom import SHELF
from .games import GAMES
from .shell.app import App
from .text import Language


def _languages() -> list[Language]:
    """The catalogues that the build compiled into the wheel."""
    languages = []
    for file in files("shapeshadow").iterdir():
        if file.name.endswith(".mo"):
            with file.open("rb") as stream:
                languages.append(Language(file.name.removesuffix(".mo"), GNUTranslations(stream)))
    return languages


handle = App(GAMES, SHELF, _languages()).handle
