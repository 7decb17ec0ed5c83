"""A pretend later release is a copy of the engine with a few edits, run in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.project import CORE, ROOT

from .pinned import PINS, given_now


class LaterRelease:
    def __init__(self, folder):
        self._package = shutil.copytree(CORE / "shapeshadow", folder / "shapeshadow")

    def add(self, path, module):
        shutil.copy(Path(__file__).with_name(module), self._package / path)
        return self

    def edit(self, path, old, new):
        before, after = (self._package / path).read_text(encoding="utf-8").split(old)
        (self._package / path).write_text(before + new + after, encoding="utf-8")
        return self

    def run(self, function, *arguments):
        """Calls a function of the tests with the copy as its engine. Its result must fit JSON."""
        name = function.__name__
        call = f"json.dumps({name}(*{arguments!r}))"
        program = f"import json; from {function.__module__} import {name}; print({call})"
        environment = {**os.environ, "PYTHONPATH": str(self._package.parent)}
        command = [sys.executable, "-c", program]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))


def all_pins():
    return {kind: given_now(kind) for kind in PINS}
