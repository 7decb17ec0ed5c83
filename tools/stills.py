"""Screens drawn at build time, so that a first visit has a picture before it has an engine."""

import json
from typing import Any

from shapeshadow.classroom import PAGES
from shapeshadow.games import GAMES
from shapeshadow.shell.app import App
from shapeshadow.shell.storage.store import saves_key
from shapeshadow.ui.markup import Markup, el, fragment

from .messages import route_message


def _first_frame(route: str) -> dict[str, Any]:
    frame: dict[str, Any] = json.loads(App(GAMES, PAGES).handle(route_message(route)))
    return frame


def home() -> str:
    return str(_first_frame("#/")["markup"])


def first_boards() -> str:
    """Each default board, for a player who has no save of that game."""
    frames = {game: _first_frame(f"#/{game.slug}") for game in GAMES if game.default_board}
    return fragment(
        el(
            "template",
            Markup(frame["markup"]),
            data_routes=" ".join(frame["still"]["routes"]),
            data_unless_stored=saves_key(game),
        )
        for game, frame in frames.items()
    )
