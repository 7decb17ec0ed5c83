"""Folds squares by turning them about their hinges in space. Nothing here imports the engine.

A point is a row, a column and a height. The paper starts level, with its printed side up.
"""

from functools import cache, lru_cache
from itertools import combinations, permutations, product
from math import cos, pi, sin

from .cube_sets import in_corner
from .rays import volume

_MATRICES = [
    tuple(
        tuple(sign * (n == axis) for n in range(3)) for axis, sign in zip(axes, signs, strict=True)
    )
    for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3))
]
TURNS = [matrix for matrix in _MATRICES if volume(*matrix) == 1]
"""These are the 24 turns of a cube. The other 24 matrices would mirror it."""


def turned(matrix, point):
    return tuple(a * point[0] + b * point[1] + c * point[2] for a, b, c in matrix)


def are_beside(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def blocks_in(shape):
    """Lists each four squares that lie round one point, and so have four joins."""
    fours = map(frozenset, combinations(shape, 4))
    return [it for it in fours if sum(are_beside(*pair) for pair in combinations(it, 2)) == 4]


def _chains(hinges, root):
    """Gives the squares that lead from the root to each one that the hinges reach."""
    chains, waiting = {root: (root,)}, [root]
    while waiting:
        cell = waiting.pop()
        for (other,) in (set(hinge) - {cell} for hinge in hinges if cell in hinge):
            if other not in chains:
                chains[other] = (*chains[cell], other)
                waiting.append(other)
    return chains


@cache
def hingings(shape):
    """Lists each way to hinge all the squares with no loop. A shape in pieces has none."""
    joins = [pair for pair in combinations(sorted(shape), 2) if are_beside(*pair)]
    choices = combinations(joins, len(shape) - 1)
    return [hinges for hinges in choices if len(_chains(hinges, min(shape))) == len(shape)]


def _swung(point, near, far, angle):
    """Swings a point down about the line between two squares, as they lie on the flat paper."""
    axis = int(near[1] != far[1])
    way, line = far[axis] - near[axis], max(near[axis], far[axis])
    swung = complex(way * (point[axis] - line), point[2]) * complex(cos(angle), -sin(angle))
    moved = [*point[:2], swung.imag]
    moved[axis] = line + way * swung.real
    return tuple(moved)


@lru_cache(maxsize=4096)
def bend(hinges, root, share):
    """Gives each square's corners, clockwise from its top left. The root stays where it is."""

    def corner(chain, down, across):
        point = chain[-1][0] + down, chain[-1][1] + across, 0
        for far, near in zip(chain[::-1], chain[-2::-1], strict=False):
            point = _swung(point, near, far, share * pi / 2)
        return point

    return {
        cell: [corner(chain, *it) for it in ((0, 0), (0, 1), (1, 1), (1, 0))]
        for cell, chain in _chains(hinges, root).items()
    }


def point_on(corners, spot):
    """Finds a spot of a square, which is given in hundredths from the square's middle."""
    first, right, _, down = corners
    u, v = 0.5 + spot.real / 100, 0.5 + spot.imag / 100
    return tuple(a + u * (b - a) + v * (d - a) for a, b, d in zip(first, right, down, strict=True))


def closed(shape, hinges=None):
    """Gives each square's corners on a cube of side 100, whose middle is at 0."""
    root = min(shape)
    middle = root[0] + 0.5, root[1] + 0.5, -0.5
    return {
        cell: [
            tuple(round(100 * (a - b)) for a, b in zip(it, middle, strict=True)) for it in square
        ]
        for cell, square in bend(hinges or hingings(shape)[0], root, 1).items()
    }


def faces_of(shape, hinges=None):
    """Gives the step that leads out of the face on which each square lands."""
    squares = closed(shape, hinges).items()
    return {cell: tuple(round(at / 50) for at in point_on(it, 0j)) for cell, it in squares}


def folds(shape):
    ways = hingings(shape) if len(shape) == 6 else ()
    return any(len(set(faces_of(shape, hinges).values())) == 6 for hinges in ways)


def opposite_pairs(shape):
    faces = faces_of(shape)
    pairs = combinations(faces, 2)
    return {frozenset((a, b)) for a, b in pairs if faces[a] == tuple(-at for at in faces[b])}


@cache
def hexominoes():
    """Lists the joined shapes of six squares, in every turn and flip. Each fits one of 3 boxes."""
    boxes = (product(range(rows), range(7 - rows)) for rows in (1, 2, 3))
    shapes = {in_corner(cells) for box in boxes for cells in combinations(box, 6)}
    joined = [shape for shape in shapes if hingings(shape)]
    return sorted({it for shape in joined for it in turns_and_flips(shape)}, key=sorted)


def turns_and_flips(shape):
    return frozenset(
        in_corner([(down * row, across * column)[::order] for row, column in shape])
        for down, across, order in product((1, -1), repeat=3)
    )
