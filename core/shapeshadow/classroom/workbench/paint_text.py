"""Reads and writes a solid's paints as a word of its address, such as `pr2nb.kz5m2`.

After `p` comes the letter of each cube's paint, or `n` for none, and a number if several cubes in a
row share it. The cubes run by layers from the bottom, and then as one reads. The word ends in a
check on the paints and the cubes, and stands before the cubes, so a link that is cut is refused.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from shapeshadow.kit.codes import confirm_whole, cut_short, link_check
from shapeshadow.kit.errors import TooNewError
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import Box, Cube, places_in
from shapeshadow.solids.paints import PAINTS

_MARK, _BARE = "p", "n"
_RUN = re.compile("([a-z])([0-9]{0,4})")
_ALIKE = re.compile("|".join(f"{letter}+" for letter in (_BARE, *PAINTS)))
_PAINT_OF = {str(paint): paint for paint in PAINTS}


def is_paints(word: str) -> bool:
    return word.startswith(_MARK)


def write_paints(solid: Solid, cube_parts: Sequence[str]) -> str:
    letters = "".join(map(solid.painting.get, _in_order(solid), repeat(_BARE)))
    spelled = _MARK + "".join(map(_counted, _ALIKE.findall(letters)))
    return f"{spelled}.{link_check('-'.join([spelled, *cube_parts]))}"


def confirm_paints(word: str, cube_parts: Sequence[str]) -> None:
    spelled, _, check = word.partition(".")
    confirm_whole("-".join([spelled, *cube_parts]), check)


def read_paints(word: str, solid: Solid) -> Solid:
    spelled = word.partition(".")[0].removeprefix(_MARK)
    runs = [(letter, int(count or 1)) for letter, count in _RUN.findall(spelled)]
    if any(letter != _BARE and letter not in _PAINT_OF for letter, _ in runs):
        raise TooNewError
    if sum(count for _, count in runs) != len(solid.cubes):
        raise cut_short()
    letters = (letter for letter, count in runs for _ in range(count))
    pairs = zip(_in_order(solid), letters, strict=True)
    return solid.wearing({cube: _PAINT_OF[it] for cube, it in pairs if it != _BARE})


@lru_cache(maxsize=64)
def _counted(alike: str) -> str:
    """Gives "r3" for "rrr", and "r" for "r"."""
    return f"{alike[0]}{len(alike)}" if alike[1:] else alike


def _in_order(solid: Solid) -> list[Cube]:
    return list(filter(solid.cubes.__contains__, _places_in_order(solid.box)))


@lru_cache(maxsize=2)
def _places_in_order(box: Box) -> list[Cube]:
    return sorted(places_in(box), key=lambda place: place[2])
