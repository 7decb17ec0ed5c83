"""The workbench's paints: how they are put on, and where they are drawn, said and kept."""

import random
import re
from itertools import product

import pytest

from shapeshadow.classroom.workbench.solid_text import write_address
from shapeshadow.kit.codes import link_check
from shapeshadow.kit.grid import Size
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cubes import LARGEST_BOX
from shapeshadow.solids.paints import PAINTS

from ..sweeps import sweep
from .tab import Tab, soup
from .test_builder import built, field

LETTERS = {str(pot.name): paint for paint, pot in PAINTS.items()}
FILLS = {pot.colour.rgb: paint for paint, pot in PAINTS.items()} | {"#54546e": "k"}


def with_brush(route, paint="r"):
    return Tab(route).press("tool", tool="paint").edit("paint", paint)


def dab(tab, paint, *cubes):
    tab.press("tool", tool="paint").edit("paint", paint)
    for cube in cubes:
        tab.press(cube=",".join(map(str, cube)), face="top")
    return tab


def paints(tab):
    """Reads each cube's paint from the words that a screen reader has for the solid."""
    words, found = tab.tree.css_first("[data-solid] svg").attributes["aria-label"], {}
    for level, layer in re.findall(r"Layer (\d+)\. (.*?)(?=Layer|$)", words):
        for name, squares in re.findall(rf"({'|'.join(LETTERS)}): ([^.]*)\.", layer):
            for row, *columns in (re.findall(r"\d+", it) for it in squares.split(";")):
                found |= {
                    (int(row) - 1, int(c) - 1, int(level) - 1): LETTERS[name] for c in columns
                }
    return found


def paints_by_layer(tab):
    """Reads them from the layer editor, because a large solid's words only name its paints."""
    found = {}
    for level in range(LARGEST_BOX):
        for square in tab.select(".layer .painted"):
            row, column, name = re.findall(r"\d+|\w+$", square["aria-label"])
            found[int(row) - 1, int(column) - 1, level] = LETTERS[name]
        tab.keys("e")
    return found


