"""The dialogs of the game screen."""

from shapeshadow.play.run import Run
from shapeshadow.protocol import Level, Name
from shapeshadow.text import Label, Message
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button

from ...routes import DAILY, Route
from ...session import Session
from ..home import page_link
from .guide import keyboard_guide
from .labels import share_text

_PRACTICE_RULE = Message(
    "A hint or a Restart makes a board practice: you can still finish it, but it sets no record."
)


def help_dialog(session: Session, run: Run) -> Dialog:
    game, lesson = run.game, session.lesson_for(run.game)
    body = fragment(
        el("div.cover", game.view.cover(), cls=f"theme-{game.slug}"),
        (el("p", paragraph) for paragraph in game.wording.how_to_play),
        el("p", _PRACTICE_RULE) if game.rules.has_practice else None,
        link_button(str(Route(lesson.slug)), lesson.title, lesson.symbol) if lesson else None,
        el("h3", Message("Keyboard")),
        keyboard_guide(run, session.store.settings()),
    )
    return Dialog(Message("How to play"), body)


def levels_dialog(session: Session, run: Run) -> Dialog:
    boards = run.game.boards

    def option(level: Level) -> Markup:
        return el(
            "button.level",
            el("strong", level.name.title),
            el("small", level.note),
            type="button",
            data_command="level",
            data_level=level.key,
            aria_current=(level == run.level and not run.daily) or None,
        )

    def group(mode: Name) -> Markup:
        heading = el("h3", mode.title) if len(boards.modes) > 1 else None
        options = map(option, boards.levels_in(mode))
        return fragment(heading, el("div.levels", options, role="group", aria_label=mode.title))

    about_daily = el(
        "span",
        el("strong", Message("Today’s daily board")),
        el("small", Message("The same for everyone. Win it to keep your streak.")),
    )
    daily = el("button", icon("calendar"), about_daily, type="button", data_command=DAILY)
    pages = (page_link(page) for page in session.pages_for(run.game) if not page.is_lesson)
    more = el("ul.link-cards", el("li", daily), pages)
    return Dialog(Message("Choose a board"), fragment(map(group, boards.modes), more))


def share_dialog(run: Run, link: str) -> Dialog:
    """The buttons carry their text, because a browser copies and shares only within a press."""
    text = str(share_text(run))
    buttons = el(
        "div.button-row",
        button("copy", Label("verb", "Copy"), cls="primary", data_text=f"{text}\n{link}"),
        button("copy-link", Message("Copy link only"), data_text=link),
        button(
            "send", Message("Send…"), "share", cls="when-can-share", data_text=text, data_url=link
        ),
    )
    return Dialog(
        Message("Share this board"), fragment(el("p.share-text", text, "\n", link), buttons)
    )
