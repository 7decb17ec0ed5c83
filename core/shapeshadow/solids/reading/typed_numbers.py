"""The one tokeniser. It cuts text, typed or pasted in any of our languages, into runs of digits.

No other reader looks at marks or spaces. A table has this grammar:

1. Brackets or quotation marks around several numbers make a row.
2. Text with tabs is from a spreadsheet. Tabs part its cells, and a blank cell is 0.
3. In other text, the first mark parts the numbers of a row, and any other mark ends a row.
   A slash or a line break always ends a row, and a place with no number is refused.

Spacing is ignored where the rows are clear without it. Elsewhere, a wider space ends a row.
"""

import re
import unicodedata
from typing import TypeAlias

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.text import Message

Table: TypeAlias = list[list[str]]
"""It holds rows of runs of digits. Only in a single row or a single column can a run be long."""

_LONGEST_TEXT = 2000
_LONGEST_LAYERS = 8000
_PLAINER = str.maketrans(
    {
        **{numeral: str(value) for value, numeral in enumerate("零一二三四五六七八九")},
        "\N{IDEOGRAPHIC NUMBER ZERO}": "0",
        **dict.fromkeys("、·・", ","),
        **dict.fromkeys("'“”„«»’\N{LEFT SINGLE QUOTATION MARK}", '"'),
        **dict.fromkeys("({【「", "["),
        **dict.fromkeys(")}】」", "]"),
        **dict.fromkeys("\N{HYPHEN}–—", "-"),
        "。": ".",
        **dict.fromkeys("\N{HANGUL JUNGSEONG FILLER}\N{VARIATION SELECTOR-16}"),
    }
)
_ROW_END = re.compile("[/\n]")
_NUMBERS = re.compile(r"\d+(-\d+)*|\d+(\.\d+){2,}")
"""With only one full stop, it would be a fraction."""
_TWO_ROWS = re.compile(r"\d\d+\.\d\d+")
_BLANK_COLUMN = re.compile(r"\d   +\d.*\n|\n.*\d   +\d")
_NO_NUMBER = re.compile(r"^[,;|/]|[,;|/]\s*([,;|/]|$)")
_COMPACT_LAYER = re.compile(r"\d+(/\d+)+|\d\d+(\.\d\d+)+")
"""It matches `111/100` or `111.100`."""
_BETWEEN_BLOCKS = re.compile(r"\n *\n|(?<=\])\s*,?\s*\]\s*,\s*(?=\[\s*\[)")
"""It matches a blank line, or the comma between two lists of lists."""

_MISSING = Message("A number is missing. Write 0 for an empty place, or take out the extra mark.")
_MIXED = Message(
    "It mixes its marks or spaces, so its rows are not clear. Use one mark between numbers, "
    "and / between rows."
)
UNCLEAR_LAYERS = Message(
    "It is not clear where a layer ends. Put / between rows and a space between layers, "
    "as in 111/100 100/000."
)


def read_table(text: str) -> Table:
    """The rows may differ in length where the text itself says where they end."""
    text = _plain(text)
    is_nested = re.match(r"\s*\[\s*\[", text) is not None
    text = _without_brackets(re.sub(r",\s+", ",", text) if is_nested else text)
    is_sheet = "\t" in text
    table = _cells(text) if is_sheet else _marked_rows(text)
    is_grid = len(table) > 1 and any(len(row) > 1 for row in table)
    long_runs = [run for row in table for run in row if len(run) > 1]
    if long_runs and (is_nested or is_sheet or is_grid):
        raise number_or_row(long_runs[0])
    return table


def read_line_or_figure(text: str) -> Table:
    """Ignores uneven spacing, unless it could part the rows of a figure in 0 and 1."""
    table = read_table(_evenly_spaced(_plain(text)))
    if {run for row in table for run in row} <= {"0", "1"} and table != read_table(text):
        raise PuzzleError(_MIXED)
    return table


def split_layers(text: str, is_alone: bool) -> list[str]:
    """Gives the text of each table. A text that is not alone is one of a list of layers."""
    text = _tight_slashes(_plain(text, _LONGEST_LAYERS)).strip(" \n").rstrip(",;|")
    words = re.findall(r'[^\s,;|\[\]"-]+', text)
    if words and all(map(_COMPACT_LAYER.fullmatch, words)):
        return words
    lines = [line for line in text.split("\n") if line.strip(" ")]
    if len(lines) > 1 and all("/" in line.strip("/") for line in lines):
        return lines
    blocks = [block.strip(" \n") for block in _BETWEEN_BLOCKS.split(text) if block.strip(" \n")]
    if len(blocks) > 1:
        if not any(re.search(r"[\n\[]", block) for block in blocks):
            raise PuzzleError(UNCLEAR_LAYERS)  # Each line could be a row, or a layer of one row.
        return blocks
    if re.fullmatch("[^/]*/", text) or (is_alone and _may_be_several(text)):
        raise PuzzleError(UNCLEAR_LAYERS)
    return [text]


