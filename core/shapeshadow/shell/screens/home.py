"""The home screen: every game, what is in progress, and the classroom pages."""

from typing import Any

from shapeshadow.game import AnyGame, Page
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button, unseen

from ..routes import DAILY, HOME, Route
from .screen import APP_NAME, Screen, Still, top_bar

_TAGLINE = "Small puzzles for seeing in space. No account, no adverts, no clock."


class HomeScreen(Screen):
    def still(self) -> Still:
        return {"name": "home", "routes": ["", "#", HOME]}

    def draw(self) -> Markup:
        games = self.session.games.values()
        pages = self.session.pages.values()
        tools = (
            link_button("#/records", "Records", "records", cls="icon-only", title="Records"),
            link_button("#/settings", "Settings", "settings", cls="icon-only", title="Settings"),
        )
        main = el(
            "main.home",
            el("div.home-top", el("p.tagline", _TAGLINE), _offline_state()),
            el("ul.game-cards", map(self._card, games)),
            el("h2", "Learn and teach three views"),
            el("ul.link-cards", map(page_link, pages)),
        )
        return fragment(top_bar(APP_NAME, *tools, is_home=True), main, _footer())

    def _card(self, game: AnyGame) -> Markup:
        store = self.session.store
        daily_done = self.session.today in store.records(game).dailies
        daily = el(
            "a.button.quiet",
            icon("tick" if daily_done else "calendar"),
            el("span", "Daily", unseen(f" {game.title}{', done' if daily_done else ''}")),
            href=str(Route(game.slug, DAILY)),
        )
        waiting = store.saves(game).in_progress()
        return el(
            "li.game-card",
            el("div.cover", game.picture()),
            el("h2", el("a", game.title, href=str(Route(game.slug)))),
            el("p", game.blurb),
            el("div.card-foot", el("span.chip", "In progress") if waiting else None, daily),
            cls=f"theme-{game.slug}",
        )


def page_link(page: Page[Any]) -> Markup:
    text = el("span", el("strong", page.title), el("small", page.blurb))
    return el("li", el("a", icon(page.symbol), text, href=str(Route(page.slug))))


def _offline_state() -> Markup:
    """The style sheet shows one of these, from what the page knows of its cache."""
    return el(
        "div.offline-state",
        el("p.when-offline-ready", icon("tick"), "Ready offline"),
        el("p.when-offline-pending", "Getting ready to work offline…"),
        el("p.when-offline-unavailable", "Offline play is not available in this browser window."),
    )


def _footer() -> Markup:
    return el(
        "footer.home-foot",
        button("install", "Install", "download", cls="unless-installed"),
        link_button("licences.txt", "Licences", cls="quiet"),
    )
