"""The home screen has one game in the lead, a tile for each other game, and three doors."""

from typing import Any

from shapeshadow.protocol import AnyGame, Journey
from shapeshadow.protocol.game import Billing
from shapeshadow.protocol.inputs import Input
from shapeshadow.protocol.page import Door
from shapeshadow.text import Label, Message
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Child, Markup, el, fragment
from shapeshadow.ui.widgets import button, link_card, unseen

from ..dailies import dailies_on, streak
from ..opening import waiting_save
from ..routes import HOME, Route
from ..session import Session
from .day_card import daily_link, days_in_a_row, stage_of
from .install import install_button
from .next_up import NextUp, next_up
from .opener import Opener
from .screen import APP_NAME, Screen, StillRequest, records_link, settings_link, top_bar
from .services import PageServices


class HomeScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._opener = Opener(session)

    def still_request(self) -> StillRequest | None:
        if self._opener.is_shown:
            return None
        return {"name": "home", "routes": [HOME], "date": str(self.session.context.today)}

    def handle(self, event: Input) -> None:
        self._opener.handle(event)

    def draw(self) -> Markup:
        (lead,) = self._games("lead")
        up = next_up(self.session, lead)
        main = el(
            "main.home",
            self._class_work(),
            None if up.game is lead else _main_button(up, el("div.cover", up.game.view.cover())),
            self._lead(lead, up),
            el("ul.tiles.featured", map(self._tile, self._games("featured"))),
            el("ul.link-cards.doors.for-little-ones", link_card(*self._door_for_children())),
            el("ul.tiles.others", map(self._tile, self._games("tile"))),
            el("ul.link-cards.doors", (link_card(*door) for door in self.session.entrance.doors)),
        )
        footer = el("footer.home-foot", self._opener.draw(), install_button(), _offline_state())
        bar = top_bar(APP_NAME, records_link(), settings_link(), is_home=True)
        return fragment(bar, main, footer)

    def _games(self, billing: Billing) -> list[AnyGame]:
        return [game for game in self.session.puzzles.values() if game.billing == billing]

    def _class_work(self) -> Markup | None:
        session = self.session
        if not session.may_have_class_work():
            return None
        begun = session.classroom.begun(PageServices(session))
        links = [
            link_card(route, "list", title, note, cls=f"theme-{slug}")
            for route, title, note, slug in begun
        ]
        return el("ul.link-cards.class-work", links) if links else None

    def _lead(self, game: AnyGame, main: NextUp) -> Markup:
        """Of its dailies that are untried, only the first is offered."""
        session, today = self.session, self.session.context.today
        dailies = dailies_on([game], today)
        untried = [it for it in dailies if stage_of(session, it) == "open"]
        links = [
            daily_link(session, dated)
            for dated in dailies
            if dated not in untried[1:] and str(dated.route(today)) != main.route
        ]
        words = el(
            "div.lead-words",
            el("h2", el("a", game.title, href=str(Route(game.slug)))),
            el("p", game.blurb),
            _main_button(main) if main.game is game else None,
            el("div.lead-dailies", links, self._streak()),
        )
        room = el("div.lead-picture", game.view.cover())
        return el("section.lead", room, words, cls=f"theme-{game.slug}")

    def _streak(self) -> Markup | None:
        session = self.session
        days = streak(session.store, session.puzzles.values(), session.context.today)
        link = el("a.daily.streak", icon("flame"), days_in_a_row(days), href="#/calendar")
        return link if days else None

    def _tile(self, game: AnyGame) -> Markup:
        if game.journey:
            return self._journey_tile(game, game.journey)
        dailies = dailies_on([game], self.session.context.today)
        links = (daily_link(self.session, dated) for dated in dailies)
        return _tile_of(game, Route(game.slug), game.view.cover(), links)

    def _journey_tile(self, game: AnyGame, journey: Journey[Any]) -> Markup:
        """It shows the board that it opens. Once all are won, it leads to the shelf."""
        collected, shelf = self.session.store.records(game).collected, Route(journey.shelf.slug)
        waiting = waiting_save(self.session, game)
        board = waiting.board if waiting else journey.next_after(None, collected)
        count = Label(
            "won of all",
            "{won}/{total}",
            won=journey.number_won(collected),
            total=len(journey.levels),
        )
        link = el(
            "a.daily",
            icon("shelf"),
            el("span", unseen(journey.shelf.title, " "), count),
            href=str(shelf),
        )
        route = Route(game.slug) if board else shelf
        return _tile_of(game, route, journey.cover(board, collected), link)

    def _door_for_children(self) -> Door:
        """Of the games with such levels, the last has the friendliest pictures."""
        *_, route = (
            Route(game.slug, level.mode.slug)
            for game in self.session.puzzles.values()
            for level in game.boards.levels
            if level.for_small_children
        )
        note = Message("No reading, and no way to lose")
        return Door(str(route), "smile", Message("For little ones"), note)


def _tile_of(game: AnyGame, route: Route, cover: Markup, links: Child) -> Markup:
    words = el("h2", el("a", game.title, href=str(route))), el("p", game.blurb)
    parts = el("div.cover", cover), el("div.tile-words", words), links
    return el("li.tile", parts, cls=f"theme-{game.slug}")


def _main_button(main: NextUp, cover: Markup | None = None) -> Markup:
    """For any game but the leading one, it stands above the card, with its own game's picture."""
    theme = f"elsewhere theme-{main.game.slug}" if cover else None
    return el("a.button.primary", cover, el("span", main.label), href=main.route, cls=theme)


def _offline_state() -> Markup:
    """The style sheet shows one of these, from what the page knows of its cache."""
    return el(
        "div.offline-state",
        el("p.when-offline-ready", icon("tick"), Message("Ready offline")),
        el("p.when-offline-pending", Message("Getting ready to work offline…")),
        el(
            "p.when-offline-unavailable",
            Message("Not stored for offline use: this address or window does not allow it."),
        ),
        el(
            "p.when-offline-interrupted",
            Message("Not ready offline: a download failed."),
            button("go-offline", Message("Try again"), cls="quiet"),
        ),
    )
