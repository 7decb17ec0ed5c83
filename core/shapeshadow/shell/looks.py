"""Stores the chosen layout and style, and applies them to the questions that are begun."""

from dataclasses import replace
from functools import reduce

from shapeshadow.play.run import Run
from shapeshadow.protocol import AnyGame, Look
from shapeshadow.text import Message

from .saving import keep, try_resume
from .session import Session

_WAITS_IN_RECORDS = Message(
    "A question that you began would change with this choice, so it waits in Records as it was."
)


def choose_look(session: Session, chosen: Look) -> None:
    """If only a layout or only a style is chosen, the other stays as it is."""
    store = session.store
    look = chosen.or_else(store.settings().look)
    if look == store.settings().look:
        return
    store.put_settings(replace(store.settings(), layout=look.layout_slug, style=look.style_slug))
    for game in session.games_with_saves():
        if game.boards.look_of:
            _redraw_begun_boards(session, game, look)


def _redraw_begun_boards(session: Session, game: AnyGame, look: Look) -> None:
    store, boards = session.store, game.boards
    untouched = (save.board for save in store.saves(game).boards if save.is_untouched)
    store.put_saves(game, store.saves(game).without(*untouched))
    for save in reversed(store.saves(game).in_progress()):
        if not (run := try_resume(store, game, save)):
            continue
        moved = Run.start(game, boards.in_look(run.states[0], look), run.level)
        if moved.board == run.board:
            continue
        moved = reduce(Run.play, game.rules.retrace(boards.in_look(run.state, look)), moved)
        if moved.is_begun and not store.saves(game).find(moved.board):
            store.put_saves(game, store.saves(game).without(run.board))
            keep(session, moved.as_practice(run.practice))
        else:  # Its moves cannot be carried over, so they wait in Records.
            keep(session, run, left=True)
            session.notices.post_on_this_screen(_WAITS_IN_RECORDS)
