"""Spells nets and corners of cubes as the numbers of a question's code, and reads them back."""

from collections.abc import Iterable, Sequence
from functools import cache

from shapeshadow.kit.codes import Unpacker, mistyped
from shapeshadow.solids.nets.motifs import MOTIFS
from shapeshadow.solids.nets.net import Design, Net
from shapeshadow.solids.nets.rolling import FACES, Shape, folds, shapes_of, size_of

from ..kind import Fields


@cache
def lying_down() -> list[Shape]:
    """Lists the shapes of six squares that span as much as a net does, and are wider than high."""
    return [shape for shape in shapes_of(FACES) if size_of(shape) in {(3, 4), (2, 5)}]


@cache
def folding_shapes() -> list[Shape]:
    return list(filter(folds, lying_down()))


def shape_field(shape: Shape) -> tuple[int, int]:
    return shapes_of(FACES).index(shape), len(shapes_of(FACES))


def read_shape(numbers: Unpacker) -> Shape:
    return numbers.choose(shapes_of(FACES))


def design_fields(designs: Iterable[Design], among: Sequence[str]) -> Fields:
    """No motif or letter comes twice, so each is numbered among those that are left."""
    fields, left = [], list(among)
    for motif, turns, label, _ in designs:
        fields.append((left.index(motif or label), len(left)))
        fields.append((turns, MOTIFS[motif].looks if motif else 1))
        left.remove(motif or label)
    return fields


def read_designs(numbers: Unpacker, among: Sequence[str], count: int) -> tuple[Design, ...]:
    designs, left = [], list(among)
    for _ in range(count):
        name = left.pop(numbers.take(len(left)))
        is_motif = name in MOTIFS
        designs.append(
            Design(name, numbers.take(MOTIFS[name].looks)) if is_motif else Design(label=name)
        )
    return tuple(designs)


def net_fields(net: Net, among: Sequence[str]) -> Fields:
    return [shape_field(net.shape), *design_fields(net.designs.values(), among)]


def read_net(numbers: Unpacker, among: Sequence[str]) -> Net:
    if not folds(shape := read_shape(numbers)):
        raise mistyped()
    return Net(tuple(zip(sorted(shape), read_designs(numbers, among, FACES), strict=True)))


def the_only(verdicts: Iterable[bool]) -> int:
    """Finds the one correct option. A code with none, or with more, was never dealt."""
    correct = [index for index, is_correct in enumerate(verdicts) if is_correct]
    if len(correct) != 1:
        raise mistyped()
    return correct[0]
