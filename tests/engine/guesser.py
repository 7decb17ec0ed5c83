"""A student who guesses. Nothing here imports the engine.

An option is a set of squares or of cubes. Each guess from the options alone takes the one with the
least, or the most, of something. Luck scores 25%.
"""

from itertools import product
from math import prod

from .cube_sets import mirrored, neighbours, rotations, size_of


def _unlikeness(option, options):
    return sum(len(option ^ other) for other in options)


def _has_mirror_image(option, options):
    return not rotations(mirrored(option)).isdisjoint(it for it in options if it != option)


def _joints(option, _options):
    return sum(place in option for cube in option for place in neighbours(cube))


GUESSES = {
    "size": lambda option, _: len(option),
    "typical": _unlikeness,
    "lean": lambda option, _: sum(place[1] for place in option) / len(option),
    "weight": lambda option, _: sum(place[0] for place in option) / len(option),
}
GUESSES_WHEN_TURNED = {
    **GUESSES,
    "mirror": _has_mirror_image,
    "joints": _joints,
    "box": lambda option, _: prod(size_of(option)),
    "height": lambda option, _: size_of(option)[2],
}


def _prints(option):
    return frozenset(printed for *_, printed in option)


def _symbols(option):
    return frozenset(symbol for symbol, _ in _prints(option))


def _unlike_in(measure):
    return lambda option, options: _unlikeness(measure(option), map(measure, options))


GUESSES_ON_NETS = {
    **GUESSES,
    "width": lambda option, _: max(column for _, column, _ in option),
    "prints": _unlike_in(_prints),
    "symbols": _unlike_in(_symbols),
    "twins": lambda option, options: sum(_symbols(it) == _symbols(option) for it in options),
    "upright": lambda option, _: sum(turns == 0 for _, turns in _prints(option)),
    "alphabet": lambda option, _: sorted(_symbols(option)),
}
"""Here an option is a set of rows and columns, each with a symbol and its quarter turns."""


def right_guesses(guesses, options, right):
    """Names the guesses that pick the right option."""
    values = {name: [measure(it, options) for it in options] for name, measure in guesses.items()}
    return [
        f"{best.__name__} {name}"
        for name, best in product(guesses, (min, max))
        if values[name].index(best(values[name])) == right
    ]


def builds_near(solids, places, rng):
    """Gives each solid as it is, with a few places changed, and thinned out. Some are random."""
    for solid, count in product(solids, (0, 1, 1, 1, 1, 2, 2, 3)):
        yield solid.symmetric_difference(rng.sample(places, count))
        yield solid.difference(rng.sample(sorted(solid), count))
    for share in (0.3, 0.5, 0.9):
        yield frozenset(place for place in places if rng.random() < share)
