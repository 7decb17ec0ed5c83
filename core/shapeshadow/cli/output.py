"""Writes to files and terminals that may be full or closed, or may lack some characters."""

import codecs
import io
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import TextIO

from shapeshadow.kit.errors import PuzzleError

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


def write_whole(path: Path, text: str) -> None:
    """Replaces a file only once the new one is complete."""
    try:
        if path.exists() and not path.is_file():
            path.write_text(
                text, encoding="utf-8"
            )  # A pipe or a device has no old content to protect.
        else:
            _replace(Path(os.path.realpath(path)), text)
    except OSError as error:
        raise PuzzleError(f"Cannot write {path}: {error.strerror}.") from None


def _replace(file: Path, text: str) -> None:
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".shapeshadow-") as scratch:
        draft = Path(scratch) / file.name
        draft.write_text(text, encoding="utf-8")
        if file.exists():
            file.open("a").close()  # Fails if the file is read-only, which a rename would ignore.
            shutil.copymode(file, draft)
        draft.replace(file)
