"""A teacher's sets and tables run to thousands over the years, so a list starts with the newest."""

from collections.abc import Iterable
from itertools import islice

from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Input, command_of
from shapeshadow.text import Message
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button

AT_FIRST = 30


def newest_cards(cards: Iterable[Markup], shown: int) -> Markup | None:
    listed = list(islice(cards, shown + 1))
    older = button("older", Message("Show older ones"), "down") if len(listed) > shown else None
    return fragment(el("ul.link-cards.one-column", listed[:shown]), older) if listed else None


def reply_on_list(shown: int, event: Input) -> Reply[int]:
    """Each press shows twice as many, and moves the focus to the first that is new."""
    if command_of(event) != "older":
        return Reply(shown)
    return Reply(2 * shown, focus=f".link-cards li:nth-child({shown + 1}) a")
