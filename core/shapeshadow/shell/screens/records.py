"""The records screen."""

from shapeshadow.game import AnyGame
from shapeshadow.kit.words import counted
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import link_button

from ..routes import Route
from ..storage.records import Record
from ..storage.saves import Save
from .labels import level_label
from .screen import Screen, top_bar

_COLUMNS = ("Level", "Played", "Won", "Best", "Streak", "Longest")


class RecordsScreen(Screen):
    title = "Records"

    def draw(self) -> Markup:
        note = el("p", "Kept on this device. A streak is wins in a row. Practice is not counted.")
        sections = map(self._section, self.session.games.values())
        return fragment(top_bar(self.title), el("main.prose", note, sections))

    def _section(self, game: AnyGame) -> Markup:
        records = self.session.store.records(game)
        labels = {level.key: level_label(game, level) for level in game.levels}
        rows = [_row(labels[key], records.of(key)) for key in labels if key in records.levels]
        head = el("thead", el("tr", (el("th", name, scope="col") for name in _COLUMNS)))
        dailies = (
            f"{counted(len(records.dailies), 'daily board')} played, "
            f"{counted(records.daily_streak(self.session.today), 'day')} in a row."
        )
        waiting = [
            link_button(str(Route(game.slug, save.board)), _resume_label(save, labels[save.level]))
            for save in self.session.store.saves(game).in_progress()
        ]
        return el(
            "section.panel.record",
            el("h2", game.title),
            el("table", head, el("tbody", rows)) if rows else el("p", "No result on record yet."),
            el("p", dailies) if records.dailies else None,
            el("div.button-row", waiting) if waiting else None,
            cls=f"theme-{game.slug}",
        )


def _resume_label(save: Save, level: str) -> str:
    name = f"daily of {save.daily}" if save.daily else level
    return f"Resume {name} ({counted(len(save.actions_in_force()), 'step')})"


def _row(label: str, record: Record) -> Markup:
    figures = zip(_COLUMNS[1:], vars(record).values(), strict=True)
    cells = (el("td", f"{figure:,}", data_label=name) for name, figure in figures)
    return el("tr", el("th", label, scope="row"), cells)
