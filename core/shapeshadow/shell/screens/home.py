"""The home screen: every game, what is in progress, and the shelf of pages."""

from shapeshadow.protocol import AnyGame, AnyPage
from shapeshadow.text import Label, Message
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button

from ..dailies import days_won
from ..routes import DAILY, HOME, Route
from .install import install_button
from .screen import APP_NAME, Screen, Still, top_bar

_TAGLINE = Message("Small puzzles for seeing in space. No account, no adverts, no clock.")
_RECORDS, _SETTINGS = Message("Records"), Message("Settings")


class HomeScreen(Screen):
    def still(self) -> Still:
        return {"name": "home", "routes": [HOME], "date": self.session.context.today}

    def draw(self) -> Markup:
        tools = (
            link_button("#/records", _RECORDS, "records", cls="icon-only", title=_RECORDS),
            link_button("#/settings", _SETTINGS, "settings", cls="icon-only", title=_SETTINGS),
        )
        main = el(
            "main.home",
            el("div.home-top", el("p.tagline", _TAGLINE), _offline_state()),
            el("ul.game-cards", map(self._card, self.session.games.values())),
            el("h2", self.session.shelf.title),
            el("ul.link-cards", map(page_link, self.session.shelf.pages)),
        )
        licences = link_button("licences.txt", Message("Licences"), cls="quiet")
        footer = el("footer.home-foot", install_button(), licences)
        return fragment(top_bar(APP_NAME, *tools, is_home=True), main, footer)

    def _card(self, game: AnyGame) -> Markup:
        is_waiting = bool(self.session.store.saves(game).in_progress())
        waiting = el("span.chip", Message("In progress")) if is_waiting else None
        return el(
            "li.game-card",
            el("div.cover", game.view.cover()),
            el("h2", el("a", game.title, href=str(Route(game.slug)))),
            el("p", game.blurb),
            el("div.card-foot", waiting, self._daily_link(game)),
            cls=f"theme-{game.slug}",
        )

    def _daily_link(self, game: AnyGame) -> Markup:
        records, today = self.session.store.records(game), self.session.context.today
        if today in days_won(game, records):
            symbol, label = "tick", Message("Daily {game}, won", game=game.title)
        elif records.has_played_daily(today):
            symbol, label = "dash", Message("Daily {game}, played but no tick", game=game.title)
        else:
            symbol, label = "calendar", Message("Daily {game}", game=game.title)
        route = str(Route(game.slug, DAILY))
        name = Label("a daily board", "Daily")
        return link_button(route, name, symbol, cls="quiet", aria_label=label, title=label)


def page_link(page: AnyPage) -> Markup:
    text = el("span", el("strong", page.title), el("small", page.blurb))
    return el("li", el("a", icon(page.symbol), text, href=str(Route(page.slug))))


def _offline_state() -> Markup:
    """The style sheet shows one of these, from what the page knows of its cache."""
    return el(
        "div.offline-state",
        el("p.when-offline-ready", icon("tick"), Message("Ready offline")),
        el("p.when-offline-pending", Message("Getting ready to work offline…")),
        el(
            "p.when-offline-unavailable",
            Message("Offline play is not available in this browser window."),
        ),
        el(
            "p.when-offline-interrupted",
            Message("Not ready offline: a download failed."),
            button("go-offline", Message("Try again"), cls="quiet"),
        ),
    )
