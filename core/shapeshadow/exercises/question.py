"""A question holds what it shows, how it is answered, and what is right."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias, get_args

from shapeshadow.kit.grid import Cell, Size
from shapeshadow.solids.cubes import Box, Cube, Cubes, QuarterTurn, places_in
from shapeshadow.solids.directions import Direction, View
from shapeshadow.solids.nets.net import Folding
from shapeshadow.solids.nets.rolling import Shape, places_beside
from shapeshadow.solids.seeing.edges import Segment
from shapeshadow.solids.six_views import Edge
from shapeshadow.text import Text

from .example import Example
from .exhibits import Exhibit
from .textbook import Textbook

Grade: TypeAlias = Literal["easy", "medium", "hard"]
GRADE_SLUGS: tuple[Grade, ...] = get_args(Grade)

Entries: TypeAlias = tuple[int, ...]
"""An answer is an option's index, some numbers, or a value for each square, place or line."""

BLANK = -1
OPTIONS = 4
LARGEST_NUMBER = 9999
NO_LINE, FULL_LINE, DASHED_LINE = range(3)


class Choice(NamedTuple):
    options: tuple[Exhibit, ...]


class Numbers(NamedTuple):
    names: tuple[Text, ...]
    unit: str = ""
    """It follows each number, as "cm³" does."""


class Grids(NamedTuple):
    """These are views to shade, or a top view to write heights in."""

    sizes: tuple[tuple[View, Size], ...]
    most: int = 1

    @property
    def squares(self) -> list[tuple[View, tuple[int, int]]]:
        """Lists the squares in the order of the entries."""
        return [(view, cell) for view, size in self.sizes for cell in size.cells()]


class Building(NamedTuple):
    """A solid is built in this box."""

    box: Box

    @property
    def places(self) -> list[Cube]:
        """Lists the places in the order of the entries."""
        return places_in(self.box)

    def cubes(self, entries: Entries) -> Cubes:
        return frozenset(place for place, entry in zip(self.places, entries, strict=True) if entry)


class Lines(NamedTuple):
    """The lines of one view are drawn between the dots of a grid."""

    direction: Direction
    size: Size
    given: frozenset[Edge]
    """These are drawn already, and cannot be changed."""
    most: int
    """This is `DASHED_LINE` where hidden edges are asked for, and otherwise `FULL_LINE`."""

    @property
    def edges(self) -> list[Edge]:
        """Lists the places for a line, in the order of the entries."""
        rows, columns = self.size
        across: list[Edge] = [(cell, "up") for cell in Size(rows + 1, columns).cells()]
        down: list[Edge] = [(cell, "left") for cell in Size(rows, columns + 1).cells()]
        return [edge for edge in across + down if edge not in self.given]


class Placing(NamedTuple):
    """One square is added to a shape, on a sheet of squared paper."""

    size: Size
    shape: Shape

    @property
    def places(self) -> list[Cell]:
        """The one entry is an index among these."""
        return [place for place in places_beside(self.shape) if self.size.holds(place)]

    def completed(self, entries: Entries) -> Shape:
        return self.shape | {self.places[entries[0]]}


Form: TypeAlias = Choice | Numbers | Grids | Building | Lines | Placing


class Explanation(NamedTuple):
    """A wrong answer is explained in words, and on a solid that turns."""

    words: Text
    solid: Cubes
    lit: Cubes = frozenset()
    lit_edges: tuple[Segment, ...] = ()
    directions: tuple[Direction, ...] = ()
    """The solid turns face-on to each of these in turn, and rests at the last."""
    turns_back: bool = False
    """If true, it rests where it began instead, so that its depth shows."""
    quarter_turns: tuple[QuarterTurn, ...] = ()
    """A loose solid tumbles through these."""
    caption: Text | None = None
    """This says whose solid it is, if that is not plain."""
    marked_given: Exhibit | None = None
    """This is what the question shows, with marks added."""
    marked_options: Mapping[int, Exhibit] = {}
    """These take the place of some options, by their index."""
    plan: Exhibit | None = None
    folding: Folding | None = None
    """This net folds on the turntable, in place of the solid."""


class Question(NamedTuple):
    task: Text
    given: Exhibit
    form: Form
    answer: Entries
    """Where several answers are right, this is one of them."""
    solid: Cubes
    """The question is about this solid. Where several fit, this is one of them."""
    explain: Callable[[Entries], Explanation]
    """This explains a wrong answer."""
    rule: Text | None = None
    """This states what the question assumes, such as whether the base counts."""
    also_accepts: Callable[[Entries], bool] = lambda _entries: False
    folding: Callable[[Entries], Folding] | None = None
    """After a correct answer, this net folds on the turntable, in place of the solid."""
    working: Text | None = None
    """This sum stands beside a correct answer, and in a key in place of the solid's plan."""
    example: Callable[[Textbook], Example] | None = None
    """This suits the question better than its kind's own example."""

    def is_whole(self, entries: Entries) -> bool:
        return BLANK not in entries and entries != self.blank

    def accepts(self, entries: Entries) -> bool:
        return entries == self.answer or self.also_accepts(entries)

    @property
    def blank(self) -> Entries:
        return (BLANK if isinstance(self.form, Choice | Numbers | Placing) else 0,) * len(
            self.answer
        )

    @property
    def allowed(self) -> range:
        """Gives the values that an entry may take."""
        match self.form:
            case Choice():
                return range(OPTIONS)
            case Numbers():
                return range(BLANK, LARGEST_NUMBER + 1)
            case Placing():
                return range(len(self.form.places))
            case Building():
                return range(2)
        return range(self.form.most + 1)
