"""A student who sees only the drawing and its words. Nothing here imports the engine.

It fails on a question that has no right answer, or more than one.
"""

import re
from itertools import product

from . import cuboid_reader, net_reader, solid_finder, view_solver
from .block_reader import check_edges
from .cube_sets import counts_over, overhangs, painted_faces, rotations, size_of
from .markup_reader import captioned, parse, squares_of, with_class, words_of
from .picture_reader import loose_picture_in, pictures_in
from .rays import cubes_of
from .view_reader import (
    figure_from,
    lines_in,
    read_dots,
    read_figure,
    read_figures,
    read_number_plan,
    read_views,
    seen_from,
    squares_from,
    style_of,
)

__all__ = ["captioned", "parse", "read_views", "seen_from", "squares_of", "with_class", "words_of"]

_ORDER_OF_GRIDS = ["front", "left", "right", "top"]


def read_picture(element):
    """Gives the heights, back row first. It fails unless just one set of stacks fits."""
    pictures = pictures_in(element)
    return counts_over(solid_finder.only(solid_finder.stacks(pictures)), *pictures[0].ground)


def read_solid(element):
    """Gives the heights of stacks, from their picture or their number plan."""
    return read_picture(element) if with_class(element, "ground") else read_number_plan(element)


def read_cubes(element, task):
    """Gives the one solid that fits what is drawn, under the rule that the task states."""
    if cuboid_reader.is_about_cuboids(task):
        return cuboid_reader.read_solid(element, task)
    if with_class(element, "numerals"):
        return frozenset(cubes_of(read_number_plan(element)))
    if not with_class(element, "ground"):
        assert "No cube is hidden" in task
        return solid_finder.only(solid_finder.loose(loose_picture_in(element)))
    pictures = pictures_in(element)
    if "overhang" in task:
        assert "none is hidden" in task
        cubes = solid_finder.only(solid_finder.joined(pictures))
        assert overhangs(cubes), "no cube overhangs"
        return cubes
    find = solid_finder.stacks_with_tunnel if "one hole" in task else solid_finder.stacks
    cubes = solid_finder.only(find(pictures))
    for picture in pictures if with_class(element, "block") else ():
        check_edges(picture, cubes)
    return cubes


def read_page(page):
    """Gives a printed question's task, what it shows, its other drawings and its grids."""
    (given,) = with_class(page, "printed-given") or with_class(page, "printed-sheet")
    views = captioned(page)
    dotted = [view for view, *_ in views.values() if with_class(view, "dot-paper")]
    grids = {
        name: size_of(squares_of(view, "view-grid"))
        for name, (view, *_) in views.items()
        if with_class(view, "view-grid")
    }
    task = words_of(with_class(page, "words")[0])
    return task, given, with_class(page, "printed-option") or dotted, grids


def answer(task, given, others, grids, lines=None):
    """Gives the entries.

    The other drawings are the options, or the dots to draw lines on. `grids` has the rows and
    columns of each grid to shade, by its caption. `lines` is the textbook's style, if it is known.
    """
    if task.startswith("Add one square"):
        return net_reader.place_square(given)
    if with_class(given, "net"):
        return _only(net_reader.verdicts(task, given, others))
    if cuboid_reader.is_about_cuboids(task):
        return (cuboid_reader.answer(task, given),)
    if "turned?" in task:
        turns = rotations(read_cubes(given, task))
        return _only(read_cubes(option, task) in turns for option in others)
    if task.startswith("Which solid"):
        return _pick_solid(read_figures(given), [read_cubes(it, task) for it in others], lines)
    if "could be" in task:
        return _pick_missing_view(task, _views_in(given), others)
    if "fewest and the most" in task:
        return _fewest_and_most(task, _views_in(given))
    if task.startswith("Build"):
        return _build(task, _views_in(given))
    cubes = read_cubes(given, task)
    if task.startswith("Which figure"):
        figures = list(map(read_figure, others))
        right = figure_from(cubes, _direction(task), lines or style_of(figures))
        return _only(figure == right for figure in figures)
    if task.startswith("Shade"):
        return _shade(cubes, grids)
    if task.startswith("Fill in"):
        assert ("height" in task) != overhangs(cubes), "a stack with a gap has no height"
        return sum(counts_over(cubes, *pictures_in(given)[0].ground), ())
    if with_class(given, "block"):
        return _draw_lines(task, cubes, *others)
    return (_count(task, cubes),)


