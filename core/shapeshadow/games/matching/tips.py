"""Teaches each mode in pictured tips."""

from shapeshadow.kit.polyominoes import mirrored, turnings
from shapeshadow.protocol import Tip
from shapeshadow.text import Message
from shapeshadow.ui.markup import Markup, el, svg

from .artwork.picture import Picture
from .rules import MatchingState
from .turned import picture_of
from .view import placed

_HOOK = ((0, 0), (1, 0), (2, 0), (2, 1))
"""Turned is taught with a shape that no board has, which gives no pair away."""

_PAIRING = Message("Drag a piece onto its silhouette, or choose the piece and then the silhouette.")
_ONE_MISTAKE = Message("One wrong pair is forgiven. A different wrong pair ends the board.")
_ARROW = el("path.leads-to", d="M44 10q21 0 21 26m-6-6l6 6 6-6")


def how_to_play(state: MatchingState) -> list[Tip]:
    if state.kind == "turned":
        return _turned()
    piece, other = (state.pictures[name] for name in state.pieces[:2])
    mistakes = _ONE_MISTAKE
    if state.forgives_all:
        mistakes = Message("Mistakes cost nothing. Every third win adds a pair, up to five.")
    return [Tip(_PAIRING, _pair(piece, piece)), Tip(mistakes, _pair(piece, other, fits=False))]


def _turned() -> list[Tip]:
    piece, rotated, flipped, other = (
        picture_of(shape, "coral")
        for shape in (_HOOK, turnings(_HOOK)[1], mirrored(_HOOK), ((0, 0), (0, 1), (0, 2), (1, 1)))
    )
    return [
        Tip(Message("Drag each piece onto its shadow, which is rotated."), _pair(piece, rotated)),
        Tip(
            Message("No shadow is flipped, so a mirror image does not fit."),
            _pair(piece, flipped, fits=False),
        ),
        Tip(_ONE_MISTAKE, _pair(piece, other, fits=False)),
    ]


def _pair(piece: Picture, shadow: Picture, fits: bool = True) -> Markup:
    return svg(
        "0 0 88 88",
        el("rect.screen", x=42, y=42, width=46, height=46, rx=10),
        placed(piece, 0, 0, painted=True, scale=0.42),
        placed(shadow, 44, 44, painted=False, scale=0.42),
        _ARROW if fits else el("path.refused", d="M57 14l16 16m0-16l-16 16"),
        cls="matching-picture drawn",
    )
