"""Keeps worked sums readable: each stays on one line, if a line is long enough."""

import re

from shapeshadow.text import Text

from .markup import Child, el

SUM = r"\d+(?: [+−×÷=] \d+)+"


class Working(Text):
    """Each of these sentences begins a line of its own, where there is room for that."""

    def __init__(self, *lines: Text | None) -> None:
        self._lines = lines

    def __str__(self) -> str:
        return "\n".join(str(line) for line in self._lines if line)


def with_whole_sums(words: Text) -> Child:
    pieces = re.split(f"({SUM})", str(words))
    return [el("span.sum", piece) if index % 2 else piece for index, piece in enumerate(pieces)]
