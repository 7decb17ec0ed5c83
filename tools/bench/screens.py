"""Input to redraw on the screens that draw the most, each at its largest."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from selenium.webdriver import ActionChains, Chrome, Keys

from shapeshadow.classroom.nets.drawn_net import EXAMPLE, LETTERS
from shapeshadow.classroom.nets.links import write_net
from shapeshadow.classroom.sets.links import write_link
from shapeshadow.cli.server import SiteFile
from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import places_in
from shapeshadow.solids.nets.net import Design, Net

from .largest import TO_BUILD, address_of, dealt_set, own_set, scattered
from .play import PAUSE_BETWEEN_INPUTS, spread
from .session import ready_page, wait_for
from .workbench import drag_around

_INPUTS = 100
_IDLE = "!document.querySelector('[aria-busy], [data-gliding], #app .waiting')"
_MIDDLES = """
const found = [...document.querySelectorAll(arguments[0])];
found[0].scrollIntoView({ block: "center" });
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round);
const isInSight = ([x, y]) => document.elementFromPoint(x, y)?.closest(arguments[0]);
return found.map((it) => middle(it.getBoundingClientRect())).filter(isInSight);
"""


class _Screen(NamedTuple):
    route: str
    act: Callable[[Chrome], None]
    first: Sequence[str] = ()
    """These controls are pressed before the timing begins."""


def screens(files: Mapping[str, SiteFile]) -> Iterator[str]:
    with ready_page(files) as (driver, url):
        for name, screen in _screens().items():
            driver.get("about:blank")
            driver.get(url + screen.route)
            wait_for(driver, f"document.documentElement.dataset.engine === 'ready' && {_IDLE}")
            for selector in screen.first:
                driver.find_element("css selector", selector).click()
            before = len(wait_for(driver, _IDLE)["latencies"])
            screen.act(driver)
            yield f"{name}: {spread(wait_for(driver, _IDLE)['latencies'][before:])}"


def _screens() -> dict[str, _Screen]:
    block = frozenset(places_in(TO_BUILD))
    full, painted = (address_of(block, TO_BUILD, is_painted) for is_painted in (False, True))
    holed = address_of(scattered(TO_BUILD, 800, Rng(1)), TO_BUILD)
    faces, squares = partial(_tap, "[data-cube]"), partial(_tap, "[data-cell]")
    remove = ["[data-tool=remove]"]
    # The squares of a block cut through each other as it folds, which is the most to work out.
    labels = zip(Size(2, 5).cells(), LETTERS, strict=True)
    ten = Net.of({cell: Design(label=it) for cell, it in labels})
    title = partial(_type, "[name=title]", ("Solids and their views, 1" + Keys.BACKSPACE * 25) * 2)
    return {
        "a tap on a full 10x10x10": _Screen(f"#/workbench/{full}", faces, remove),
        "the same, painted at random": _Screen(f"#/workbench/{painted}", faces, remove),
        "the same, by layers": _Screen(f"#/workbench/{full}", partial(_tap, ".layer [data-cell]")),
        "the same, with 200 holes": _Screen(f"#/workbench/{holed}", faces, remove),
        "the same, in Present with every card up": _Screen(
            f"#/present/{full}", faces, [*remove, "[data-command=flip-all]"]
        ),
        "folding a cube's net": _Screen(f"#/net/{write_net(EXAMPLE)}", _slide),
        "folding a block of ten squares": _Screen(f"#/net/{write_net(ten)}", _slide),
        "turning it, half folded": _Screen(
            f"#/net/{write_net(ten)}", drag_around, ["[name=folded]"]
        ),
        "typing in a set of 60 dealt questions": _Screen(
            f"#/assign/{write_link(dealt_set())}", title
        ),
        "the same, with 60 own of 8x8x9": _Screen(f"#/assign/{write_link(own_set())}", title),
        "building, as an exercise": _Screen(_exercise("build/hard"), squares),
        "drawing lines, as an exercise": _Screen(
            _exercise("lines/hard"), partial(_type, "[data-cell][tabindex='0']", "d s a w " * 12)
        ),
    }


def _exercise(key: str) -> str:
    level = next(it for it in EXERCISES.boards.levels if it.key == key)
    return f"#/{EXERCISES.slug}/{EXERCISES.boards.id_of(EXERCISES.deal(level, Rng(1)))}"


def _tap(selector: str, driver: Chrome) -> None:
    actions = ActionChains(driver, duration=0)
    rng, middles = Rng(1), driver.execute_script(_MIDDLES, selector)
    for _ in range(_INPUTS):
        actions.w3c_actions.pointer_action.move_to_location(*rng.choice(middles))  # type: ignore[no-untyped-call]
        actions.click().pause(PAUSE_BETWEEN_INPUTS)
    actions.perform()


def _type(selector: str, keys: Sequence[str], driver: Chrome) -> None:
    driver.execute_script("document.querySelector(arguments[0]).focus()", selector)
    actions = ActionChains(driver, duration=0)
    for key in keys:
        actions.send_keys(key).pause(PAUSE_BETWEEN_INPUTS)
    actions.perform()


def _slide(driver: Chrome) -> None:
    _type("[name=folded]", (Keys.RIGHT * 20 + Keys.LEFT * 20) * 2 + Keys.RIGHT * 20, driver)
