"""Draws the outline and the tray. Squares take the input, and pieces are drawn over them."""

from functools import lru_cache
from typing import TypeAlias

from shapeshadow.kit.grid import Cell, Size, border
from shapeshadow.kit.polyominoes import Shape, extent, handle, shifted
from shapeshadow.protocol import Scene
from shapeshadow.text import Label, Message, cached_per_language
from shapeshadow.ui.markup import Markup, el, fragment, numbers, svg
from shapeshadow.ui.paths import edge_path, fill_path
from shapeshadow.ui.widgets import button, grid_square, square_grid, square_holding

from .controls import Hand, landing
from .hints import Hint
from .rules import BlockFitState, standing
from .words import piece_label

_UNIT = 20
_SLOT_MARGIN = 6
_PAINTS = ("coral", "teal", "gold", "violet", "sky", "rose", "leaf")

BlockFitScene: TypeAlias = Scene[BlockFitState, Hand, Hint]


def board(scene: BlockFitScene) -> Markup:
    state, hint = scene.state, scene.hint
    owners, playing = state.owners(), not standing(state).over

    def square(cell: Cell) -> Markup:
        piece = owners.get(cell)
        ghost = _ghost(piece, state.cells(piece), cell) if piece is not None and playing else None
        return _square(cell, cell in state.outline, piece, ghost, cell == scene.ui.cursor)

    layers = svg(
        f"0 0 {state.size.columns * _UNIT} {state.size.rows * _UNIT}",
        patch(state.outline, "outline"),
        (
            block(piece, state.cells(piece), placed=True)
            for piece in state.pieces
            if state.corners[piece]
        ),
        el("g", _preview(scene), cls=None if scene.ui.is_dragging else "for-keys"),
        el("g", hint and _hinted(hint)),
        cls="overlay",
    )
    frame = el("div.frame", layers, square_grid(state.size, Message("Outline"), square))
    slot, slots_across = _slot_size(state), (len(state.looks) + 1) // 2
    layout = numbers(
        rows=state.size.rows, cols=state.size.columns, x=slot.columns, y=slot.rows, n=slots_across
    )
    return el("div.block-fit", frame, _tray(scene) if playing else None, cls=layout)


def tools(scene: BlockFitScene) -> list[Markup]:
    turn = button("turn", Label("verb", "Turn"), "turn", disabled=standing(scene.state).over)
    return [turn] if scene.state.may_turn else []


def cover() -> Markup:
    placed = (((0, 0), (1, 0), (2, 0), (2, 1)), ((0, 1), (0, 2), (1, 1)), ((1, 2), (2, 2), (2, 3)))
    gap = ((0, 3), (0, 4), (1, 3), (1, 4), (2, 4))
    return svg(
        "-6 -14 124 80",
        patch(frozenset(gap).union(*placed), "outline"),
        (
            el("g", patch(cells, "block"), cls=f"paint-{_PAINTS[n]}")
            for n, cells in enumerate(placed)
        ),
        el("g.paint-violet", patch(gap, "block"), transform="translate(12 -9) rotate(7 80 30)"),
        cls="fit-picture",
    )


def _hinted(hint: Hint) -> Markup:
    """A place has the colour of the piece that belongs there. A piece to lift turns pale.

    The outline has no numbers, so a square that the hint names gets a dot.
    """
    paint = "cream" if hint.lifts else _PAINTS[hint.placement.piece]
    row, column = hint.cell
    dot = el("circle.named-square", cx=(column + 0.5) * _UNIT, cy=(row + 0.5) * _UNIT, r=3)
    place = patch(hint.placement.cells, f"hinted paint-{paint}")
    return fragment(place, dot if hint.names_a_square else None)


def _preview(scene: BlockFitScene) -> Markup | None:
    state, piece = scene.state, scene.ui.piece
    if piece is None:
        return None
    shape, (row, column) = state.shape(piece), scene.ui.cursor
    grip = handle(shape)
    if corner := landing(state, piece, grip, (row, column)):
        return patch(shifted(shape, corner), f"preview paint-{_PAINTS[piece]}")
    # Where it does not fit, its outline shows what is in the way.
    overlay = shifted(shape, (row - grip[0], column - grip[1]))
    return patch(tuple(filter(state.size.holds, overlay)), "misfit")


@lru_cache(maxsize=32)
def patch(cells: Shape | frozenset[Cell], cls: str) -> Markup:
    fill = el("path.fill", d=fill_path(cells, _UNIT))
    return el("g", fill, el("path.rim", d=edge_path(border(cells), _UNIT)), cls=cls)


@lru_cache(maxsize=64)
def block(piece: int, cells: Shape, placed: bool = False) -> Markup:
    row, column = handle(cells)
    number = el("text", piece + 1, x=column * _UNIT + 10, y=row * _UNIT + 10)
    name, cls = f"block-{piece}" if placed else None, f"paint-{_PAINTS[piece]} {numbers(n=piece)}"
    return el("g", patch(cells, "block"), number, cls=cls, id=name)


@lru_cache(maxsize=64)
def _ghost(piece: int, cells: Shape, grip: Cell) -> Markup:
    """Draws the piece at full size around one square, which a drag keeps under the pointer,
    and a veil for the place that it has left."""
    box = f"{grip[1] * _UNIT} {grip[0] * _UNIT} {_UNIT} {_UNIT}"
    ghost = svg(box, block(piece, cells), cls="ghost")
    return fragment(svg(box, patch(cells, "vacated"), cls="origin"), ghost)


@cached_per_language(128)
def _square(
    cell: Cell, is_inside: bool, piece: int | None, ghost: Markup | None, is_cursor: bool
) -> Markup:
    if piece is not None:
        content = Label("what a square holds", "piece {piece}", piece=piece + 1)
    elif is_inside:
        content = Label("what a square holds", "bare")
    else:
        content = Label("what a square holds", "outside")
    label = square_holding(cell, content)
    return grid_square(cell, label, is_cursor, ghost, data_drop=True, data_drag=ghost is not None)


def _tray(scene: BlockFitScene) -> Markup:
    slots = (_slot(scene.state, piece, scene.ui.piece == piece) for piece in scene.state.pieces)
    return el(
        "div.tray",
        slots,
        role="group",
        aria_label=Message("Pieces"),
        data_drop=True,
        data_tray=True,
    )


def _slot_size(state: BlockFitState) -> Size:
    """Every slot has room for any piece at any turn, so all are drawn to one scale."""
    rows, columns = zip(*(extent(look) for looks in state.looks for look in looks[:2]), strict=True)
    return Size(max(rows), max(columns))


@cached_per_language(16)
def _slot(state: BlockFitState, piece: int, held: bool) -> Markup:
    shape, waiting = state.shape(piece), state.corners[piece] is None
    size, slot = extent(shape), _slot_size(state)
    width, height = slot.columns * _UNIT + _SLOT_MARGIN, slot.rows * _UNIT + _SLOT_MARGIN
    left, top = (size.columns * _UNIT - width) // 2, (size.rows * _UNIT - height) // 2
    row, column = grip = handle(shape)
    return el(
        "button",
        svg(f"{left} {top} {width} {height}", patch(shape, "block"), cls="sample overlay"),
        el("b", piece + 1, cls=numbers(x=column, y=row, cols=size.columns, rows=size.rows)),
        _ghost(piece, shape, grip) if waiting else None,
        cls=f"paint-{_PAINTS[piece]}",
        type="button",
        aria_label=piece_label(state, piece),
        aria_pressed=held,
        data_piece=piece + 1,
        data_press=True,
        data_drag=waiting,
    )
