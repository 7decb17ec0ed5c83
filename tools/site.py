"""Assembles the site. Assets sit in folders named for their content, so an update fetches only
what changed and no cache can mix two versions."""

import base64
import hashlib
import json
import tempfile
from pathlib import Path
from string import Template
from typing import TypedDict
from urllib.parse import quote

from shapeshadow.classroom.worksheets.sheets import PRINT_STYLE

from . import stills
from .environment import node
from .licences import licence_notices
from .locales import languages, page_translations
from .project import CORE, DIST, FLOOR, WEB, fingerprint, run
from .runtime import PYODIDE, REHEARSAL, START_UP_SCRIPTS, TRIMMED_PYODIDE, build_runtime
from .typefaces import TYPEFACES, Typeface, preload

# In order, from the general to the particular. Each game's own sheets follow.
_SHELL_STYLES = (
    *("tokens", "base", "controls", "boards", "shell", "dialogs", "boss"),
    *(
        "home",
        "dailies",
        "records",
        "play",
        "result",
        "play-layouts",
        "for-children",
        "page-states",
    ),
)


class Asset(TypedDict):
    url: str
    bytes: int
    integrity: str


class _Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add_asset(self, name: str, content: bytes) -> Asset:
        url = f"assets/{fingerprint(content)}/{name}"
        self.files[url] = content
        return {"url": url, "bytes": len(content), "integrity": _integrity(content)}

    def precache_list(self) -> list[dict[str, str | None]]:
        return [
            {
                # Some hosts redirect index.html to its folder, and none does the reverse.
                "url": "./" if url == "index.html" else url,
                "revision": None if url.startswith("assets/") else fingerprint(content),
                "integrity": _integrity(content),
            }
            for url, content in sorted(self.files.items())
        ]


def build_site(destination: Path = DIST) -> None:
    site = _Site()
    binaries = {"wasm": TRIMMED_PYODIDE / "pyodide.asm.wasm", **build_runtime()._asdict()}
    loader = _plain_script(PYODIDE / "pyodide.mjs", "pyodideLoader")
    glue = _plain_script(TRIMMED_PYODIDE / "pyodide.asm.mjs", "pyodideGlue")
    runtime = {
        "loader": site.add_asset("pyodide.js", loader),
        "glue": site.add_asset("pyodide.asm.js", glue),
        **{role: site.add_asset(path.name, path.read_bytes()) for role, path in binaries.items()},
    }
    snapshot_id = fingerprint(json.dumps(runtime).encode(), *START_UP_SCRIPTS)
    lock_file_info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    worker = _script(
        "worker/worker.js",
        RUNTIME=runtime,
        SNAPSHOT_ID=snapshot_id,
        LOCK_FILE_INFO=lock_file_info,
        REHEARSAL=REHEARSAL,
    )
    worker_url = site.add_asset("worker.js", worker)["url"]
    script = _script(
        "main.js",
        WORKER_URL=worker_url,
        VERSION=runtime["wheel"]["integrity"][7:19],
        TRANSLATIONS=page_translations(),
        FIRST_SCREENS={
            language.code: site.add_asset(
                f"first-{language.code}.html", stills.first_screens(language).encode()
            )["url"]
            for language in languages()
        },
    )
    icons = {name: site.add_asset(f"{name}.png", png)["url"] for name, png in _icons().items()}
    faces = {it: site.add_asset(it.file, it.path.read_bytes())["url"] for it in TYPEFACES}
    head_start = _script("head-start.js", WORKER_URL=worker_url).strip()
    values = {
        "head_start": head_start.decode(),
        "head_start_hash": _integrity(head_start),
        "script": site.add_asset("app.js", script)["url"],
        "outdated": site.add_asset("outdated.js", _outdated_script())["url"],
        "styles": site.add_asset("app.css", _styles(faces))["url"],
        "typefaces": "".join(map(preload, faces.values())),
        "favicon": "data:image/svg+xml,"
        + quote((WEB / "icon.svg").read_text(encoding="utf-8").strip()),
        **stills.page_parts(languages()),
        **{name.replace("-", "_"): url for name, url in icons.items()},
    }
    for name in ("index.html", "manifest.webmanifest"):
        template = Template((WEB / name).read_text(encoding="utf-8"))
        site.files[name] = template.substitute(values).encode()
    site.files["licences.txt"] = licence_notices().encode()
    site.files["service-worker.js"] = _script(
        "worker/service-worker.js", PRECACHE=site.precache_list()
    )
    _publish(destination, site.files)


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _bundle(step: str, program: str, **job: object) -> bytes:
    command = [node(), WEB / "build" / program]
    return run(step, command, stdin=json.dumps({"floor": FLOOR, **job}), cwd=WEB)


def _script(entry: str, **constants: object) -> bytes:
    return _bundle(f"Bundling {entry}", "scripts.js", entry=f"src/{entry}", constants=constants)


def _plain_script(module: Path, name: str) -> bytes:
    """One of Pyodide's modules, as a script that leaves its exports in a global of that name.

    Firefox has no modules in a worker before version 114.
    """
    options = {
        "bundle": False,
        "minify": False,  # Its parts find one another by name.
        "minifyWhitespace": True,
        "define": {"import.meta.url": "location.href"},
        "globalName": "exported",
        "banner": {"js": '"use strict";'},
        "footer": {"js": f"self.{name}=exported;"},
        "logLevel": "error",
    }
    return _bundle(f"Converting {module.name}", "scripts.js", entry=str(module), options=options)


def _outdated_script() -> bytes:
    """Every first picture waits for it, so it carries only its own sentences."""
    entry = WEB / "src/outdated.js"
    return _bundle(
        f"Bundling {entry.name}",
        "scripts.js",
        entry=str(entry),
        constants={"FLOOR": FLOOR, "TRANSLATIONS": page_translations([entry])},
        options={"target": "es5"},
    )


def _styles(faces: dict[Typeface, str]) -> bytes:
    shell = (WEB / "styles" / f"{name}.css" for name in _SHELL_STYLES)
    sheets = list(map(str, [*shell, *sorted(CORE.rglob("*.css"))]))
    rules = "".join(face.rule(url) for face, url in faces.items())
    return _bundle("Bundling the styles", "styles.js", sheets=sheets, css=rules + PRINT_STYLE)


def _icons() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        run("Drawing the icons", [node(), WEB / "build/icons.js", folder])
        return {path.stem: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def _publish(destination: Path, files: dict[str, bytes]) -> None:
    """Swap in the site's own entries, and leave whatever else is there, such as a CNAME file.

    They are all written first, so that a failure leaves the last good build.
    """
    destination.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination, prefix=".building-") as scratch:
        staged = Path(scratch) / "new"
        for name, content in files.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(content)
        for entry in list(staged.iterdir()):
            if (old := destination / entry.name).is_dir():
                old.rename(Path(scratch) / entry.name)
            entry.replace(old)
