"""However layers are written, they are read as they were meant, or refused with the cause."""

import json
import random
from itertools import product

import pytest

from shapeshadow import PuzzleError
from shapeshadow.solids.cubes import cubes_of, stacks_of
from shapeshadow.solids.figures import spell_layers
from shapeshadow.solids.reading.layers import read_layers

from ..sweeps import sweep

FULL_WIDTH = {ord(plain): ord(plain) + 0xFEE0 for plain in "01/,"}


def spelled(layers, between_numbers, between_rows):
    return [
        between_rows.join(between_numbers.join(map(str, row)) for row in rows) for rows in layers
    ]


def clear_spellings(layers):
    yield from (layers, json.dumps(layers), json.dumps(layers, indent=2), str(layers))
    yield [["".join(map(str, row)) for row in rows] for rows in layers]
    for numbers, rows in product(("", " ", ",", "\t"), ("/", " / ", "\n", "\r\n")):
        yield spelled(layers, numbers, rows)
        yield "\n\n".join(spelled(layers, numbers, rows)) + "\n"
    compact = spelled(layers, "", "/")
    for mark in (" ", "  ", ",", ", ", "; ", " | ", "\n", "\t", "-"):
        yield from (mark.join(compact), [mark.join(compact)])
    yield from (json.dumps(compact), str(compact), [f"{layer}," for layer in compact])
    yield from (spelled(layers, "", " "), "-".join(spelled(layers, "", ".")))
    yield "\n".join(spelled(layers, " ", " / "))
    yield "\ufeff" + ", ".join(compact).translate(FULL_WIDTH) + "。"


def test_every_clear_spelling_gives_the_same_cubes():
    rng = random.Random(1)
    for _ in range(sweep(8, 200)):
        rows, columns, levels = box = tuple(rng.randint(2, 4) for _ in range(3))
        cubes = {cube for cube in product(*map(range, box)) if rng.random() < 0.6}
        layers = [
            [[int((r, c, level) in cubes) for c in range(columns)] for r in range(rows)]
            for level in range(levels)
        ]
        for spelling in clear_spellings(layers):
            assert read_layers(spelling) == (cubes, box), spelling
        assert list(spell_layers(frozenset(cubes), box)) == spelled(layers, "", "/")


@pytest.mark.parametrize(
    ("layers", "box"),
    [
        (["111", "010"], (1, 3, 2)),
        (["1/1", "1/0"], (2, 1, 2)),
        ("1/1 1/0", (2, 1, 2)),
        (["1"], (1, 1, 1)),
        (["0", "0"], (1, 1, 2)),
        ("111\n010", (2, 3, 1)),
        ("1 1/1 0/0 1", (3, 2, 1)),
        (json.dumps([[[1] * 10] * 10] * 10), (10, 10, 10)),
    ],
)
def test_thin_and_large_solids_keep_their_box(layers, box):
    assert read_layers(layers)[1] == box


@pytest.mark.parametrize(
    ("layers", "cause"),
    [
        ([], "1 to 10 layers"),
        (["1"] * 11, "1 to 10 layers"),
        (["11/10", ""], "layer 2. Give rows of 0 and 1"),
        (["11/1"], "layer 1. Give rows of 0 and 1, all of one length"),
        (["11/10", "1/1"], "layer 2. It is 2 by 1, but layer 1 is 2 by 2"),
        (["321/100"], "“3”, but takes only 0 and 1"),
        (["1" * 11], "1 by 11; the most is 10 by 10"),
        (["1x/10"], "“1x” is not a whole number"),
        ("111 100", "where a layer ends"),
        ("111\n\n100", "where a layer ends"),
        ("1\t1\n\t\n1\t0", "where a layer ends"),
        (["111/", "100"], "where a layer ends"),
        ([[1, 1], [1, 0]], "where a layer ends"),
        ({"11/10"}, "text or a list"),
        ([None], "text or a list"),
        ("1" * 9000, "far too long"),
    ],
)
def test_unclear_layers_are_refused_with_the_cause(layers, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_layers(layers)


def test_cubes_are_stacks_unless_one_has_a_gap_under_it():
    stacks = ((3, 0, 1), (0, 0, 0))
    assert stacks_of(cubes_of(stacks), (2, 3, 4)) == stacks
    assert stacks_of(cubes_of(stacks) - {(0, 0, 1)}, (2, 3, 4)) is None
