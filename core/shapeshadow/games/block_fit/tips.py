"""Teaches the game in pictured tips."""

from shapeshadow.protocol import Tip
from shapeshadow.text import Message
from shapeshadow.ui.markup import Child, Markup, el, svg

from .rules import BlockFitState
from .view import block, cover, patch

_CORNER = ((0, 0), (1, 0), (1, 1))
_TURNED_CORNER = ((0, 0), (0, 1), (1, 0))
_ARROW = el("path.leads-to", d="M34 8q24 0 24 28m-6-6l6 6 6-6")


def how_to_play(state: BlockFitState) -> list[Tip]:
    goal = Message("Cover the outline exactly, using every piece. There is just one way to do it.")
    placing = Message(
        "Drag a piece in, or tap it and then the square for its number. Tap it there to take it "
        "back."
    )
    turning = Message("Pieces need turning: tap a chosen piece again. They never flip.")
    tips = [Tip(goal, cover()), Tip(placing, _corner_becomes(patch(_CORNER, "outline")))]
    if state.may_turn:
        tips.append(Tip(turning, _corner_becomes(block(0, _TURNED_CORNER))))
    return tips


def _corner_becomes(result: Child) -> Markup:
    after = el("g", result, transform="translate(44 44)")
    return svg("-2 -2 88 88", block(0, _CORNER), _ARROW, after, cls="fit-picture drawn")
