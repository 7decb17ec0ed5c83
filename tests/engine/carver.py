"""Solves a sculpture from its ID alone, by trying whole lines. It uses none of the engine."""

from itertools import combinations, islice


def lines_of(board):
    """Gives the block's cubes, and the cubes and the count of each line that is not covered."""
    front, side, top = (part[1:].split(".") for part in board.split("-")[:3])
    rows, columns, levels = range(len(top)), range(len(top[0])), range(len(front))
    lines = [
        *(({(r, c, z) for r in rows}, front[-1 - z][c]) for c in columns for z in levels),
        *(({(r, c, z) for c in columns}, side[-1 - z][r]) for r in rows for z in levels),
        *(({(r, c, z) for z in levels}, top[r][c]) for r in rows for c in columns),
    ]
    block = {(r, c, z) for r in rows for c in columns for z in levels}
    return block, [(cubes, int(count)) for cubes, count in lines if count != "x"]


def answers_to(board, most=2):
    block, lines = lines_of(board)
    lines += [({cube}, None) for cube in block.difference(*(cubes for cubes, _ in lines))]
    return list(islice(_fill(lines, frozenset()), most))


def _fill(lines, chosen):
    """Each line holds its cubes that are undecided, and how many more of them it wants."""
    if any(count is not None and not 0 <= count <= len(cubes) for cubes, count in lines):
        return
    if not (lines := [line for line in lines if line[0]]):
        yield chosen
        return
    cubes, count = min(lines, key=_freedom)
    for size in (0, 1) if count is None else (count,):
        for taken in map(frozenset, combinations(cubes, size)):
            rest = [(it - cubes, n if n is None else n - len(it & taken)) for it, n in lines]
            yield from _fill(rest, chosen | taken)


def _freedom(line):
    cubes, count = line
    return (9, 0) if count is None else (min(count, len(cubes) - count), len(cubes))


def board_of(cubes, box):
    """Writes the ID that shows every count."""
    rows, columns, levels = map(range, box)
    views = {
        "f": [[[(r, c, z) for r in rows] for c in columns] for z in reversed(levels)],
        "s": [[[(r, c, z) for c in columns] for r in rows] for z in reversed(levels)],
        "t": [[[(r, c, z) for z in levels] for c in columns] for r in rows],
    }
    return "-".join(
        name + ".".join("".join(str(len(cubes & {*line})) for line in row) for row in view)
        for name, view in views.items()
    )
