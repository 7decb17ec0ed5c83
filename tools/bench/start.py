"""Start-up: our page, stock Pyodide and a static page, interleaved."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from selenium.webdriver import ActionChains

from shapeshadow.cli.server import SiteFile

from .hosts import hosting
from .session import browser, throttled, wait_for

Sites = Mapping[str, Mapping[str, SiteFile]]

_BOARD = "#/shadow-match/f310-s231-t110100010"


class Conditions(NamedTuple):
    slowdown: int = 1
    bits_per_second: float | None = None


def compare(sites: Sites, rounds: int, conditions: Conditions) -> Iterator[str]:
    samples: dict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    for _ in range(rounds):
        for name, files in sites.items():
            for visit, seen in _visits(name, files, conditions):
                samples[name, visit].append(seen)

    def middle(name: str, visit: str, measure: str) -> float:
        return float(median(seen[measure] for seen in samples[name, visit]))

    for visit in ("first", "return"):
        if ("ours", visit) not in samples:
            continue
        for measure, baseline in (("ready", "stock"), ("picture", "static"), ("stall", "stock")):
            ours, theirs = middle("ours", visit, measure), middle(baseline, visit, measure)
            times = f"{ours:.0f} ms, {baseline} {theirs:.0f} ms"
            yield f"{visit} visit, {measure}: {times}, ratio {ours / theirs:.2f}"
    yield f"first visit, all downloads: {middle('ours', 'first', 'bytes') / 1e6:.2f} MB"


def _visits(
    name: str, files: Mapping[str, SiteFile], conditions: Conditions
) -> Iterator[tuple[str, dict[str, Any]]]:
    done = "probe().picture" if name == "static" else "probe().ready && probe().picture"
    with tempfile.TemporaryDirectory() as profile, ExitStack() as online:
        host = online.enter_context(hosting(files, conditions.bits_per_second))
        with browser(Path(profile)) as driver:
            with throttled(driver, conditions.slowdown):
                driver.get(host.url)
                seen = wait_for(driver, done)
            if name == "ours":
                wait_for(driver, "document.documentElement.dataset.offline === 'ready'")
                driver.get(host.url + _BOARD)
                wait_for(driver, "document.getElementById('game')")
                ActionChains(driver).send_keys(" ").perform()
                wait_for(driver, "document.getElementById('game').dataset.moves === '1'")
        yield "first", {**seen, "bytes": host.bytes_sent}
        if conditions.bits_per_second:
            return
        if name == "ours":
            online.close()  # The other two have no service worker, so they keep their server.
        with browser(Path(profile)) as driver, throttled(driver, conditions.slowdown):
            driver.get(host.url + _BOARD)
            seen = wait_for(driver, done)
        if name == "ours" and not seen["boardAtFirstPaint"]:
            raise AssertionError("The first picture of a return visit was not the player's board.")
        yield "return", seen
