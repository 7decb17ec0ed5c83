"""Every printed key of an exercise answers the question that is printed under the same number."""

import re
from itertools import product
from math import prod

import pytest

from . import cuboid_reader, net_reader, rays, student
from .cube_sets import in_corner, moved
from .ink import cells_of, marks_of
from .markup_reader import squares_of, with_class
from .seeing import numbers_in
from .test_printed_keys import printed, texts
from .view_reader import lines_in, read_dots, read_number_plan, squares_from


def cubes_in_plans(key):
    if layers := with_class(key, "layer-plan"):
        return {(*cell, level) for level, layer in enumerate(layers) for cell in squares_of(layer)}
    return rays.cubes_of(read_number_plan(key))


def views_of(cubes, names):
    return {name: squares_from(cubes, name) for name in names}


def check_choice(options, key, found):
    """The key has the number and the drawing of the right option."""

    def drawn(option):
        return [path.get("d") for path in option.iter("path")], texts(option)

    assert sorted(texts(option)[-1] for option in options) == [*"1234"]
    assert drawn(*with_class(key, "printed-option")) == drawn(options[found[0]])
    assert texts(key)[-1] == str(found[0] + 1)


def check_numbers(question, key, found):
    """The key fills the question's boxes, beside a plan of a solid that suits it."""
    task, given, *_ = student.read_page(question)
    names = texts(question)[-len(found) :]
    boxes = [word for pair in zip(names, map(str, found), strict=True) for word in pair]
    assert texts(key)[-len(boxes) :] == boxes
    cubes = cubes_in_plans(key)
    if views := student.read_views(given):
        assert (views_of(cubes, views), len(cubes)) == (views, found[0])
    else:
        assert cubes == student.read_cubes(given, task)


def check_building(question, key, found):
    task, given, *_ = student.read_page(question)
    cubes, views = cubes_in_plans(key), student.read_views(given)
    assert with_class(question, "dot-paper")
    assert views_of(cubes, views) == views
    assert f"{len(cubes)} cubes." in student.words_of(key)
    assert "fewest" not in task or len(cubes) == sum(found)


def check_lines(dots, key, found):
    (rows, columns), given = read_dots(dots), lines_in(dots, "visible-edges")
    across = [(cell, "up") for cell in product(range(rows + 1), range(columns))]
    down = [(cell, "left") for cell in product(range(rows), range(columns + 1))]
    pens = dict(zip((it for it in across + down if it not in given), found, strict=True))
    assert lines_in(key, "visible-edges") == given | {it for it in pens if pens[it] == 1}
    assert lines_in(key, "hidden-edges") == {it for it in pens if pens[it] == 2}


def check_sheet(given, key):
    """The key has the same paper, with a plus at each place that works."""
    sheet, marks = net_reader.read_sheet(given), marks_of(*with_class(key, "printed-sheet"))
    assert net_reader.read_sheet(key) == sheet
    assert cells_of(mark for mark in marks if mark.text == "+") == sheet.working


def check_measure(question, key, found):
    """The key fills the box, and has a sum that comes to the same from the solid's own lengths."""
    (task, given, *_), (name, unit) = student.read_page(question), texts(question)[-2:]
    assert texts(key)[:3] == [name, str(*found), unit]
    assert unit == {"Volume": "cm³", "Area": "cm²", "Length": "cm"}[name]
    solid, working = student.read_cubes(given, task), student.words_of(*with_class(key, "words"))
    *numbers, total = numbers_in(working)
    assert (total,) == found
    if name == "Area":
        ways = (1, 0, 0), (0, 1, 0), (0, 0, 1)
        front, side, top = (sum(moved(it, way) not in solid for it in solid) for way in ways)
        each = list(map(int, re.findall(r"= (\d+) each", working)))
        assert [each[0], sum(each[1::2]), each[2]] == [front, side, top]
    elif name == "Length":
        assert ("÷" in working, numbers) == (True, [len(solid), len(solid) / total])
    else:
        sign = -1 if "notch" in task else 1
        assert re.findall("[+−]", working) == ["−"] * (sign < 0) + ["+"] * ("joined" in task)
        assert prod(numbers[:3]) + sign * (prod(numbers[3:]) if numbers[3:] else 0) == total


@pytest.mark.parametrize(
    ("layout", "picture"),
    [("first-left", "isometric"), ("third-right", "oblique"), ("row-right", "isometric")],
)
def test_the_keys_of_every_kind_of_exercise(layout, picture):
    options = {"mode": "mixed", "level": "mixed", "layout": layout, "picture": picture}
    for question, key, _ in printed(game="exercises", count=42, seed=layout, **options):
        task, given, others, grids = student.read_page(question)
        found = student.answer(task, given, others, grids)
        if "Which" in task:
            check_choice(others, key, found)
        elif task.startswith("Shade"):
            shaded = {name: in_corner(it) for name, it in student.read_views(key).items()}
            assert shaded == views_of(student.read_cubes(given, task), grids)
        elif task.startswith("Fill in"):
            assert sum(read_number_plan(key), ()) == found
        elif task.startswith("Build"):
            check_building(question, key, found)
        elif task.startswith("Add one square"):
            check_sheet(given, key)
        elif cuboid_reader.is_about_cuboids(task):
            check_measure(question, key, found)
        elif "lines" in task:
            check_lines(*others, key, found)
        else:
            check_numbers(question, key, found)
