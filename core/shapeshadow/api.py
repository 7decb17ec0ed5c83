"""The public functions. Like the rest of the engine, they do no I/O and read no clock."""

from dataclasses import dataclass
from types import UnionType

from .classroom.board_sets import BoardSet, check_count, read_count
from .classroom.sheets import PAPERS, whole_page
from .games import GAMES
from .games.shadow_match.ids import board_asking
from .kit.errors import PuzzleError, quoted
from .kit.ids import slug
from .kit.rng import Rng
from .protocol import AnyGame, Level
from .solids.reading import Numbers, Rows, read_question
from .solids.solid import Solid, block_count
from .solids.words import explain_contradiction
from .text import Message, one_of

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
    if clash := question.contradiction():
        return Solution(solids=0, reason=str(explain_contradiction(clash)))
    smallest, largest = question.solid(0), question.solid(question.solids - 1)
    return Solution(
        solids=question.solids,
        fewest=block_count(smallest),
        most=block_count(largest),
        fewest_build=smallest,
        most_build=largest,
        board=board_asking(question),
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
    _check_types(int | str, seed=seed)
    _check_types(int, count=count)
    chosen, wanted = _find_level(game, mode, level)
    rng = Rng(seed)
    boards = (chosen.boards.deal(wanted, rng) for _ in range(check_count(count, MOST_DEALT)))
    return list(map(chosen.boards.id_of, boards))


def worksheet(
    *,
    game: str = "shadow-match",
    mode: str | None = None,
    level: str | None = None,
    seed: int | str = 0,
    count: int = 6,
    paper: str = "a4",
) -> str:
    """A self-contained HTML page of boards to print, with answers after them."""
    _check_types(int | str, seed=seed, count=count)
    _check_types(str, paper=paper)
    if slug(paper) not in PAPERS:
        raise PuzzleError(
            Message(
                "The paper should be {papers}, not {paper}.",
                papers=one_of(PAPERS),
                paper=quoted(paper),
            )
        )
    boards = BoardSet.start(*_find_level(game, mode, level), read_count(count), Rng(seed))
    while not boards.is_complete:
        boards = boards.with_another()
    return whole_page(boards, slug(paper))


def _find_level(name: str, mode: str | None, level: str | None) -> tuple[AnyGame, Level]:
    _check_types(str, game=name)
    _check_types(str | None, mode=mode, level=level)
    games = {game.slug: game for game in GAMES}
    if (game := games.get(slug(name))) is None:
        raise PuzzleError(
            Message(
                "There is no game called {name}. Choose {games}.",
                name=quoted(name),
                games=one_of(games),
            )
        )
    return game, game.boards.find_level(mode, level)


def _check_types(wanted: type | UnionType, **arguments: object) -> None:
    for name, value in arguments.items():
        if not isinstance(value, wanted):
            raise PuzzleError(
                Message(
                    "{name} should be of type {wanted}, not {found}.",
                    name=quoted(name),
                    wanted=quoted(getattr(wanted, "__name__", wanted)),
                    found=quoted(type(value).__name__),
                )
            )
