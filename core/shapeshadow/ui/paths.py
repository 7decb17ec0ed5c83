"""SVG path data for sets of squares."""

from collections.abc import Collection, Iterable

from shapeshadow.kit.grid import Cell


def fill_path(cells: Collection[Cell], unit: int) -> str:
    """SVG path data that covers the cells."""
    return "".join(f"M{c * unit} {r * unit}h{unit}v{unit}h-{unit}z" for r, c in sorted(cells))


def edge_path(edges: Iterable[tuple[Cell, str]], unit: int) -> str:
    """SVG path data for sides of cells, each given as a cell and a direction."""
    return "".join(
        f"M{(column + (side == 'right')) * unit} {(row + (side == 'down')) * unit}"
        f"{'v' if side in {'left', 'right'} else 'h'}{unit}"
        for (row, column), side in sorted(edges)
    )
