"""Deals new boards. Each is graded by the step solver, and then proved by an exact one."""

from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.grid import Cell, Size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import CLASSIC, Level
from shapeshadow.solids.solving.counting import census
from shapeshadow.solids.stacks import Stacks, height_at, stack_heights, stacks_from, with_height
from shapeshadow.solids.views import Views, views_of

from .levels import ANY_RATING, CUSTOM, DEMANDS, FEWEST, Demand, grade
from .puzzle import CLASSIC_TALLEST, Clues, Puzzle, prove
from .solving.rating import rating
from .solving.steps import TIERS, Reasoner, Step

_FEWEST_CLASSIC_SQUARES = 4
_MOST_REPAIRS = 12


def deal(level: Level, rng: Rng) -> Puzzle:
    if level.mode == CLASSIC:
        return prove(first_accepted(lambda: _try_classic(level, rng)))
    return prove(first_accepted(lambda: _try_deduction(level, rng)))


def level_of(puzzle: Puzzle) -> Level:
    clues = puzzle.clues
    if clues.mode not in {"fewest", "totals"}:
        return ANY_RATING if clues.mode == "classic" else CUSTOM
    reasoner = Reasoner(clues, frugal=clues.mode == "fewest")
    steps = list(reasoner.steps())
    # A link may hold a board that would never be dealt, and it must not set a level's record.
    if reasoner.unsettled or puzzle.answer == clues.views.fullest():
        return CUSTOM
    return grade(clues.mode, steps)


def _try_classic(level: Level, rng: Rng) -> Clues | None:
    views = views_of(_random_solid(3, CLASSIC_TALLEST, 60, rng))
    caps = views.caps
    if len(caps) < _FEWEST_CLASSIC_SQUARES or len(set(caps.values())) == 1:
        return None
    if _can_be_lowered(views) or (level != ANY_RATING and rating(views) != level.name.slug):
        return None
    return Clues("classic", views)


def _can_be_lowered(views: Views) -> bool:
    """Tells quickly that a second solid exists, if some tall stack is no bar's only support."""
    return any(cap > 1 and cell not in views.lone_peaks for cell, cap in views.caps.items())


def _try_deduction(level: Level, rng: Rng) -> Clues | None:
    demand = DEMANDS[level]
    found = _try_fewest(demand, rng) if level.mode == FEWEST else _try_totals(demand, rng)
    if found is None:
        return None
    clues, steps = found
    views = clues.views
    fits = (
        demand.met_by(steps)
        and max(TIERS[step.technique] for step in steps) == demand.tier
        and grade(level.mode.slug, steps) == level
        and max(views.front) == demand.tallest
        and all(views.bars.values())
        and any(step.height != views.caps[step.cell] for step in steps)
    )
    return clues if fits else None


def _try_fewest(demand: Demand, rng: Rng) -> tuple[Clues, list[Step]] | None:
    """Plants one peak in each row and column, in few heights so that bars compete for them."""
    side = demand.side
    palette = (demand.tallest, rng.between(2, demand.tallest - 1))
    rows, columns = rng.shuffled(range(side)), rng.shuffled(range(side))
    peaks = [
        rng.choice(palette) if rng.chance(85) else rng.between(1, demand.tallest) for _ in rows
    ]
    heights: dict[Cell, int] = {}
    for i, row in enumerate(rows):
        for j, column in enumerate(columns):
            # Equal peaks could swap places if both squares between them were filled.
            if i == j or (rng.chance(68) and (peaks[i] != peaks[j] or i < j)):
                heights[row, column] = peaks[i] if i == j else 1
    if rng.chance(60):  # A stray peak keeps front and side from always showing the same bars.
        heights[rng.choice(sorted(heights))] = rng.between(2, demand.tallest)
    clues = Clues("fewest", views_of(stacks_from(Size(side, side), lambda c: heights.get(c, 0))))
    reasoner = Reasoner(clues, frugal=True)
    steps = list(reasoner.steps())
    # A shared peak is only forced if the answer is unique, which takes the exact count.
    if reasoner.unsettled or not demand.met_by(steps) or not _has_one_cheapest(clues.views):
        return None
    return clues, steps


def _has_one_cheapest(views: Views) -> bool:
    by_blocks = census(views).by_blocks
    return by_blocks[min(by_blocks)] == 1


def _try_totals(demand: Demand, rng: Rng) -> tuple[Clues, list[Step]] | None:
    """Starts from a random solid, and wherever reasoning stalls, makes one square plainer."""
    solid = _random_solid(demand.side, demand.tallest, 63, rng)
    if len(stack_heights(solid)) < demand.steps:
        return None
    settled: dict[Cell, int] = {}
    hardest = 0
    for _ in range(_MOST_REPAIRS):
        clues = _totals_of(solid)
        reasoner = Reasoner(clues, frugal=False, known=settled)
        for step in reasoner.steps():
            settled[step.cell], hardest = step.height, max(hardest, TIERS[step.technique])
        if not reasoner.unsettled:
            if hardest < demand.tier:
                return None
            # A repair can undermine an earlier step, so the reasoning must hold from the start.
            reasoner = Reasoner(clues, frugal=False)
            steps = list(reasoner.steps())
            return None if reasoner.unsettled else (clues, steps)
        solid = _plainer(solid, clues.views, reasoner.unsettled, rng)
    return None


def _totals_of(solid: Stacks) -> Clues:
    views = views_of(solid)
    return Clues("totals", views, totals={line: sum(line.heights(solid)) for line in views.bars})


def _plainer(solid: Stacks, views: Views, stuck: list[Cell], rng: Rng) -> Stacks:
    """Raises one square of the least stuck line to its cap, which changes no bar."""
    slack = {cell for cell in stuck if height_at(solid, cell) < views.caps[cell]}
    with_slack = ([cell for cell in cells if cell in slack] for cells in views.squares.values())
    cell = rng.choice(min(rng.shuffled(filter(None, with_slack)), key=len))
    return with_height(solid, cell, views.caps[cell])


def _random_solid(side: int, tallest: int, percent_filled: int, rng: Rng) -> Stacks:
    return stacks_from(
        Size(side, side), lambda _: rng.between(1, tallest) if rng.chance(percent_filled) else 0
    )
