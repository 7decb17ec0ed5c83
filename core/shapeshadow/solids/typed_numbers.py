"""Whole numbers and rows of them, as people type them in any of our languages."""

import re
import unicodedata

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.text import Message

_LONGEST_TEXT = 400
_PLAINER = str.maketrans(
    {
        **{numeral: str(value) for value, numeral in enumerate("零一二三四五六七八九")},
        "\N{IDEOGRAPHIC NUMBER ZERO}": "0",
        **dict.fromkeys("、·・", ","),
        **dict.fromkeys("“”„«»’【】「」\N{LEFT SINGLE QUOTATION MARK}{}", " "),
        **dict.fromkeys("\N{HYPHEN}–—", "-"),
        "。": ".",
    }
)
_SEPARATORS = r"[\s,;/|()\[\]'\"]+"


def plain(text: str) -> str:
    """With ASCII digits and punctuation, and no full stop at its end."""
    if len(text) > _LONGEST_TEXT:
        raise PuzzleError(Message("It is far too long."))
    text = unicodedata.normalize("NFKC", text).translate(_PLAINER)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return text.strip().removesuffix(".")


def read_list(text: str) -> list[int]:
    """Such as "3 2 2", "3,2,2" or "3-2-2". Digits run together, as in "322", are one each."""
    text = re.sub(r"(?<=\d)-(?=\d)", ",", plain(text))
    if re.fullmatch(r"\d+(\.\d+){2,}", text):  # With one full stop it would be a fraction.
        text = text.replace(".", ",")
    words = _words(text)
    return [int(word) for word in (words[0] if len(words) == 1 else words)]


def read_numbers(text: str) -> list[int]:
    return [int(word) for word in _words(plain(text))]


def read_digit_rows(text: str) -> list[list[int]]:
    """One row if the digits come as a plain list. Otherwise the rows, whatever parts them."""
    text = re.sub(r"(?<=\d)[-.](?=\d)", "/", plain(text))
    return [[int(digit) for digit in row] for row in _digit_rows(text)]


def _digit_rows(text: str) -> list[str]:
    def split(separator: str) -> list[str]:
        rows = ("".join(_words(part)) for part in re.split(separator, text))
        return [row for row in rows if row]

    words = _words(text)
    if len(rows := split(r"[/|\n]")) > 1 and any(len(row) > 1 for row in rows):
        return rows
    for separator in ";, ":  # As in "1,1;1,0", "1 1, 1 0" and "1,1 1,0".
        parts = split(separator)
        widths = {len(part) for part in parts}
        if len(parts) > 1 and len(widths) == 1 and widths != {1}:
            return parts
    if any(len(word) > 1 for word in words):
        return words
    return ["".join(words)] if words else []


def _words(text: str) -> list[str]:
    words = [word for word in re.split(_SEPARATORS, text) if word]
    for word in words:
        if not re.fullmatch("[0-9]+", word):
            raise not_whole(word)
    return words


def not_whole(value: object) -> PuzzleError:
    return PuzzleError(Message("{value} is not a whole number from 0 up.", value=quoted(value)))
