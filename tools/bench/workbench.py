"""Speed in the workbench: turning a large solid, and solving the largest questions."""

from collections.abc import Iterator, Mapping
from itertools import product
from statistics import median

from selenium.webdriver import ActionChains, Chrome

from shapeshadow.classroom.workbench.solid_text import write_address
from shapeshadow.cli.server import SiteFile
from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import Cubes, in_corner
from shapeshadow.solids.free.views import FreeViews

from ..messages import route_message
from . import limits
from .play import spread
from .session import ready_page, time_messages, wait_for

_CUBES_TURNED = 100
_STEPS_OF_A_DRAG = 100
_PAUSE_BETWEEN_STEPS = 0.05
_CASES_A_SIZE = 25


def _scattered(count: int, side: int, rng: Rng) -> Cubes:
    return frozenset(rng.shuffled(product(range(side), range(side), range(side)))[:count])


def turning(files: Mapping[str, SiteFile]) -> Iterator[str]:
    """The more loosely the cubes are scattered, the more faces there are to draw."""
    with ready_page(files) as (driver, url):
        for side in (5, 10):
            solid = Solid(_scattered(_CUBES_TURNED, side, Rng(side)), Size(side, side))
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


def solving(files: Mapping[str, SiteFile]) -> Iterator[str]:
    questions = {
        "stacks, 8x8 with every bar 9 and no top view": ["views-f99999999-s99999999"],
        "joined stacks, 4x4 likewise": ["views-f9999-s9999-joined"],
        "free cubes, 4x4x4": _free_questions(4),
        "joined free cubes, 3x3x3": [f"{it}-joined" for it in _free_questions(3)],
        "free cubes, 10x10x10": _free_questions(10),
        "joined free cubes, 10x10x10": [f"{it}-joined" for it in _free_questions(10)],
    }
    with ready_page(files) as (driver, _):
        for name, addresses in questions.items():
            messages = [route_message(f"#/workbench/{address}") for address in addresses]
            times = time_messages(driver, files, messages)
            worst = f"worst {max(times):.0f} ms ({limits.SOLVING_MS.judge(max(times))})"
            yield f"{name}: median {median(times):.0f} ms, {worst}, n={len(times)}"


def _free_questions(side: int) -> list[str]:
    """Gives the views of seeded solids, from sparse ones to those that nearly fill each view."""
    rng, addresses = Rng(side), []
    for _ in range(_CASES_A_SIZE):
        cubes = _scattered(rng.between(2 * side, 2 * side**2), side, rng)
        figures = FreeViews.of(in_corner(cubes)).figures.items()
        views = (view[0] + ".".join(figure.spelled) for view, figure in figures)
        addresses.append("-".join(["free", *views]))
    return addresses
