"""What the build draws into the page, so that a first visit has a picture before an engine."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from shapeshadow.classroom.entrance import ENTRANCE
from shapeshadow.puzzles import PUZZLES
from shapeshadow.shell.app import App
from shapeshadow.shell.routes import HOME
from shapeshadow.shell.screens.screen import APP_NAME
from shapeshadow.text import ENGLISH, Language, Message, speaking
from shapeshadow.ui.markup import Markup, el, fragment

from .messages import route_message

_DESCRIPTION = Message(
    "Small spatial puzzles that work offline. "
    "Learn to read a solid from its front, side and top views."
)
_NO_SCRIPT = Message("These puzzles need JavaScript. It is switched off, or did not download.")


def page_parts(translations: Sequence[Language]) -> dict[str, str]:
    """Gives the values for the placeholders in `index.html` and the manifest."""
    languages = [ENGLISH, *translations]
    return {
        "title": fragment(APP_NAME),
        "description": fragment(_DESCRIPTION),
        "json_title": json.dumps(str(APP_NAME)),
        "json_description": json.dumps(str(_DESCRIPTION)),
        "no_script": el("aside.trouble.no-script", map(_no_script, languages)),
        "home": _first_frame(HOME, ENGLISH)["markup"],
        "first_screens": first_screens(ENGLISH),
    }


def first_screens(language: Language) -> Markup:
    """Those in English are part of the page. Each other language has a file of its own."""
    return fragment(_first_screens(language))


def _no_script(language: Language) -> Markup:
    """With no script, the page cannot choose a language, so it shows them all."""
    with speaking(language):
        retry = el("a.button", Message("Retry"), href="./", lang=language.code)
        return fragment(el("p", _NO_SCRIPT, lang=language.code), retry)


def _first_screens(language: Language) -> Iterator[Markup]:
    if language is not ENGLISH:
        yield _template(HOME, language)
    for game in PUZZLES:
        if game.boards.first_id:  # For a player who has no save of that game.
            yield _template(f"#/{game.slug}", language, unless_opened=game.slug)


def _template(route: str, language: Language, unless_opened: str | None = None) -> Markup:
    frame = _first_frame(route, language)
    return el(
        "template",
        Markup(frame["markup"]),
        lang=language.code,
        data_title=frame["title"],
        data_routes=" ".join(frame["still"]["routes"]),
        data_unless_opened=unless_opened,
    )


def _first_frame(route: str, language: Language) -> dict[str, Any]:
    app = App(PUZZLES, ENTRANCE, [language])
    frame: dict[str, Any] = json.loads(app.handle(route_message(route, language.code)))
    return frame
