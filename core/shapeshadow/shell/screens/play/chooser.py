"""The chooser offers a game's modes, then the levels of one mode, and then its dailies."""

from shapeshadow.play.run import Run
from shapeshadow.protocol import Daily, Level, Name, Tip
from shapeshadow.protocol.boards import DAILY
from shapeshadow.protocol.standing import FULL_SCORE
from shapeshadow.text import Label, Message, Verbatim
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, link_button, unseen

from ...routes import Route
from ...session import Session
from .labels import best_score


def chooser_dialog(session: Session, run: Run, mode_slug: str | None = None) -> Dialog:
    """It opens on the mode of the board in hand, unless another is named."""
    game, wanted = run.game, mode_slug or run.level.mode.slug
    chosen = next((it for it in game.boards.modes if it.slug == wanted), game.boards.modes[0])
    about = game.wording.about_mode
    modes = [_mode(it, about(it), it == chosen) for it in game.boards.modes] if about else None
    levels = (_level(session, run, level) for level in game.boards.levels_in(chosen))
    body = fragment(
        el("div.modes", modes, cls=f"theme-{game.slug}") if modes else None,
        el("div.levels", levels, role="group", aria_label=chosen.title),
        _elsewhere(session, run),
    )
    return Dialog(Message("Choose a level"), body)


def _mode(mode: Name, rule: Tip, is_chosen: bool) -> Markup:
    return el(
        "button.mode",
        el("div.tip-picture", rule.picture),
        el("span", el("strong", mode.title), " ", el("small", rule.words)),
        type="button",
        data_command="mode",
        data_mode=mode.slug,
        aria_pressed=is_chosen,
    )


def _level(session: Session, run: Run, level: Level) -> Markup:
    best = best_score(session, run, level)
    score = el(
        "span.best",
        unseen(Label("record", "Best"), " "),
        icon("star") if best == FULL_SCORE else None,
        Verbatim(best),
    )
    return el(
        "button.level",
        el("span", el("strong", level.name.title), " ", el("small", level.note)),
        score if best else None,
        icon("forward"),
        type="button",
        data_command="level",
        data_level=level.key,
        aria_current=(level == run.level and not run.daily) or None,
    )


def _elsewhere(session: Session, run: Run) -> Markup:
    share = button("share", Label("verb", "Share"), "share", cls="quiet")
    if run.level.for_small_children:  # The dailies are ordinary boards, which can be lost.
        return el("div.quiet-row", share)
    page = run.game.journey.shelf if run.game.journey else session.page_named(run.game.page)
    symbol = "shelf" if run.game.journey else "steps"
    return el(
        "div.quiet-row",
        map(_daily, run.game.boards.dailies),
        link_button(str(Route(page.slug)), page.title, symbol, cls="quiet")
        if page
        else link_button("#/calendar", Message("Calendar"), "calendar", cls="quiet"),
        share,
    )


def _daily(daily: Daily) -> Markup:
    symbol = "today" if daily.slug == DAILY else "flame"
    return button(
        "daily", daily.title, symbol, cls="quiet", title=daily.note, data_series=daily.slug
    )
