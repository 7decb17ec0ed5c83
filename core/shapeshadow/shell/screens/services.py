"""Gives a page the services that `protocol/page.py` describes."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, Collected, Look, Studies, Study
from shapeshadow.protocol.page import Entry, Folder
from shapeshadow.text import Text
from shapeshadow.text.regions import PAPER_SIZES, Locale, PaperSize, usual_paper
from shapeshadow.ui.dialog import Dialog

from ..looks import choose_look
from ..results import studied
from ..session import Session
from .sharing import share_dialog


class PageServices:
    def __init__(self, session: Session) -> None:
        self._session, self._store = session, session.store

    @property
    def rng(self) -> Rng:
        return self._session.context.rng

    @property
    def today(self) -> date:
        return self._session.context.today

    @property
    def region(self) -> str:
        return self._session.context.region

    @property
    def locale(self) -> Locale:
        return self._session.context.locale

    @property
    def site(self) -> str:
        return self._session.context.site

    @property
    def look(self) -> Look:
        return self._store.settings().look

    def choose_look(self, look: Look) -> None:
        choose_look(self._session, look)

    @property
    def paper(self) -> PaperSize:
        paper = self._store.settings().paper or usual_paper(self.region)
        return paper if paper in PAPER_SIZES else "a4"

    def choose_paper(self, paper: PaperSize) -> None:
        self._store.put_settings(replace(self._store.settings(), paper=paper))

    def studies(self, game: AnyGame) -> Studies:
        return self._store.records(game).every_study

    def keep_study(self, game: AnyGame, key: str, study: Study) -> None:
        self._store.put_records(game, self._store.records(game).with_studies({key: study}))

    def record_answer(self, game: AnyGame, state: object) -> None:
        records = studied(self._store.records(game), game, state, self.today)
        level, standing = game.boards.level_of(state), game.rules.standing(state)
        self._store.put_records(game, records.with_result(level.key, standing))

    def collected(self, game: str) -> Collected:
        return self._store.records(self._session.puzzles[game]).collected

    @property
    def is_saving(self) -> bool:
        return self._session.context.storage == "working"

    def entry(self, folder: Folder[Entry], name: str) -> Entry | None:
        return self._store.get(folder, name)

    def entries(self, folder: Folder[Entry], prefix: str = "") -> Mapping[str, Entry]:
        return self._store.every(folder, prefix)

    def keep(self, folder: Folder[Entry], name: str, entry: Entry | None) -> None:
        self._store.put(folder, name, entry)

    def ask(self, dialog: Dialog) -> None:
        self._session.dialog = dialog

    def share(self, title: Text, lines: list[Text], route: str) -> None:
        self._session.dialog = share_dialog(title, lines, self.site + route)

    def save_file(self, name: str, text: str) -> None:
        self._session.outbox.effect("save", name=name, text=text)

    def go(self, route: str) -> None:
        self._session.outbox.effect("go", route=route)
