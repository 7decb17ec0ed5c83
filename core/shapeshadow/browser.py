"""What the engine worker imports. Everything is loaded here, because a snapshot holds no files."""

from gettext import GNUTranslations
from io import BytesIO

from .classroom import SHELF
from .games import GAMES
from .shell.app import App
from .text import Language
from .text.catalogues import COMPILED

_LANGUAGES = [Language(code, GNUTranslations(BytesIO(mo))) for code, mo in COMPILED.items()]

handle = App(GAMES, SHELF, _LANGUAGES).handle
