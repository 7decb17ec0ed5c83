"""A player who cannot see: it presses C, listens, works the board out, and answers by keyboard."""

import re
from itertools import product

from ..engine.carver import answers_to, lines_of

STEPS = {"w": (-1, 0), "s": (1, 0), "a": (0, -1), "d": (0, 1)}


def win_by_ear(page):
    players = {
        "shape-matching": _match,
        "shadow-matching": _match,
        "shadow-match": _build,
        "sculptures": _carve,
        "mirror-fold": _reflect,
        "block-fit": _pack,
        "grid-paint": _slide,
        "tilt-maze": _slide,
    }
    heard = page.keys("c").said
    return page.keys(players[page.game["game"]](heard))


def _part(heard, lead):
    found = re.search(re.escape(lead) + r"([^.]*)\.", heard)
    return found[1] if found else ""


def _numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def _squares(text):
    rows = map(_numbers, text.split(";"))
    return {(row[0] - 1, column - 1) for row in rows for column in row[1:]}


def _visit(errands):
    keys, (row, column) = "", (0, 0)
    for (r, c), then in errands:
        keys += "s" * (r - row) + "w" * (row - r) + "d" * (c - column) + "a" * (column - c) + then
        row, column = r, c
    return keys


def _match(heard):
    if "Pieces:" not in heard:
        return _match_turned(heard)
    holes = {name: key for key, name in re.findall(r"(\d) (\w+)", _part(heard, "Silhouettes:"))}
    return "".join(
        key + holes[name] for key, name in re.findall(r"(\d) (\w+)", _part(heard, "Pieces:"))
    )


def _match_turned(heard):
    def looks(cells):
        for _ in range(4):
            top = max(row for row, _ in cells)
            yield (cells := {(column, top - row) for row, column in cells})

    pieces, shadows = (
        {key: _squares(shape) for key, shape in re.findall(rf"{kind} (\d): (.*?)\.", heard)}
        for kind in ("Piece", "Silhouette")
    )
    return "".join(a + b for a, b in product(pieces, shadows) if shadows[b] in looks(pieces[a]))


def _build(heard):
    front, side = _numbers(_part(heard, "Front view:")), _numbers(_part(heard, "back row first:"))
    presses = {1: " ", 2: "  ", 3: "f"}
    return _visit(
        ((r, c), presses[min(side[r], front[c])])
        for r, c in sorted(_squares(_part(heard, "filled:")))
    )


def _reflect(heard):
    (axis,), marks = (
        _numbers(_part(heard, "folds along")),
        _squares(_part(heard, "Locked marks:")),
    )
    return _visit(
        (cell, " ") for cell in sorted({(r, 2 * (axis - 1) - c) for r, c in marks} - marks)
    )


def _pack(heard):
    outline, options = _squares(_part(heard, "To cover:")), []
    for shape, grip in re.findall(r"Piece \d: (.*?); held by (.*?)\.", heard):
        ((gr, gc),) = _squares(grip)
        spots = {(r, c): {(r + y - gr, c + x - gc) for y, x in _squares(shape)} for r, c in outline}
        options.append([(at, cells) for at, cells in spots.items() if cells <= outline])
    (covering,) = (
        way for way in product(*options) if set().union(*(cells for _, cells in way)) == outline
    )
    return _visit((at, f"{number} ") for number, (at, _) in enumerate(covering, 1))


def _carve(heard):
    """Works through the block from its front row, which Q peels off to show the next."""
    leads = {
        "f": "Front counts, by column:",
        "s": "Side counts, by row:",
        "t": "Top counts, by column:",
    }
    board = "-".join(
        view + ".".join("".join(row.split(":")[1].split()) for row in _part(heard, lead).split(";"))
        for view, lead in leads.items()
    )
    block, (answer,) = lines_of(board)[0], answers_to(board)
    front, _, top = max(block)
    air = sorted(block - answer, reverse=True)
    errands, row = [], front
    for row_now, column, level in air:
        errands.append(((top - level, column), "q" * (row - row_now) + " "))
        row = row_now
    return _visit(errands)


def _slide(heard):
    rows, columns = (int(_part(heard, lead)) for lead in ("Rows:", "Columns:"))
    floor = set(product(range(rows), range(columns))) - _squares(_part(heard, "Solid squares:"))
    right, below = _squares(_part(heard, "right of:")), _squares(_part(heard, "Walls below:"))
    row, column = _numbers(_part(heard, "is at"))[:2]
    goals = _squares(_part(heard, "To paint:") or _part(heard, "To collect:"))
    routes = {((row - 1, column - 1), frozenset(goals)): ""}
    queue = list(routes)
    for position in queue:
        if not position[1]:
            return routes[position]
        for key, (down, across) in STEPS.items():
            at, left = position
            while (to := (at[0] + down, at[1] + across)) in floor and min(at, to) not in (
                right if across else below
            ):
                at, left = to, left - {to}
            if (at, left) not in routes:
                routes[at, left] = routes[position] + key
                queue.append((at, left))
    raise AssertionError(f"No route in: {heard}")
