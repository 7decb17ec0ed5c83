"""The sheet, its creases, and the fold that a win earns."""

from functools import lru_cache

from shapeshadow.game import Scene
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.kit.words import place
from shapeshadow.ui.markup import Markup, el, numbers, svg
from shapeshadow.ui.widgets import grid_square, square_grid

from .rules import MirrorState, reflections, standing

_UNIT = 10


def draw(scene: Scene[MirrorState]) -> Markup:
    state, hint, status = scene.state, scene.hint, standing(scene.state).status
    lit = hint.marks | {hint.cell} if hint else frozenset()

    def square(cell: Cell) -> Markup:
        on_fold = len(reflections(state.fold, state.size, cell)) < (
            4 if state.fold == "cross" else 2
        )
        kind = _kind(state, cell, revealed=status == "lost")
        return _square(cell, kind, on_fold, cell in lit, cell == scene.cursor.cell)

    halves = [_paper(state, half) for half in ("fixed", "flap") if status == "won"]
    paper = el("div.paper", square_grid(state.size, "Sheet", square, ""), _creases(state), halves)
    shape = numbers(rows=state.size.rows, cols=state.size.columns)
    return el("div.mirror", paper, cls=shape, data_fold=state.fold)


def picture() -> Markup:
    marks = frozenset(
        {(0, 1), (1, 2), (1, 3), (2, 0), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 1)}
    )
    state = MirrorState("axis", Size(5, 7), marks)
    return svg("-4 -2 78 54", _marks(state), _crease_path(state), cls="mirror-picture")


def _kind(state: MirrorState, cell: Cell, revealed: bool) -> str:
    if cell in state.locked:
        return "locked"
    if revealed and (cell in state.needed) != (cell in state.added):
        return "missing" if cell in state.needed else "astray"
    return "marked" if cell in state.added else "empty"


@lru_cache(maxsize=256)
def _square(cell: Cell, kind: str, on_fold: bool, lit: bool, is_cursor: bool) -> Markup:
    label = f"{place(cell).capitalize()}: {kind}{', on the fold' if on_fold else ''}"
    mark = None if kind == "empty" else el("i", cls=kind)
    return grid_square(
        cell, label, is_cursor, mark, cls="lit" if lit else None, data_on_fold=on_fold
    )


def _view_box(size: Size) -> str:
    return f"0 0 {size.columns * _UNIT} {size.rows * _UNIT}"


def _creases(state: MirrorState) -> Markup:
    return svg(_view_box(state.size), _crease_path(state), cls="creases")


def _crease_path(state: MirrorState) -> Markup:
    width, height = state.size.columns * _UNIT, state.size.rows * _UNIT
    upright = f"M{width // 2} 0V{height}"
    paths = {
        "axis": upright,
        "cross": f"{upright}M0 {height // 2}H{width}",
        "diag": f"M0 0L{width} {height}",
        "anti": f"M{width} 0L0 {height}",
    }
    return el("path.crease", d=paths[state.fold])


def _paper(state: MirrorState, half: str) -> Markup:
    return svg(_view_box(state.size), _marks(state), cls=f"half {half}")


def _marks(state: MirrorState) -> list[Markup]:
    return [
        el("rect", cls=kind, x=column * _UNIT + 1, y=row * _UNIT + 1, width=8, height=8, rx=radius)
        for kind, cells, radius in (("locked", state.locked, 1.5), ("marked", state.needed, 4))
        for row, column in sorted(cells)
    ]
