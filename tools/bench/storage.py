"""What ten years of results cost: to import and export, and in every start and move after that."""

import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median

from selenium.webdriver import ActionChains, Chrome

from shapeshadow.cli.server import SiteFile

from . import limits
from .hosts import hosting
from .school import years_of_results
from .session import add_probe, browser, wait_for

_BOARD = "#/shadow-match/fewest-f322-s232-t001101111"
_KEYS = "12" * 20
_PAUSE_BETWEEN_KEYS = 0.1
_IS_READY_OFFLINE = "document.documentElement.dataset.offline === 'ready'"

# Opens a page, and stops the clock in the frame after its list is drawn.
_TIME_A_LIST = """
const [route, done] = arguments, began = performance.now();
new MutationObserver((_, observer) => {
  if (!app.querySelector("[data-command=older]")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
}).observe(app, { childList: true, subtree: true });
location.hash = route;
"""


def ten_years(files: Mapping[str, SiteFile], rounds: int) -> Iterator[str]:
    """Two profiles take turns, each in a new browser. Both have the same board in progress."""
    with tempfile.TemporaryDirectory() as scratch, hosting(files) as host:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        for profile in (empty, full):
            with browser(profile) as driver:
                driver.get(host.url + _BOARD)
                wait_for(driver, _IS_READY_OFFLINE)
                if profile == full:
                    yield from _fill(driver, host.url, Path(scratch))
        times: dict[tuple[str, Path], list[float]] = defaultdict(list)
        for profile in (empty, full) * rounds:
            with browser(profile) as driver:
                driver.get(host.url + _BOARD)
                times["start", profile].append(wait_for(driver, _IS_READY_OFFLINE)["ready"])
                times["move", profile] += _moves(driver)
    for measure in ("start", "move"):
        base, ours = (median(times[measure, profile]) for profile in (empty, full))
        ratio = f"ratio {ours / base:.2f} ({limits.WITH_TEN_YEARS.judge(ours / base)})"
        yield f"a {measure}: {ours:.1f} ms, empty {base:.1f} ms, {ratio}"


def _moves(driver: Chrome) -> list[float]:
    before, actions = len(wait_for(driver, "true")["latencies"]), ActionChains(driver, duration=0)
    for key in _KEYS:
        actions.send_keys(key).pause(_PAUSE_BETWEEN_KEYS)
    actions.perform()
    times: list[float] = wait_for(driver, "!document.querySelector('[aria-busy]')")["latencies"]
    return times[before:]


def _fill(driver: Chrome, url: str, folder: Path) -> Iterator[str]:
    """Imports the results in a second tab, while the first plays on."""
    (file := folder / "school.txt").write_text(json.dumps(years_of_results(), indent=2))
    driver.execute_cdp_cmd(
        "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)}
    )
    playing = driver.current_window_handle
    driver.switch_to.new_window("tab")
    add_probe(driver)
    importing = driver.current_window_handle
    driver.get(f"{url}#/settings")
    wait_for(driver, _IS_READY_OFFLINE)
    driver.find_element("css selector", "[type=file]").send_keys(str(file))
    began, moves = time.monotonic(), []
    while not driver.execute_script("return outcome.textContent"):
        driver.switch_to.window(playing)
        moves += _moves(driver)
        driver.switch_to.window(importing)
    yield f"import of {file.stat().st_size / 1e6:.0f} MB: under {time.monotonic() - began:.0f} s"
    yield f"moves in another tab: median {median(moves):.0f} ms, worst {max(moves):.0f} ms"

    began = time.monotonic()
    driver.find_element("css selector", "[data-command=export]").click()
    wait_for(driver, "outcome.querySelector('[data-command=other-ways]')")
    yield f"export: {time.monotonic() - began:.1f} s"
    for page in ("sets", "results"):
        driver.get("about:blank")
        driver.get(url)
        wait_for(driver, _IS_READY_OFFLINE)
        yield f"opening #/{page}: {driver.execute_async_script(_TIME_A_LIST, f'#/{page}'):.0f} ms"
