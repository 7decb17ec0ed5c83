"""Reads and writes a solid's paints as a word of its address, such as `pr2nb.kz5m2`.

After `p` comes the letter of each cube's paint, or `n` for none, and a number if several cubes in a
row share it. The cubes run by layers from the bottom, and then as one reads. The word ends in a
check on the paints and the cubes, and stands before the cubes, so a link that is cut is refused.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from shapeshadow.kit.codes import confirm_whole, cut_short, link_check
from shapeshadow.kit.errors import TooNewError
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import Cube
from shapeshadow.solids.paints import PAINTS

_MARK, _BARE = "p", "n"
_RUN = re.compile("([a-z])([0-9]{0,4})")
_PAINT_OF = {str(paint): paint for paint in PAINTS}


def is_paints(word: str) -> bool:
    return word.startswith(_MARK)


def write_paints(solid: Solid, cube_parts: Sequence[str]) -> str:
    painting = solid.painting
    letters = (painting.get(cube, _BARE) for cube in _in_order(solid))
    runs = ((letter, len(list(alike))) for letter, alike in groupby(letters))
    spelled = _MARK + "".join(f"{letter}{count if count > 1 else ''}" for letter, count in runs)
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


def _in_order(solid: Solid) -> list[Cube]:
    return sorted(solid.cubes, key=lambda cube: (cube[2], cube))
