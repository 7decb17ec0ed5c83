"""Which cube does this net make, or which net makes this cube?

The four corners in a question are dealt first, and each is given a net that makes it and no other.
Only then is the correct one drawn by lot, so that the options alone tell nothing.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations
from typing import TypeAlias

from shapeshadow.kit.codes import Unpacker
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.nets.corners import (
    Corner,
    Misfit,
    Stickers,
    corner_of,
    misfit,
    spread_over,
    stickers_of,
    stickers_showing,
)
from shapeshadow.solids.nets.drawing import ONE_CUBE, corner_picture
from shapeshadow.solids.nets.motifs import MOTIFS, PATTERNS, POINTERS, SYMBOLS
from shapeshadow.solids.nets.net import Design, Folding, Net
from shapeshadow.solids.nets.rolling import LIES
from shapeshadow.text import Message, Plural, Text

from ..example import Example, Step
from ..exhibits import YOURS
from ..kind import Fields, Kind, QuestionDealer
from ..net_exhibits import CubeCorner, FlatNet
from ..question import OPTIONS, Choice, Entries, Explanation, Grade, Question
from ..textbook import Textbook
from .net_codes import design_fields, folding_shapes, net_fields, read_designs, read_net, the_only

_Change: TypeAlias = Callable[[Corner], Corner]

_MOTIFS = {"easy": PATTERNS, "medium": SYMBOLS, "hard": POINTERS}
_WHICH_CUBE = Message("Which cube does this net make?")
_OUTSIDE = Message("The printed side is the outside.")


def _replaced(place: int, motif: str, corner: Corner) -> Corner:
    return (*corner[:place], Design(motif), *corner[place + 1 :])


def _turned(place: int, quarters: int, corner: Corner) -> Corner:
    motif, turns, *_ = corner[place]
    turned = Design(motif, (turns + quarters) % MOTIFS[motif].looks)
    return (*corner[:place], turned, *corner[place + 1 :])


def _mirrored(corner: Corner) -> Corner:
    return corner[0], corner[2], corner[1]


def _deal_corners(grade: Grade, rng: Rng) -> list[Corner]:
    """Takes a corner as it is, with one usual mistake, with another, and with both."""
    motifs = rng.shuffled(_MOTIFS[grade])
    first = tuple(Design(it, rng.below(MOTIFS[it].looks)) for it in motifs[:3])
    one: _Change = partial(_replaced, 1, motifs[3])
    other: _Change = _mirrored if grade == "medium" else partial(_replaced, 2, motifs[4])
    if grade == "hard":
        one = partial(_turned, 1, rng.choice((1, 3)))
        others: list[_Change] = [other, _mirrored, partial(_turned, 0, rng.choice((1, 3)))]
        other = rng.choice(others)
    return [first, one(first), other(first), other(one(first))]


def _cube_for(right: Corner, corners: list[Corner], grade: Grade, rng: Rng) -> Stickers | None:
    """Fills the three hidden faces so that each other corner is wrong. At Easy none is mirrored."""
    shown = stickers_showing(right)
    hidden = [[lie for lie in LIES if lie.face == face] for face in ("back", "left", "bottom")]
    for rest in rng.shuffled(permutations(it for it in _MOTIFS[grade] if it not in shown)):
        cube = {**shown, **dict(zip(rest, map(rng.choice, hidden), strict=True))}
        faults = [misfit(cube, corner) for corner in corners if corner is not right]
        if all(it and (grade != "easy" or it.cause == "opposite") for it in faults):
            return cube
    return None


def _deal(grade: Grade, rng: Rng) -> Fields | None:
    corners, among = _deal_corners(grade, rng), _MOTIFS[grade]
    nets, pictures = [], []
    for corner in rng.shuffled(corners):
        if not (cube := _cube_for(corner, corners, grade, rng)):
            return None
        top = rng.below(3)
        shown = corner_of(cube, corner[top].motif, corner[top - 2].motif)
        net = spread_over(rng.choice(folding_shapes()), cube, rng.choice(LIES))
        nets.append(net_fields(net, among))
        pictures.append(design_fields(shown, among))
    right, asks_for_net = rng.below(OPTIONS), grade == "hard" and rng.chance(40)
    parts = [pictures[right], *nets] if asks_for_net else [nets[right], *pictures]
    return [(asks_for_net, 2), *(field for part in parts for field in part)]


def _ask(grade: Grade, numbers: Unpacker, _book: Textbook) -> Question:
    among = _MOTIFS[grade]
    if numbers.take(2):
        corner = read_designs(numbers, among, 3)
        return _ask_for_net(corner, [read_net(numbers, among) for _ in range(OPTIONS)])
    net = read_net(numbers, among)
    return _ask_for_cube(net, [read_designs(numbers, among, 3) for _ in range(OPTIONS)])


def _ask_for_cube(net: Net, corners: Sequence[Corner]) -> Question:
    stickers = stickers_of(net)
    faults = [misfit(stickers, corner) for corner in corners]
    answer = the_only(not fault for fault in faults)

    def explain(entries: Entries) -> Explanation:
        fault = faults[entries[0]]
        assert fault, "the answer is right"
        folding = _showing(net, corners[entries[0]], fault)
        marked = FlatNet(net, folding.lit)
        return Explanation(_why_not_cube(fault), ONE_CUBE, marked_given=marked, folding=folding)

    form, closing = Choice(tuple(map(CubeCorner, corners))), _showing(net, corners[answer])
    return Question(
        _WHICH_CUBE,
        FlatNet(net),
        form,
        (answer,),
        ONE_CUBE,
        explain,
        _OUTSIDE,
        folding=lambda _: closing,
    )


def _ask_for_net(corner: Corner, nets: Sequence[Net]) -> Question:
    faults = [misfit(stickers_of(net), corner) for net in nets]
    answer = the_only(not fault for fault in faults)

    def explain(entries: Entries) -> Explanation:
        (chosen,) = entries
        fault = faults[chosen]
        assert fault, "the answer is right"
        folding = _showing(nets[chosen], corner, fault)
        marked = {chosen: FlatNet(folding.net, folding.lit)}
        return Explanation(
            _why_not_net(fault), ONE_CUBE, caption=YOURS, marked_options=marked, folding=folding
        )

    task, closing = Message("Which net makes this cube?"), _showing(nets[answer], corner)
    form = Choice(tuple(map(FlatNet, nets)))
    return Question(
        task,
        CubeCorner(corner),
        form,
        (answer,),
        ONE_CUBE,
        explain,
        _OUTSIDE,
        folding=lambda _: closing,
    )


def _showing(net: Net, corner: Corner, fault: Misfit | None = None) -> Folding:
    """Stands the cube as like the picture as it can be, and lights the faces at fault."""
    square_of = {design.motif: cell for cell, design in net.squares}
    top, front, right = (design.motif for design in corner)
    if fault and fault.cause == "mirrored":
        front = right
    elif fault and fault.cause == "opposite":
        top, front = (
            next(it for it in (top, front, right) if it not in fault.motifs),
            fault.motifs[0],
        )
    lit = frozenset(square_of[motif] for motif in (fault.motifs if fault else ()))
    return Folding.showing(net, lit, square_of[top], square_of[front])


def _why_not_cube(fault: Misfit) -> Text:
    if fault.cause == "opposite":
        return Message("The two lit faces are opposite, but your cube shows them side by side.")
    if fault.cause == "mirrored":
        return Message(
            "The three lit faces meet at a corner, but your cube has them in mirror order."
        )
    return Plural(
        "On your cube, the symbol of the lit face points another way.",
        "On your cube, the symbols of the lit faces point other ways.",
        len(fault.motifs),
    )


def _why_not_net(fault: Misfit) -> Text:
    if fault.cause == "opposite":
        return Message(
            "Your net puts the two lit faces opposite, but the picture shows them side by side."
        )
    if fault.cause == "mirrored":
        return Message("Your net puts the three lit faces in mirror order.")
    return Plural(
        "Your net makes the symbol of the lit face point another way.",
        "Your net makes the symbols of the lit faces point other ways.",
        len(fault.motifs),
    )


_SQUARES = ((0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1))


def _example(_book: Textbook) -> Example:
    motifs = ("star", "ring", "arrow", "cross", "frame", "disc")
    net = Net.of(
        {at: Design(it, 1 if it == "arrow" else 0) for at, it in zip(_SQUARES, motifs, strict=True)}
    )
    pair, three = frozenset({(1, 0), (1, 2)}), frozenset({(1, 1), (1, 2), (2, 1)})
    pointed, top = frozenset({(1, 1), (1, 2)}), (1, 1)
    apart = Message("Opposite faces, like the ring and the cross, never show together on a cube.")
    order = Message(
        "Three faces keep their order: arrow, cross and disc go clockwise round a corner."
    )
    points = Message(
        "A symbol keeps pointing at the same neighbour, as the arrow does at the cross."
    )
    return Example(
        _WHICH_CUBE,
        (
            Step(apart, Folding(net, pair, top, share=0.3), FlatNet(net, pair)),
            Step(order, Folding(net, three, top), FlatNet(net, three)),
            Step(points, Folding(net, pointed, top), FlatNet(net, pointed)),
        ),
    )


FOLD = Kind(
    Name("fold", Message("Fold the cube")),
    Message("Match a net to the cube that it makes."),
    (Message("Colours and patterns"), Message("Symbols"), Message("Symbols that point a way")),
    lambda: corner_picture((Design("spots"), Design("rings"), Design("rays"))),
    _example,
    dealer=QuestionDealer(1, _deal, _ask),
)
