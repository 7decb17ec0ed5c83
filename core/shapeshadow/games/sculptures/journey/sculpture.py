"""A sculpture is drawn as text: its slices stand side by side, from the front one to the back one.

Each slice is seen from the front. A letter is a cube in one of the `PAINTS`, and a dot is air.
This stool has a red seat on four brown legs:

    rrr rrr rrr
    w.w ... w.w
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from shapeshadow.kit.vocabulary import is_one_of
from shapeshadow.solids.cubes import Box, Cubes, box_around
from shapeshadow.solids.paints import PAINTS, Painting
from shapeshadow.text import Text


@dataclass(frozen=True)
class Sculpture:
    slug: str
    name: Text
    drawing: str

    @cached_property
    def painting(self) -> Painting:
        levels = [line.split()[::-1] for line in reversed(self.drawing.strip().splitlines())]
        return {
            (row, column, level): letter
            for level, slices in enumerate(levels)
            for row, letters in enumerate(slices)
            for column, letter in enumerate(letters)
            if is_one_of(letter, PAINTS)
        }

    @cached_property
    def cubes(self) -> Cubes:
        return frozenset(self.painting)

    @cached_property
    def box(self) -> Box:
        return box_around(self.cubes)


class Chapter(NamedTuple):
    slug: str
    title: Text
    note: Text
    """These words name the new idea."""
    sculptures: tuple[Sculpture, ...]
