"""Runs the benchmark's parts and prints them."""

import os
import platform
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from shapeshadow.cli.server import SiteFile

from ..browsers import ensure_browsers
from ..messages import endless_play
from ..project import DIST
from ..runtime import Runtime, play_in_pyodide
from . import limits
from .command import command
from .hosts import build_sites
from .longest import longest
from .play import dealing, input_latency
from .results import results_table
from .screens import screens
from .sculptures import sculptures
from .start import Conditions, compare
from .storage import ten_years
from .workbench import turning

_OUR_CODE = ("/app.js", "/app.css", "/outdated.js", "/worker.js", "/service-worker.js")


def benchmark(rounds: int, wanted: Sequence[str]) -> None:
    ensure_browsers()
    with tempfile.TemporaryDirectory() as scratch:
        sites = build_sites(Path(scratch))
    ours = sites["ours"]
    parts: dict[str, Callable[[], Iterable[str]]] = {
        "size": lambda: _sizes(ours),
        "command": command,
        "start": lambda: compare(sites, rounds, Conditions(languages=("en", "zh-CN"))),
        "throttled": lambda: compare(sites, rounds, Conditions(slowdown=4)),
        "network": lambda: compare(sites, rounds, Conditions(bits_per_second=10e6)),
        "input": lambda: input_latency(ours),
        "screens": lambda: screens(ours),
        "longest": lambda: longest(ours),
        "dealing": lambda: dealing(ours),
        "turning": lambda: turning(ours),
        "sculptures": lambda: sculptures(ours),
        "results": lambda: results_table(ours),
        "storage": lambda: ten_years(ours, rounds),
        "memory": _memory,
    }
    print(f"{platform.platform()}, {os.cpu_count()} cores. Starts are medians of {rounds} rounds.")
    for name in wanted:
        print(f"\n{name}", flush=True)
        if name == "throttled" and os.name == "nt":
            print("  needs POSIX signals, which Windows lacks")
            continue
        for line in parts[name]():
            print(f"  {line}", flush=True)


def _sizes(files: Mapping[str, SiteFile]) -> Iterator[str]:
    sizes = {path: len(file.gzipped) for path, file in files.items() if path != "/"}
    whole = sum(sizes.values()) / 1e6
    yield f"the whole site, gzip: {whole:.2f} MB ({limits.DOWNLOAD_MB.judge(whole)})"
    archives = [path for path in sizes if path.endswith((".zip", ".whl"))]
    more = sum(len(files[path].content) - sizes[path] for path in archives) / 1e6
    yield f"from a host that does not compress .zip or .whl: {whole + more:.2f} MB"
    plain = sum(len(files[path].content) for path in sizes) / 1e6
    yield f"from a host that compresses nothing: {plain:.2f} MB"
    our_code = sum(size for path, size in sizes.items() if path.endswith(_OUR_CODE))
    yield f"our JavaScript and CSS with their libraries, gzip: {our_code / 1e3:.1f} kB"


def _memory() -> Iterator[str]:
    report = play_in_pyodide(Runtime.in_folder(DIST), endless_play(moves=10_000))
    for when, sample in (("1,000", report["memory"][0]), ("10,000", report["memory"][-1])):
        size = sample["heapBytes"] / 2**20
        heap = f"{size:.1f} MiB ({limits.HEAP_MIB.judge(size)})"
        yield f"after {when} moves: heap {heap}, {sample['objects']} objects"
