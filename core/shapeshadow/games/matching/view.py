"""The two columns."""

from typing import TypeAlias

from shapeshadow.protocol import Scene
from shapeshadow.protocol.controls import NoUi
from shapeshadow.text import Label, Message
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment, svg
from shapeshadow.ui.widgets import button

from .artwork import Artwork
from .controls import PIECE_KEYS, SILHOUETTE_KEYS
from .rules import MatchingState

MatchingScene: TypeAlias = Scene[MatchingState, NoUi, None]

_MATCHED = Label("a picture", "matched")


def board(art: Artwork, scene: MatchingScene) -> Markup:
    state = scene.state
    pieces = (_piece(art, scene, *slot) for slot in zip(state.pieces, PIECE_KEYS, strict=True))
    silhouettes = (
        _silhouette(art, scene, *slot)
        for slot in zip(state.silhouettes, SILHOUETTE_KEYS, strict=True)
    )
    return el(
        "div.matching",
        el("div.pieces", pieces, role="group", aria_label=Message("Pieces")),
        el("div.silhouettes", silhouettes, role="group", aria_label=Message("Silhouettes")),
    )


def tools(scene: MatchingScene) -> list[Markup]:
    return [
        button("shuffle", Message("Shuffle"), "shuffle", disabled=scene.state.status != "playing")
    ]


def cover(art: Artwork, first: str, second: str) -> Markup:
    def placed(shape: str, x: int, y: int, painted: bool) -> Markup:
        return el("g", _layers(art, shape, painted), transform=f"translate({x} {y}) scale(.72)")

    return svg(
        "0 0 200 120",
        placed(first, 28, 26, painted=False),
        placed(first, 20, 16, painted=True),
        placed(second, 113, 29, painted=False),
        placed(second, 104, 20, painted=True),
        cls="matching-picture",
    )


def _piece(art: Artwork, scene: MatchingScene, shape: str, key: str) -> Markup:
    state = scene.state
    gone = shape in state.matched
    attended = state.selected or next(filter(state.in_play, state.pieces), None)
    return el(
        "button.slot",
        el("kbd", key, aria_hidden=True),
        None if gone else _figure(art, shape, painted=True),
        type="button",
        disabled=state.status != "playing",
        aria_label=Message(
            "Piece {key}: {name}", key=key, name=_MATCHED if gone else art[shape].name
        ),
        aria_pressed=shape == state.selected,
        aria_disabled=gone or None,
        data_source=shape,
        data_press=True,
        data_drag=not gone and state.status == "playing",
        data_cursor=shape == attended,
        data_matched=gone,
    )


def _silhouette(art: Artwork, scene: MatchingScene, shape: str, key: str) -> Markup:
    state = scene.state
    gone = shape in state.matched
    just_matched = gone and shape not in scene.before.matched
    refused = (state.selected, shape) in state.wrong_pairs
    label = Message("Silhouette {key}: {name}", key=key, name=_MATCHED if gone else art[shape].name)
    return el(
        "button.slot",
        el("kbd", key, aria_hidden=True),
        _figure(art, shape, painted=gone) if just_matched or not gone else None,
        icon("tick") if gone else refused and icon("cross"),
        cls="shaken" if refused and state.wrong_pairs != scene.before.wrong_pairs else None,
        type="button",
        disabled=state.status != "playing",
        aria_label=with_details([label, Label("a silhouette", "tried")]) if refused else label,
        aria_disabled=gone or None,
        data_target=shape,
        data_press=True,
        data_drop=not gone,
        data_matched=gone,
    )


def _figure(art: Artwork, shape: str, painted: bool) -> Markup:
    return svg("0 0 100 100", _layers(art, shape, painted), cls="figure")


def _layers(art: Artwork, shape: str, painted: bool) -> Markup:
    return fragment(
        el("path", cls=f"paint-{paint if painted else 'shadow'}", d=path)
        for paint, path in art[shape].layers
    )
