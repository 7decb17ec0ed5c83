"""Reads the screen on which a wrong answer is marked. Nothing here imports the engine."""

import re
from functools import cached_property
from itertools import chain, product
from math import sqrt

from . import student
from .cube_sets import size_of
from .folding_reader import NetTable
from .ink import cell_at, having, marks_of, outlines
from .markup_reader import captioned, parse, squares_of, with_class
from .painted_faces import cubes_with_a_face, is_among, is_painting_of
from .picture_reader import pictures_in
from .rays import Camera, cubes_of
from .solid_finder import joined, only, stacks
from .view_reader import lines_in, read_figure, read_figures, read_number_plan

_TOWARDS = {
    "front": (1, 0, 0),
    "back": (-1, 0, 0),
    "left": (0, -1, 0),
    "right": (0, 1, 0),
    "top": (0, 0, 1),
}


def drawings_in(page, selector):
    return [parse(found.html) for found in page.css(selector)]


def read_plan(element):
    """Gives the cubes of a number plan, or of the plans of their layers."""
    if with_class(element, "numerals"):
        return frozenset(cubes_of(read_number_plan(element)))
    layers = enumerate(map(squares_of, with_class(element, "layer-plan")))
    return frozenset((*square, level) for level, squares in layers for square in squares)


def signs_in(element, name):
    """Gives the squares of one figure that have a plus, a cross or a ring."""
    circles = (circle for group in with_class(element, name) for circle in group.iter("circle"))
    return {cell_at(complex(float(it.get("cx")), float(it.get("cy")))) for it in circles}


def pens_in(element):
    full, dashed = (lines_in(element, f"{it}-edges") for it in ("visible", "hidden"))
    return dict.fromkeys(full, "full") | dict.fromkeys(dashed, "dashed")


class Turntable:
    """The solid as it stands at rest. Its floor tells from where it is seen."""

    def __init__(self, element):
        self.element = element
        marks = marks_of(element)
        faces = [it for it in having(marks, "cubes") if any("-face" in name for name in it.classes)]
        self.lit_faces = having(faces, "lit")
        self._other_faces = [face for face in faces if "lit" not in face.classes]
        self.lit_edges = {frozenset(mark.points) for mark in having(marks, "lit-edges")}

    @cached_property
    def camera(self):
        (floor,) = (it for it in self.element.iter("g") if "matrix" in it.get("transform", ""))
        a, b, c, d, x, y = map(float, re.findall(r"[-\d.]+", floor.get("transform")))
        upright = sqrt(max(0, round(a * a + c * c - b * b - d * d, 3)))
        return Camera((100 * complex(c, d), 100 * complex(a, b), -100j * upright), complex(x, y))

    def shows(self, cubes):
        return is_painting_of(cubes, self._other_faces, self.camera)

    def lights(self, cubes):
        return bool(cubes) and is_painting_of(cubes, self.lit_faces, self.camera)

    def lit_among(self, cubes):
        lit = cubes_with_a_face(self.lit_faces, cubes, self.camera)
        assert self.lights(lit), "something else is lit, or nothing"
        return lit

    def faces(self, where):
        ways = (0 if abs(it) < 100 else 1 if it > 0 else -1 for it in self.camera.towards_eye)
        return tuple(ways) == _TOWARDS[where]

    def lit_among_edges(self, edges):
        """Each edge is a pair of corners. Every lit line must be one of them."""
        middles = [sum(ends) / 2 for ends in self.lit_edges]
        spots = {edge: sum(map(self.camera.project, edge)) / 2 for edge in edges}
        assert all(is_among(it, spots.values()) for it in middles), "a lit line is no edge"
        return {edge for edge, spot in spots.items() if is_among(spot, middles)}


def net_table_in(page):
    (picture,) = drawings_in(page, ".net-table svg.turntable-picture")
    return NetTable(picture, page.css_first(".net-table [name=folded]").attrs["value"])


class Asked:
    """A question before it is answered. What is read from it serves for every answer."""

    def __init__(self, page):
        self.task = page.css_first(".task").text()
        (self.given,) = drawings_in(page, ".asked svg")
        self.options = drawings_in(page, ".option svg.drawing")
        self.given_lines = [pens_in(it) for it in drawings_in(page, ".line-grid svg")]
        self.paper = next(iter(drawings_in(page, ".net-sheet")), None)

    @cached_property
    def solid(self):
        return read_plan(self.given) or student.read_cubes(self.given, self.task)

    @cached_property
    def solids_offered(self):
        if "Cubes may overhang" not in self.task:
            return [student.read_cubes(option, self.task) for option in self.options]
        return [only(chain(stacks(it), joined(it))) for it in map(pictures_in, self.options)]

    @cached_property
    def views(self):
        return {name: figure.squares for name, figure in read_figures(self.given).items()}

    @property
    def direction(self):
        word = re.search(r"^\w+(?= view:)|(?<=from the )\w+|above|behind", self.task)[0].lower()
        return {"above": "top", "behind": "back"}.get(word, word)


