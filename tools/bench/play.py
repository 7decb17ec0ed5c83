"""Speed in play: input to redraw, and dealing."""

from collections.abc import Iterator, Mapping
from statistics import median, quantiles

from selenium.webdriver import ActionChains, Chrome

from shapeshadow.all_games import GAMES
from shapeshadow.cli.server import SiteFile
from shapeshadow.kit.rng import Rng

from . import limits
from .session import ready_page, wait_for
from .visit import new_visit

_BOARDS_A_LEVEL = 200
_INPUTS_A_GAME = 100
PAUSE_BETWEEN_INPUTS = 0.15


def input_latency(files: Mapping[str, SiteFile]) -> Iterator[str]:
    everything: list[float] = []
    with ready_page(files) as (driver, url):
        for game in GAMES:
            *_, level = (level for level in game.boards.levels if level.dealt)
            board = game.boards.id_of(game.deal(level, Rng(1)))
            driver.get(f"{url}#/{game.slug}/{board}")
            before = len(
                wait_for(driver, f"document.querySelector('[data-game={game.slug}]')")["latencies"]
            )
            _play_at_random(driver)
            times = wait_for(driver, "!document.querySelector('[aria-busy]')")["latencies"][before:]
            everything += times
            yield f"{game.slug} {level.key}: {spread(times)}"
    yield f"all games: {spread(everything)}"


def _play_at_random(driver: Chrome) -> None:
    """Real keys and clicks at a quick player's pace, with a Restart before any budget runs out."""
    rng = Rng(2)
    restart = driver.find_element("css selector", "[data-command=restart]")
    for _ in range(_INPUTS_A_GAME // 10):
        actions = ActionChains(driver, duration=0)
        for _ in range(9):
            actions.send_keys(rng.choice("wasd12 ")).pause(PAUSE_BETWEEN_INPUTS)
        actions.click(restart).pause(PAUSE_BETWEEN_INPUTS).perform()
        driver.execute_script("document.activeElement.blur()")


def spread(times: list[float]) -> str:
    p95 = quantiles(times, n=20)[-1]
    verdict = limits.INPUT_P95_MS.judge(p95)
    return f"median {median(times):.1f} ms, p95 {p95:.1f} ms ({verdict}), n={len(times)}"


def dealing(files: Mapping[str, SiteFile]) -> Iterator[str]:
    with ready_page(files) as (driver, _):
        for game in GAMES:
            for level in (level for level in game.boards.levels if level.dealt):
                with new_visit(driver, files) as visit:
                    before = len(visit.go(f"#/{game.slug}").press("level", level=level.key).times)
                    for _ in range(_BOARDS_A_LEVEL):
                        visit.press("new")
                times = [it.ms for it in visit.times[before:]]
                middle, worst = median(times), max(times)
                yield (
                    f"{game.slug} {level.key}: "
                    f"median {middle:.0f} ms ({limits.MEDIAN_DEAL_MS.judge(middle)}), "
                    f"worst {worst:.0f} ms ({limits.WORST_DEAL_MS.judge(worst)})"
                )
