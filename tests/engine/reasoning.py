"""Shadow Match's deductions, written again from the manual. Nothing here imports the engine.

Each check says whether a claim follows from the clues and some known squares, and nothing else.
"""


class Clues:
    def __init__(self, board_id):
        self.mode = board_id.split("-")[0] if board_id[1].isalpha() else "classic"
        parts = {part[0]: part[1:] for part in board_id.split("-") if part[1].isdigit()}
        self.front, self.side = (list(map(int, parts[letter])) for letter in "fs")
        self.top = [divmod(n, len(self.front)) for n, bit in enumerate(parts["t"]) if bit == "1"]
        self.bars = _by_line(self.front, self.side)
        sums = (map(int, parts[letter].split(".")) for letter in "cr")
        self.totals = _by_line(*sums) if self.mode == "totals" else {}

    def cap(self, cell):
        return min(self.side[cell[0]], self.front[cell[1]])


def _by_line(columns, rows):
    kinds = {"column": columns, "row": rows}
    return {(kind, n): value for kind, values in kinds.items() for n, value in enumerate(values)}


def lines_of(cell):
    return [("column", cell[1]), ("row", cell[0])]


def across(line, cell):
    return next(other for other in lines_of(cell) if other != line)


class Knowledge:
    def __init__(self, clues, known):
        self.clues, self.known = clues, known

    def heights(self, line):
        return [height for cell, height in self.known.items() if line in lines_of(cell)]

    def open(self, line):
        return [c for c in self.clues.top if line in lines_of(c) and c not in self.known]

    def left(self, line):
        return self.clues.totals[line] - sum(self.heights(line))

    def most(self, line):
        return self.left(line) - (len(self.open(line)) - 1)

    def serves(self, cell, line):
        bar = self.clues.bars[line]
        return self.clues.cap(cell) == bar and bar not in self.heights(line)

    def servers(self, line):
        return [cell for cell in self.open(line) if self.serves(cell, line)]

    # Each of the rest gives the height that it forces on a square, or None.

    def minimum_rule(self, cell, _line):
        return self.clues.cap(cell) if self.clues.mode == "classic" else None

    def no_room(self, cell, _line):
        return 1 if self.clues.cap(cell) == 1 else None

    def only_reach(self, cell, line):
        return self.clues.bars[line] if self.servers(line) == [cell] else None

    def spare(self, cell, _line):
        is_idle = not any(self.serves(cell, line) for line in lines_of(cell))
        return 1 if is_idle and self.clues.mode == "fewest" else None

    def shared_peak(self, cell, line):
        doubles = [other for other in self.servers(line) if self.serves(other, across(line, other))]
        return self.clues.bars[line] if doubles == [cell] and self.clues.mode == "fewest" else None

    def last_open(self, cell, line):
        return self.left(line) if self.open(line) == [cell] else None

    def all_lowest(self, _cell, line):
        return 1 if self.left(line) == len(self.open(line)) else None

    def all_highest(self, cell, line):
        room = sum(map(self.clues.cap, self.open(line)))
        return self.clues.cap(cell) if self.left(line) == room else None

    def squeeze(self, cell, line):
        others = sum(self.clues.cap(other) for other in self.open(line) if other != cell)
        least = self.left(line) - others
        return least if least == self.most(across(line, cell)) else None

    def only_afford(self, cell, line):
        bar = self.clues.bars[line]
        able = [other for other in self.servers(line) if self.most(across(line, other)) >= bar]
        return bar if able == [cell] else None


_KINDS = {
    "fewest": {"plain": ["no_room", "only_reach", "spare"], "shared": ["shared_peak"]},
    "totals": {
        "plain": ["no_room", "only_reach", "last_open"],
        "no slack": ["all_lowest", "all_highest"],
        "crossing": ["only_afford", "squeeze"],
    },
}


def deductions(clues):
    """The kind of each step in solving a board, always taking the simplest that there is."""
    knowledge, used = Knowledge(clues, {}), []
    while True:
        steps = (
            (kind, cell, height)
            for kind, names in _KINDS[clues.mode].items()
            for line in clues.bars
            for cell in knowledge.open(line)
            for name in names
            if (height := getattr(knowledge, name)(cell, line))
        )
        if (step := next(steps, None)) is None:
            return used
        kind, cell, knowledge.known[cell] = step
        used.append(kind)
