"""Any cubes: their views, edges, turns and facts, against brute force and published answers."""

import random
from collections import Counter
from itertools import permutations, product

import pytest

from shapeshadow.solids import facts
from shapeshadow.solids.cubes import QuarterTurn, cubes_of, turned, turns
from shapeshadow.solids.six_views import view_from

from ..sweeps import sweep

STEPS = [step for step in product((-1, 0, 1), repeat=3) if sum(map(abs, step)) == 1]
LAST = 3
# The cube that is so far down, across and deep, for an eye on each side of a 4×4×4 box.
CUBE_AT = {
    "front": lambda down, across, deep: (LAST - deep, across, LAST - down),
    "back": lambda down, across, deep: (deep, LAST - across, LAST - down),
    "left": lambda down, across, deep: (across, deep, LAST - down),
    "right": lambda down, across, deep: (LAST - across, LAST - deep, LAST - down),
    "top": lambda down, across, deep: (down, across, LAST - deep),
    "bottom": lambda down, across, deep: (LAST - down, across, deep),
}


def seeded_cubes(count):
    rng, box = random.Random(3), list(product(range(LAST + 1), repeat=3))
    return [frozenset(rng.sample(box, rng.randint(1, len(box)))) for _ in range(count)]


def from_layers(text):
    return frozenset(
        (row, column, level)
        for level, layer in enumerate(text.split())
        for row, line in enumerate(layer.split("/"))
        for column, mark in enumerate(line)
        if mark == "1"
    )


def spelled(figure):
    rows, columns = map(range, figure.size)
    return "/".join("".join("01"[(r, c) in figure.filled] for c in columns) for r in rows)


def moved(cube, step):
    return tuple(a + b for a, b in zip(cube, step, strict=True))


def lines_by_brute_force(cubes, cube_at):
    """Looks at the four places around every edge of the lattice, from near to far."""
    visible, hidden = set(), set()
    for down, across, side in product(range(LAST + 2), range(LAST + 2), ("up", "left")):
        squares = (down, across), (down - (side == "up"), across - (side == "left"))
        is_covered = False
        for deep in range(LAST + 2):
            a, b, c, d = (cube_at(*at, n) in cubes for n in (deep - 1, deep) for at in squares)
            is_covered = is_covered or a or b
            if not ((a, c) == (b, d) or (a, b) == (c, d)):  # The surface is not flat here.
                (hidden if is_covered else visible).add(((down, across), side))
    return visible, hidden - visible


@pytest.mark.parametrize("direction", CUBE_AT)
def test_a_view_and_its_edges_agree_with_brute_force(direction):
    cube_at, places = CUBE_AT[direction], list(product(range(LAST + 1), repeat=3))
    for cubes in seeded_cubes(sweep(40, 400)):
        figure, *edges = view_from(direction, cubes, (4, 4, 4))
        assert figure == ((4, 4), {place[:2] for place in places if cube_at(*place) in cubes})
        assert tuple(edges) == lines_by_brute_force(cubes, cube_at)


def test_the_six_views_of_an_oblong_solid():
    cubes = from_layers("111/100 100/000")
    assert {way: spelled(view_from(way, cubes).figure) for way in CUBE_AT} == {
        "front": "100/111",
        "back": "001/111",
        "left": "10/11",
        "right": "01/11",
        "top": "111/100",
        "bottom": "100/111",
    }


def test_a_tunnel_is_dashed_from_above():
    view = view_from("top", from_layers("101 111"))
    assert view.hidden_edges == {((0, 1), "left"), ((0, 2), "left")}


def test_no_cubes_have_empty_views_and_no_surface():
    nothing = frozenset()
    assert view_from("front", nothing) == (((0, 0), set()), set(), set())
    assert (turns(nothing), facts.pieces(nothing), facts.surface(nothing, True)) == ([set()], [], 0)


def cornered(cubes):
    corner = [-min(line) for line in zip(*cubes, strict=True)]
    return frozenset(moved(cube, corner) for cube in cubes)


