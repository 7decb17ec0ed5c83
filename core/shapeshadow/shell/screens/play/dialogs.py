"""Makes the dialogs of the game screen."""

from shapeshadow.play.run import Run
from shapeshadow.protocol import Daily, Level, Name, Tip
from shapeshadow.text import Message, Sentences
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button

from ...dailies import daily_with_key
from ...routes import HOME, Route
from ...session import Session
from ..home import page_link
from ..sharing import share_dialog
from .guide import keyboard_guide
from .labels import practice_warning, share_text

_BUDGET_RULE = Message(
    "Par is the fewest moves that win. You have five more, and each one over par costs 100 points."
)
_RELAXED_RULE = Message("This board is relaxed: it has undo, and no move limit.")
_RELAXED_OFFER = Message("To play with undo and no move limit, turn on Relaxed play in Settings.")


def help_dialog(session: Session, run: Run) -> Dialog:
    game, lesson = run.game, session.lesson_for(run.game)
    body = fragment(
        el("ul.tips", map(_tip, game.wording.how_to_play(run.state)), cls=f"theme-{game.slug}"),
        el("p", Sentences(_BUDGET_RULE, _RELAXED_OFFER)) if run.standing.budget else None,
        el("p", _RELAXED_RULE) if run.standing.is_relaxed else None,
        el("p", practice_warning(game)) if run.level.has_practice else None,
        link_button(str(Route(lesson.slug)), lesson.title, "hint") if lesson else None,
        el("h3", Message("Keyboard")),
        keyboard_guide(run, session.store.settings()),
    )
    return Dialog(Message("How to play"), body)


def _tip(tip: Tip) -> Markup:
    return el("li", tip.picture and el("div.tip-picture", tip.picture), el("p", tip.words))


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

    def today(daily: Daily) -> Markup:
        words = el("span", el("strong", daily.title), el("small", daily.note))
        choose = el(
            "button",
            icon("calendar"),
            words,
            type="button",
            data_command="daily",
            data_series=daily.slug,
        )
        return el("li", choose)

    pages = map(page_link, session.pages_for(run.game))
    more = el("ul.link-cards", map(today, boards.dailies), pages)
    return Dialog(Message("Choose a board"), fragment(map(group, boards.modes), more))


def share_board_dialog(session: Session, run: Run) -> Dialog:
    dated = run.daily and daily_with_key(run.game, run.daily)
    route = dated.link(run.board) if dated else Route(run.game.slug, run.board)
    link = session.context.site + str(route)
    return share_dialog(Message("Share this board"), [share_text(run)], link)


def grown_ups_dialog(_: Session, run: Run) -> Dialog:
    """Offers all that the screen for small children leaves out."""
    ways = el(
        "div.button-row",
        link_button(HOME, Message("All games"), "back", cls="primary"),
        button("levels", Message("Choose a board")),
        button("restart", Message("Restart"), "restart"),
        button("new", Message("New board"), "new"),
        button("help", Message("How to play"), "help"),
        button("boss", Message("Boss Key"), "boss"),
    )
    return Dialog(Message("For grown-ups"), fragment(ways, el("p.note", el("code", run.board))))


DIALOGS = {"help": help_dialog, "levels": levels_dialog, "share": share_board_dialog}
"""Each dialog is listed under the command that opens it."""
