"""Reads a net that is typed as rows, such as ".A../BCDE/.F..", or pasted from a spreadsheet."""

import re
import unicodedata
from collections import Counter

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.text import Message

from ..nets.net import Design, Net

_EXAMPLE = ".A../BCDE/.F.."
_LONGEST_TEXT = 1000
_EMPTY = {"", ".", "_", "-", "·", "。"}
_ROW_END, _CELL_END = re.compile(r"\r\n|[/|\r\n]"), re.compile("[\t,;、]")


def read_net(text: str) -> Net:
    if len(text) > _LONGEST_TEXT:
        raise PuzzleError(Message("A net has at most {most} characters.", most=_LONGEST_TEXT))
    visible = (it for it in unicodedata.normalize("NFKC", text) if unicodedata.category(it) != "Cf")
    rows = _rows("".join(visible))
    labels = {
        (row, column): label
        for row, cells in enumerate(rows)
        for column, label in enumerate(cells)
        if label not in _EMPTY
    }
    repeated = [label for label, times in Counter(labels.values()).items() if times > 1]
    if repeated:
        raise PuzzleError(
            Message(
                "{label} is on several squares. Give each its own label, as in {example}",
                label=quoted(repeated[0]),
                example=_EXAMPLE,
            )
        )
    if not labels:
        raise _needs_dots()
    return Net.of({cell: Design(label=label) for cell, label in labels.items()}).in_corner()


def _rows(text: str) -> list[list[str]]:
    lines = _ROW_END.split(text.strip("\r\n").rstrip().strip("/|"))
    if not all(line.strip(" ") for line in lines):
        raise _needs_dots()
    if len(lines) == 1:  # Commas or spaces then part the rows, as in ".A.. BCDE .F..".
        lines = _CELL_END.sub(" ", lines[0]).split()
    if any(map(_CELL_END.search, lines)):
        rows = [[cell.strip() for cell in _CELL_END.split(line)] for line in lines]
        # One stray comma or tab must not make a whole row, such as ".A..", into a label.
        labels = [[cell for cell in row if cell not in _EMPTY] for row in rows]
        if max(map(len, labels)) < 2 or any("." in label for row in labels for label in row):
            raise _needs_dots()
        return rows
    rows = [list(line.replace(" ", "")) for line in lines]
    # A space may stand for an empty square or only part two, unless the rows come out even.
    if any(" " in line.rstrip() for line in lines) and len(set(map(len, rows))) > 1:
        raise _needs_dots()
    if " " in text and not any(cell in _EMPTY for row in rows for cell in row) and len(rows) > 1:
        raise _needs_dots()
    return rows


def _needs_dots() -> PuzzleError:
    return PuzzleError(
        Message(
            "Write a label for each square and a dot for each gap, as in {example}",
            example=_EXAMPLE,
        )
    )
