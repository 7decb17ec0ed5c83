"""Makes the dialogs of the game screen."""

from shapeshadow.play.frame import UNDO
from shapeshadow.play.run import Run
from shapeshadow.protocol import Tip
from shapeshadow.text import Label, Message, Sentences
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button

from ...dailies import daily_with_key
from ...routes import HOME, Route
from ...session import Session
from ..sharing import share_dialog
from .chooser import chooser_dialog
from .guide import keyboard_guide
from .labels import hint_cost, share_text

_BUDGET_RULE = Message(
    "Par is the fewest moves that win. You have five more, and each one over par costs 100 points."
)
_RESTART_RULE = Message("Practice sets no record, and a restarted board is practice.")


def help_dialog(session: Session, run: Run) -> Dialog:
    game, lesson = run.game, session.lesson_for(run.game)
    scoring = Sentences(
        _BUDGET_RULE if run.standing.budget else None,
        hint_cost(run) if game.hints else None,
        _RESTART_RULE if run.level.has_practice and game.rules.has_points else None,
    )
    keys = keyboard_guide(run, session.store.settings())
    body = fragment(
        el("ul.tips", map(_tip, game.wording.how_to_play(run.state)), cls=f"theme-{game.slug}"),
        link_button(str(Route(lesson.slug)), lesson.title, "play") if lesson else None,
        el("details", el("summary", Message("Scoring")), el("p.note", scoring))
        if str(scoring)
        else None,
        el("details.for-keys", el("summary", Message("Keyboard")), keys),
    )
    return Dialog(Message("How to play"), body)


def _tip(tip: Tip) -> Markup:
    return el("li", tip.picture and el("div.tip-picture", tip.picture), el("p", tip.words))


def share_board_dialog(session: Session, run: Run) -> Dialog:
    dated = run.daily and daily_with_key(run.game, run.daily)
    route = dated.link(run.board) if dated else Route(run.game.slug, run.board)
    link = session.context.site + str(route)
    return share_dialog(Label("verb", "Share"), [share_text(run)], link)


def grown_ups_dialog(session: Session, has_way_back: bool) -> Dialog:
    """Offers all that the screen for small children leaves out."""
    has_sound = session.store.settings().sound
    speaker = "sound-on" if has_sound else "sound-off"
    ways = el(
        "div.button-row",
        link_button(HOME, Message("All games"), "back", cls="primary"),
        button("levels", Message("Choose a level")),
        button("restart", Message("Restart"), "restart"),
        button("new", Message("New board"), "new"),
        button("undo", UNDO, "undo") if has_way_back else None,
        button("sound", Message("Sound"), speaker, aria_pressed=has_sound),
        button("help", Message("How to play"), "help"),
        button("boss", Message("Boss Key"), "boss"),
        data_way_out=True,
    )
    return Dialog(Message("For grown-ups"), ways)


DIALOGS = {"help": help_dialog, "levels": chooser_dialog, "share": share_board_dialog}
"""Each dialog is listed under the command that opens it."""
