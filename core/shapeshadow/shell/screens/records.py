"""The records screen, which also lists every unfinished board."""

from shapeshadow.protocol import AnyGame
from shapeshadow.protocol.inputs import Input, Press
from shapeshadow.text import Label, Message, Plural, Sentences, Text, Verbatim
from shapeshadow.ui.dialog import confirmation
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import figures, icon_button

from .. import dailies
from ..results import discard
from ..routes import Route
from ..storage.records import Record
from ..storage.saves import Save
from .screen import Screen, top_bar

_FIGURES = (
    Label("record", "Played"),
    Label("record", "Won"),
    Label("record", "Best"),
    Label("record", "Streak"),
    Label("record", "Longest"),
)
_RULES = Message(
    "Kept on this device. A streak is wins in a row, and practice is not counted. A daily earns "
    "its tick, and extends the daily streak, only when you win it."
)


class RecordsScreen(Screen):
    title: Text = Message("Records")
    _to_discard: tuple[AnyGame, Save] | None = None

    def handle(self, event: Input) -> None:
        session = self.session
        match event:
            case Press({"command": "discard", "of": slug, "save": board}) if slug in session.games:
                game = session.games[slug]
                if save := session.store.saves(game).find(board):
                    self._to_discard = game, save
                    session.dialog = confirmation(
                        Message("Discard this board?"),
                        Message("Your moves on {board} will go, for good.", board=board),
                        "discard-confirmed",
                        Label("verb", "Discard"),
                    )
            case Press({"command": "discard-confirmed"}) if self._to_discard and session.dialog:
                discard(session, *self._to_discard)
                session.dialog, session.outbox.say = None, Message("The board is discarded.")
                session.outbox.effect("forget-stills")

    def draw(self) -> Markup:
        sections = map(self._section, self.session.games.values())
        return fragment(top_bar(self.title), el("main.prose", el("p", _RULES), sections))

    def _section(self, game: AnyGame) -> Markup:
        records = self.session.store.records(game)
        levels = [
            _level(game.boards.level_title(level), records.of(level.key))
            for level in game.boards.levels
            if level.key in records.levels
        ]
        unfinished = [
            _unfinished(game, save) for save in self.session.store.saves(game).unfinished()
        ]
        return el(
            "section.panel.record",
            el("h2", game.title),
            levels or el("p", Message("No result on record yet.")),
            el("p", self._dailies(game)) if records.dailies else None,
            el("ul.unfinished", unfinished) if unfinished else None,
            cls=f"theme-{game.slug}",
        )

    def _dailies(self, game: AnyGame) -> Text:
        records = self.session.store.records(game)
        streak = dailies.streak(game, records, self.session.context.today)
        return Sentences(
            Plural(
                "{count} daily board played, {won} won.",
                "{count} daily boards played, {won} won.",
                len(records.dailies),
                won=len(dailies.days_won(game, records)),
            ),
            Plural("{count} day in a row.", "{count} days in a row.", streak),
        )


def _level(title: Text, record: Record) -> Markup:
    return el(
        "div.level-record",
        el("h3", title),
        figures(zip(_FIGURES, map(Verbatim, record), strict=True)),
    )


def _unfinished(game: AnyGame, save: Save) -> Markup:
    level = game.boards.level_with_key(save.level) or game.boards.levels[0]
    if save.daily:
        name = Message("Resume the daily of {date}", date=save.daily)
    else:
        name = Message("Resume: {level}", level=game.boards.level_title(level))
    details = Sentences(
        Plural("{count} step.", "{count} steps.", len(save.actions_in_force())),
        Message("Last open on {date}.", date=save.opened) if save.opened else None,
    )
    summary = (el("strong", name), el("small", details), el("code", save.board))
    label = Message("Discard {board}", board=save.board)
    return el(
        "li",
        el("a", summary, href=str(Route(game.slug, save.board))),
        icon_button("discard", label, "bin", data_of=game.slug, data_save=save.board),
    )