class MarkedAnswer:
    """The entries are what the student put in, in the order that `student.answer` has."""

    def __init__(self, asked, entries, page):
        self.asked, self.entries, self.page = asked, entries, page
        (picture,) = page.css("svg.turntable-picture")
        self.turntable = Turntable(parse(picture.html))
        self.words, self.spoken = page.css_first(".result p").text(), picture.attrs["aria-label"]
        self.options = page.css(".option")

    def option_that_is(self, verdict):
        (option,) = self.page.css(f".option.is-{verdict}")
        return int(option.attrs["data-option"]) - 1

    @property
    def both_options(self):
        """Gives the student's option and the right one."""
        return [drawings_in(self.page, f".option.is-{it} .drawing")[0] for it in ("wrong", "right")]

    @property
    def both_figures(self):
        return list(map(read_figure, self.both_options))

    @cached_property
    def views_drawn(self):
        figures = map(captioned, drawings_in(self.page, ".asked svg"))
        return {name: view for views in figures for name, (view, *_) in views.items()}

    @cached_property
    def plan(self):
        (drawing,) = drawings_in(self.page, ".plans svg") or drawings_in(self.page, ".asked svg")
        return drawing

    @cached_property
    def your_solid(self):
        if self.options:
            return self.asked.solids_offered[self.entries[0]]
        rows, columns = size_of(self.asked.views["top"])
        places = product(range(rows), range(columns), range(size_of(self.asked.views["front"])[0]))
        return frozenset(it for it, entry in zip(places, self.entries, strict=True) if entry)

    @property
    def right_numbers(self):
        boxes = self.page.css(".answer-box")
        return [int((box.css_first("em") or box.css_first("strong")).text()) for box in boxes]

    @cached_property
    def grids(self):
        """Gives the squares of each grid, by the first word of its name, with the top view last."""
        grids = {
            grid.attrs["aria-label"].split()[0].lower(): {
                tuple(map(int, it.attrs["data-cell"].split(","))): it for it in grid.css(".square")
            }
            for grid in self.page.css(".exercise [role=grid]")
        }
        return {name: grids[name] for name in _TOWARDS if name in grids}

    @cached_property
    def corrections(self):
        """For each corrected square of a plan, gives the number struck out and the other one."""
        return {
            cell: (int(struck.attrs["data-number"]), int(square.text()))
            for cell, square in self.grids["top"].items()
            for struck in square.css("s")
        }

    @cached_property
    def sheets(self):
        """Gives the lines of the student's drawing, and of the one beside it."""
        return [pens_in(it) for it in drawings_in(self.page, ".line-grid svg")]

    def lines_marked(self, sign):
        """A ring has no sign in it."""
        (places,) = self.grids.values()
        return {
            ((row // 2, column // 2), "left" if row % 2 else "up")
            for (row, column), place in places.items()
            if place.css("b") and place.text() == sign
        }

    @property
    def places_for_lines(self):
        (dots,) = with_class(drawings_in(self.page, ".line-grid svg")[0], "dot-paper")
        spots = [cell_at(part[0]) for part in outlines(dots.get("d"))]
        rows, columns = max(spots)
        across = [(it, "up") for it in sorted(spots) if it[1] < columns]
        down = [(it, "left") for it in sorted(spots) if it[0] < rows]
        return [it for it in across + down if it not in self.asked.given_lines[0]]

    @property
    def marks_drawn(self):
        """Names each kind of mark that is anywhere on the screen."""
        signs = {it.text() for it in self.page.css(".exercise .square")}
        found = {
            "lit": self.page.css(".exercise :is(.lit, .lit-edges, .lit-faces)"),
            "ring": self.page.css(".exercise :is(.rings, .ringed)"),
            "plus": self.page.css(".exercise .plus") or "+" in signs,
            "cross": self.page.css(".exercise .cross") or "×" in signs,
        }
        return {name for name, marks in found.items() if marks}
