"""In the course and on the workbench, each label and caption is true of what is drawn beside it."""

import re

import pytest

from . import oracles, rays, student
from .cube_sets import rotations
from .ink import cell_at, marks_of
from .seeing import cell_of, drawings, heights_in, numbers_in, squares_in
from .solving import KINDS, question_route
from .tab import Tab


def figure_told(words):
    """The squares of a view that is given in words, counted from its top left."""
    if "Filled" in words:
        return squares_in(words, "Filled")
    heights = numbers_in(words[words.index("left to right") :].split(".")[0])
    return {(max(heights) - 1 - z, at) for at, height in enumerate(heights) for z in range(height)}


def cubes_told(words):
    """The cubes of a solid that is given by its heights, or layer by layer."""
    if "Layer" not in words:
        return rays.cubes_of(heights_in(words))
    layers = enumerate(re.split(r"Layer \d\.", words)[1:])
    return {(*square, level) for level, layer in layers for square in squares_in(layer, "Filled")}


def check_label(drawing, label, task=""):
    if views := student.read_views(drawing):
        _, *parts = re.split(r"(\w+) view\.", label)
        told = zip(parts[::2], parts[1::2], strict=True)
        assert {name.lower(): figure_told(words) for name, words in told} == views
    elif student.with_class(drawing, "front-arrow"):
        assert cubes_told(label) == student.read_cubes(drawing, task)
    elif student.with_class(drawing, "cubes"):  # A loose solid has no front.
        assert frozenset(cubes_told(label)) in rotations(student.read_cubes(drawing, task))
    else:
        assert figure_told(label) == student.squares_of(drawing)


@pytest.mark.parametrize("kind", [kind for kind in KINDS[:11] if kind != "plan"])
def test_a_screen_reader_is_told_the_drawing_and_each_option(kind):
    for seed, level in enumerate(["easy", "medium", "hard"] * 2):
        layout = ["first-left", "third-right"][seed % 2]
        tab = Tab(question_route(kind, level, seed=seed, layout=layout)).keys("c")
        labelled = tab.select(".shown svg, .option")
        for drawing, element in zip(
            drawings(tab, ".shown svg, .option .drawing"), labelled, strict=True
        ):
            check_label(drawing, element["aria-label"], tab.select(".task")[0].text)
            assert element["aria-label"] in tab.said
        numbers = [option["aria-label"].split(".")[0] for option in labelled[1:]]
        assert numbers == [f"Option {option.b.text}" for option in labelled[1:]]


@pytest.mark.parametrize("seed", range(4))
def test_a_screen_reader_is_told_each_square_of_a_net_and_each_length_of_a_cuboid(seed):
    def squares(drawing):
        found = student.with_class(drawing, "net-square")
        placed = (it for it in drawing.iter() if len(it) == 1 and it[0] in found)
        return {cell_at(marks_of(it)[0].centre): student.words_of(it) for it in placed}

    tab = Tab(question_route("nets", "easy", seed=seed))
    for drawing, option in zip(drawings(tab, ".option svg"), tab.select(".option"), strict=True):
        assert squares_in(option["aria-label"], "Squares") == set(squares(drawing))
    (net,) = drawings(Tab(question_route("nets", seed=seed)), ".shown svg")
    told = re.findall(r"Row (\d), column (\d): (\w)", net[0].get("aria-label"))
    assert {(int(row) - 1, int(column) - 1): it for row, column, it in told} == squares(net)
    for level in ("medium", "hard"):
        (block,) = Tab(question_route("volume", level, seed=seed)).select(".shown svg")
        assert sorted(re.findall(r"[\d?]+ cm", block["aria-label"])) == sorted(
            it.text for it in block("text")
        )


@pytest.mark.parametrize("route", [question_route("draw-views"), "#/workbench/views"])
def test_a_square_to_shade_says_where_it_is_and_whether_it_is_shaded(route):
    tab = Tab(route).press(view="top", cell="0,1").press(view="side", cell="2,0")
    assert len(tab.select(".square.shaded")) >= 2
    for square in tab.select(".square"):
        row, column = cell_of(square)
        state = "shaded" if "shaded" in square["class"] else "empty"
        assert square["aria-label"] == f"Row {row + 1}, column {column + 1}: {state}"


def test_the_workbench_puts_each_figure_under_its_own_name():
    tab = Tab("#/workbench/views-f322-s232-t001.101.111")
    sizes = [
        sum(solid)
        for solid in oracles.solids_casting((3, 2, 2), (2, 3, 2), (0, 0, 1, 1, 0, 1, 1, 1, 1))
    ]
    assert {pair.dt.text: int(pair.dd.text) for pair in tab.select(".figures div")} == {
        "Solids": len(sizes),
        "Fewest cubes": min(sizes),
        "Most cubes": max(sizes),
    }


def check_facts(table, solid):
    heads = [head.text for head in table.thead("th")]
    for head, with_base in (("With base", True), ("Without", False)):
        column = {row.th.text: int(row("td")[heads.index(head)].text) for row in table.tbody}
        faces = oracles.painted_faces(solid, with_base)
        assert column.pop("Surface area") == sum(faces)
        counts = {numbers_in(name)[0]: cubes for name, cubes in column.items() if cubes}
        assert counts == {painted: faces.count(painted) for painted in faces}


@pytest.mark.parametrize("detail", ["f322-s232-t001.101.111", "f213-s31-third-right"])
def test_all_that_the_workbench_shows_is_of_one_solid(detail):
    tab = Tab(f"#/workbench/views-{detail}")
    for way in ("next", "next", "most", "previous", "fewest"):
        solid = heights_in(tab.press(way).said)
        plan, views = drawings(tab, ".illustration .drawing")
        assert student.read_solid(plan) == solid
        drawn = student.read_views(views)
        assert drawn == {name: student.seen_from(solid, name) for name in drawn}
        for drawing in (plan, views):
            check_label(drawing, drawing[0].get("aria-label"))
        assert heights_in(tab.select(".turntable-picture")[0]["aria-label"]) == solid
        cubes = sum(map(sum, solid))
        assert tab.select(".turntable figcaption")[0].text.endswith(f": {cubes} cubes")
        check_facts(tab.select(".facts")[0], solid)


@pytest.mark.parametrize("detail", ["f321-t111.100-right", "s23-t11.11", "f21-s12"])
def test_the_missing_view_is_told_as_it_is_drawn(detail):
    (drawing,) = drawings(Tab(f"#/workbench/views-{detail}"), ".missing-view svg")
    sure, doubtful = (
        student.squares_of(drawing, f"{name}-squares") for name in ("view", "doubtful")
    )
    least, most = map(figure_told, drawing[0].get("aria-label").split("At most"))
    assert doubtful
    assert most == sure | doubtful
    assert sorted(column for _, column in least) == sorted(column for _, column in sure)
