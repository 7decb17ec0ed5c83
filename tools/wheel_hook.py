"""Hatchling build hook: packs the built site into the wheel that people install."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # pip's build isolation works through these, and would hide .venv's packages from it.
        hidden = ("PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        subprocess.run([sys.executable, "build.py"], cwd=self.root, env=environment, check=True)
        site = Path(self.root) / "dist"
        for entry in site.iterdir():
            if entry.suffix not in {".whl", ".gz"} and not entry.name.startswith("."):
                build_data["force_include"][str(entry)] = f"shapeshadow/cli/site/{entry.name}"
