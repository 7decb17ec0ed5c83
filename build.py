#!/usr/bin/env python3
"""Build, serve, test, lint or benchmark Shape & Shadow. Each command does its own set-up."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for those who need it
    sys.exit("Shape & Shadow needs Python 3.11 or later.")

if __spec__ is not None:
    sys.exit(
        "Here, `python -m build` finds this project's build.py, not the packaging tool.\n"
        "For the site, run `python3 build.py`. For a wheel, run `pip wheel .` or `pyproject-build`."
    )

from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parent / "core"))

from tools.commands import main

if __name__ == "__main__":
    sys.exit(main())
