"""Where things are, and how a step runs a program."""

import hashlib
import os
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CORE = ROOT / "core"
WEB = ROOT / "web"
DIST = ROOT / "dist"
LOCALES = ROOT / "locales"
# The build clears things in here, so it has our name: `.venv` and `.cache` may be the user's.
CACHE = ROOT / ".cache" / "shapeshadow"
VENV = CACHE / "venv"
NODE_MODULES = WEB / "node_modules"

# The oldest browsers that the site works in.
FLOOR = {"chrome": "112", "firefox": "112", "safari": "16.4"}


class StepError(Exception):
    """A step failed. The message says which, and why."""


def run(
    step: str,
    command: Iterable[str | Path],
    *,
    stdin: str = "",
    cwd: Path = ROOT,
    env: Mapping[str, str] | None = None,
) -> bytes:
    """Run a program quietly and return what it printed."""
    try:
        done = subprocess.run(
            list(map(str, command)),
            input=stdin.encode(),
            capture_output=True,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            check=False,
        )
    except OSError as error:
        raise StepError(f"{step} failed: {error}") from None
    if done.returncode:
        output = (done.stdout[-1500:] + done.stderr[-4000:]).decode(errors="replace")
        raise StepError(f"{step} failed:\n{output.strip()}")
    return done.stdout


def fingerprint(*parts: bytes | Path) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(
            hashlib.sha256(part.read_bytes() if isinstance(part, Path) else part).digest()
        )
    return digest.hexdigest()[:12]
