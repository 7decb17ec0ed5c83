"""The sheet, its creases, and the fold that a win earns."""

from functools import lru_cache

from ...game import Scene
from ...kit.grid import Cell, Size
from ...kit.markup import Markup, el, numbers, svg
from ...kit.widgets import grid_square, square_grid
from ...kit.words import place
from .rules import Sheet, reflections, standing

_UNIT = 10


def draw(scene: Scene[Sheet]) -> Markup:
    sheet, hint, status = scene.state, scene.hint, standing(scene.state).status
    lit = hint.marks | {hint.cell} if hint else frozenset()

    def square(cell: Cell) -> Markup:
        on_fold = len(reflections(sheet.fold, sheet.size, cell)) < (
            4 if sheet.fold == "cross" else 2
        )
        kind = _kind(sheet, cell, revealed=status == "lost")
        return _square(cell, kind, on_fold, cell in lit, cell == scene.cursor.cell)

    halves = [_paper(sheet, half) for half in ("fixed", "flap") if status == "won"]
    paper = el("div.paper", square_grid(sheet.size, "Sheet", square, ""), _creases(sheet), halves)
    shape = numbers(rows=sheet.size.rows, cols=sheet.size.columns)
    return el("div.mirror", paper, cls=shape, data_fold=sheet.fold)


def picture() -> Markup:
    marks = frozenset(
        {(0, 1), (1, 2), (1, 3), (2, 0), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 1)}
    )
    sheet = Sheet("axis", Size(5, 7), marks)
    return svg("-4 -2 78 54", _marks(sheet), _crease_path(sheet), cls="mirror-picture")


def _kind(sheet: Sheet, cell: Cell, revealed: bool) -> str:
    if cell in sheet.locked:
        return "locked"
    if revealed and (cell in sheet.needed) != (cell in sheet.added):
        return "missing" if cell in sheet.needed else "astray"
    return "marked" if cell in sheet.added else "empty"


@lru_cache(maxsize=256)
def _square(cell: Cell, kind: str, on_fold: bool, lit: bool, is_cursor: bool) -> Markup:
    label = f"{place(cell).capitalize()}: {kind}{', on the fold' if on_fold else ''}"
    mark = None if kind == "empty" else el("i", cls=kind)
    return grid_square(
        cell, label, is_cursor, mark, cls="lit" if lit else None, data_on_fold=on_fold
    )


def _view_box(size: Size) -> str:
    return f"0 0 {size.columns * _UNIT} {size.rows * _UNIT}"


def _creases(sheet: Sheet) -> Markup:
    return svg(_view_box(sheet.size), _crease_path(sheet), cls="creases")


def _crease_path(sheet: Sheet) -> Markup:
    width, height = sheet.size.columns * _UNIT, sheet.size.rows * _UNIT
    upright = f"M{width // 2} 0V{height}"
    paths = {
        "axis": upright,
        "cross": f"{upright}M0 {height // 2}H{width}",
        "diag": f"M0 0L{width} {height}",
        "anti": f"M{width} 0L0 {height}",
    }
    return el("path.crease", d=paths[sheet.fold])


def _paper(sheet: Sheet, half: str) -> Markup:
    return svg(_view_box(sheet.size), _marks(sheet), cls=f"half {half}")


def _marks(sheet: Sheet) -> list[Markup]:
    return [
        el("rect", cls=kind, x=column * _UNIT + 1, y=row * _UNIT + 1, width=8, height=8, rx=radius)
        for kind, cells, radius in (("locked", sheet.locked, 1.5), ("marked", sheet.needed, 4))
        for row, column in sorted(cells)
    ]
