"""Reads drawn nets and cubes, and answers questions on them. Nothing here imports the engine.

A symbol is known only by the corners that are drawn, so its symmetry is that of its drawing.
"""

import re
from itertools import product
from typing import NamedTuple

from . import net_folder
from .cube_sets import size_of
from .ink import cell_at, cells_of, covers, cross, having, marks_of
from .markup_reader import with_class

_SQUARE = (-50 - 50j, 50 - 50j, 50 + 50j, -50 + 50j)
_ROUNDING = list(product((0, 1, -1), repeat=3))


class Print(NamedTuple):
    """This is what a square has on it, in hundredths from its middle. A label has one spot."""

    label: str = ""
    outlines: tuple = ()

    @property
    def spots(self):
        return [spot for outline in self.outlines for spot in outline]

    def is_like(self, other, turn=1):
        ours, theirs = (
            {(round(it.real), round(it.imag), 0) for it in spots}
            for spots in ([turn * spot for spot in self.spots], other.spots)
        )
        return self.label == other.label and _coincide(ours, theirs)

    def is_a_turn_of(self, other):
        return any(self.is_like(other, turn) for turn in (1, 1j, -1, -1j))


def _coincide(ours, theirs):
    return len(ours) == len(theirs) and all(
        any((x + a, y + b, z + c) in theirs for a, b, c in _ROUNDING) for x, y, z in ours
    )


def print_of(marks, place):
    outlines = tuple(tuple(map(place, mark.points)) for mark in marks)
    return Print("".join(mark.text for mark in marks), outlines)


class FlatNet(NamedTuple):
    prints: dict
    lit: frozenset = frozenset()

    @property
    def shape(self):
        return frozenset(self.prints)

    def square_with(self, label):
        (cell,) = (cell for cell, it in self.prints.items() if it.label == label)
        return cell


def is_flat(element):
    return bool(with_class(element, "net-square"))


def read_net(element):
    (net,) = with_class(element, "net")
    marks, prints = marks_of(net), {}
    printed = having(marks, "face-mark")
    for paper in (it for it in having(marks, "net-square") if "face-mark" not in it.classes):
        middle = paper.centre
        assert tuple(it - middle for it in paper.points) == _SQUARE, "that is no square"
        own = [mark for mark in printed if covers(paper.points, mark.centre)]
        prints[cell_at(middle)] = print_of(own, lambda spot, middle=middle: spot - middle)
    return FlatNet(prints, frozenset(cells_of(having(marks, "lit-faces"))))


class Face(NamedTuple):
    """A face of a cube has a print, and the corners of that print's square in space."""

    printed: Print
    corners: list

    def points(self, turn):
        corners = [net_folder.turned(turn, corner) for corner in self.corners]
        return {tuple(map(round, net_folder.point_on(corners, it))) for it in self.printed.spots}


_AS_IT_IS = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


def read_corner(element):
    """Gives the three faces of a pictured cube, by the steps that lead out of them."""
    (cube,) = with_class(element, "cubes")
    marks = marks_of(cube)
    papers = [mark for mark in marks if "face-mark" not in mark.classes]
    top, *sides = sorted(papers, key=lambda it: it.centre.imag)
    front, right = sorted(sides, key=lambda it: it.centre.real)
    middle = (top.centre + front.centre + right.centre) / 3
    # A face's middle is half an edge out from the cube's, which an isometric picture puts here.
    axes = [2 * (paper.centre - middle) for paper in (front, right, top)]
    faces = {}
    for out, paper in enumerate((front, right, top)):
        down, across = axes[out - 2], axes[out - 1]
        assert any(abs(paper.centre + (down + across) / 2 - it) < 1 for it in paper.points)

        def place(spot, down=down, across=across, centre=paper.centre):
            spot -= centre
            return 100 * complex(cross(spot, down), cross(across, spot)) / cross(across, down)

        corners = [(50, it.imag, it.real) for it in _SQUARE]
        corners = [tuple(it[(n - out) % 3] for n in range(3)) for it in corners]
        own = [it for it in having(marks, "face-mark") if covers(paper.points, it.centre)]
        faces[_AS_IT_IS[out]] = Face(print_of(own, place), corners)
    return faces


def squares_for(net, corner):
    """Gives the one square of the net that has each pictured face's symbol, in any turn."""
    found = {}
    for step, face in corner.items():
        (found[step],) = (at for at, it in net.prints.items() if it.is_a_turn_of(face.printed))
    return found


def misfits(net, corner):
    """For each turn that brings the pictured symbols to their faces, lists the squares amiss."""
    assert net_folder.folds(net.shape), "the net makes no cube"
    squares, faces = net_folder.closed(net.shape), net_folder.faces_of(net.shape)
    cells = squares_for(net, corner)
    for turn in net_folder.TURNS:
        if all(net_folder.turned(turn, faces[cell]) == step for step, cell in cells.items()):
            yield {
                cell
                for step, cell in cells.items()
                if not _coincide(
                    Face(net.prints[cell], squares[cell]).points(turn),
                    corner[step].points(_AS_IT_IS),
                )
            }


def makes(net, corner):
    return set() in misfits(net, corner)


class Sheet(NamedTuple):
    """This is squared paper, on which some squares are given."""

    cells: frozenset
    shape: frozenset

    @property
    def places(self):
        """Lists the empty squares beside the shape, in the order that an entry counts them."""
        empty = sorted(self.cells - self.shape)
        return [at for at in empty if any(net_folder.are_beside(at, it) for it in self.shape)]

    @property
    def working(self):
        return {at for at in self.cells - self.shape if net_folder.folds(self.shape | {at})}


def read_sheet(element):
    if printed := with_class(element, "printed-sheet"):
        marks = marks_of(*printed)
        return Sheet(frozenset(cells_of(marks)), frozenset(cells_of(having(marks, "view-squares"))))
    squares = squares_on_screen(element)
    given = (cell for cell, it in squares.items() if "given" in it.get("class").split())
    return Sheet(frozenset(squares), frozenset(given))


def squares_on_screen(element):
    rows = (row for row in element.iter() if row.get("role") == "row")
    squares = {(r, c): square for r, row in enumerate(rows) for c, square in enumerate(row)}
    assert set(squares) == set(product(*map(range, size_of(squares)))), "the paper is ragged"
    return squares


def place_square(element):
    """Gives the entry for the first place that works."""
    sheet = read_sheet(element)
    assert len(sheet.shape) == 5
    assert sheet.working, "no place works"
    return (sheet.places.index(min(sheet.working)),)


def verdicts(task, given, options):
    """Tells of each option whether it is right."""
    if task.startswith("Which shape folds"):
        return [net_folder.folds(read_net(it).shape) for it in options]
    if asked := re.search(r"Which face is opposite (\w)\?", task):
        net = read_net(given)
        assert net_folder.folds(net.shape), "the net makes no cube"
        labels = (read_net(it).prints[0, 0].label for it in options)
        pairs = ({net.square_with(asked[1]), net.square_with(label)} for label in labels)
        return [pair in net_folder.opposite_pairs(net.shape) for pair in pairs]
    assert "The printed side is the outside." in task
    if task.startswith("Which cube does this net make?"):
        net = read_net(given)
        return [makes(net, read_corner(it)) for it in options]
    assert task.startswith("Which net makes this cube?")
    return [makes(read_net(it), read_corner(given)) for it in options]
