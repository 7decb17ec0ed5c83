"""Linters on all code, and type checkers on the source."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .environment import VENV_PYTHON, node
from .project import CORE, NODE_MODULES, ROOT, WEB


def lint() -> int:
    scripts = VENV_PYTHON.parent
    tsc = (node(), NODE_MODULES / "typescript/bin/tsc", "--project")
    checks: list[Sequence[str | Path]] = [
        [scripts / "ruff", "check"],
        [scripts / "ruff", "format", "--check"],
        [scripts / "mypy"],
        [scripts / "lint-imports", "--no-logo"],
        [node(), NODE_MODULES / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
        *((*tsc, WEB / folder) for folder in ("src", "src/worker", "build")),
    ]
    environment = {**os.environ, "PYTHONPATH": str(CORE)}
    failures = [check for check in checks if subprocess.call(check, cwd=ROOT, env=environment)]
    print(f"{len(checks) - len(failures)} of {len(checks)} checks are clean.")
    return 1 if failures else 0
