"""The page that sets up, previews and prints a worksheet."""

import re
from typing import NamedTuple

from shapeshadow.games import GAMES
from shapeshadow.games.shadow_match import SHADOW_MATCH
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame, Level, Page, Progress, Reply
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.text import Label, Message
from shapeshadow.ui.fields import choices, menu, text_field
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import alert, button

from .board_sets import MOST_BOARDS, BoardSet, read_count
from .sheets import PAPERS, sheets

_GAMES = {game.slug: game for game in GAMES}
_SEEDS = 10**6
_PAPER_NAMES = {"a4": Label("paper size", "A4"), "letter": Label("paper size", "Letter")}


class Order(NamedTuple):
    seed: int
    game: AnyGame = SHADOW_MATCH
    level: Level = SHADOW_MATCH.boards.levels[0]
    number: str = "6"
    """As typed."""


class Worksheet(NamedTuple):
    order: Order
    paper: str
    boards: BoardSet | PuzzleError


def _ordered(order: Order, paper: str) -> Worksheet:
    try:
        wanted = read_count(order.number)
    except PuzzleError as error:
        return Worksheet(order, paper, error)
    return Worksheet(order, paper, BoardSet.start(order.game, order.level, wanted, Rng(order.seed)))


def _dealt_levels(game: AnyGame) -> list[Level]:
    return [level for level in game.boards.levels if level.dealt]


def _kind(game: AnyGame, level: Level) -> str:
    """The start of an address. Shadow Match goes without saying."""
    prefix = "" if game is SHADOW_MATCH else f"{game.slug}-"
    return f"{prefix}{level.mode.slug}-{level.name.slug}"


def _open(detail: str, rng: Rng) -> Worksheet:
    if not detail:
        return _ordered(Order(rng.below(_SEEDS)), "a4")
    kinds = {_kind(game, level): (game, level) for game in GAMES for level in _dealt_levels(game)}
    found = re.fullmatch(r"(.+)-([^-]+)-([^-]+)-(\d+)", detail)
    if not found or found[1] not in kinds or found[3] not in PAPERS:
        raise PuzzleError(
            Message("{part} is not a mode, level, number, paper and seed.", part=quoted(detail))
        )
    kind, number, paper, seed = found.groups()
    return _ordered(Order(int(seed) % _SEEDS, *kinds[kind], str(read_count(number))), paper)


def _address(sheet: Worksheet) -> str | None:
    order, paper, boards = sheet
    if isinstance(boards, PuzzleError):
        return None
    return f"{_kind(order.game, order.level)}-{boards.wanted}-{paper}-{order.seed}"


def _reply(sheet: Worksheet, event: Input, rng: Rng) -> Reply[Worksheet]:
    match event:
        case Edit("paper", paper) if paper in PAPERS:
            return Reply(sheet._replace(paper=paper))
        case Edit(field, value):
            return Reply(_ordered(_edited(sheet.order, field, value), sheet.paper))
        case Press({"command": "redeal"}):
            order = sheet.order._replace(seed=rng.below(_SEEDS))
            return Reply(_ordered(order, sheet.paper), say=Message("Dealing other boards."))
    return Reply(sheet)


def _edited(order: Order, field: str, value: str) -> Order:
    if field == "count":
        return order._replace(number=value)
    game = _GAMES.get(value, order.game) if field == "game" else order.game
    mode = value if field == "mode" else order.level.mode.slug
    name = value if field == "level" else order.level.name.slug
    # As much of the old choice as still applies.
    level = max(_dealt_levels(game), key=lambda it: (it.mode.slug == mode, it.name.slug == name))
    return order._replace(game=game, level=level)


def _progress(sheet: Worksheet) -> Progress | None:
    boards = sheet.boards
    if isinstance(boards, PuzzleError) or boards.is_complete:
        return None
    return Progress(Message("Dealing boards…"), len(boards.boards), boards.wanted)


def _advance(sheet: Worksheet) -> Worksheet:
    assert isinstance(sheet.boards, BoardSet)
    return sheet._replace(boards=sheet.boards.with_another())


def _draw(sheet: Worksheet) -> Markup:
    boards = sheet.boards
    is_ready = isinstance(boards, BoardSet) and boards.is_complete
    form = el(
        "section.panel",
        _fields(sheet),
        alert(boards.cause) if isinstance(boards, PuzzleError) else None,
        el(
            "div.button-row",
            button("print", Message("Print"), "print", cls="primary", disabled=not is_ready),
            button("redeal", Message("Other boards"), "shuffle"),
        ),
    )
    preview = sheets(boards, sheet.paper) if isinstance(boards, BoardSet) and is_ready else None
    return el("div.worksheets", form, el("div.sheets", preview))


def _fields(sheet: Worksheet) -> list[Markup | None]:
    _, game, level, number = sheet.order
    titles = {slug: game.title for slug, game in _GAMES.items()}
    modes = dict(game.boards.modes)
    levels = dict(other.name for other in game.boards.levels_in(level.mode))
    note = Message(
        "1 to {most}, six to a page. Answers follow on their own page.", most=MOST_BOARDS
    )
    return [
        menu("game", Message("Game"), titles, game.slug),
        choices("mode", Message("Mode"), modes, level.mode.slug) if len(modes) > 1 else None,
        choices("level", Message("Level"), levels, level.name.slug) if len(levels) > 1 else None,
        text_field("count", Message("Number of boards"), number, note, inputmode="numeric"),
        choices("paper", Message("Paper"), dict(_PAPER_NAMES), sheet.paper),
    ]


WORKSHEETS = Page(
    slug="worksheets",
    title=Message("Worksheets"),
    blurb=Message("Print puzzles, with answers, on A4 or Letter"),
    symbol="print",
    game=SHADOW_MATCH.slug,
    open=_open,
    address=_address,
    reply=_reply,
    draw=_draw,
    progress=_progress,
    advance=_advance,
)
