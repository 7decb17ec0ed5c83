"""`licences.txt` names whatever the site bundles, down to what is inside Pyodide."""

import json
import zipfile
from pathlib import PurePosixPath

import pytest

from tools.project import DIST
from tools.runtime import PYODIDE, Runtime


@pytest.fixture(scope="module")
def notices():
    return (DIST / "licences.txt").read_text(encoding="utf-8")


def test_what_we_bundle_ourselves_is_named(notices):
    ours = ("Pyodide", "PYTHON SOFTWARE FOUNDATION", "micropip", "idiomorph", "Project Nayuki")
    typefaces = ("The Figtree Project Authors", "The Fraunces Project Authors")
    assert [name for name in (*ours, *typefaces, "workbox-core") if name not in notices] == []


def test_what_pyodide_and_micropip_have_vendored_is_named(notices):
    """Read from the packages, so that an upgrade which brings another fails here."""
    sources = json.loads((PYODIDE / "pyodide.mjs.map").read_bytes())["sources"]
    packed = zipfile.ZipFile(Runtime.in_folder(DIST).micropip).namelist()
    vendored = {
        *(PurePosixPath(source).stem for source in sources if "/vendor/" in source),
        *(name.split("/")[2] for name in packed if "/_vendored/" in name),
    }
    assert {"stackframe", "mousebender"} <= vendored
    assert {name for name in vendored if name not in notices} == set()


@pytest.mark.parametrize(
    ("file", "trace", "holder"),
    [
        ("pyodide.asm.mjs", b"MiniLZ4", "Pierre Curto"),
        ("pyodide.asm.wasm", b"mimalloc", "Daan Leijen"),
        ("pyodide.asm.wasm", b"PyInit__random", "Makoto Matsumoto"),
        ("pyodide.asm.wasm", b"PyInit__zstd", "Ma Lin"),
        ("pyodide.asm.wasm", b"PyInit_unicodedata", "Unicode, Inc."),
        ("pyodide.asm.wasm", b"_Py_hashtable_new", "Don Owens"),
    ],
)
def test_what_is_compiled_in_is_named(notices, file, trace, holder):
    """Read before trimming, which removes these names but not always their code."""
    assert (trace in (PYODIDE / file).read_bytes(), holder in notices) == (True, True)
