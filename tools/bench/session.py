"""One browser process with the probe in it."""

import os
import signal
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium.webdriver import Chrome
from selenium.webdriver.support.wait import WebDriverWait

from shapeshadow.cli.server import SiteFile

from ..browsers import start_chromium
from .hosts import hosting

_PROBE = Path(__file__).with_name("probe.js")
_SETTLE_SECONDS = 3
_THROTTLE_PERIOD = 0.008


@contextmanager
def browser(profile: Path, language: str = "en") -> Iterator[Chrome]:
    driver = start_chromium(profile, f"--accept-lang={language}", own_group=True)
    try:
        add_probe(driver)
        driver.set_script_timeout(300)
        time.sleep(_SETTLE_SECONDS)  # The browser's own start-up is not the page's.
        yield driver
    finally:
        driver.quit()


def add_probe(driver: Chrome) -> None:
    """Each tab needs a probe of its own."""
    source = _PROBE.read_text(encoding="utf-8")
    driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})


@contextmanager
def ready_page(files: Mapping[str, SiteFile]) -> Iterator[tuple[Chrome, str]]:
    with (
        tempfile.TemporaryDirectory() as profile,
        hosting(files) as host,
        browser(Path(profile)) as driver,
    ):
        driver.set_window_size(1280, 900)
        driver.get(host.url)
        wait_for(driver, "document.documentElement.dataset.offline === 'ready'")
        yield driver, host.url


def wait_for(driver: Chrome, condition: str) -> dict[str, Any]:
    WebDriverWait(driver, 180, 0.25).until(lambda _: driver.execute_script(f"return {condition}"))
    seen: dict[str, Any] = driver.execute_script("return probe()")
    return seen


@contextmanager
def throttled(driver: Chrome, slowdown: int) -> Iterator[None]:
    """Pause the whole browser for most of every few milliseconds.

    The developer tools' CPU throttle spares workers, where our engine runs, and would flatter us.
    """
    group, done = driver.service.process.pid, threading.Event()

    def pulse() -> None:
        while slowdown > 1 and not done.wait(_THROTTLE_PERIOD / slowdown):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(_THROTTLE_PERIOD * (1 - 1 / slowdown))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=pulse)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
