"""The Python that the browser loads: the engine's wheel, micropip and the standard library."""

import json
import shutil
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import qrcodegen
from hatchling.builders.wheel import WheelBuilder

from .environment import micropip_wheel, node, run_once
from .locales import COMPILED, write_compiled
from .messages import route_message
from .project import CACHE, NODE_MODULES, ROOT, WEB, StepError, fingerprint, run

PYODIDE = NODE_MODULES / "pyodide"
# Under Node the glue imports a package, so it has to lie among them.
TRIMMED_PYODIDE = NODE_MODULES / ".cache/pyodide"
# What a snapshot holds, and in which format, depends on these.
START_UP_SCRIPTS = (WEB / "src/worker/boot.js", WEB / "src/worker/pages.js")
# The engine answers these before a snapshot is taken, which makes its first real answer quicker.
REHEARSAL = [route_message(route) for route in ("#/", "#/shadow-match")]

_BYTECODE_SCRIPT = Path(__file__).with_name("bytecode.py")
_RUNTIMES_KEPT = 4


class Runtime(NamedTuple):
    library: Path
    micropip: Path
    wheel: Path

    @classmethod
    def in_folder(cls, folder: Path) -> "Runtime":
        """Finds the three files in a build folder or in a built site."""
        names = ("python_stdlib.zip", "micropip-*.whl", "shapeshadow-*.whl")
        return cls(*(next(folder.rglob(name)) for name in names))


def engine_wheel(folder: Path) -> Path:
    """Builds a wheel of the engine alone, with no command line, site or style sheets."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for key in ("scripts", "readme"):  # A README edit must not make players download it again.
        del project["project"][key]
    project["project"] |= {"license": "MIT", "license-files": ["LICENSE"]}  # It holds no Pyodide.
    project["tool"]["hatch"]["build"]["targets"]["wheel"] = {
        "packages": ["core/shapeshadow"],
        "exclude": ["cli/", "__main__.py", "*.css", "qrcodegen.py"],
        "artifacts": [COMPILED.name],
        "force-include": {qrcodegen.__file__: "shapeshadow/ui/qrcodegen.py"},
    }
    write_compiled()
    builder = WheelBuilder(str(ROOT), config=project)
    return Path(next(builder.build(directory=str(folder), versions=["standard"])))


def trim_pyodide() -> None:
    """Runs again only when something that the script reads has changed."""
    script = WEB / "build/trim-pyodide.js"
    inputs = fingerprint(script, WEB / "build/indirect-calls.js", WEB / "package-lock.json")
    command = [node(), script, TRIMMED_PYODIDE]
    run_once(TRIMMED_PYODIDE / "stamp", inputs, "Trimming Pyodide", command)


def build_runtime() -> Runtime:
    trim_pyodide()
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        work = Path(scratch)
        for name in ("in", "out"):
            (work / name).mkdir()
        micropip = Path(shutil.copy(micropip_wheel(), work / "in"))
        stock = Runtime(PYODIDE / "python_stdlib.zip", micropip, engine_wheel(work / "in"))
        start_up = work / "in/sitecustomize.py"
        shutil.copy(Path(__file__).with_name("sitecustomize_source.py"), start_up)
        steps = (_BYTECODE_SCRIPT, *START_UP_SCRIPTS, *sorted((WEB / "build").iterdir()))
        sources = (
            *stock,
            start_up,
            *sorted(TRIMMED_PYODIDE.glob("pyodide.*")),
            *steps,
        )
        done = CACHE / f"runtime-{fingerprint(*sources)}"
        if not done.exists():
            print("Compiling the engine and its library to bytecode", flush=True)
            run_python("Compiling bytecode", stock, work, _BYTECODE_SCRIPT)
            _check_fast_start(Runtime.in_folder(work / "out"))
            _forget_old_runtimes()
            (work / "out").rename(done)
    return Runtime.in_folder(done)


def run_python(step: str, runtime: Runtime, folder: Path, script: Path) -> bytes:
    """Run a script in Pyodide, under Node, after micropip has installed the engine."""
    return run(step, [node(), WEB / "build/python.js", folder, *runtime, script])


def play_in_pyodide(
    runtime: Runtime, messages: Sequence[str], start: str = "snapshot"
) -> dict[str, Any]:
    """`start` is "snapshot" or "wheel". `web/build/fast-start.js` makes the report."""
    job = json.dumps({"messages": messages, "rehearsal": REHEARSAL, "start": start})
    command = [node(), WEB / "build/fast-start.js", *runtime]
    report: dict[str, Any] = json.loads(run(f"Starting from the {start}", command, stdin=job))
    return report


def _check_fast_start(runtime: Runtime) -> None:
    try:
        for start in ("wheel", "snapshot"):
            play_in_pyodide(runtime, [route_message("#/")], start)
    except StepError as error:
        raise StepError(
            "THE FAST START IS BROKEN. It relies on Pyodide's private parts, so suspect an "
            f"upgrade; see docs/performance.md.\n{error}"
        ) from None


def _forget_old_runtimes() -> None:
    by_age = sorted(CACHE.glob("runtime-*"), key=lambda folder: folder.stat().st_mtime)
    for folder in by_age[:-_RUNTIMES_KEPT]:
        shutil.rmtree(folder)
