"""Speed in Sculptures: tapping and turning the largest blocks, and drawing a full shelf."""

import json
from collections.abc import Iterator, Mapping
from math import prod
from statistics import median

from selenium.webdriver import ActionChains, Chrome

from shapeshadow.cli.server import SiteFile
from shapeshadow.games.sculptures.counts import LONGEST_SIDE, Counts
from shapeshadow.games.sculptures.ids import read_box, write_counts
from shapeshadow.games.sculptures.journey import STOPS
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import places_in

from . import limits
from .play import PAUSE_BETWEEN_INPUTS, spread
from .session import ready_page, wait_for
from .workbench import drag_around

_TAPS = 100
_SHELVES = 5
_IDLE = "!document.querySelector('[aria-busy]')"

_FACES = """
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round);
const faces = [...document.querySelectorAll("[data-cube]")];
return faces.map((it) => middle(it.getBoundingClientRect()));
"""
_STORE = """
const [records, done] = arguments;
indexedDB.open("shapeshadow").onsuccess = ({ target: { result } }) => {
  const writing = result.transaction("texts", "readwrite");
  writing.objectStore("texts").put(records, "play.records/sculptures");
  writing.oncomplete = () => done(result.close());
};
"""
# The time runs until the frame after the shelf arrives, so it includes style, layout and paint.
_OPEN_SHELF = """
const done = arguments[0], began = performance.now();
new MutationObserver((_, observer) => {
  if (!document.querySelector(".shelf")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
}).observe(document, { subtree: true, childList: true });
location.hash = "#/shelf";
"""


def sculptures(files: Mapping[str, SiteFile]) -> Iterator[str]:
    box = LONGEST_SIDE, LONGEST_SIDE, LONGEST_SIDE
    ball = frozenset(it for it in places_in(box) if sum((at - 3.5) ** 2 for at in it) < 16)
    boards = {
        "the journey's largest block": max(STOPS, key=lambda it: prod(read_box(it))),
        "a friend's, 8x8x8": write_counts(Counts.of(ball, box)),
    }
    with ready_page(files) as (driver, url):
        for name, board in boards.items():
            driver.get(f"{url}#/sculptures/{board}")
            wait_for(driver, f"document.querySelector('[data-board=\"{board}\"]')")
            for doing, act in (("turning", drag_around), ("tapping", _tap_at_random)):
                before = len(wait_for(driver, _IDLE)["latencies"])
                act(driver)
                yield f"{doing} {name}: {spread(wait_for(driver, _IDLE)['latencies'][before:])}"
        records = {"levels": {}, "collected": dict.fromkeys(STOPS, 1000)}
        driver.execute_async_script(_STORE, json.dumps(records))
        time = median(_first_shelf(driver, url) for _ in range(_SHELVES))
    yield f"a full shelf, first after a start: {time:.0f} ms ({limits.SHELF_MS.judge(time)})"


def _tap_at_random(driver: Chrome) -> None:
    """Restarts now and then, so that the block stays large."""
    rng, faces = Rng(1), driver.execute_script(_FACES)
    restart = driver.find_element("css selector", "[data-command=restart]")
    for _ in range(_TAPS // 25):
        actions = ActionChains(driver, duration=0)
        for _ in range(24):
            actions.w3c_actions.pointer_action.move_to_location(*rng.choice(faces))  # type: ignore[no-untyped-call]
            actions.click().pause(PAUSE_BETWEEN_INPUTS)
        actions.click(restart).pause(PAUSE_BETWEEN_INPUTS).perform()


def _first_shelf(driver: Chrome, url: str) -> float:
    driver.get("about:blank")
    driver.get(url)
    wait_for(driver, "document.documentElement.dataset.engine === 'ready'")
    return float(driver.execute_async_script(_OPEN_SHELF))
