"""What is the volume, the surface area or the missing length of a cuboid, or of two?"""

from collections.abc import Mapping

from shapeshadow.kit.codes import Unpacker, mistyped
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.facts import surface
from shapeshadow.text import Label, Message, Sentences, Text
from shapeshadow.ui.sums import Working

from ..exhibits import Exhibit, Pictures
from ..kind import Fields, Kind, QuestionDealer
from ..question import Entries, Explanation, Grade, Numbers, Question
from ..textbook import Textbook
from .cuboids import Cuboid, Cut, worked
from .samples import small_picture
from .volume_examples import (
    WHAT_AREA,
    WHAT_VOLUME,
    for_length,
    of_area,
    of_length,
    of_notch,
    of_step,
    of_volume,
)

_ROOM = 16
_MOST_CUBES = 320
"""A larger solid would be slow to turn."""
_VOLUME = Numbers((Label("an answer’s box", "Volume"),), "cm³")
_AREA = Numbers((Label("an answer’s box", "Area"),), "cm²")
_LENGTH = Numbers((Label("an answer’s box", "Length"),), "cm")
_ASKED = ("volume", "area", "width", "depth", "height")

_IN_CUBES = Message("This cuboid is made of centimetre cubes. What is its volume?")
_NOTCHED = Message("The notch goes right through.")
_JOINED = Message("Two cuboids of the same depth are joined.")
_ADDED = Message("You gave the sum of the three lengths.")
_AREA_GIVEN = Message("You gave the surface area, not the volume.")
_VOLUME_GIVEN = Message("You gave the volume, not the surface area.")
_IN_SIGHT = Message("You gave the area of the top, the front and one side only.")
_WHOLE_BOX = Message("You gave the volume of the whole box.")
_JOINT = Message("You counted the two faces of the joint, which are inside.")


def _deal(grade: Grade, rng: Rng) -> Fields | None:
    """The numbers are a `Cuboid`, then at Hard the rest of a `Cut`, then a place in `_ASKED`."""
    if grade == "easy":
        numbers = [rng.between(2, 8), rng.between(2, 5), rng.between(2, 6)]
    elif grade == "medium":
        asked = rng.choice((0, 0, 1, 1, rng.between(2, 4), rng.between(2, 4)))
        numbers = [*(rng.between(2, 9) for _ in range(3)), asked]
    else:
        width, height = rng.between(5, 10), rng.between(4, 7)
        has_notch = width > 6 and rng.chance(70)
        gap = rng.between(3, width - 4) if has_notch else rng.between(2, width - 2)
        left = rng.between(2, width - gap - 2) if has_notch else width - gap
        numbers = [width, rng.between(2, 5), height, left, gap, rng.between(2, height - 2)]
        numbers.append(rng.chance(30))
    return [(it, _ROOM) for it in numbers] if Cuboid(*numbers[:3]).volume <= _MOST_CUBES else None


def _ask(grade: Grade, numbers: Unpacker, book: Textbook) -> Question:
    box = Cuboid(*(numbers.take(_ROOM) for _ in range(3)))
    if not box.is_sound:
        raise mistyped()
    if grade == "easy":
        given = Pictures(box.cubes, book.style.picture, (book.corner,))
        return _ask_volume(box, _IN_CUBES, given)
    if grade == "hard":
        cut = Cut(box, *(numbers.take(_ROOM) for _ in range(3)))
        if not cut.is_sound:
            raise mistyped()
        return _ask_of_two(cut, numbers.choose(_ASKED[:2], _ROOM), book)
    asked = numbers.choose(_ASKED, _ROOM)
    labelled = box.measured(book.style.picture, asked)
    if asked == "volume":
        return _ask_volume(box, WHAT_VOLUME, labelled)
    if asked == "area":
        return _ask_area(box, None, labelled)
    return _ask_length(box, asked, labelled)


def _asking(
    task: Text,
    given: Exhibit,
    form: Numbers,
    right: int,
    shown: Explanation,
    slips: Mapping[int, Text],
) -> Question:
    """A wrong number that is one of the usual slips is called by its name."""

    def explain(entries: Entries) -> Explanation:
        return shown._replace(words=Sentences(slips.get(entries[0]), shown.words))

    return Question(task, given, form, (right,), shown.solid, explain)


