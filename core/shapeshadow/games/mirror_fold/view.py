"""Draws the sheet and its creases, and folds it after a win."""

from shapeshadow.kit.grid import Cell, Size, border
from shapeshadow.protocol import Scene
from shapeshadow.text import Label, Message, cached_per_language
from shapeshadow.text.phrases import with_details
from shapeshadow.ui.markup import Markup, el, numbers, svg
from shapeshadow.ui.paths import edge_path, fill_path
from shapeshadow.ui.widgets import grid_square, square_grid, square_holding

from .controls import Cursor
from .hints import Hint
from .rules import MirrorState, reflections, standing

_UNIT = 10

_KINDS = {
    "empty": Label("a square of a sheet", "empty"),
    "locked": Label("a square of a sheet", "locked"),
    "marked": Label("a square of a sheet", "marked"),
    "missing": Label("a square of a sheet", "missing"),
    "astray": Label("a square of a sheet", "astray"),
}


def board(scene: Scene[MirrorState, Cursor, Hint]) -> Markup:
    state, hint, status = scene.state, scene.hint, standing(scene.state).status
    lit = hint.partners | {hint.cell} if hint else frozenset()
    if scene.is_replay:
        lit = state.added ^ scene.before.added
    images_off_the_fold = 4 if state.fold == "cross" else 2

    def square(cell: Cell) -> Markup:
        on_fold = len(reflections(state.fold, state.size, cell)) < images_off_the_fold
        kind = _kind(state, cell, revealed=status == "lost")
        return _square(cell, kind, on_fold, cell in lit, cell == scene.ui)

    halves = [_paper(state, half) for half in ("fixed", "flap") if status == "won"]
    paper = el(
        "div.paper",
        square_grid(state.size, Label("of paper", "Sheet"), square),
        svg(_view_box(state.size), _crease(state), cls="creases overlay"),
        halves,
    )
    shape = numbers(rows=state.size.rows, cols=state.size.columns)
    return el("div.mirror", paper, cls=shape, data_fold=state.fold)


def cover() -> Markup:
    marks = frozenset(
        {(0, 1), (1, 2), (1, 3), (2, 0), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 1)}
    )
    return sketch(MirrorState("axis", Size(5, 7), marks))


def sketch(state: MirrorState, reflection: str = "marked") -> Markup:
    """Draws a small sheet. Each reflection that it needs is "marked" or "missing"."""
    width, height = state.size.columns * _UNIT + 4, state.size.rows * _UNIT + 4
    sheet = el("rect.blank", x=-2, y=-2, width=width, height=height, rx=4)
    marks = (
        el("rect", cls=kind, x=column * _UNIT + 1, y=row * _UNIT + 1, width=8, height=8, rx=radius)
        for kind, cells, radius in (("locked", state.locked, 1.5), (reflection, state.needed, 4))
        for row, column in sorted(cells)
    )
    return svg(
        f"-3 -3 {width + 2} {height + 2}", sheet, marks, _crease(state), cls="mirror-picture drawn"
    )


def _kind(state: MirrorState, cell: Cell, revealed: bool) -> str:
    if cell in state.locked:
        return "locked"
    if revealed and (cell in state.needed) != (cell in state.added):
        return "missing" if cell in state.needed else "astray"
    return "marked" if cell in state.added else "empty"


@cached_per_language(256)
def _square(cell: Cell, kind: str, on_fold: bool, lit: bool, is_cursor: bool) -> Markup:
    name = square_holding(cell, _KINDS[kind])
    label = with_details([name, Message("on the fold")]) if on_fold else name
    mark = None if kind == "empty" else el("i", cls=kind)
    return grid_square(
        cell, label, is_cursor, mark, cls="lit" if lit else None, data_on_fold=on_fold
    )


def _view_box(size: Size) -> str:
    return f"0 0 {size.columns * _UNIT} {size.rows * _UNIT}"


def _crease(state: MirrorState) -> Markup:
    return el("path.crease", d=crease_path(state, _UNIT))


def crease_path(state: MirrorState, unit: int) -> str:
    width, height = state.size.columns * unit, state.size.rows * unit
    upright = f"M{width // 2} 0V{height}"
    paths = {
        "axis": upright,
        "cross": f"{upright}M0 {height // 2}H{width}",
        "diag": f"M0 0L{width} {height}",
        "anti": f"M{width} 0L0 {height}",
    }
    return paths[state.fold]


def _paper(state: MirrorState, half: str) -> Markup:
    """The marks run together here, so that they read as one picture."""
    marks = state.locked | state.needed
    picture = (
        el("path.finished", d=fill_path(marks, _UNIT)),
        el("path.contour", d=edge_path(border(marks), _UNIT)),
    )
    return svg(_view_box(state.size), picture, cls=f"half {half} overlay")