def _only(verdicts):
    verdicts = list(verdicts)
    assert (len(verdicts), sum(verdicts)) == (4, 1), "exactly one of four options must be right"
    return (verdicts.index(True),)


def _direction(task):
    word = re.search(r"from (?:the )?(front|left|right|above|behind)", task)[1]
    return {"above": "top", "behind": "back"}.get(word, word)


def _views_in(given):
    """Views that many solids share must have grid lines, which tell no depth."""
    figures = read_figures(given)
    assert style_of(figures.values()) == "grid"
    return {name: figure.squares for name, figure in figures.items()}


def _rule(task):
    """Tells whether the cubes may overhang, and whether they are joined."""
    assert "joined face to face" in task or "need not touch" in task
    assert ("may overhang" in task) != ("floats" in task)
    return "may overhang" in task, "joined" in task


def _pick_solid(figures, solids, lines):
    assert len(figures) == 3
    lines = lines or style_of(figures.values())
    return _only(
        {name: figure_from(it, name, lines) for name in figures} == figures for it in solids
    )


def _pick_missing_view(task, views, options):
    assert len(views) == 2
    assert _direction(task) not in views
    with_each = ({**views, _direction(task): read_figure(it).squares} for it in options)
    return _only(bool(view_solver.largest(it, *_rule(task))) for it in with_each)


def _fewest_and_most(task, views):
    largest = view_solver.largest(views, *_rule(task))
    assert largest, "no solid fits"
    return len(view_solver.smallest(views, *_rule(task))), len(largest)


def _build(task, views):
    assert len(views) == 3
    must_overhang = "must overhang" in task
    assert must_overhang != bool(view_solver.largest(views, may_overhang=False, is_joined=False))
    if "fewest" in task:
        assert "stands on" in task
        cubes = view_solver.smallest(views, may_overhang=False, is_joined=False)
    else:
        cubes = view_solver.largest(views, must_overhang, is_joined=True)
    assert cubes, "no solid fits"
    return tuple(int(place in cubes) for place in product(*map(range, view_solver.box_of(views))))


def _shade(cubes, grids):
    """Each figure goes in the bottom left corner of its grid."""
    assert len(grids) == 3
    entries = []
    for name in sorted(grids, key=_ORDER_OF_GRIDS.index):
        squares, (rows, columns) = squares_from(cubes, name), grids[name]
        height, width = size_of(squares)
        assert height <= rows, "the grid is too low"
        assert width <= columns, "the grid is too narrow"
        cells = product(range(height - rows, height), range(columns))
        entries += (int(cell in squares) for cell in cells)
    return tuple(entries)


def _draw_lines(task, part, dots):
    where = re.match(r"(\w+) view", task)[1].lower()
    figure = figure_from(part, where, "hidden" if "dashed" in task else "outline")
    (rows, columns), (printed,) = read_dots(dots), with_class(dots, "given-lines")
    assert (rows, columns) == size_of(figure.squares), "the dots leave the view's place open"
    given = lines_in(printed, "visible-edges")
    assert given <= figure.full, "a given line is no visible edge"
    assert bool(given) == ("missing" in task)
    across = [(cell, "up") for cell in product(range(rows + 1), range(columns))]
    down = [(cell, "left") for cell in product(range(rows), range(columns + 1))]
    pens = dict.fromkeys(figure.full, 1) | dict.fromkeys(figure.dashed, 2)
    return tuple(pens.get(line, 0) for line in across + down if line not in given)


def _count(task, cubes):
    if box := re.search(r"(\d) wide, (\d) deep and (\d) high", task):
        wide, deep, high = map(int, box.groups())
        assert (deep, wide, high) == size_of(cubes)
        return wide * deep * high - len(cubes)
    if task.startswith("How many cubes are there"):
        return len(cubes)
    assert "base" in task
    faces = painted_faces(cubes, with_base=" too." in task)
    exactly = re.search(r"exactly (\d)", task)
    return faces.count(int(exactly[1])) if exactly else sum(faces)
