"""Draws the row above a board: which board it is, its figures, and the ways to start afresh."""

from shapeshadow.play.replay import Replay
from shapeshadow.play.run import Run
from shapeshadow.text import Label, Message, Plural, Text, Verbatim
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, figures, unseen

from .labels import board_title


def status_row(run: Run, replay: Replay | None, best: int) -> Markup:
    """At the end, a card with points takes over all but the board's name."""
    if run.game.rules.has_points and (run.standing.over or replay):
        return el("div.status-row.at-end", _chooser(run, None))
    is_stuck = run.standing.hopeless and run.standing.is_decided
    starts = restart_button("primary" if is_stuck else "quiet"), new_button(run)
    shown = _figures(run)
    return el(
        "div.status-row",
        _chooser(run, _remark(run, best)),
        figures(shown) if shown else None,
        el("div.fresh-starts", starts),
    )


def restart_button(cls: str = "quiet") -> Markup:
    return button("restart", Message("Restart"), "restart", cls=cls)


def new_button(run: Run) -> Markup:
    name = run.game.wording.fresh
    return button("new", Label("board", "New"), "new", cls="quiet", aria_label=name)


def _chooser(run: Run, remark: Text | None) -> Markup:
    words = el("span", el("b", board_title(run)), remark and el("small", unseen(" "), remark))
    return el(
        "button.chooser",
        words,
        icon("more"),
        type="button",
        data_command="levels",
        aria_haspopup="dialog",
    )


def _remark(run: Run, best: int) -> Text | None:
    """Says what changes the worth of a win, or else gives the level's best score."""
    if run.practice:
        return Label("a board that sets no record", "Practice")
    if run.hints:
        return Plural("{count} hint", "{count} hints", run.hints)
    if run.standing.is_relaxed:
        return Message("Relaxed")
    return Message("Best {score}", score=best) if best else None


def _figures(run: Run) -> list[tuple[Text, Text]]:
    standing = run.standing
    if standing.budget is not None:
        moves = Label("moves", "{made}/{budget}", made=standing.moves or 0, budget=standing.budget)
        return [(Message("Moves"), moves), (Message("Par"), Verbatim(standing.par or 0))]
    if standing.mistakes is not None:
        return [
            (Message("Score"), Verbatim(standing.score)),
            (Message("Mistakes"), Verbatim(standing.mistakes)),
        ]
    return []
