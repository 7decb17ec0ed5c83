"""The dealer of Pick the solid."""

from collections.abc import Iterator

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.directions import VIEWS, Side
from shapeshadow.solids.stacks import Stacks, height_at, mirrored, size_of, turned, with_height
from shapeshadow.solids.views import views_of

from ...exhibits import Pictures, SharedViews
from ...kinds.lookalikes import four_of
from ...kinds.pick_solid import ask_solid
from ...question import OPTIONS, Question
from .shapes import TALLEST, is_well_made, readable_solid
from .sight import shows_every_top


def _views_that_differ(first: Stacks, second: Stacks) -> list[str]:
    ours, theirs = views_of(first), views_of(second)
    return [view for view in VIEWS if getattr(ours, view) != getattr(theirs, view)]


def _one_cube_off(solid: Stacks, level: int, rng: Rng) -> Iterator[Stacks]:
    changes = [(cell, change) for cell in size_of(solid).cells() for change in (-1, 1)]
    for cell, change in rng.shuffled(changes):
        if 0 <= (height := height_at(solid, cell) + change) <= TALLEST[level]:
            yield with_height(solid, cell, height)


def _lookalikes(solid: Stacks, level: int, side_from: Side, rng: Rng) -> Iterator[Stacks]:
    """Gives the solid, and then others that each differ a little from an earlier one."""
    yield solid
    if level == 0:  # This one has its front and side swapped.
        yield turned(mirrored(solid), 1 if side_from == "left" else 3)
    latest = solid
    for _ in range(8):
        near = (other for other in _one_cube_off(latest, level, rng) if _is_fair(other, side_from))
        if other := next((other for other in near if _views_that_differ(other, latest)), None):
            yield other
            latest = rng.choice((latest, other))


def _is_fair(solid: Stacks, side_from: Side) -> bool:
    return is_well_made(solid) and shows_every_top(solid, side_from)


def deal(level: int, side_from: Side, rng: Rng) -> Question | None:
    size = min(level, 1)  # Four larger solids would be too small to read on a phone.
    first = readable_solid(size, side_from, rng)
    lookalikes = _lookalikes(first, size, side_from, rng)
    fair = (solid for solid in lookalikes if _is_fair(solid, side_from))
    if level == 2:
        fair = (solid for solid in fair if "top" not in _views_that_differ(solid, first))
    if not (solids := four_of(fair, rng, key=views_of)):
        return None
    answer = rng.below(OPTIONS)
    views = SharedViews.of_stacks(views_of(solids[answer]), side_from)
    options = tuple(Pictures.steep(solid, side_from) for solid in solids)
    return ask_solid(views, options, answer, side_from)
