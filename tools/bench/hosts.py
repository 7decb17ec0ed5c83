"""The three sites under test, and a server that counts and paces what it sends."""

import re
import shutil
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from shapeshadow.cli.server import SiteFile, SiteHandler, SiteServer, read_site

from ..environment import micropip_wheel
from ..project import DIST
from ..runtime import PYODIDE

_CHUNK = 16_384


def build_sites(scratch: Path) -> dict[str, dict[str, SiteFile]]:
    sites = {
        "ours": DIST,
        "stock": _stock(scratch / "stock"),
        "static": _static(scratch / "static"),
    }
    served = {name: read_site(folder) for name, folder in sites.items()}
    for files in served.values():
        for file in files.values():
            _ = file.gzipped  # It is compressed ahead, so that no visit pays for it.
    return served


def _stock(folder: Path) -> Path:
    """Pyodide as its quick start has it, with its own library and micropip, and nothing of ours."""
    assets = Path(shutil.copytree(PYODIDE, folder / "assets"))
    micropip = Path(shutil.copy(micropip_wheel(), assets))
    (folder / "index.html").write_text(
        f"""<!doctype html><title>Stock</title><p>Loading</p><script type="module">
        import {{ loadPyodide }} from "./assets/pyodide.mjs";
        const pyodide = await loadPyodide();
        await pyodide.loadPackage(new URL("assets/{micropip.name}", location).href);
        pyodide.pyimport("micropip");
        document.documentElement.dataset.engine = "ready";
        </script>"""
    )
    return folder


def _static(folder: Path) -> Path:
    shutil.copytree(DIST, folder)
    page = (folder / "index.html").read_text(encoding="utf-8")
    (folder / "index.html").write_text(re.sub("<script.*?</script>", "", page), encoding="utf-8")
    return folder


class Host(SiteServer):
    """Paced here, because the browser's own network throttle does not reach every worker."""

    def __init__(self, files: Mapping[str, SiteFile], bits_per_second: float | None) -> None:
        super().__init__(files, 0, _MeteredHandler)
        self.bytes_sent = 0
        self._rate, self._free_at, self._lock = bits_per_second, 0.0, threading.Lock()

    def wait_for_link(self, size: int) -> None:
        with self._lock:
            self.bytes_sent += size
            duration = 8 * size / self._rate if self._rate else 0
            # A little credit, so that late wake-ups do not slow the link below its rate.
            self._free_at = done_at = max(self._free_at, time.monotonic() - 0.01) + duration
        time.sleep(max(0, done_at - time.monotonic()))


class _MeteredHandler(SiteHandler):
    server: Host

    def send_body(self, body: bytes) -> None:
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            self.server.wait_for_link(len(chunk))
            self.wfile.write(chunk)


@contextmanager
def hosting(files: Mapping[str, SiteFile], bits_per_second: float | None = None) -> Iterator[Host]:
    with Host(files, bits_per_second) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
