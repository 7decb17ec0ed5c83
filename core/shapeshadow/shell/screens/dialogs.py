"""What goes in the page's one modal dialog."""

from collections.abc import Iterable
from typing import Any

from shapeshadow.game import Level, Page
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Child, Markup, el, fragment
from shapeshadow.ui.widgets import button, icon_button, link_button

from ..routes import DAILY, Route
from ..run import Run
from ..storage.settings import Settings
from .guide import keyboard_guide
from .home import page_link


def _dialog(title: str, *body: Child) -> Markup:
    heading = el("h2", title, id="dialog-title")
    return fragment(el("div.dialog-top", heading, icon_button("close", "Close", "close")), *body)


def help_dialog(run: Run, settings: Settings, lesson: Page[Any] | None) -> Markup:
    return _dialog(
        "How to play",
        el("div.cover", run.game.picture(), cls=f"theme-{run.game.slug}"),
        (el("p", paragraph) for paragraph in run.game.how_to_play),
        link_button(str(Route(lesson.slug)), lesson.title, lesson.symbol) if lesson else None,
        el("h3", "Keyboard"),
        keyboard_guide(run, settings),
    )


def levels_dialog(run: Run, pages: Iterable[Page[Any]]) -> Markup:
    game = run.game

    def option(level: Level) -> Markup:
        return el(
            "button.level",
            el("strong", level.name.capitalize()),
            el("small", level.note),
            type="button",
            data_command="level",
            data_level=level.key,
            aria_current=(level == run.level and not run.daily) or None,
        )

    def group(mode: str) -> Markup:
        options = (option(level) for level in game.levels if level.mode == mode)
        heading = el("h3", mode.capitalize()) if len(game.modes) > 1 else None
        return fragment(heading, el("div.levels", options, role="group", aria_label=mode))

    daily = el(
        "button",
        icon("calendar"),
        el("span", el("strong", "Today’s daily board"), el("small", "The same for everyone")),
        type="button",
        data_command=DAILY,
    )
    more = el(
        "ul.link-cards",
        el("li", daily),
        map(page_link, (p for p in pages if p.game == game.slug and not p.is_lesson)),
    )
    return _dialog("Choose a board", map(group, game.modes), more)


def share_dialog(text: str, link: str, outcome: str = "") -> Markup:
    return _dialog(
        "Share this board",
        el("p.share-text", f"{text}\n{link}"),
        el(
            "div.button-row",
            button("copy", "Copy", cls="primary"),
            button("copy-link", "Copy link only"),
            button("send", "Send…", "share", cls="when-can-share"),
        ),
        el("p.done", outcome) if outcome else None,
    )


def erase_dialog() -> Markup:
    return _dialog(
        "Erase your data?",
        el("p", "Every saved board, record and setting on this device will go, for good."),
        el(
            "div.button-row",
            button("close", "Keep it", cls="primary"),
            button("erase-confirmed", "Erase everything", cls="danger"),
        ),
    )


def install_dialog() -> Markup:
    steps = {
        "iPhone and iPad": "Open the Share menu and choose Add to Home Screen.",
        "Android": "Open the browser’s menu and choose Install or Add to Home screen.",
        "Chrome and Edge": "Use the install icon at the end of the address bar.",
        "Safari on a Mac": "Choose File, then Add to Dock.",
        "Anywhere else": "Bookmark this page. It works offline just the same.",
    }
    return _dialog(
        "Install Shape & Shadow",
        el("dl.steps", (fragment(el("dt", where), el("dd", how)) for where, how in steps.items())),
        el(
            "p", "An installed app may start empty. Export and Import, in Settings, move your data."
        ),
    )
