"""Makes the wrong options for a teacher's own solid. They are students' usual slips."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from shapeshadow.kit.grid import is_connected
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import (
    Cubes,
    QuarterTurn,
    box_around,
    in_corner,
    mirrored,
    neighbours,
    overhanging,
    turned,
    turns,
)
from shapeshadow.solids.facts import pieces
from shapeshadow.solids.figures import Figure
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.six_views import figure_from

from ..exhibits import Pictures, Solid, ViewOf, ViewsOf
from ..kinds.missing_view import ask_missing_view
from ..kinds.pick_solid import ask_solid
from ..kinds.pick_view import ask_view
from ..kinds.turned import ask_turned
from ..question import OPTIONS, Question
from ..released.second_edition.setting import Setting
from ..released.second_edition.shapes import with_cube_moved

T = TypeVar("T")

_TRIES = 60
_QUARTERS = [QuarterTurn(axis, way) for axis in range(3) for way in (1, -1)]


def pick_view(given: Solid, direction: str, lines: str, rng: Rng) -> Question | None:
    solid = given.cubes
    images = mirrored(solid), mirrored(solid, 0), mirrored(mirrored(solid), 0)
    others = chain(images, _lookalikes(solid, rng))
    if not (four := _four(solid, others, lambda it: figure_from(direction, it), rng)):
        return None
    options = tuple(ViewOf(cubes, direction, lines) for cubes in four)
    return ask_view(given, direction, options, four.index(solid))


def pick_solid(solid: Cubes, setting: Setting, side_from: str, rng: Rng) -> Question | None:
    if not (right := setting.pictures(solid)):
        return None
    box = box_around(solid)
    alike = (it for it in _lookalikes(solid, rng) if box_around(it) == box)
    others = filter(None, map(setting.pictures, alike))
    if not (four := _four(right, others, lambda it: FreeViews.of(it.cubes, box), rng)):
        return None
    views = ViewsOf(solid, setting.style.lines)
    return ask_solid(views, four, four.index(right), side_from)


def same_solid(solid: Cubes, setting: Setting, rng: Rng) -> Question | None:
    def stood_up(ways: Iterable[Cubes]) -> Pictures | None:
        return next(filter(None, map(setting.loose_picture, ways)), None)

    if not (given := stood_up(turns(solid))):
        return None
    quarters = {turned(given.cubes, turn): turn for turn in rng.shuffled(_QUARTERS)}
    if not (right := stood_up(it for it in quarters if it != given.cubes)):
        return None
    wrong = chain([mirrored(solid)], _lookalikes(solid, rng))
    others = filter(None, (stood_up(rng.shuffled(turns(it))) for it in wrong))
    four = _four(right, others, lambda it: frozenset(turns(it.cubes)), rng)
    return ask_turned(given, four, (quarters[right.cubes],)) if four else None


def missing_view(solid: Cubes, view: str, side_from: str, rng: Rng) -> Question | None:
    views = FreeViews.of(solid, box_around(solid))
    right = views.figures[view]

    def is_ruled_out(figure: Figure) -> bool:
        with_wrong = views.with_figure(view, figure)
        return bool(with_wrong.not_cast_by(with_wrong.allowed()))

    alike = _figures_like(right, may_overhang=view == "top" or bool(overhanging(solid)), rng=rng)
    if not (four := _four(right, filter(is_ruled_out, alike), lambda it: it, rng)):
        return None
    seen = tuple(it.mirrored() if (view, side_from) == ("side", "right") else it for it in four)
    return ask_missing_view(solid, view, seen, four.index(right), side_from)


def _four(right: T, others: Iterable[T], key: Callable[[T], Hashable], rng: Rng) -> tuple[T, ...]:
    """Shuffles the right option among three that differ in their keys, if so many are found."""
    found = {key(right): right}
    for other in others:
        found.setdefault(key(other), other)
        if len(found) == OPTIONS:
            return rng.shuffled(found.values())
    return ()


def _lookalikes(solid: Cubes, rng: Rng) -> Iterator[Cubes]:
    """Each is an earlier one with a cube moved. Later on, one may have a cube added instead."""
    found, may_overhang, parts = [solid], bool(overhanging(solid)), len(pieces(solid))
    for tried in range(2 * _TRIES):
        start = rng.choice(found)
        if tried < _TRIES:
            other = with_cube_moved(start, rng)
        else:
            other = in_corner(start | {rng.choice(neighbours(rng.choice(sorted(start))))})
        is_alike = len(pieces(other)) <= parts and (may_overhang or not overhanging(other))
        if is_alike and other not in found:
            found.append(other)
            yield other


def _figures_like(figure: Figure, may_overhang: bool, rng: Rng) -> Iterator[Figure]:
    """Gives its mirror image, and then figures of its size with a square or two changed."""
    found = [figure, figure.mirrored()]
    yield figure.mirrored()
    for _ in range(2 * _TRIES):
        changed = {rng.choice(figure.size.cells()) for _ in range(2)}
        other = Figure(figure.size, rng.choice(found).filled ^ changed)
        is_whole = (
            is_connected(other.filled) and other.filled and Figure.around(other.filled) == other
        )
        if is_whole and (may_overhang or not other.overhangs):
            found.append(other)
            yield other