def turns_by_brute_force(cubes):
    """Swaps and flips the axes in every way that makes no mirror image."""
    return {
        cornered(
            [
                tuple(sign * cube[axis] for axis, sign in zip(axes, signs, strict=True))
                for cube in cubes
            ]
        )
        for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3))
        if ((axes[1] - axes[0]) % 3 == 1) == (signs.count(-1) % 2 == 0)
    }


def test_the_turns_agree_with_brute_force():
    counts = set()
    for cubes in seeded_cubes(sweep(12, 100)):
        found = turns(cubes)
        assert Counter(found) == Counter(turns_by_brute_force(cubes))
        assert found[0] == cornered(cubes)
        counts.add(len(found))
    assert max(counts) == 24


def test_a_quarter_turn_brings_the_right_side_or_the_top_to_the_front():
    for cubes in map(cornered, seeded_cubes(5)):
        spun, tipped = turned(cubes, QuarterTurn(2, -1)), turned(cubes, QuarterTurn(1, 1))
        assert view_from("front", spun) == view_from("right", cubes)
        assert view_from("front", tipped) == view_from("top", cubes)


def flooded(start, places):
    reached, edge = set(), {start}
    while edge:
        reached |= edge
        edge = {moved(place, step) for place in edge for step in STEPS} & places - reached
    return frozenset(reached)


@pytest.mark.parametrize("with_base", [True, False])
def test_the_facts_agree_with_brute_force(with_base):
    around = range(-1, LAST + 2)
    space = set(product(around, around, around if with_base else around[1:]))
    has_hollow = set()
    for cubes in seeded_cubes(sweep(40, 400)):
        air = space - cubes
        outside = flooded((-1, -1, 0), air)
        paint = {cube: sum(moved(cube, step) in outside for step in STEPS) for cube in cubes}
        assert facts.painted_faces(cubes, with_base) == paint
        area = sum(moved(cube, step) in air for cube in cubes for step in STEPS)
        assert facts.surface(cubes, with_base) == area
        pieces = facts.pieces(cubes)
        assert sum(map(len, pieces)) == len(set().union(*pieces)) == len(cubes)
        assert all(piece == flooded(min(piece), cubes) for piece in pieces)
        has_hollow.add(outside != air)
    assert has_hollow == {True, False}


def test_a_cube_with_six_neighbours():
    cubes = from_layers("000/010/000 010/111/010 000/010/000")
    assert (len(cubes), facts.surface(cubes, with_base=True)) == (7, 30)


def test_a_bridge_from_above():
    cubes = from_layers("01/11/00/10 00/10/10/10 00/10/00/00")
    assert (len(cubes), spelled(view_from("top", cubes).figure)) == (8, "01/11/10/10")


def test_stacks_from_behind():
    cubes = cubes_of(((4, 2, 3, 2), (3, 3, 1, 2), (2, 1, 3, 1), (1, 2, 1, 2)))
    assert view_from("back", cubes).figure.bars == (2, 3, 3, 4)


def test_a_stepped_block_from_above_is_a_rectangle_with_one_line_across_it():
    view = view_from("top", cubes_of(((4, 4, 4, 2, 2, 2),) * 2))
    level = {((row, column), "up") for row in (0, 2) for column in range(6)}
    upright = {((row, column), "left") for row in range(2) for column in (0, 3, 6)}
    assert (view.visible_edges, view.hidden_edges) == (level | upright, set())


def test_four_joined_cubes_make_eight_shapes_of_which_two_are_mirror_images():
    solids = {frozenset({(0, 0, 0)})}
    for _ in range(3):
        grown = (it | {moved(cube, step)} for it in solids for cube in it for step in STEPS)
        solids = set(map(cornered, grown))
    shapes = {frozenset(turns(solid)) for solid in solids if len(solid) == 4}
    handed = [
        shape
        for shape in shapes
        if cornered([(row, -column, level) for row, column, level in min(shape)]) not in shape
    ]
    assert (len(shapes), len(handed)) == (8, 2)