def _ask_volume(box: Cuboid, task: Text, given: Exhibit) -> Question:
    layer = box.width * box.depth
    words = Message(
        "The lit layer has {width} × {depth} = {layer} cubes. "
        "With {height} layers, that makes {volume}.",
        **box._asdict(),
        layer=layer,
        volume=box.volume,
    )
    slips = {sum(box): _ADDED, box.area // 2: _IN_SIGHT, box.area: _AREA_GIVEN}
    shown = Explanation(words, box.cubes, box.slice_across("height"))
    working = box.worked_out
    return _asking(task, given, _VOLUME, box.volume, shown, slips)._replace(working=working)


def _ask_area(box: Cuboid, cut: Cut | None, given: Exhibit) -> Question:
    """Each face has a twin that looks the other way, or several that add up to one."""
    width, depth, height = box
    cubes, front = box.cubes, f"{width} × {height}"
    areas, walls = [width * height, depth * height, width * depth], None
    if cut:
        cubes, front = cut.cubes, f"{front} − {cut.gap} × {cut.drop}"
        areas[0] -= cut.gap * cut.drop
    if cut and cut.is_notch:
        areas.append(depth * cut.drop)
        walls = Message(
            "The notch’s two walls: {wall} each.", wall=worked(f"{depth} × {cut.drop}", areas[3])
        )
    area, side = 2 * sum(areas), worked(f"{depth} × {height}", areas[1])
    sums = (
        Message("Front and back: {front} each.", front=worked(front, areas[0])),
        Message("Left and right: {side} each.", side=side),
        Message("Top and underside: {top} each.", top=worked(f"{width} × {depth}", areas[2])),
        walls,
        Message("In all: {area}.", area=area),
    )
    slips = {len(cubes): _VOLUME_GIVEN}
    if not walls:
        slips[area // 2] = _IN_SIGHT
    if cut and not walls:
        slips[area + 2 * cut.floor * depth] = _JOINT
    shown = Explanation(
        Sentences(*sums), cubes, directions=("front", "right", "top"), turns_back=True
    )
    asked = _asking(WHAT_AREA, given, _AREA, area, shown, slips)
    return asked._replace(working=Working(*sums), example=of_area)


def _ask_length(box: Cuboid, side: str, given: Exhibit) -> Question:
    lengths = box._asdict()
    missing, (one, other) = lengths.pop(side), lengths.values()
    working = Message(
        "{volume} ÷ {slice} = {length}", volume=box.volume, slice=one * other, length=missing
    )
    words = Message(
        "The lit slice has {one} × {other} = {slice} cubes. "
        "There are {volume} ÷ {slice} = {length} such slices.",
        one=one,
        other=other,
        slice=one * other,
        volume=box.volume,
        length=missing,
    )
    shown = Explanation(words, box.cubes, box.slice_across(side))
    asked = _asking(for_length(box), given, _LENGTH, missing, shown, {})
    return asked._replace(working=working, example=of_length)


def _ask_of_two(cut: Cut, asked: str, book: Textbook) -> Question:
    cubes, given, box = cut.cubes, cut.measured(book.style.picture), cut.box
    area, volume = surface(cubes, True), len(cubes)
    rule = _NOTCHED if cut.is_notch else _JOINED
    if asked == "area":
        return _ask_area(box, cut, given)._replace(rule=rule)
    if cut.is_notch:
        notch = Cuboid(cut.gap, box.depth, cut.drop)
        words = Message(
            "The whole box is {box}, and the lit notch is {notch}. That leaves {volume}.",
            box=box.worked_out,
            notch=notch.worked_out,
            volume=volume,
        )
        shown = Explanation(words, box.cubes, box.cubes - cubes)
        terms = f"{box.product} − {notch.product}"
    else:
        tall, low = box._replace(width=cut.left), Cuboid(cut.gap, box.depth, cut.floor)
        words = Message(
            "The lit cuboid is {lit}, and the other is {other}. Together they make {volume}.",
            lit=tall.worked_out,
            other=low.worked_out,
            volume=volume,
        )
        shown, terms = Explanation(words, cubes, tall.cubes), f"{tall.product} + {low.product}"
    slips = {area: _AREA_GIVEN, box.volume: _WHOLE_BOX}
    question = _asking(WHAT_VOLUME, given, _VOLUME, volume, shown, slips)
    working, example = worked(terms, volume), of_notch if cut.is_notch else of_step
    return question._replace(solid=cubes, rule=rule, working=working, example=example)


VOLUME = Kind(
    Name("volume", Message("Volume")),
    Message("Count in layers, then work from the lengths."),
    (
        Message("Centimetre cubes"),
        Message("Volume, area or a missing length"),
        Message("Two cuboids, or a notch"),
    ),
    lambda: small_picture(Cuboid(3, 3, 3).cubes, Cuboid(3, 3, 3).slice_across("height")),
    of_volume,
    dealer=QuestionDealer(2, _deal, _ask),
    goals=(4, 4, 3),
)
