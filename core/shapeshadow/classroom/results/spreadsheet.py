"""Writes a table as a CSV file for a spreadsheet."""

import csv
import re
from types import SimpleNamespace

from shapeshadow.exercises.titles import question_title
from shapeshadow.text import Label, Message
from shapeshadow.text.language import language_in_use
from shapeshadow.text.regions import list_separator

from ..sets.words import title_of
from .table import Table

NAME, TRY = Label("of a student", "Name"), Label("noun: first, second…", "Try")
RIGHT = Label("how many answers were", "Right")

_BYTE_ORDER_MARK = "\ufeff"
"""Without this, Excel reads the file in an old code page."""
_MARKS = {True: 1, False: 0, None: ""}
_MONTHS = (
    "jan|ene|f[eé][bv]|m[aä]r|a[bpv]r|ma[iy]|ju[inl]|a[ug][go]|ao[uû]|sep|o[ck]t|nov|d[eéi][cz]"
)
_READ_AS_A_VALUE = re.compile(
    rf"({_MONTHS})\w*[\s./,-]*\d.*|true|false|wahr|falsch|vrai|faux|verdadero|falso", re.IGNORECASE
)


def as_csv(table: Table, region: str) -> str:
    """A right answer is 1, a wrong one 0, and a question with no answer is left empty."""
    lines = [_BYTE_ORDER_MARK]
    separator = list_separator(language_in_use().code, region)
    writer = csv.writer(SimpleNamespace(write=lines.append), delimiter=separator)
    titles = (
        Message("Question {number}: {kind}", number=number, kind=question_title(attempt))
        for number, attempt in enumerate(table.questions, 1)
    )
    writer.writerow([NAME, TRY, RIGHT, *titles])
    for row in table.rows():
        name, marks = _as_text(row.hand_in.name), map(_MARKS.get, row.marks)
        writer.writerow([name, row.hand_in.round, row.right, *marks])
    return "".join(lines)


def file_name(table: Table) -> str:
    return "-".join([*re.findall(r"\w+", str(title_of(table.question_set))), "results.csv"])


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.

    A spreadsheet that expects the other separator would cut a name there, so what follows one is
    guarded too.
    """
    name = re.sub(r"([,;]\s*)(?=[=+\-@\"])", r"\1'", name)
    is_plain = not name or (name[0].isalpha() and not _READ_AS_A_VALUE.fullmatch(name))
    return name if is_plain else f"'{name}"
