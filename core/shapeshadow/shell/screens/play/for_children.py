"""The screen for a child who cannot read. No tap on it wipes the board or leaves it."""

from shapeshadow.play.run import Run
from shapeshadow.text import Message
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, unseen


def childs_top_bar(run: Run, undo: Markup | None) -> Markup:
    hold = button("grown-ups", Message("Grown-ups: hold"), "lock", cls="quiet", data_hold=True)
    return el(
        "header.top-bar.for-children", el("h1.unseen", run.game.title, tabindex=-1), undo, hold
    )


def way_on(run: Run) -> Markup:
    """The room for it is always there, so that the board stays put."""
    if not run.standing.over:
        return el("div.way-on", unseen(run.game.wording.prompt(run.state)))
    onward = button("new", Message("Next board"), "play", cls="primary", id="result-title")
    return el("div.way-on", onward)
