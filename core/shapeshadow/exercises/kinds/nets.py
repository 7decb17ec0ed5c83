"""Which shape folds into a cube, which face is opposite, and where can a sixth square go?"""

from functools import cache
from itertools import product

from shapeshadow.kit.codes import Unpacker, mistyped
from shapeshadow.kit.dealing import first_accepted
from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.nets.drawing import ONE_CUBE, flat_net
from shapeshadow.solids.nets.net import Design, Folding, Net
from shapeshadow.solids.nets.rolling import (
    FACES,
    Shape,
    folds,
    four_round_a_point,
    in_corner,
    opposite_pairs,
    shapes_of,
    size_of,
)
from shapeshadow.text import Message, Sentences, Text

from ..example import Example, Step
from ..exhibits import YOURS
from ..kind import Fields, Kind, QuestionDealer
from ..net_exhibits import FlatNet, OneSquare, PlainCube
from ..question import OPTIONS, Choice, Entries, Explanation, Grade, Placing, Question
from ..textbook import Textbook
from .net_codes import (
    folding_shapes,
    lying_down,
    net_fields,
    read_net,
    read_shape,
    shape_field,
    the_only,
)

_LETTERS = "ABCDEF"
_LONGEST_SHEET = 5
_MOST_LUCK = 0.3
"""Of the places beside five squares, at most this share works."""
_CLASH = Message("On yours, the two lit squares land on one face, so another face stays open.")
_BLOCK = Message(
    "On yours, four lit squares lie round one point. A cube’s corner has only three faces."
)


def _deal_shapes(rng: Rng) -> Fields:
    """The net is as often the most typical of the four as it is the odd one out."""
    rank = rng.below(OPTIONS)

    def ranked() -> list[Shape] | None:
        shapes = _four_shapes(rng)
        by_oddness = sorted(shapes, key=lambda shape: sum(len(shape ^ it) for it in shapes))
        return shapes if by_oddness[rank] in folding_shapes() else None

    return list(map(shape_field, first_accepted(ranked)))


def _four_shapes(rng: Rng) -> list[Shape]:
    """One of them folds. All span as much, and none is another one flipped."""
    right = rng.choice(folding_shapes())
    alike = rng.shuffled(_not_folding(size_of(right)))
    wrong = rng.shuffled({_flips_of(shape): shape for shape in alike}.values())[: OPTIONS - 1]
    return list(rng.shuffled([right, *wrong]))


@cache
def _not_folding(size: Size) -> list[Shape]:
    return [it for it in lying_down() if size_of(it) == size and it not in folding_shapes()]


@cache
def _flips_of(shape: Shape) -> frozenset[Shape]:
    signs = product((1, -1), repeat=2)
    return frozenset(in_corner(frozenset((r * a, c * b) for r, c in shape)) for a, b in signs)


def _ask_shapes(numbers: Unpacker) -> Question:
    nets = [Net.blank(read_shape(numbers)) for _ in range(OPTIONS)]

    def explain(entries: Entries) -> Explanation:
        yours = _clashing(nets[entries[0]].shape)
        marked = {entries[0]: FlatNet(yours.net, yours.lit)}
        words = _fault_of(yours)
        return Explanation(words, ONE_CUBE, caption=YOURS, marked_options=marked, folding=yours)

    task = Message("Which shape folds into a cube?")
    form, answer = Choice(tuple(map(FlatNet, nets))), the_only(folds(it.shape) for it in nets)
    return Question(
        task,
        PlainCube(),
        form,
        (answer,),
        ONE_CUBE,
        explain,
        folding=lambda _: Folding(nets[answer]),
    )


def _clashing(shape: Shape) -> Folding:
    return Folding.with_clash(Net.blank(shape))


def _fault_of(yours: Folding) -> Text:
    return _BLOCK if four_round_a_point(yours.net.shape) else _CLASH


def _deal_opposite(rng: Rng) -> Fields:
    squares = sorted(rng.choice(folding_shapes()))
    net = Net(tuple(zip(squares, (Design(label=it) for it in rng.shuffled(_LETTERS)), strict=True)))
    return [*net_fields(net, _LETTERS), (rng.below(FACES), FACES), (rng.below(OPTIONS), OPTIONS)]


