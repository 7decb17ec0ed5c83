"""In this part of Settings the player exports, imports and erases their data."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Progress
from shapeshadow.protocol.inputs import File, Input, Press, Upload
from shapeshadow.protocol.page import AnyFolder
from shapeshadow.text import Label, Message, Plural, Sentences, Text
from shapeshadow.ui.dialog import Dialog, confirmation
from shapeshadow.ui.fields import file_button, text_field
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, submit_button

from ..session import Session
from ..storage.mirror import PAGES
from ..transfer.exporting import export_file
from ..transfer.importing import LARGEST_FILE, import_file
from ..transfer.merging import Tally
from .in_app import in_app_export_dialog
from .install import install_button
from .screen import Screen

_IMPORT = Label("verb", "Import")
_ABOUT = Message(
    "Boards, records, settings, question sets, results and homework stay on this device. Export "
    "them as one file to keep a copy or to move them. Import merges, and never lowers a best score."
)
_MAY_BE_EVICTED = Message(
    "This browser may clear your data when it is short of room, and Safari does so after seven "
    "days without a visit. Install the app, or export a copy now and then."
)
_ONLY_THIS_TAB = Message("What is stored could not be read, so this export may lack some of it.")


class DataScreen(Screen):
    """Does the work on the data. `SettingsScreen` extends it, and draws the whole screen."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._work: Iterator[Progress] = iter(())
        self._progress: Progress | None = None
        self._outcome: Markup | None = None
        self._file_name = ""

    def handle(self, event: Input) -> None:
        session = self.session
        match event:
            case Press({"command": "paste"}):
                session.dialog = _paste_dialog()
            case Press({"command": "other-ways"}):
                session.dialog = _file_dialog()
            case Upload(files):
                session.dialog = None
                self._start(self._import(files))
            case Press({"command": "export"}):
                self._start(self._export())
            case Press({"command": "export-aside"}):
                self._hand_over(
                    "shapeshadow-set-aside", json.dumps(session.store.unreadable(), indent=2)
                )
            case Press({"command": "erase"}):
                session.dialog = confirmation(
                    Message("Erase your data?"),
                    Message(
                        "Every board, record and setting on this device will go, for good. So will "
                        "the shelf of sculptures, all question sets, tables of results, homework "
                        "and test answers, and the solids on the workbench."
                    ),
                    "erase-confirmed",
                    Message("Erase everything"),
                )
            case Press({"command": "erase-confirmed"}) if session.dialog:
                self._work, self._progress, session.dialog = iter(()), None, None
                self._start(self._erase())

    def hear(self, what: str) -> None:
        session = self.session
        match what:
            case "file-saved":
                session.dialog = None
                other_ways = button("other-ways", Message("No file?"), cls="quiet")
                self._succeed(Message("Exported as {name}.", name=self._file_name), other_ways)
            case "file-sent":
                session.dialog = None
                self._succeed(Message("Your file was sent."))
            case "file-waiting":
                session.dialog = _file_dialog()
            case "file-in-app":
                session.dialog = in_app_export_dialog()

    def progress(self) -> Progress | None:
        return self._progress

    def advance(self) -> None:
        self._progress = next(self._work, None)

    def leave(self) -> None:
        if self._progress:
            self.session.notices.post(
                Message("You left Settings before it had finished with your file.")
            )

    def data_panel(self) -> Markup:
        session = self.session
        picker = file_button(_IMPORT, accept=".json,.txt", data_limit=LARGEST_FILE)
        has_set_aside = bool(session.store.unreadable())
        is_at_risk = not session.context.is_storage_persistent
        return el(
            "section.panel",
            el("h2", Message("Your data")),
            el("p", _ABOUT),
            el("p.note", _MAY_BE_EVICTED) if is_at_risk else None,
            el(
                "div.button-row",
                button("export", Label("verb", "Export"), "share"),
                picker,
                button("paste", Message("Import from text")),
                install_button() if is_at_risk else None,
                button("export-aside", Message("Export unreadable data"))
                if has_set_aside
                else None,
                button("erase", Message("Erase my data"), cls="danger"),
            ),
            el("div", self._outcome, id="outcome", tabindex=-1),
        )

    def _start(self, work: Iterator[Progress]) -> None:
        self._work, self._outcome = chain(self._work, work), None
        self.advance()

    def _export(self) -> Iterator[Progress]:
        text = yield from export_file(self.session)
        if self.session.context.storage in {"unread", "newer"}:
            self.session.notices.post(_ONLY_THIS_TAB)
        self._hand_over("shapeshadow", text)

    def _erase(self) -> Iterator[Progress]:
        session, erasing = self.session, Progress(Message("Erasing…"), 0, 1)
        session.store.mirror.ask_for([PAGES])
        yield erasing
        session.store.erase()
        session.outbox.effect("clear-local-storage")
        yield erasing
        if session.context.storage == "working":
            self._succeed(Message("Your data is erased."))
        else:
            self._outcome = alert(Message("This browser’s storage could not be erased."))

    def _hand_over(self, stem: str, text: str) -> None:
        self._file_name = f"{stem}-{self.session.context.today}.json"
        self.session.outbox.effect("file", name=self._file_name, text=text)

    def _import(self, files: Sequence[File]) -> Iterator[Progress]:
        session = self.session
        try:
            if sum(bool(file.name) for file in files) > 1:
                raise PuzzleError(Message("Import one file at a time."))
            tally = yield from import_file(session, files[0].content)
        except PuzzleError as error:
            refusal = Message("That file was not imported, and nothing has changed.")
            self._outcome = alert(Sentences(refusal, error.cause))
        else:
            session.outbox.effect("forget-stills")
            self._succeed(_what_was_merged(tally, session.classroom.folders))
        session.outbox.focus = "#outcome"  # On a phone it lies below the fold.

    def _succeed(self, news: Text, more: Markup | None = None) -> None:
        self._outcome, self.session.outbox.say = fragment(el("p.done", news), more), news


def _file_dialog() -> Dialog:
    """The share sheet opens only from a press, and may have no way to save."""
    send = button("send-file", Message("Send…"), "share", cls="primary when-can-share")
    download = button("download-file", Label("verb", "Download"), "download")
    copy = button("copy-file", Message("Copy as text"))
    return Dialog(Message("Your file is ready"), el("div.button-row", send, download, copy))


def _paste_dialog() -> Dialog:
    label, note = Message("Paste your data here"), Message("From Export, then Copy as text")
    field = text_field("pasted", label, "", note, data_limit=LARGEST_FILE, autofocus=True)
    take = submit_button("import-text", _IMPORT, cls="primary")
    return Dialog(_IMPORT, el("form.one-column", field, el("div.button-row", take)))


def _what_was_merged(tally: Tally, folders: Iterable[AnyFolder]) -> Text:
    added = Plural(
        "{count} unfinished board was added.", "{count} unfinished boards were added.", tally.added
    )
    replaced = Plural(
        "{count} board was further on in the file, so that copy is kept.",
        "{count} boards were further on in the file, so those copies are kept.",
        tally.replaced_ours,
    )
    kept = Plural(
        "{count} board is at least as far on here, so it stays as it is.",
        "{count} boards are at least as far on here, so they stay as they are.",
        tally.kept_ours,
    )
    news = (line for line in (added, replaced, kept) if line.values["count"])
    entries = (it.news(n) for it in folders if it.news and (n := len(tally.changed[it.section])))
    if not any(tally.changed.values()):
        return Sentences(Message("Imported. It changed nothing here."), *news)
    return Sentences(Message("Imported, and merged with what was here."), *news, *entries)
