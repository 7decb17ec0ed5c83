"""Speed in the workbench: turning a large solid."""

from collections.abc import Iterator, Mapping

from selenium.webdriver import ActionChains, Chrome

from shapeshadow.classroom.workbench.solid_text import write_address
from shapeshadow.cli.server import SiteFile
from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.building import Solid

from .largest import scattered
from .play import spread
from .session import ready_page, wait_for

_CUBES_TURNED = 100
_STEPS_OF_A_DRAG = 100
_PAUSE_BETWEEN_STEPS = 0.05


def turning(files: Mapping[str, SiteFile]) -> Iterator[str]:
    """The more loosely the cubes are scattered, the more faces there are to draw."""
    with ready_page(files) as (driver, url):
        for side in (5, 10):
            solid = Solid(scattered((side, side, side), _CUBES_TURNED, Rng(side)), Size(side, side))
            driver.get(f"{url}#/workbench/{'-'.join(write_address(solid, by_layers=True))}")
            shown = f"document.querySelectorAll('[data-cell]').length === {side**2}"
            before = len(wait_for(driver, shown)["latencies"])
            drag_around(driver)
            times = wait_for(driver, "!document.querySelector('[aria-busy]')")["latencies"][before:]
            yield f"{_CUBES_TURNED} cubes scattered in a box of side {side}: {spread(times)}"


def drag_around(driver: Chrome) -> None:
    actions = ActionChains(driver, duration=0)
    actions.click_and_hold(driver.find_element("css selector", "[data-solid]"))
    for step in range(_STEPS_OF_A_DRAG):
        actions.move_by_offset(12 if step % 50 < 25 else -12, -2).pause(_PAUSE_BETWEEN_STEPS)
    actions.release().perform()
