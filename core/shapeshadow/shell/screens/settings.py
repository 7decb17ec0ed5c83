"""The settings screen, which is also where data goes out, comes in and is erased."""

import json
from dataclasses import replace

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.inputs import Edit, Input, Press, Upload
from shapeshadow.kit.words import counted, sentences
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, choices, switch

from ..storage.saves import MOST_SAVES
from ..storage.settings import THEMES
from ..transfer import LARGEST_FILE, export_file, import_file
from .dialogs import erase_dialog
from .screen import Screen, top_bar


class SettingsScreen(Screen):
    title = "Settings"
    _done = ""
    _problem = ""

    def handle(self, event: Input) -> None:
        session, store = self.session, self.session.store
        self._done = self._problem = ""
        match event:
            case Edit("theme", theme) if theme in THEMES:
                store.put_settings(replace(store.settings(), theme=theme))
            case Edit("lone-shift", value):
                store.put_settings(replace(store.settings(), lone_shift=bool(value)))
            case Edit("shortcuts", value):
                store.put_settings(replace(store.settings(), shortcuts=bool(value)))
            case Upload(content):
                self._import(content)
                session.reply.focus = "#outcome"  # On a phone it lies below the fold.
            case Press({"command": "export"}):
                self._download("shapeshadow", export_file(store, session.games))
            case Press({"command": "export-aside"}):
                self._download("shapeshadow-set-aside", json.dumps(store.set_aside(), indent=2))
            case Press({"command": "erase"}):
                session.dialog = erase_dialog()
            case Press({"command": "erase-confirmed"}):
                store.erase()
                session.dialog = None
                self._changed_everything("Your data is erased.")
        session.reply.say = self._done

    def _import(self, content: bytes) -> None:
        try:
            left_out = import_file(self.session.store, self.session.games, content)
        except PuzzleError as error:
            self._problem = f"That file was not imported, and nothing has changed. {error}"
        else:
            no_room = (
                f"Each game keeps {MOST_SAVES} boards, so there was no room for "
                f"{counted(left_out, 'board')} in progress."
            )
            merged = "Imported, and merged with what was here."
            self._changed_everything(sentences(merged, no_room if left_out else ""))

    def _changed_everything(self, message: str) -> None:
        self.session.reply.effect("forget-stills")
        self._done = message

    def _download(self, stem: str, text: str) -> None:
        name = f"{stem}-{self.session.today}.json"
        self.session.reply.effect("download", name=name, text=text)
        self._done = f"Exported as {name}."

    def draw(self) -> Markup:
        settings = self.session.store.settings()
        look = el(
            "section.panel", el("h2", "Look"), choices("theme", "Theme", THEMES, settings.theme)
        )
        keyboard = el(
            "section.panel",
            el("h2", "Keyboard"),
            switch(
                "lone-shift",
                "Shift on its own plays",
                "Turn this off if five presses open Sticky Keys.",
                settings.lone_shift,
            ),
            switch(
                "shortcuts",
                "Single-key shortcuts",
                "Letters and digits. Arrows, Tab, Enter and Space always work.",
                settings.shortcuts,
            ),
        )
        return fragment(top_bar(self.title), el("main.prose", look, keyboard, self._data_panel()))

    def _data_panel(self) -> Markup:
        picker = el("input.unseen", type="file", accept=".json,.txt", data_limit=LARGEST_FILE)
        has_aside = bool(self.session.store.set_aside())
        return el(
            "section.panel",
            el("h2", "Your data"),
            el(
                "p",
                "Boards, records and settings stay on this device. Export them as one file to keep "
                "a copy or to move them. Import merges, and never lowers a record.",
            ),
            el(
                "div.button-row",
                button("export", "Export", "share"),
                el("label.button", icon("download"), el("span", "Import"), picker),
                button("export-aside", "Export unreadable data") if has_aside else None,
                button("erase", "Erase my data", cls="danger"),
            ),
            el(
                "div",
                alert(self._problem),
                self._done and el("p.done", self._done),
                id="outcome",
                tabindex=-1,
            ),
        )
