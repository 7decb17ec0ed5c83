"""Finds whether a built solid makes a sculpture, and writes the link that opens it."""

from functools import lru_cache
from typing import NamedTuple

from shapeshadow.games.sculptures import SCULPTURES
from shapeshadow.games.sculptures.counts import LONGEST_SIDE, Counts
from shapeshadow.games.sculptures.ids import write_id
from shapeshadow.games.sculptures.steps import in_doubt
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import Cubes, box_around, in_corner
from shapeshadow.text import Message, Plural, Text

from ..typed import on_one_line

_READY = Message("It is ready. A friend can carve it from its counts, without guessing.")


class Sculpting(NamedTuple):
    """This is the state of the part that makes a sculpture."""

    is_open: bool = False
    """The counts are solved only while it is open."""
    typed_name: str = ""

    @property
    def name(self) -> str:
        return on_one_line(self.typed_name)


class Verdict(NamedTuple):
    words: Text
    is_ready: bool = False
    doubtful: Cubes = frozenset()
    """No chain of steps decides these places of the builder's floor. Some of them are empty."""


@lru_cache(maxsize=4)
def verdict_on(cubes: Cubes) -> Verdict:
    """The block that a friend carves is the smallest box around the cubes."""
    if not cubes:
        return Verdict(Message("A sculpture needs cubes. Build something first."))
    cropped = in_corner(cubes)
    rows, columns, levels = box = box_around(cropped)
    if max(box) > LONGEST_SIDE:
        too_long = Message(
            "It is too large. A sculpture is at most {most} cubes long, wide and high.",
            most=LONGEST_SIDE,
        )
        return Verdict(too_long)
    if len(cubes) == rows * columns * levels:
        return Verdict(Message("It is a full block, so a friend would have nothing to carve away."))
    if not (doubtful := in_doubt(Counts.of(cropped, box))):
        return Verdict(_READY, is_ready=True)
    back, left, low = map(min, zip(*cubes, strict=True))
    words = Plural(
        "A friend would have to guess. The counts leave {count} place in doubt.",
        "A friend would have to guess. The counts leave {count} places in doubt.",
        len(doubtful),
    )
    return Verdict(words, doubtful=frozenset((r + back, c + left, z + low) for r, c, z in doubtful))


def sculpture_route(solid: Solid, name: str) -> str:
    cropped = solid.cropped
    counts = Counts.of(cropped.cubes, cropped.box)
    return f"#/{SCULPTURES.slug}/{write_id(counts, cropped.cubes, cropped.painting, name)}"
