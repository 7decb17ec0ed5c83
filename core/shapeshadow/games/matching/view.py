"""Draws the two columns, and the parade that follows a win."""

from typing import TypeAlias

from shapeshadow.protocol import Scene
from shapeshadow.protocol.game import NoUi
from shapeshadow.text import Label, Message
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment, numbers, svg

from .artwork.picture import Picture
from .controls import piece_keys, silhouette_keys
from .rules import MatchingState
from .words import piece_label, silhouette_label

MatchingScene: TypeAlias = Scene[MatchingState, NoUi, None]

_HAND = (
    "M8 3.5a1.7 1.7 0 0 1 3.4 0V10l6.6 1.3c1.3.3 2 1.3 1.8 2.6L19 19c-.3 1.8-1.5 3-3.4 3h-4"
    "c-1 0-1.8-.4-2.4-1.2L4.4 14.5c-1-1.5.9-3 2.3-1.7L8 14z"
)
_CONFETTI = ("coral", "gold", "teal", "violet", "sky", "rose", "leaf", "gold", "coral", "sky")


def board(scene: MatchingScene) -> Markup:
    state = scene.state
    pieces = (_piece(scene, *slot) for slot in piece_keys(state).items())
    silhouettes = (_silhouette(scene, *slot) for slot in silhouette_keys(state).items())
    return el(
        "div.matching",
        el("div.pieces", pieces, role="group", aria_label=Message("Pieces")),
        el("div.silhouettes", silhouettes, role="group", aria_label=Message("Silhouettes")),
        _parade(state) if state.status == "won" else None,
        _example(state) if _needs_example(scene) else None,
        cls=numbers(rows=len(state.pieces)),
        data_kind=state.kind or None,
    )


def cover(first: Picture, second: Picture) -> Markup:
    return svg(
        "10 8 184 100",
        placed(first, 28, 26, painted=False),
        placed(first, 20, 16, painted=True),
        placed(second, 113, 29, painted=False),
        placed(second, 104, 20, painted=True),
        cls="matching-picture",
    )


def placed(picture: Picture, x: int, y: int, painted: bool, scale: float = 0.72) -> Markup:
    return el("g", _layers(picture, painted), transform=f"translate({x} {y}) scale({scale})")


def figure(picture: Picture, painted: bool) -> Markup:
    return svg(
        "0 0 100 100", _layers(picture, painted), cls="figure painted" if painted else "figure"
    )


def _piece(scene: MatchingScene, key: str, shape: str) -> Markup:
    state = scene.state
    gone = shape in state.matched
    attended = state.selected or next(filter(state.can_select, state.pieces), None)
    return el(
        "button.slot",
        el("kbd.for-keys", key, aria_hidden=True),
        None if gone else figure(state.pictures[shape], painted=True),
        type="button",
        disabled=state.status != "playing",
        aria_label=piece_label(state, key, shape),
        aria_pressed=shape == state.selected,
        aria_disabled=gone or None,
        data_source=shape,
        data_press=True,
        data_drag=not gone and state.status == "playing",
        data_cursor=shape == attended,
        data_matched=gone,
    )


def _silhouette(scene: MatchingScene, key: str, shape: str) -> Markup:
    state = scene.state
    gone = shape in state.matched
    is_drawn = state.forgives_all or shape not in scene.before.matched or not gone
    refused = (state.selected, shape) in state.wrong_pairs
    new_misses = set(state.wrong_pairs) - set(scene.before.wrong_pairs)
    label = silhouette_label(state, key, shape)
    return el(
        "button.slot",
        el("kbd.for-keys", key, aria_hidden=True),
        figure(state.pictures[shape], painted=gone) if is_drawn else None,
        icon("tick") if gone and not state.forgives_all else refused and icon("cross"),
        cls="shaken" if any(shape == missed for _, missed in new_misses) else None,
        type="button",
        disabled=state.status != "playing",
        aria_label=with_details([label, Label("a silhouette", "tried")]) if refused else label,
        aria_disabled=gone or None,
        data_target=shape,
        data_press=True,
        data_drop=not gone,
        data_matched=gone,
    )


def _needs_example(scene: MatchingScene) -> bool:
    """After a miss it stays while the child takes up a piece again."""
    state = scene.state
    has_missed = bool(state.wrong_pairs or scene.before.wrong_pairs)
    return state.forgives_all and not state.matched and (scene.is_guided or has_missed)


def _example(state: MatchingState) -> Markup:
    """A hand shows a child what to do: it carries a piece to its shadow."""
    shape = state.selected or next((piece for piece, _ in state.wrong_pairs), state.pieces[0])
    hand = svg("0 0 24 24", el("path", d=_HAND), cls="hand")
    places = numbers(x=state.pieces.index(shape), y=state.silhouettes.index(shape))
    carried = el("div.carried", figure(state.pictures[shape], painted=True), hand)
    return el("div.example", el("div.goal"), carried, cls=places, aria_hidden=True)


def _parade(state: MatchingState) -> Markup:
    """Draws each picture in colour, in front of its own shadow."""
    pictures = (
        el("div", figure(picture, painted=False), figure(picture, painted=True), cls=numbers(n=n))
        for n, picture in enumerate(state.pictures[name] for name in state.silhouettes)
    )
    confetti = (el("i", cls=f"paint-{paint} {numbers(n=n)}") for n, paint in enumerate(_CONFETTI))
    return el("div.parade", pictures, confetti, aria_hidden=True)


def _layers(picture: Picture, painted: bool) -> Markup:
    return fragment(
        el("path", cls=f"paint-{paint if painted else 'night'}", d=path)
        for paint, path in picture.layers
    )
