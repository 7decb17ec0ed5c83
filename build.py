#!/usr/bin/env python3
"""Build, serve, test, lint or benchmark Shape & Shadow. Each command does its own set-up."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for those who need it
    sys.exit("Shape & Shadow needs Python 3.11 or later.")

from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parent / "core"))

from tools.commands import main

if __name__ == "__main__":
    sys.exit(main())