def painted_squares(drawing):
    return {
        (int(y) // 100, int(x) // 100): FILLS[path["fill"]]
        for path in drawing.select(".view-paint")
        for x, y in re.findall(r"M(\d+) (\d+)", path["d"])
    }


def random_solid(rng, longest):
    box = [rng.randint(1, longest) for _ in range(3)]
    places = list(product(*map(range, box)))
    cubes = frozenset(rng.sample(places, rng.randint(1, len(places))))
    if rng.random() < 0.4:
        cubes = frozenset((r, c, below) for r, c, level in cubes for below in range(level + 1))
    choices = [None, *rng.sample(list(PAINTS), rng.randint(1, len(PAINTS)))]
    painting = {cube: rng.choice(choices) for cube in sorted(cubes)} | {min(cubes): choices[1]}
    return Solid(cubes, Size(*box[:2])).wearing(painting)


def route_to(solid, page="workbench"):
    return f"#/{page}/" + "-".join(write_address(solid, by_layers=False))


def test_a_tap_paints_a_cube_and_undo_takes_it_back():
    tab = Tab("#/workbench/solid-21")
    assert not tab.select(".palette")
    assert tab.press("tool", tool="paint").said == "A tap paints a cube. Paint: Red."
    tab.edit("paint", "b").press(cube="0,0,1", face="front")
    assert tab.said == "Painted the cube at row 1, column 1, layer 2. Paint: Blue."
    assert {face["data-cube"] for face in tab.select("[data-cube].paint-sky")} == {"0,0,1"}
    assert (field(tab, "plan"), paints(tab)) == ("21", {(0, 0, 1): "b"})
    assert tab.press("undo").said == "Undone. The cube at row 1, column 1, layer 2 has no paint."
    assert tab.frame["route"] == "#/workbench/solid-21"
    assert paints(tab.press("redo")) == {(0, 0, 1): "b"}
    assert dab(tab, "none", (0, 0, 1)).frame["route"] == "#/workbench/solid-21"


def test_the_brush_adds_nothing_to_the_floor_and_a_hold_still_removes():
    tab = with_brush("#/workbench/solid-10").press(ground="0,1")
    assert (tab.said, field(tab, "plan")) == ("There is no cube there.", "10")
    tab.press(cube="0,0,0", face="top")
    tab.send("secondary-press", target={"cube": "0,0,0", "face": "top"})
    assert tab.frame["route"] == "#/workbench/solid-00"


def test_a_new_cube_takes_the_paint_in_hand_while_the_palette_shows_it():
    tab = with_brush("#/workbench/solid-10", "g").press("tool", tool="add")
    tab.press(cube="0,0,0", face="top")
    assert tab.said == "Added a cube at row 1, column 1, layer 2. Paint: Green. 2 cubes."
    assert [it["aria-label"] for it in tab.select(".palette [checked]")] == ["Green"]
    tab.edit("paint", "y").keys("3").edit("paint", "none").press(cube="0,0,2", face="top")
    assert (field(tab, "plan"), paints(tab)) == ("40", {(0, 0, 1): "g", (0, 0, 2): "y"})
    assert not tab.press("tool", tool="add").select(".palette")


def test_choosing_a_paint_puts_remove_away():
    tab = with_brush("#/workbench/solid-1").press("tool", tool="remove").edit("paint", "b")
    assert [it.text for it in tab.select("[data-tool][aria-pressed=true]")] == ["Paint"]


def test_the_layer_editor_paints_by_keyboard_and_names_each_paint():
    tab = with_brush("#/workbench/solid-20").keys(["e", "Enter"])
    assert tab.keys("p").said == "Paint: Orange."
    tab.keys(["ArrowRight", "Enter", "q"])
    assert paints(tab) == {(0, 0, 1): "r", (0, 1, 1): "o"}
    assert tab.keys("e").said == "Layer 2. Row 1, column 2: cube, Orange"
    squares = tab.select(".layer .painted")
    assert [it["aria-label"] for it in squares] == [
        "Row 1, column 1: cube, Red",
        "Row 1, column 2: cube, Orange",
    ]
    assert paints(tab.keys(["Backspace"])) == {(0, 0, 1): "r"}


def test_paints_stay_on_their_cubes_as_the_floor_changes():
    tab = dab(dab(Tab("#/workbench/solid-11"), "r", (0, 0, 0)), "b", (0, 1, 0))
    tab.edit("paint", "none").press("tool", tool="add").press(cube="0,0,0", face="left")
    tab.press(cube="0,0,0", face="back").press("turn-left")
    assert paints(tab) == {(1, 1, 0): "r", (1, 2, 0): "b"}
    assert paints(tab.press("resize", change="fewer-columns")) == {(1, 1, 0): "r"}
    assert paints(tab.press("clear")) == {}
    assert paints(tab.press("undo").press("undo")) == {(1, 1, 0): "r", (1, 2, 0): "b"}


def test_a_cube_that_is_retyped_keeps_its_paint():
    tab = dab(Tab("#/workbench/solid-12"), "b", (0, 1, 1)).edit("paint", "none")
    assert paints(tab.edit("plan", "1").edit("plan", "13")) == {(0, 1, 1): "b"}


def test_paints_go_to_present_and_come_back_with_the_brush():
    tab = dab(Tab("#/workbench/solid-21"), "b", (0, 0, 1))
    route = tab.frame["route"]
    tab.go(tab.select(".bench-top .primary")[0]["href"]).press(cube="0,1,0", face="top")
    cards = tab.press("flip-all").select(".drawing-cards .card")
    assert [painted_squares(card) for card in cards].count({(0, 0): "b"}) == 3
    tab.go(route)
    assert (field(tab, "plan"), paints(tab)) == ("22", {(0, 0, 1): "b"})
    assert tab.select("[data-tool=paint][aria-pressed=true]")


def test_a_painted_solid_is_where_it_was_left_and_the_menu_names_its_paints():
    tab = dab(Tab("#/workbench/solid-21"), "b", (0, 0, 1), (0, 0, 0))
    assert paints(Tab("#/workbench", tab.storage)) == {(0, 0, 0): "b", (0, 0, 1): "b"}
    options = Tab("#/workbench/solid-21", tab.storage).select("[name=own-solid] option")
    assert [it.text for it in options] == ["3 cubes. 21", "3 cubes. Paint: Blue. 21"]


@pytest.mark.parametrize("seed", range(sweep(12, 200)))
def test_paints_come_back_from_every_link(seed):
    solid = random_solid(random.Random(seed), 10 if seed % 4 == 0 else 4)
    tab = Tab(route := route_to(solid)).press("unfold", fold="typed-solid")
    assert (tab.frame["route"], built(tab)) == (route, solid.cubes)
    assert paints_by_layer(tab) == solid.painting
    presented = Tab(tab.select(".bench-top .primary")[0]["href"])
    assert paints_by_layer(Tab(presented.select("a")[0]["href"])) == solid.painting
    assert paints_by_layer(Tab(tab.press("hide").frame["route"])) == solid.painting


@pytest.mark.parametrize(("count", "placed"), [(100, 100), (101, 0)])
def test_a_solid_of_many_painted_cubes_only_names_its_paints(count, placed):
    cubes = list(product(range(5), repeat=3))
    solid = Solid(frozenset(cubes), Size(5, 5)).wearing(dict.fromkeys(cubes[:count], "r"))
    tab = Tab(route_to(solid))
    assert len(paints(tab)) == placed
    assert "Red" in tab.tree.css_first("[data-solid] svg").attributes["aria-label"]


def test_a_shared_link_that_opens_in_the_workbench_has_the_paints():
    tab = dab(Tab("#/workbench/cubes-00-11"), "v", (0, 1, 1)).press("share")
    link = tab.dialog.select_one("[data-command=copy-link]")["data-text"]
    assert paints(Tab(link[link.index("#") :])) == {(0, 1, 1): "v"}


@pytest.mark.parametrize("spelled", ["solid-21.00", "cubes-11.01-10.00-00.10", "solid-1"])
def test_a_painted_link_that_is_cut_anywhere_is_refused(spelled):
    tab = dab(Tab(f"#/workbench/{spelled}"), "r", (0, 0, 0))
    route = tab.frame["route"]
    for end in range(len("#/workbench/s"), len(route)):
        assert tab.go(route[:end]).has_alert, route[:end]


def test_the_spelling_of_paints_never_changes():
    tab = Tab("#/workbench/solid-pr2nb.kz5m2-21.10")
    assert paints(tab) == {(0, 0, 0): "r", (0, 1, 0): "r", (0, 0, 1): "b"}


@pytest.mark.parametrize(("word", "cause"), [("pz", "newer version"), ("pr9", "is missing")])
def test_paints_that_do_not_suit_are_refused_with_the_cause(word, cause):
    assert cause in Tab(f"#/workbench/solid-{word}.{link_check(f'{word}-1')}-1").text


@pytest.mark.parametrize("seed", range(sweep(6, 60)))
def test_each_square_of_a_saved_view_has_the_paint_of_its_nearest_cube(seed):
    solid = random_solid(random.Random(seed), 4)
    tab = Tab(route_to(solid) + ("", "-outline", "-dashed")[seed % 3])
    # Each gives a cube's square, down and then across, and how near it is.
    looks = {
        "front": lambda r, c, z: (-z, c, r),
        "back": lambda r, c, z: (-z, -c, -r),
        "left": lambda r, c, z: (-z, r, -c),
        "right": lambda r, c, z: (-z, -r, c),
        "top": lambda r, c, z: (r, c, z),
        "bottom": lambda r, c, z: (-r, c, -z),
    }
    for direction, look in looks.items():
        seen = sorted((look(*cube), cube) for cube in solid.cubes)
        top, left = (min(at[axis] for at, _ in seen) for axis in (0, 1))
        nearest = {(y - top, x - left): solid.painting.get(cube) for (y, x, _), cube in seen}
        saved = tab.edit("figure", direction).press("save", format="svg").frame["effects"][0]
        assert painted_squares(soup(saved["text"])) == {at: it for at, it in nearest.items() if it}


def test_the_views_the_picture_and_the_layer_plans_show_and_name_the_paints():
    tab = dab(Tab("#/workbench/solid-21"), "r", (0, 0, 1))
    (views,) = tab.select(".answering > .illustration svg")
    assert len(views.select(".view-paint")) == views["aria-label"].count("Red: row 1") == 3
    for figure in ("solid", "layers"):
        saved = tab.edit("figure", figure).press("save", format="svg").frame["effects"][0]["text"]
        assert PAINTS["r"].colour.rgb in saved
        assert "Layer 2. Red: row 1, column 1." in saved