def _ask_opposite(numbers: Unpacker) -> Question:
    """One of the four neighbours is left out, so that four options remain."""
    net = read_net(numbers, _LETTERS)
    asked = numbers.choose(sorted(net.shape))
    pair = next(frozenset(it) for it in opposite_pairs(net.shape) if asked in it)
    left_out = numbers.choose(sorted(net.shape - pair))
    squares = sorted(net.shape - {asked, left_out}, key=net.designs.__getitem__)
    letter = net.designs[asked].label

    def explain(entries: Entries) -> Explanation:
        yours = squares[entries[0]]
        words = Message(
            "The two lit squares land on opposite faces. {yours} lands next to {letter}.",
            yours=net.designs[yours].label,
            letter=letter,
        )
        folding = Folding.showing(net, pair, yours, asked)
        return Explanation(words, ONE_CUBE, marked_given=FlatNet(net, pair), folding=folding)

    task = Message("This net folds into a cube. Which face is opposite {letter}?", letter=letter)
    form = Choice(tuple(OneSquare(net.designs[it]) for it in squares))
    answer = the_only(it in pair for it in squares)
    return Question(
        task, FlatNet(net), form, (answer,), ONE_CUBE, explain, folding=lambda _: Folding(net, pair)
    )


def _deal_sheet(rng: Rng) -> Fields | None:
    shapes = shapes_of(FACES - 1)
    numbers = [rng.below(len(shapes)), *(rng.below(_LONGEST_SHEET) for _ in range(4))]
    sheet = _sheet(shapes[numbers[0]], *numbers[1:])
    if (
        not sheet
        or min(sheet.size) < 3
        or not 0 < len(_working(sheet)) <= _MOST_LUCK * len(sheet.places)
    ):
        return None
    return [(numbers[0], len(shapes)), *((it, _LONGEST_SHEET) for it in numbers[1:])]


def _sheet(shape: Shape, above: int, below: int, left: int, right: int) -> Placing | None:
    """Lays a shape on paper that has margins of so many squares, if that is not too large."""
    rows, columns = size_of(shape)
    size = Size(above + rows + below, left + columns + right)
    moved = frozenset((row + above, column + left) for row, column in shape)
    return Placing(size, moved) if max(size) <= _LONGEST_SHEET else None


def _working(sheet: Placing) -> list[int]:
    return [index for index, place in enumerate(sheet.places) if folds(sheet.shape | {place})]


def _ask_sheet(numbers: Unpacker) -> Question:
    shape = numbers.choose(shapes_of(FACES - 1))
    sheet = _sheet(shape, *(numbers.take(_LONGEST_SHEET) for _ in range(4)))
    if not sheet or not (working := _working(sheet)):
        raise mistyped()

    def explain(entries: Entries) -> Explanation:
        yours = _clashing(sheet.completed(entries))
        words = Sentences(_fault_of(yours), Message("Each plus marks a place that works."))
        return Explanation(words, ONE_CUBE, caption=YOURS, folding=yours)

    return Question(
        Message("Add one square, so that the shape folds into a cube."),
        PlainCube(),
        sheet,
        (working[0],),
        ONE_CUBE,
        explain,
        Message("Any place on the paper that works is correct."),
        lambda entries: entries[0] in working,
        lambda entries: Folding(Net.blank(sheet.completed(entries))),
    )


def _deal(grade: Grade, rng: Rng) -> Fields | None:
    return {"easy": _deal_shapes, "medium": _deal_opposite, "hard": _deal_sheet}[grade](rng)


def _ask(grade: Grade, numbers: Unpacker, _book: Textbook) -> Question:
    return {"easy": _ask_shapes, "medium": _ask_opposite, "hard": _ask_sheet}[grade](numbers)


_CROSS = frozenset({(0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1)})
_STEPPED = ((0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 2))


def _example(_book: Textbook) -> Example:
    net = Net.of({at: Design(label=it) for at, it in zip(_STEPPED, _LETTERS, strict=True)})
    top, pair = frozenset({(1, 1)}), frozenset({(1, 0), (1, 2)})
    keep = Message("Keep one square still, here C, and fold the others down around it.")
    in_a_row = Message(
        "In a straight row, squares with one between them land opposite, like B and D."
    )
    closes = Message(
        "It is a net if each square gets a face of its own, as here, so that the cube closes."
    )
    return Example(
        Message("Does this shape fold into a cube?"),
        (
            Step(keep, Folding(net, top, (1, 1), share=0.15), FlatNet(net, top)),
            Step(in_a_row, Folding(net, pair, (1, 1), share=0.3), FlatNet(net, pair)),
            Step(closes, Folding(net, root=(1, 1)), FlatNet(net)),
        ),
    )


NETS = Kind(
    Name("nets", Message("Nets of a cube")),
    Message("See which shapes fold into a cube, and what lands where."),
    (Message("Which one folds?"), Message("Opposite faces"), Message("Add the missing square")),
    lambda: flat_net(Net.blank(_CROSS)),
    _example,
    dealer=QuestionDealer(0, _deal, _ask),
    goals=(5, 5, 6),
)
