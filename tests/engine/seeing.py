"""What a screen shows and says, read back with no help from the engine."""

import re

from . import rays, student
from .ink import having, marks_of


def drawings(within, selector="svg.drawing"):
    """They may be within a tab, or within any part of its page."""
    return [student.parse(str(found)) for found in within.select(selector)]


_NOT_SHADES = {"hatched", "lit", "landing", "falls-odd", "falls-even"}


def checked_room(tab, solid):
    """Checks the turntable and its shadows. Tells whether it is seen from the front and right."""
    marks, cubes = marks_of(*drawings(tab, "svg.turntable-picture")), rays.cubes_of(solid)
    faces = [
        mark._replace(classes=mark.classes - _NOT_SHADES)
        for mark in having(marks, "cubes")
        if not mark.classes & {"ring", "hatching"}
    ]
    camera = rays.camera_of(marks, faces, solid)
    rays.check_painting(camera, cubes, faces)
    for axis in range(3):
        rays.check_shadow(camera, cubes, having(marks, "cast") + having(marks, "surplus"), axis)
    return tuple(way > 0 for way in camera.towards_eye[:2])


def answer_on_screen(tab):
    """The entries that a student finds from the drawing. An option counts from 0."""
    given, *options = drawings(tab, ".net-sheet") or drawings(tab, ".exercise svg.drawing")
    grids = {
        grid["aria-label"].split()[0].lower(): (len(grid("div", role="row")), len(grid.div("div")))
        for grid in tab.select("[role=grid]")
    }
    return student.answer(tab.select(".task")[0].text, given, options, grids)


def sign_on(element):
    """The tick or the cross that an element has, if any."""
    found = element.select(".tick-icon, .cross-icon")
    return "".join("✓" if "tick-icon" in icon["class"] else "✗" for icon in found)


def numbers_in(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def squares_in(words, heading=""):
    """The squares that a sentence lists after a heading, as in "row 1, columns 2 and 3"."""
    listed = re.search(rf"{heading}([^.]*)", words)
    rows = re.findall(r"row (\d+), columns? ((?:\d+|, | and )+)", listed[1] if listed else "")
    return {(int(row) - 1, column - 1) for row, columns in rows for column in numbers_in(columns)}


def heights_in(words):
    """The solid that a sentence lists, as in "row 1: 3 2 1; row 2: 1 0 0"."""
    return tuple(tuple(numbers_in(row)) for row in re.findall(r"row \d+: ([\d ]+)", words))


def cell_of(square):
    """Where a square stands in its grid."""
    return len(square.parent.find_previous_siblings()), len(square.find_previous_siblings())
