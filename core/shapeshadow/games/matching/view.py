"""The two columns."""

from shapeshadow.game import Scene
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment, svg
from shapeshadow.ui.widgets import button

from .artwork import Artwork
from .controls import PIECE_KEYS, SILHOUETTE_KEYS
from .rules import MatchingState


def draw(art: Artwork, scene: Scene[MatchingState]) -> Markup:
    state = scene.state
    pieces = (_piece(art, scene, *slot) for slot in zip(state.pieces, PIECE_KEYS, strict=True))
    silhouettes = (
        _silhouette(art, scene, *slot)
        for slot in zip(state.silhouettes, SILHOUETTE_KEYS, strict=True)
    )
    return el(
        "div.matching",
        el("div.pieces", pieces, role="group", aria_label="Pieces"),
        el("div.silhouettes", silhouettes, role="group", aria_label="Silhouettes"),
    )


def buttons(scene: Scene[MatchingState]) -> list[Markup]:
    return [button("shuffle", "Shuffle", "shuffle", disabled=scene.state.status != "playing")]


def picture(art: Artwork, first: str, second: str) -> Markup:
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


def _piece(art: Artwork, scene: Scene[MatchingState], shape: str, key: str) -> Markup:
    state = scene.state
    gone = shape in state.matched
    attended = state.selected or next(filter(state.in_play, state.pieces), None)
    return el(
        "button.slot",
        el("kbd", key, aria_hidden=True),
        None if gone else _figure(art, shape, painted=True),
        type="button",
        disabled=state.status != "playing",
        aria_label=f"Piece {key}: {'matched' if gone else shape}",
        aria_pressed=shape == state.selected,
        aria_disabled=gone or None,
        data_source=shape,
        data_press=True,
        data_drag=not gone and state.status == "playing",
        data_cursor=shape == attended,
        data_matched=gone,
    )


def _silhouette(art: Artwork, scene: Scene[MatchingState], shape: str, key: str) -> Markup:
    state = scene.state
    gone = shape in state.matched
    just_matched = gone and shape not in scene.before.matched
    refused = (state.selected, shape) in state.wrong_pairs
    name = "matched" if gone else shape
    return el(
        "button.slot",
        el("kbd", key, aria_hidden=True),
        _figure(art, shape, painted=gone) if just_matched or not gone else None,
        icon("tick") if gone else refused and icon("cross"),
        cls="shaken" if refused and state.wrong_pairs != scene.before.wrong_pairs else None,
        type="button",
        disabled=state.status != "playing",
        aria_label=f"Silhouette {key}: {name}{', tried' if refused else ''}",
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
        for paint, path in art[shape]
    )
