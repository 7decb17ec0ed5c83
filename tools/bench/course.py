"""Speed in the course: folding and turning a net, and opening the pages that draw the most."""

from collections.abc import Iterator, Mapping

from selenium.webdriver import ActionChains, Chrome, Keys

from shapeshadow.classroom.nets.drawn_net import EXAMPLE, LETTERS
from shapeshadow.classroom.nets.links import write_net
from shapeshadow.classroom.teach.lessons import LESSONS
from shapeshadow.cli.server import SiteFile
from shapeshadow.kit.grid import Size
from shapeshadow.solids.nets.net import Design, Net

from ..messages import message, route_message
from .play import PAUSE_BETWEEN_INPUTS, spread
from .session import ready_page, time_messages, wait_for
from .workbench import drag_around

_IDLE = "!document.querySelector('[aria-busy], [data-gliding]')"
_STEPS_OF_A_SHEET = 12


def course(files: Mapping[str, SiteFile]) -> Iterator[str]:
    """The squares of a block cut through each other as it folds, which is the most to work out."""
    block = zip(Size(2, 5).cells(), LETTERS, strict=True)
    nets = {
        "a cube's net": EXAMPLE,
        "a block of ten squares": Net.of({cell: Design(label=it) for cell, it in block}),
    }
    with ready_page(files) as (driver, url):
        for name, net in nets.items():
            driver.get(f"{url}#/net/{write_net(net)}")
            wait_for(
                driver, f"document.querySelectorAll('.net-paper svg').length === {len(net.squares)}"
            )
            for doing, act in (("folding", _slide), ("turning", drag_around)):
                before = len(wait_for(driver, _IDLE)["latencies"])
                act(driver)
                yield f"{doing} {name}: {spread(wait_for(driver, _IDLE)['latencies'][before:])}"
        for route in ("#/course", "#/teach", "#/example/fold", "#/check/measure/hard"):
            _, time = time_messages(driver, files, [route_message("#/"), route_message(route)])
            yield f"opening {route}, first after a start: {time:.0f} ms"
        steps = [message("step")] * _STEPS_OF_A_SHEET
        printing = [[route_message(f"#/ready/{it.slug}/print"), *steps] for it in LESSONS]
        worst = max(max(time_messages(driver, files, it)) for it in printing)
        yield f"the longest message while a ready lesson is printed: {worst:.0f} ms"


def _slide(driver: Chrome) -> None:
    """Moves the slider to and fro by keys, and leaves the net half folded."""
    driver.execute_script("document.querySelector('[name=folded]').focus()")
    actions = ActionChains(driver, duration=0)
    for key in ([Keys.RIGHT] * 20 + [Keys.LEFT] * 20) * 2 + [Keys.RIGHT] * 12:
        actions.send_keys(key).pause(PAUSE_BETWEEN_INPUTS)
    actions.perform()
