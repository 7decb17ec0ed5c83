"""What the engine worker imports. Everything is loaded here, so a snapshot holds it all."""

from .classroom import PAGES
from .games import GAMES
from .shell.app import App

handle = App(GAMES, PAGES).handle
