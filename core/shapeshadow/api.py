"""The public functions. Like the rest of the engine, they do no I/O and read no clock."""

from dataclasses import dataclass

from .classroom.questions import Numbers, Rows, read_question
from .classroom.sheets import PAPERS, PRINT_STYLE, deal_set, read_count, sheets
from .games import GAMES
from .games.shadow_match import SHADOW_MATCH
from .kit.errors import PuzzleError, quoted
from .kit.ids import slug
from .kit.rng import Rng
from .kit.words import listed
from .solids.views import Solid, block_count
from .ui.markup import Markup, el

MOST_DEALT = 10_000


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The answer to a three-view exercise. A build is rows of heights, back row first."""

    solids: int
    fewest: int | None = None
    most: int | None = None
    fewest_build: Solid | None = None
    most_build: Solid | None = None
    board: str | None = None
    """A Shadow Match board ID, if exactly one solid fits."""
    reason: str | None = None
    """Which clues contradict each other, if no solid fits."""


def solve(
    front: Numbers,
    side: Numbers,
    top: Rows | None = None,
    *,
    blocks: int | str | None = None,
    side_from: str = "left",
) -> Solution:
    """Count the solids that fit every clue given. Raises `PuzzleError` for malformed clues."""
    question = read_question(front, side, top, blocks, side_from)
    if not (count := question.count):
        return Solution(solids=0, reason=question.why_none())
    smallest, largest = question.solid(0), question.solid(count - 1)
    return Solution(
        solids=count,
        fewest=block_count(smallest),
        most=block_count(largest),
        fewest_build=smallest,
        most_build=largest,
        board=question.board_id(),
    )


def deal(
    game: str,
    *,
    mode: str | None = None,
    level: str | None = None,
    seed: int | str = 0,
    count: int = 1,
) -> list[str]:
    """Deal board IDs. The same arguments give the same boards."""
    games = {known.slug: known for known in GAMES}
    if (chosen := games.get(slug(game))) is None:
        raise PuzzleError(f"There is no game called {quoted(game)}. Choose {listed(games, 'or')}.")
    if not 1 <= count <= MOST_DEALT:
        raise PuzzleError(f"The count should be 1 to {MOST_DEALT:,}, not {count}.")
    wanted, rng = chosen.find_level(mode, level), Rng(seed)
    return [chosen.board_id(chosen.deal(wanted, rng)) for _ in range(count)]


def worksheet(
    *,
    mode: str | None = None,
    level: str | None = None,
    seed: int | str = 0,
    count: int = 6,
    paper: str = "a4",
) -> str:
    """A self-contained HTML page of Shadow Match boards to print, with answers after them."""
    wanted = SHADOW_MATCH.find_level(mode, level)
    if slug(paper) not in PAPERS:
        raise PuzzleError(f"The paper should be {listed(PAPERS, 'or')}, not {quoted(paper)}.")
    puzzles = deal_set(wanted, read_count(str(count)), Rng(seed))
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("title", "Shadow Match worksheet"),
        el("style", Markup("@media print{body{margin:0}}" + PRINT_STYLE)),
    )
    body = el("body", el("main", sheets(wanted, puzzles, slug(paper))))
    return f"<!doctype html>\n{el('html', head, body, lang='en')}\n"
