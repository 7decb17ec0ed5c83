"""The settings screen shows the player's choices, above the panel for their data."""

from dataclasses import replace
from typing import Any

from shapeshadow.protocol import Look
from shapeshadow.protocol.inputs import Edit, Input
from shapeshadow.text import Label, Message, Text, Verbatim, speaking
from shapeshadow.ui.fields import choices, menu, switch
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import icon_link, link_button

from ..looks import choose_look
from ..session import Session
from ..storage.settings import Theme
from .data_screen import DataScreen
from .screen import records_link, top_bar

_THEMES: dict[Theme, Text] = {
    "auto": Label("theme", "Automatic"),
    "light": Label("theme", "Light"),
    "dark": Label("theme", "Dark"),
}
_AUTOMATIC: Text = Message("As in the browser")
_OWN_NAME = Label("write your language’s own name", "English")
_MODEL_MADE = Message("The translations were made by a language model, and may have mistakes.")


class SettingsScreen(DataScreen):
    title: Text = Message("Settings")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._page_left = session.page_left

    def leave(self) -> None:
        """The page that opened Settings may take up where it was."""
        super().leave()
        self.session.page_left = self._page_left

    def handle(self, event: Input) -> None:
        store = self.session.store
        match event:
            case Edit("theme", theme) if theme in _THEMES:
                store.put_settings(replace(store.settings(), theme=theme))
            case Edit("language", code) if not code or code in self.session.languages:
                store.put_settings(replace(store.settings(), language=code))
            case Edit("layout", slug):
                choose_look(self.session, Look(layout_slug=slug))
            case Edit("style", slug):
                choose_look(self.session, Look(style_slug=slug))
            case Edit("lone-shift" | "shortcuts" | "relaxed" | "sound" as name, value):
                change: dict[str, Any] = {name.replace("-", "_"): bool(value)}
                store.put_settings(replace(store.settings(), **change))
            case _:
                super().handle(event)

    def _language_panel(self) -> Markup:
        session, names = self.session, {"": _AUTOMATIC}
        for code, language in session.languages.items():
            with speaking(language):
                names[code] = Verbatim(str(_OWN_NAME))
        field = menu("language", Message("Language"), names, session.store.settings().language)
        return el("section.panel", field, el("p.note", _MODEL_MADE))

    def draw(self) -> Markup:
        settings = self.session.store.settings()
        play = el(
            "section.panel",
            el("h2", Label("heading in Settings", "Play")),
            switch(
                "relaxed",
                Message("Relaxed play"),
                Message(
                    "New boards that would have a move limit have undo instead, and records of "
                    "their own. The other games and modes do not change."
                ),
                settings.relaxed,
            ),
            switch(
                "sound",
                Message("Sound"),
                Message("A few soft notes for each move."),
                settings.sound,
            ),
        )
        look = el(
            "section.panel",
            el("h2", Label("appearance", "Look")),
            choices("theme", Message("Theme"), _THEMES, settings.theme),
            self.session.classroom.layout_fields(*settings.look),
        )
        keyboard = el(
            "section.panel",
            el("h2", Message("Keyboard")),
            switch(
                "lone-shift",
                Message("Shift on its own plays"),
                Message("Turn this off if five presses open Sticky Keys."),
                settings.lone_shift,
            ),
            switch(
                "shortcuts",
                Message("Single-key shortcuts"),
                Message("Letters and digits. Arrows, Tab, Enter and Space always work."),
                settings.shortcuts,
            ),
        )
        back = icon_link(self.session.route_left, Label("to the screen before", "Back"), "back")
        licences = link_button("licences.txt", Message("Licences"), cls="quiet")
        panels = self._language_panel(), play, look, keyboard, self.data_panel()
        return fragment(
            top_bar(self.title, records_link(), back=back), el("main.prose", panels, licences)
        )
