"""Checks a picture of a folding net against a ray cast. Nothing here imports the engine."""

from itertools import pairwise, product
from math import hypot, sqrt
from typing import NamedTuple

from . import net_folder, rays
from .ink import Mark, covers, cross, marks_of, outlines
from .markup_reader import with_class

_SAMPLES = list(product((0.0713, 0.4831, 0.9137), (0.0877, 0.5419, 0.9271)))
_ROUNDING = 1.5
_EDGE_ON = 200
"""A square with less area than this shows neither of its sides."""


class Painted(NamedTuple):
    paper: Mark
    holes: tuple
    marks: list

    def shows_at(self, spot):
        return covers(self.paper.points, spot) and not any(_is_in(it, spot) for it in self.holes)


class Stance(NamedTuple):
    """A net is hinged so, keeps its root level, and is seen by this camera."""

    hinges: tuple
    root: tuple
    share: float
    camera: rays.Camera

    @property
    def squares(self):
        return net_folder.bend(self.hinges, self.root, self.share)

    def spot(self, cell, at=0j):
        return self.camera.project(net_folder.point_on(self.squares[cell], at))

    def area(self, cell):
        """It is above 0 if the printed side is turned to the eye."""
        first, right, _, down = map(self.camera.project, self.squares[cell])
        return cross(right - first, down - first)

    def met_at(self, spot):
        point, eye = self.camera.point_under(spot), self.camera.towards_eye
        return rays.first_polygon_hit(self.squares, point, eye)

    def is_in_sight(self, cell):
        return self.area(cell) > 0 and cell in self.met_at(self.spot(cell, 3 + 7j))


class FoldingPicture:
    def __init__(self, element):
        (paper,) = with_class(element, "cubes")
        self.faces = []
        self._collect(paper, ())
        self.glows = [
            (marks_of(group)[0], bool(group[0].get("stroke-dasharray")))
            for group in with_class(element, "lit-faces")
        ]

    def _collect(self, element, holes):
        children = list(element)
        if element.tag == "path":
            self.faces.append(Painted(*marks_of(element), holes, []))
        elif "face-mark" in element.get("class", ""):
            a, b, c, d, *_ = map(float, element.get("transform")[len("matrix(") : -1].split())
            assert a * d - b * c > -1e-3, "a print is mirrored"
            self.faces[-1].marks.extend(marks_of(element))
        else:
            if element.get("clip-path"):
                holes = (*holes, outlines(children.pop(0)[0].get("d"))[1])
            for child in children:
                self._collect(child, holes)

    def placed(self, hinges, root, share, camera):
        """Moves the camera, so that the squares' middle is that of the picture."""
        stance = Stance(hinges, root, share, camera._replace(origin=0))
        shift = sum(it.paper.centre for it in self.faces) - sum(map(stance.spot, stance.squares))
        return stance._replace(camera=camera._replace(origin=shift / len(self.faces)))

    def stances(self, net, share):
        """Finds each way in which the picture shows the net, from above, folded so far."""
        ways = product(net_folder.hingings(net.shape), net.shape, list(self._cameras()))
        stances = (self.placed(hinges, root, share, camera) for hinges, root, camera in ways)
        return [it for it in stances if self.has_squares(net, it)]

    def _cameras(self):
        """A level square tells from where it is seen, but not which of its sides is its first."""
        for face in self.faces:
            first, right, _, down = face.paper.points
            row, column = down - first, right - first
            side = hypot(row.real, column.real)
            is_level = abs(row.real * row.imag + column.real * column.imag) < 0.003 * side**2
            upright = side**2 - row.imag**2 - column.imag**2
            for _ in range(4 * (is_level and upright > 0)):
                row, column = -column, row
                axes = (row, column) if cross(column, row) > 0 else (column, row)
                yield rays.Camera((*axes, -1j * sqrt(upright)))

    def has_squares(self, net, stance):
        return len(self.faces) == len(net.shape) and all(
            any(_is_square(face, net, cell, stance) for face in self.faces) for cell in net.shape
        )

    def lights(self, cells, stance):
        """Tells whether just these squares are outlined, and those turned away are dotted."""
        return len(cells) == len(self.glows) and all(
            any(
                rays.is_same(stance.camera, stance.squares[cell], outline)
                and is_dotted == (stance.area(cell) < 0)
                for outline, is_dotted in self.glows
            )
            for cell in cells
        )

    def check(self, net, stance):
        """What is painted last on each spot is the square that a ray meets, with its own print."""
        assert self.has_squares(net, stance), "a square is misplaced or misprinted"
        owners = [
            {cell for cell in net.shape if _is_square(face, net, cell, stance)}
            for face in self.faces
        ]
        for face, (u, v) in product(self.faces, _SAMPLES):
            first, right, _, down = face.paper.points
            spot = first + u * (right - first) + v * (down - first)
            seen = {self._last_at(spot + way) for way in (0, 1, 1j, -1, -1j)}
            if len(seen) == 1:  # Near an outline, rounding decides.
                (last,), met = seen, stance.met_at(spot)
                is_edge_on = abs(cross(right - first, down - first)) < _EDGE_ON
                assert is_edge_on if last is None else owners[last] & met, "painted over"

    def _last_at(self, spot):
        return max((n for n, face in enumerate(self.faces) if face.shows_at(spot)), default=None)


def _is_square(face, net, cell, stance):
    """Only the printed side has a colour and a print."""
    if abs(stance.spot(cell) - face.paper.centre) > _ROUNDING:
        return False
    if not rays.is_same(stance.camera, stance.squares[cell], face.paper):
        return False
    area, is_coloured = stance.area(cell), bool(face.paper.classes & {"card-paper", "lit"})
    if abs(area) < _EDGE_ON:
        return True
    if area < 0:
        return not (is_coloured or face.marks)
    printed, drawn = net.prints[cell], [spot for mark in face.marks for spot in mark.points]
    wanted = (stance.spot(cell, at) for at in printed.spots)
    return (
        is_coloured
        and printed.label == "".join(mark.text for mark in face.marks)
        and len(drawn) == len(printed.spots)
        and all(abs(a - b) < _ROUNDING for a, b in zip(drawn, wanted, strict=True))
    )


def _is_in(outline, spot):
    """From a spot inside, a line to the right crosses the outline an odd number of times."""
    sides = pairwise((*outline, outline[0]))
    level = ((a, b) for a, b in sides if (a.imag > spot.imag) != (b.imag > spot.imag))
    return sum(cross(b - a, spot - a) / (b - a).imag > 0 for a, b in level) % 2 == 1


class NetTable:
    """This is the table on a page, whose slider says how far the net is folded."""

    def __init__(self, picture, percent):
        self.picture, self.share = FoldingPicture(picture), int(percent) / 100

    def showing(self, net):
        """Lists the stances in which it shows this net, with the same squares lit."""
        stances = self.picture.stances(net, self.share)
        stances = [it for it in stances if self.picture.lights(net.lit, it)]
        if stances:
            self.picture.check(net, stances[0])
        return stances
