"""The records screen shows totals, each game's best results and every unfinished board."""

from datetime import date
from typing import Any

from shapeshadow.protocol import AnyGame, Journey
from shapeshadow.protocol.inputs import Input, Press
from shapeshadow.protocol.standing import FULL_SCORE
from shapeshadow.text import Label, Message, Plural, Sentences, Text, Verbatim
from shapeshadow.text.dates import day_and_month
from shapeshadow.ui.dialog import confirmation
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import figures, icon_button, link_button, unseen

from .. import dailies
from ..opening import levels_for_everyone
from ..results import discard
from ..routes import Route
from ..storage.records import Record, record_key
from ..storage.saves import Save
from .play.labels import level_title, save_title
from .screen import Screen, top_bar

_RULES = Message("Records are kept on this device. Practice is not counted.")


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
                        save_title(game, save),
                        Message("What you did here will go, for good."),
                        "discard-confirmed",
                        Label("verb", "Discard"),
                    )
            case Press({"command": "discard-confirmed"}) if self._to_discard and session.dialog:
                discard(session, *self._to_discard)
                session.dialog, session.outbox.say = None, Message("Discarded.")
                session.outbox.effect("forget-stills")

    def draw(self) -> Markup:
        games = self.session.games.values()
        tried = list(filter(self._has_tried, games))
        untried = [game for game in games if game not in tried and not game.page]
        main = el(
            "main.records",
            el(
                "section.records-top",
                self._totals() or (None if any(map(self._has_won, tried)) else _welcome()),
                link_button(str(Route("calendar")), Message("Calendar"), "calendar"),
            ),
            map(self._card, tried),
            _invitations(untried) if untried else None,
            el("p.note", _RULES),
        )
        return fragment(top_bar(self.title), main)

    def _levels(self, game: AnyGame) -> dict[Text, Record]:
        """Gives the record of each level that has one, under the level's title."""
        records = self.session.store.records(game).levels
        return {
            level_title(game, level, is_relaxed): records[key]
            for level in levels_for_everyone(game)
            for is_relaxed in (False, True)
            if (key := record_key(level, is_relaxed)) in records
        }

    def _unfinished(self, game: AnyGame) -> list[Save]:
        listed = {level.key for level in levels_for_everyone(game)}
        return [it for it in self.session.store.saves(game).unfinished() if it.level in listed]

    def _has_only_practised(self, game: AnyGame) -> bool:
        records = self.session.store.records(game)
        return bool(records.seen and not records.levels and not self._found(game))

    def _found(self, game: AnyGame) -> int:
        """Counts the boards on the game's shelf, which holds those won as practice too."""
        collected = self.session.store.records(game).collected
        return game.journey.number_won(collected) if game.journey else 0

    def _has_won(self, game: AnyGame) -> bool:
        return bool(self._found(game)) or any(it.won for it in self._levels(game).values())

    def _has_tried(self, game: AnyGame) -> bool:
        has_rows = self._found(game) or self._levels(game) or self._unfinished(game)
        return bool(has_rows or self._has_only_practised(game))

    def _totals(self) -> Markup | None:
        store, games = self.session.store, self.session.games.values()
        scored = (game for game in games if game.rules.has_points)
        records = [record for game in scored for record in self._levels(game).values()]
        if not (won := sum(record.won for record in records)):
            return None
        totals = {
            Message("Boards won"): won,
            Message("Levels at 1,000"): sum(record.best == FULL_SCORE for record in records),
            Message("Daily streak"): dailies.streak(store, games, self.session.context.today),
            Message("Longest streak"): dailies.longest_streak(store, games),
        }
        return figures((name, Verbatim(n)) for name, n in totals.items())

    def _card(self, game: AnyGame) -> Markup:
        draw_level = _scored_level if game.rules.has_points else _marked_level
        found = self._found(game)
        rows = [
            *([_shelf(game.journey, found)] if game.journey and found else []),
            *(draw_level(title, record) for title, record in self._levels(game).items()),
            *(_resume(game, save) for save in self._unfinished(game)),
        ]
        has_dailies = self.session.store.records(game).dailies
        return el(
            "section.record",
            el("div.record-top", el("div.cover", game.view.cover()), el("h2", game.title)),
            el("ul", rows) if rows else None,
            el("p.note", Message("No record yet.")) if self._has_only_practised(game) else None,
            el("p.note", self._dailies(game)) if has_dailies else None,
            cls=f"theme-{game.slug}",
        )

    def _dailies(self, game: AnyGame) -> Text:
        store = self.session.store
        streak = dailies.streak(store, [game], self.session.context.today)
        return Sentences(
            Plural(
                "{count} daily board played, {won} won.",
                "{count} daily boards played, {won} won.",
                len(store.records(game).dailies),
                won=len(dailies.wins(store, [game])),
            ),
            Plural("{count} day in a row.", "{count} days in a row.", streak) if streak else None,
        )


def _welcome() -> Markup:
    return el(
        "div.one-column",
        el("h2", Message("Your first win goes here")),
        el("p.note", Message("Best scores, stars and streaks gather as you play.")),
    )


def _invitations(games: list[AnyGame]) -> Markup:
    def link(game: AnyGame) -> Markup:
        cover = el("div.cover", game.view.cover(), cls=f"theme-{game.slug}")
        return el("li", el("a", cover, game.title, href=str(Route(game.slug))))

    heading = el("h2", Message("Still to try"))
    return el("section.one-column", heading, el("ul.untried", map(link, games)))


def _shelf(journey: Journey[Any], found: int) -> Markup:
    details = Message("{found} of {total} found", found=found, total=len(journey.levels))
    caption = _caption(journey.shelf.title, details)
    return el("li", el("a", caption, href=str(Route(journey.shelf.slug))))


def _scored_level(title: Text, record: Record) -> Markup:
    wins = Message("Won: {won} of {played}.", won=record.won, played=record.played)
    streak = Message(
        "In a row: {streak}, and {longest} at best.",
        streak=record.streak,
        longest=record.best_streak,
    )
    details = Sentences(wins, streak if record.best_streak > 1 else None)
    star = (icon("star"), unseen(Message("Full marks"))) if record.best == FULL_SCORE else None
    best = el(
        "p.best-score", star, unseen(Label("record", "Best")), el("span", Verbatim(record.best))
    )
    return el("li", el("div", _caption(title, details)), best if record.best else None)


def _marked_level(title: Text, record: Record) -> Markup:
    details = Message("Correct: {won} of {played}.", won=record.won, played=record.played)
    return el("li", el("div", _caption(title, details)))


def _caption(title: Text, details: Text) -> Markup:
    return fragment(el("strong", title), el("small", details))


def _resume(game: AnyGame, save: Save) -> Markup:
    opened = save.opened and day_and_month(date.fromisoformat(save.opened))
    details = Sentences(
        Plural("{count} step.", "{count} steps.", len(save.actions_in_force())),
        Message("Last open on {date}.", date=opened) if opened else None,
    )
    title = save_title(game, save)
    caption = _caption(Message("Resume: {board}", board=title), details)
    label = Message("Discard {board}", board=title)
    return el(
        "li.unfinished",
        el("a", caption, href=str(Route(game.slug, save.board))),
        icon_button("discard", label, "bin", data_of=game.slug, data_save=save.board),
    )
