"""Draws the parts that every screen puts around a board."""

from collections.abc import Iterable

from shapeshadow.protocol import ResultCard
from shapeshadow.text import Label, Message, Text
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.sums import with_whole_sums
from shapeshadow.ui.widgets import BOARD_KEYS, button, figures

from .run import Run

_ROOMY_BYTES = 140
"""This much UTF-8 fits three lines on a phone. A Chinese character is three bytes, and wide."""

UNDO = Label("verb", "Undo")
RESULT_ID = "result-title"
RESULT = f"#{RESULT_ID}"


def frame(selector: str, run: Run, *children: Child, more_keys: Iterable[str] = ()) -> Markup:
    """Makes the element that takes the board's keys. Its attributes are in the public contract."""
    standing, aside = run.standing, run.game.view.aside(run.scene)
    return el(
        selector,
        aside or children,
        id="game",
        cls=f"theme-{run.game.slug} aside" if aside else f"theme-{run.game.slug}",
        data_game=run.game.slug,
        data_board=run.board,
        data_status=standing.status,
        data_score=standing.score,
        data_mistakes=standing.mistakes,
        data_moves=standing.moves,
        data_budget=standing.budget,
        data_rating=standing.rating,
        data_keys=" ".join([BOARD_KEYS, *more_keys]),
        data_childproof=run.level.for_small_children,
    )


def message(words: Text, *buttons: Markup | None, tone: str | None = None) -> Markup:
    """Its height is fixed, so that the board never moves. Long words are set smaller to fit."""
    shown = str(words.on_screen())
    room = _ROOMY_BYTES // 2 if any(buttons) else _ROOMY_BYTES
    paragraph = el("p", shown, cls="long" if len(shown.encode()) > room else None)
    return el("div.message", paragraph, buttons, cls=tone)


def tool_row(tools: Child) -> Markup:
    return el("div.tools", tools, role="group", aria_label=Message("Board controls"))


def history_buttons(
    run: Run, has_way_back: bool = False, has_way_on: bool = False, is_over: bool = False
) -> list[Markup]:
    """In mid-game these take `aria-disabled`, because `disabled` would drop the focus."""
    history = (
        ("undo", UNDO, run.can_undo or has_way_back),
        ("redo", Label("verb", "Redo"), run.can_redo or has_way_on),
    )
    looks = {"undo": "primary"} if run.standing.hopeless else {}
    return [
        button(name, label, name, cls=looks.get(name), aria_disabled=not able, disabled=is_over)
        for name, label, able in history
        if run.standing.undoable
    ]


def draw_result(card: ResultCard) -> Markup:
    return el(
        "section.result",
        el("div.result-top", el("h2", card.heading, id=RESULT_ID, tabindex=-1), card.badges),
        figures(card.figures) if card.figures else None,
        el("p", with_whole_sums(card.words)) if card.words else None,
        el("div.button-row", card.buttons),
        aria_labelledby=RESULT_ID,
    )