def _may_be_several(text: str) -> bool:
    """Tells whether a space, or a spreadsheet's blank row, could part either rows or layers."""
    has_blank_row = re.search(r"\n[\t ]+\n", text) is not None
    return has_blank_row or re.fullmatch(r"[^/\n]*\d\d[^\d/\n]+\d\d[^/\n]*", text) is not None


def one_run(text: str) -> str:
    """Gives a text that should be one number, without the spaces around it."""
    return _plain(text).strip()


def _plain(text: str, longest: int = _LONGEST_TEXT) -> str:
    """Rewrites the text in ASCII digits and marks, with nothing unseen and no closing full stop."""
    if len(text) > longest:
        raise PuzzleError(Message("It is far too long."))
    lines = ("".join(map(_plain_character, line)) for line in text.splitlines())
    return re.sub(r"\.\s*\Z", "", "\n".join(lines))


def is_blank(text: str) -> bool:
    return not any(_plain_character(character).strip() for character in set(text))


def _plain_character(character: str) -> str:
    match unicodedata.category(character):
        case "Cf":
            return ""
        case "Nd":
            return str(int(character))
        case "No":  # A power or a fraction must not pass for digits.
            return character
    return unicodedata.normalize("NFKC", character).translate(_PLAINER)


def _without_brackets(text: str) -> str:
    text = re.sub(r'"(\d*)"', r"\1", text)
    text = re.sub(r'(?<=\d)(\s*,?\s*\]\s*[,;]?\s*\[|"\s*[,;]?\s*")\s*', "/", text)
    text = re.sub(r'\A(\s*[\["])+\s*', "", text)
    return re.sub(r'(?<=\d)(\s*+,?\s*+\]|\s*+")++\s*\Z', "", text)


def _cells(text: str) -> Table:
    lines = _ROW_END.split(text) if _ROW_END.search(text) else text.split(" ")
    table = [
        [cell.strip() or "0" for cell in line.split("\t")] for line in lines if line.strip(" ")
    ]
    for cell in (cell for row in table for cell in row):
        if not cell.isdecimal():
            raise not_whole(cell)
    return table


def _marked_rows(text: str) -> Table:
    lines = [line.strip() for line in text.split("\n")]
    text = _tight_slashes("\n".join(filter(None, lines))).removesuffix("/")
    text = re.sub(r"(?<=\d\d);\Z", "", text)
    for word in re.findall(r"[^ \n,;|/]+", text):
        if not (_NUMBERS.fullmatch(word) or _TWO_ROWS.fullmatch(text)):
            raise not_whole(word)
    if not text:
        return []
    is_column_with_gap = "" in lines and all(len(line) < 2 for line in lines)
    if is_column_with_gap or _NO_NUMBER.search(text):
        raise PuzzleError(_MISSING)
    has_clear_rows = re.search(r"[/\n]|\d\d", text) and not _BLANK_COLUMN.search(text)
    return _parted(_evenly_spaced(text) if has_clear_rows else text)


def _tight_slashes(text: str) -> str:
    return re.sub(" */ *", "/", text)


def _evenly_spaced(text: str) -> str:
    """Removes stray spaces, to leave one between numbers and none after a mark."""
    return re.sub(" +", " ", re.sub(r"([,;|]) +", r"\1", text))


def _parted(text: str) -> Table:
    runs, marks = re.findall(r"\d+", text), re.findall(r"\D+", text)
    first = marks[0] if marks else ""
    row_ends = set(marks) - {first}
    if _ROW_END.search(first):
        if row_ends:
            raise PuzzleError(_MIXED)
        return [[run] for run in runs]
    table = [runs[:1]]
    for mark, run in zip(marks, runs[1:], strict=False):  # A line break may follow the last run.
        if mark in row_ends:
            table.append([])
        table[-1].append(run)
    lacks_a_space = any(mark in first and mark.strip() == first.strip() for mark in row_ends)
    is_ragged = len(set(map(len, table))) > 1
    if lacks_a_space or (is_ragged and not any(map(_ROW_END.search, row_ends))):
        raise PuzzleError(_MIXED)
    return table


def not_whole(value: object) -> PuzzleError:
    return PuzzleError(Message("{value} is not a whole number from 0 up.", value=quoted(value)))


def number_or_row(run: str) -> PuzzleError:
    return PuzzleError(
        Message(
            "{value} could be one number or a row of digits. Give one digit for each place, "
            "and / between rows.",
            value=quoted(run),
        )
    )
