"""Writes a table for a spreadsheet, as a CSV file or as text to paste."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from types import SimpleNamespace

from shapeshadow.exercises.titles import question_title
from shapeshadow.text import Label, Message, Text, Verbatim, without_isolates
from shapeshadow.text.regions import Locale
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.markup import el, fragment
from shapeshadow.ui.widgets import button

from ..sets.words import title_of
from .separators import list_separator
from .table import Table

NAME, TRY = Label("of a student", "Name"), Label("noun: first, second…", "Try")
CORRECT = Label("how many answers were", "Correct")
COPY_TABLE = Message("Copy the table")

_BYTE_ORDER_MARK = "\ufeff"
"""Without this, Excel reads the file in an old code page."""
_MARKS: dict[bool | None, int | str] = {True: 1, False: 0, None: ""}
_BEFORE_A_FORMULA = re.compile(r'(^|[,;])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')
"""A spreadsheet that expects the other separator cuts a name there, and so begins a new cell."""


def as_csv(table: Table, locale: Locale) -> str:
    return _BYTE_ORDER_MARK + _as_text(table, list_separator(locale))


def file_name(table: Table) -> str:
    """It keeps the title's letters and digits, with the marks that scripts such as Thai add."""
    title = str(title_of(table.question_set))
    words = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in title)
    return "-".join([*words.split(), "results.csv"])


def copy_dialog(table: Table) -> Dialog:
    text, rows = _as_text(table, "\t"), _cells(table)
    how = el("p", Message("Copy this, and paste it into a spreadsheet."))
    copy = button("copy", Label("verb", "Copy"), cls="primary", data_text=text)
    preview = el("table", (el("tr", (el("td", cell) for cell in row)) for row in rows))
    shown = el("div.share-text.cells", preview, tabindex=0)
    return Dialog(COPY_TABLE, fragment(how, shown, el("div.button-row", copy)))


def _as_text(table: Table, separator: str) -> str:
    lines: list[str] = []
    csv.writer(SimpleNamespace(write=lines.append), delimiter=separator).writerows(_cells(table))
    return "".join(lines)


def _cells(table: Table) -> Iterator[list[Text | str | int]]:
    """A correct answer is 1, a wrong one 0, and a question with no answer is left empty."""
    titles = (
        Message("Question {number}: {kind}", number=number, kind=question_title(attempt))
        for number, attempt in enumerate(table.questions, 1)
    )
    yield [NAME, TRY, CORRECT, *titles]
    for row in table.rows():
        name = without_isolates(row.told_apart(Verbatim(row.hand_in.name)))
        cell, marks = _BEFORE_A_FORMULA.sub(r"\1'", name), (_MARKS[it] for it in row.marks)
        yield [cell, row.hand_in.round, row.right, *marks]
