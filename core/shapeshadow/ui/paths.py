"""Writes SVG path data for sets of squares."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from shapeshadow.kit.grid import Cell, border


def fill_path(cells: Collection[Cell], unit: int) -> str:
    """Writes a path that covers the cells."""
    return _fill_path(frozenset(cells), unit)


# A tap on a large solid leaves most of its views and layers as they were.
@lru_cache(maxsize=64)
def _fill_path(cells: frozenset[Cell], unit: int) -> str:
    return "".join(f"M{c * unit} {r * unit}h{unit}v{unit}h-{unit}z" for r, c in sorted(cells))


def edge_path(edges: Iterable[tuple[Cell, str]], unit: int) -> str:
    """Writes a path along sides of cells, each given as a cell and a direction."""
    return "".join(
        f"M{(column + (side == 'right')) * unit} {(row + (side == 'down')) * unit}"
        f"{'v' if side in {'left', 'right'} else 'h'}{unit}"
        for (row, column), side in sorted(edges)
    )


def outline_path(cells: Collection[Cell], unit: int, corner: tuple[int, int]) -> str:
    """Writes a path around the cells, with no seams between them."""
    # Each side of a square runs clockwise between these two corners.
    ends = {"up": (0, 1), "right": (1, 2), "down": (2, 3), "left": (3, 0)}
    edges = []
    for (row, column), side in sorted(border(cells)):
        corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
        edges.append([corners[end] for end in ends[side]])
    path = ""
    while edges:
        loop = edges.pop()
        while loop[-1] != loop[0]:
            following = next(edge for edge in edges if edge[0] == loop[-1])
            edges.remove(following)
            loop.append(following[1])
        points = (f"{corner[0] + x * unit} {corner[1] + y * unit}" for x, y in loop[:-1])
        path += f"M{'L'.join(points)}z"
    return path
