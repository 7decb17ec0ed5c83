"""The shipped wheel and library, run in the pinned Pyodide from a snapshot."""

import ast
import hashlib
import shutil
import zipfile
from pathlib import Path

import pytest

from tools.environment import node
from tools.messages import endless_play, route_message
from tools.project import CORE, DIST, WEB, StepError, run
from tools.runtime import PYODIDE, Runtime, play_in_pyodide

from ..engine import tour
from ..engine.tab import Tab
from ..sweeps import sweep


@pytest.fixture(scope="module")
def runtime():
    return Runtime.in_folder(DIST)


@pytest.fixture(scope="module")
def grand_tour():
    tab = Tab(storage=dict(tour.SPOILT_STORAGE))
    tour.everything(tab, is_brief=sweep(True, False))
    return tab


@pytest.mark.parametrize(("start", "frames"), [("snapshot", None), ("wheel", 400)])
def test_pyodide_draws_the_same_frames_as_cpython_and_lacks_no_module(
    runtime, grand_tour, start, frames
):
    """A snapshot can import nothing more, so it is the one that takes the whole tour."""
    log, replies = grand_tour.log[:frames], grand_tour.replies[:frames]
    report = play_in_pyodide(runtime, log, start)
    assert report["missingModules"] == []
    expected = [hashlib.sha256(reply.encode()).hexdigest() for reply in replies]
    compared = zip(log, expected, report["digests"], strict=True)
    assert [message for message, ours, theirs in compared if ours != theirs][:1] == []


@pytest.mark.parametrize("start", ["wheel", "snapshot"])
def test_a_crash_ends_in_its_own_error(runtime, start):
    """The failure page quotes that line, so writing a traceback must need no missing module."""
    with pytest.raises(StepError, match=r"shell/app\.py(?s:.*)\nKeyError: 'storage'$"):
        play_in_pyodide(runtime, ["{}"], start)


def test_trimming_refuses_another_version_of_pyodide(tmp_path):
    shutil.copytree(WEB / "build", tmp_path / "build")
    shutil.copy(WEB / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(WEB / "node_modules")
    newer = tmp_path / "build/node_modules/pyodide"
    newer.mkdir(parents=True)
    (newer / "package.json").write_text('{"version": "999.0.0"}')
    with pytest.raises(StepError, match=r"Pyodide is now 999\.0\.0"):
        run("Trimming", [node(), tmp_path / "build/trim-pyodide.js", tmp_path / "out"])


def test_the_shipped_webassembly_has_one_indirect_call_for_each_signature():
    def signatures_called(wasm):
        script = f"""
            import {{ readFileSync }} from "node:fs";
            import {{ survey }} from "{(WEB / "build/indirect-calls.js").as_uri()}";
            const {{ calls }} = survey(new Uint8Array(readFileSync(process.argv[1])));
            console.log(calls.map(({{ type }}) => type).join(" "));"""
        return run("Reading", [node(), "--input-type=module", "-e", script, wasm]).split()

    shipped = signatures_called(next(DIST.rglob("*.wasm")))
    assert 0 < len(shipped) == len(set(shipped))
    assert len(signatures_called(PYODIDE / "pyodide.asm.wasm")) > 50 * len(shipped)


def with_file(runtime, folder, name, change):
    """The runtime, with one file in the engine's wheel changed."""
    wheel = folder / runtime.wheel.name
    with zipfile.ZipFile(runtime.wheel) as old, zipfile.ZipFile(wheel, "w") as new:
        for entry in old.namelist():
            new.writestr(
                entry, change(old.read(entry)) if entry.endswith(name) else old.read(entry)
            )
    return runtime._replace(wheel=wheel)


def test_the_snapshot_holds_what_micropip_installed(runtime):
    report = play_in_pyodide(runtime, [route_message("#/")])
    installed = {file.partition("/site-packages/")[2] for file in report["engineFiles"]}
    packed = {name for name in zipfile.ZipFile(runtime.wheel).namelist() if name.endswith(".pyc")}
    assert (report["installer"], installed - packed) == ("micropip", set())
    assert {name for name in packed if "/classroom/" in name or "/shell/" in name} <= installed


def test_a_wheel_that_micropip_refuses_gives_no_snapshot_but_still_plays(runtime, tmp_path):
    def needs_more(metadata):
        return metadata.replace(
            b"Name:", b"Requires-Dist: absent @ emfs:/absent-1-py3-none-any.whl\nName:"
        )

    spoilt = with_file(runtime, tmp_path, "METADATA", needs_more)
    with pytest.raises(StepError, match="absent"):
        play_in_pyodide(spoilt, [])
    report = play_in_pyodide(spoilt, [route_message("#/")], start="wheel")
    assert (len(report["digests"]), report["installer"]) == (1, None)


def test_micropip_is_read_from_any_path_and_a_damaged_one_is_an_error(runtime, tmp_path):
    """As on Windows, no wheel's name comes after the last slash."""
    moved = runtime._replace(micropip=tmp_path / "anywhere")
    moved.micropip.write_bytes(runtime.micropip.read_bytes())
    assert play_in_pyodide(moved, [])["installer"] == "micropip"
    moved.micropip.write_bytes(b"damaged")
    with pytest.raises(StepError, match="not a zip file"):
        play_in_pyodide(moved, [])


def test_a_snapshot_larger_than_the_first_heap_resumes(runtime):
    assert (
        run("Resuming", [node(), Path(__file__).with_name("large-snapshot.mjs"), *runtime])
        == b"intact\n"
    )


def test_no_helper_module_reaches_the_compiler_once_wasm_gc_is_refused(runtime):
    """They are found by size, so a third that a new Pyodide brought would show too."""
    command = [node(), Path(__file__).with_name("wasm-modules.mjs"), *runtime]
    assert {b"trampoline_call", b"JsvError_Check"} <= set(run("Starting", command).split())
    assert run("Starting", [*command, "refuse"]).split() == []


def test_the_engine_imports_nothing_late_that_a_snapshot_would_lack():
    # `load_everything`, in `browser.py`, makes the late imports of the next two.
    late = ("browser.py", "classroom/entrance.py", "ui/qr.py", "__init__.py")
    for path in set(CORE.rglob("*.py")) - {CORE / "shapeshadow" / name for name in late}:
        module = ast.parse(path.read_bytes())
        imports = [
            node for node in ast.walk(module) if isinstance(node, ast.Import | ast.ImportFrom)
        ]
        assert all(node in module.body for node in imports), path


def test_the_heap_stays_flat_in_endless_play(runtime):
    report = play_in_pyodide(runtime, endless_play(moves=sweep(4000, 10_000)))
    (heap,) = {sample["heapBytes"] for sample in report["memory"]}
    assert heap < 48 * 2**20
    objects = [sample["objects"] for sample in report["memory"]]
    # The undo history swells and is condensed in a cycle, so peaks are compared.
    half = len(objects) // 2
    assert max(objects[half:]) <= max(objects[:half]) + 100


def test_the_browser_wheel_is_the_engine_alone(runtime):
    names = zipfile.ZipFile(runtime.wheel).namelist()
    assert "shapeshadow/browser.pyc" in names
    assert [
        name for name in names if "/cli/" in name or name.endswith((".py", ".css", ".html"))
    ] == []


def test_our_scripts_have_no_top_level_await():
    """A plain function wraps each bundle, and the bundler refuses to put `await` in one."""
    for name in ("app.js", "worker.js", "service-worker.js"):
        assert (
            next(DIST.rglob(name))
            .read_text(encoding="utf-8")
            .removeprefix('"use strict";')
            .startswith("(()=>{")
        )
