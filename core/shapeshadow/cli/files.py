"""Writes a file, on a disk that may be full."""

import os
import shutil
import tempfile
from pathlib import Path

from shapeshadow.kit.errors import PuzzleError


def write_whole(path: Path, text: str) -> None:
    """Replaces a file only once the new one is complete."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device has no old content to protect.
            path.write_text(text, encoding="utf-8")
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
