"""The shipped wheel and library, run in the pinned Pyodide from a snapshot."""

import ast
import hashlib
import random
import zipfile

import pytest

from tools.messages import endless_play
from tools.project import CORE, DIST
from tools.runtime import Runtime, play_from_snapshot

from ..engine.monkey import poke
from ..engine.tab import EVERY_LEVEL, Tab


@pytest.fixture(scope="module")
def runtime():
    return Runtime.in_folder(DIST)


@pytest.fixture(scope="module")
def grand_tour():
    """Every level, page and kind of error, with pinned seeds, under CPython."""
    rng = random.Random(1)
    tab = Tab(
        storage={"shapeshadow.settings": "{", "shapeshadow.records.block-fit": '{"version": 9}'}
    )
    for game, level in EVERY_LEVEL:
        tab.go(f"#/{game.slug}/daily").go(f"#/{game.slug}/%ff é-1").go(f"#/{game.slug}")
        for _ in range(3):
            tab.press("level", level=level.key).press("new")
        for _ in range(15):
            poke(tab, rng)
        tab.press("close").keys("h" * 12)
    for route in (
        "#/",
        "#/records",
        "#/lesson",
        "#/workbench",
        "#/workbench/solid-12",
        "#/worksheets",
        "#/settings",
        "#/x",
    ):
        tab.go(route)
        for _ in range(30):
            poke(tab, rng)
    exported = tab.export()
    for encoding in (
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "utf-32-be",
    ):
        tab.upload(exported.encode(encoding)).upload(exported.encode(encoding)[:99])
    return tab.upload(b"\xff\xfe\xff").upload(b"[" * 99).upload(b"9" * 5000)


def test_pyodide_draws_the_same_frames_as_cpython_and_lacks_no_module(runtime, grand_tour):
    report = play_from_snapshot(runtime, grand_tour.log)
    assert report["missingModules"] == ""
    expected = [hashlib.sha256(reply.encode()).hexdigest() for reply in grand_tour.replies]
    frames = zip(grand_tour.log, expected, report["digests"], strict=True)
    assert [message for message, ours, theirs in frames if ours != theirs][:1] == []


def test_the_engine_imports_nothing_late():
    """So importing it, as the build does, finds every module that it could ever need."""
    for path in CORE.rglob("*.py"):
        module = ast.parse(path.read_bytes())
        imports = [
            node for node in ast.walk(module) if isinstance(node, ast.Import | ast.ImportFrom)
        ]
        assert all(node in module.body for node in imports), path


def test_the_heap_fits_a_snapshot_and_stays_flat_over_10000_moves(runtime):
    report = play_from_snapshot(runtime, endless_play(moves=10_000))
    assert {sample["heapBytes"] for sample in report["memory"]} == {report["initialHeap"]}
    objects = [sample["objects"] for sample in report["memory"]]
    # The undo history swells and is condensed in a cycle, so peaks are compared.
    assert max(objects[10:]) <= max(objects[:10]) + 100


def test_the_browser_wheel_is_the_engine_alone(runtime):
    names = zipfile.ZipFile(runtime.wheel).namelist()
    assert "shapeshadow/game.py" in names
    assert [name for name in names if "/cli/" in name or name.endswith((".css", ".html"))] == []


def test_our_scripts_have_no_top_level_await():
    """A plain function wraps each bundle, and the bundler refuses to put `await` in one."""
    for name in ("app.js", "worker.js", "service-worker.js"):
        assert (
            next(DIST.rglob(name))
            .read_text(encoding="utf-8")
            .removeprefix('"use strict";')
            .startswith("(()=>{")
        )


def test_the_site_carries_its_licence_notices():
    notices = (DIST / "licences.txt").read_text(encoding="utf-8")
    assert all(
        name in notices
        for name in (
            "Pyodide",
            "PYTHON SOFTWARE FOUNDATION",
            "micropip",
            "idiomorph",
            "workbox-core",
        )
    )
