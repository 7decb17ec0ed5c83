"""The counting and the exact searches, against brute force."""

import random
from collections import Counter, defaultdict
from itertools import product
from math import comb

import pytest

from shapeshadow.games.shadow_match.solving.totals import solids_with_totals
from shapeshadow.solids.solving.contradictions import contradiction
from shapeshadow.solids.solving.counting import Census
from shapeshadow.solids.views import Views

from ..sweeps import sweep
from . import oracles


def drawing(front, side, top=None):
    return Views(
        front, side, top and frozenset(divmod(n, len(front)) for n, bit in enumerate(top) if bit)
    )


def test_counts_for_3x3_drawings():
    sizes = [
        (views, Counter(map(sum, solids))) for views, solids in oracles.every_drawing().items()
    ]
    assert sum(counts.total() > 1 and counts[min(counts)] == 1 for _, counts in sizes) == 14_436
    for views, counts in sizes[:: sweep(11, 1)]:
        assert Census(drawing(*views)).by_blocks == counts


def test_counts_for_every_3x3_pair_of_views():
    bars = list(product(range(4), repeat=3))
    for front, side in product(bars, bars):
        assert Census(drawing(front, side)).count() == oracles.solids_without(2).get(
            (front, side), 0
        )


def test_a_contradiction_is_named_exactly_when_no_solid_fits():
    rng = random.Random(1)
    for _ in range(20_000):
        views = tuple(
            tuple(rng.choices(range(values), k=n)) for values, n in ((4, 3), (4, 3), (2, 9))
        )
        assert (contradiction(drawing(*views)) is None) == (views in oracles.every_drawing())


def test_totals_for_3x3_drawings():
    for views, solids in list(oracles.every_drawing().items())[:: sweep(11, 1)]:
        by_totals = defaultdict(set)
        for s in solids:
            by_totals[
                (*(sum(s[c::3]) for c in range(3)), *(sum(s[r : r + 3]) for r in (0, 3, 6)))
            ].add(s)
        totals, expected = max(by_totals.items(), key=lambda item: len(item[1]))
        clues = drawing(*views)
        found = solids_with_totals(clues, dict(zip(clues.bars, totals, strict=True)), limit=99)
        assert {sum(solid, ()) for solid in found} == expected


@pytest.mark.parametrize("seed", range(sweep(10, 60)))
def test_larger_and_oblong_drawings_are_counted_and_listed(seed):
    rng = random.Random(seed)
    with_top = seed % 2
    rows, columns = rng.choice(
        [(4, 4), (3, 5), (2, 7), (5, 3)] if with_top else [(2, 4), (4, 2), (1, 6)]
    )
    front, side, top = oracles.views(
        [rng.choice([0, 0, 0, 1, 2, 3, 4]) for _ in range(rows * columns)], columns
    )
    top = top if with_top else None
    solids = set(oracles.solids_casting(front, side, top))
    census = Census(drawing(front, side, top))
    assert census.by_blocks == Counter(map(sum, solids))
    ranks = range(0, len(solids), len(solids) // 300 + 1)
    listed = [sum(census.nth(rank), ()) for rank in ranks]
    assert len(set(listed) & solids) == len(ranks)
    assert list(map(sum, listed)) == sorted(map(sum, listed))


def test_the_largest_drawing_agrees_with_inclusion_exclusion():
    expected = sum(
        (-1) ** (r + c)
        * comb(8, r)
        * comb(8, c)
        * 10 ** ((8 - r) * (8 - c))
        * 9 ** (64 - (8 - r) * (8 - c))
        for r in range(9)
        for c in range(9)
    )
    census = Census(drawing((9,) * 8, (9,) * 8))
    assert (census.count(), min(census.by_blocks), max(census.by_blocks)) == (expected, 72, 576)
