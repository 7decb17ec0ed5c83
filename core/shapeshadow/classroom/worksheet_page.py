"""The page that sets up, previews and prints a worksheet."""

from dataclasses import dataclass, replace
from functools import lru_cache

from shapeshadow.game import Level, Page, PageTurn
from shapeshadow.games.shadow_match.levels import LEVELS
from shapeshadow.games.shadow_match.puzzle import Puzzle
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.inputs import Edit, Input, Press
from shapeshadow.kit.rng import Rng
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import alert, button, choices, text_field

from .sheets import MOST_BOARDS, PAPERS, deal_set, read_count, sheets

_LEVELS = [level for level in LEVELS if level.dealt]
_SEEDS = 10**6


@dataclass(frozen=True)
class Order:
    seed: int
    level: Level = LEVELS[0]
    count: str = "6"
    paper: str = "a4"


def _open(detail: str, rng: Rng) -> Order:
    if not detail:
        return Order(rng.below(_SEEDS))
    match detail.split("-"):
        case [mode, name, count, paper, seed] if paper in PAPERS and seed.isdecimal():
            for level in _LEVELS:
                if level.key == f"{mode}/{name}":
                    return Order(int(seed) % _SEEDS, level, str(read_count(count)), paper)
    raise PuzzleError(f"{quoted(detail)} is not a mode, level, number, paper and seed.")


def _address(order: Order) -> str | None:
    try:
        count = read_count(order.count)
    except PuzzleError:
        return None
    return f"{order.level.mode}-{order.level.name}-{count}-{order.paper}-{order.seed}"


def _update(order: Order, event: Input, rng: Rng) -> tuple[Order, PageTurn]:
    match event:
        case Edit("mode", mode):
            in_mode = [level for level in _LEVELS if level.mode == mode] or [order.level]
            alike = (level for level in in_mode if level.name == order.level.name)
            order = replace(order, level=next(alike, in_mode[0]))
        case Edit("level", key):
            order = replace(order, level=next((lv for lv in _LEVELS if lv.key == key), order.level))
        case Edit("count", count):
            order = replace(order, count=count)
        case Edit("paper", paper) if paper in PAPERS:
            order = replace(order, paper=paper)
        case Press({"command": "redeal"}):
            return replace(order, seed=rng.below(_SEEDS)), PageTurn("New boards dealt.")
        case Press({"command": "print"}):
            return order, PageTurn(prints=True)
    return order, PageTurn()


@lru_cache(maxsize=1)
def _puzzles(level: Level, count: int, seed: int) -> list[Puzzle]:
    return deal_set(level, count, Rng(seed))


def _draw(order: Order) -> Markup:
    try:
        puzzles = _puzzles(order.level, read_count(order.count), order.seed)
    except PuzzleError as error:
        preview, problem = None, str(error)
    else:
        preview, problem = sheets(order.level, puzzles, order.paper), ""
    modes = {level.mode: level.mode.capitalize() for level in _LEVELS}
    levels = {lv.key: lv.name.capitalize() for lv in _LEVELS if lv.mode == order.level.mode}
    note = f"1 to {MOST_BOARDS}, six to a page. Answers follow on their own page."
    form = el(
        "section.panel",
        choices("mode", "Mode", modes, order.level.mode),
        choices("level", "Level", levels, order.level.key),
        text_field("count", "Number of boards", order.count, note, inputmode="numeric"),
        choices("paper", "Paper", {"a4": "A4", "letter": "Letter"}, order.paper),
        alert(problem),
        el(
            "div.button-row",
            button("print", "Print", "print", cls="primary", disabled=bool(problem)),
            button("redeal", "Other boards", "shuffle"),
        ),
    )
    return el("div.worksheets", form, el("div.sheets", preview))


WORKSHEETS = Page(
    slug="worksheets",
    title="Worksheets",
    blurb="Print puzzles, with answers, on A4 or Letter",
    symbol="print",
    game="shadow-match",
    open=_open,
    address=_address,
    update=_update,
    draw=_draw,
)
