"""Writes to streams that may be full or closed, or may lack some characters."""

import codecs
import io
import os
import sys
from typing import TextIO

_PLAIN_PUNCTUATION = {"’": "'", "“": '"', "”": '"', "–": "-", "×": "x", "…": "...", "·": "-"}


def prepare_streams() -> None:
    """Makes the streams write a plain character for any that their encoding lacks."""
    codecs.register_error("plain", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN_PUNCTUATION.get(error.object[error.start], "?"), error.start + 1


def complain(sentence: str) -> None:
    try:
        print(f"shapeshadow: {sentence}", file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Discards a failed stream's output, or Python would try to write it again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
