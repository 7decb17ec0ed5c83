"""The two columns."""

from ...game import Scene
from ...kit.icons import icon
from ...kit.markup import Markup, el, fragment, svg
from ...kit.widgets import button
from .artwork import Artwork
from .controls import PIECE_KEYS, SILHOUETTE_KEYS
from .rules import Table


def draw(art: Artwork, scene: Scene[Table]) -> Markup:
    table = scene.state
    pieces = (_piece(art, scene, *slot) for slot in zip(table.pieces, PIECE_KEYS, strict=True))
    silhouettes = (
        _silhouette(art, scene, *slot)
        for slot in zip(table.silhouettes, SILHOUETTE_KEYS, strict=True)
    )
    return el(
        "div.matching",
        el("div.pieces", pieces, role="group", aria_label="Pieces"),
        el("div.silhouettes", silhouettes, role="group", aria_label="Silhouettes"),
    )


def buttons(scene: Scene[Table]) -> list[Markup]:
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


def _piece(art: Artwork, scene: Scene[Table], shape: str, key: str) -> Markup:
    table = scene.state
    gone = shape in table.matched
    attended = table.selected or next(filter(table.in_play, table.pieces), None)
    return el(
        "button.slot",
        el("kbd", key, aria_hidden=True),
        None if gone else _figure(art, shape, painted=True),
        type="button",
        disabled=table.status != "playing",
        aria_label=f"Piece {key}: {'matched' if gone else shape}",
        aria_pressed=shape == table.selected,
        aria_disabled=gone or None,
        data_source=shape,
        data_press=True,
        data_drag=not gone and table.status == "playing",
        data_cursor=shape == attended,
        data_matched=gone,
    )


def _silhouette(art: Artwork, scene: Scene[Table], shape: str, key: str) -> Markup:
    table = scene.state
    gone = shape in table.matched
    just_matched = gone and shape not in scene.before.matched
    refused = (table.selected, shape) in table.wrong_pairs
    name = "matched" if gone else shape
    return el(
        "button.slot",
        el("kbd", key, aria_hidden=True),
        _figure(art, shape, painted=gone) if just_matched or not gone else None,
        icon("tick") if gone else refused and icon("cross"),
        cls="shaken" if refused and table.wrong_pairs != scene.before.wrong_pairs else None,
        type="button",
        disabled=table.status != "playing",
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
