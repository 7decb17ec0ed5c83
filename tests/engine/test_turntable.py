"""The turntable in Shadow Match: what it draws, how it moves, and what a press on it does."""

import random
from itertools import product

import pytest

from shapeshadow.solids.draw.paint import SCALE
from shapeshadow.turntable import Pose, Turntable

from ..sweeps import sweep
from . import rays
from .ink import having, marks_of
from .seeing import checked_room, drawings
from .tab import CLASSIC, CLASSIC_WIN, FEWEST, Tab, soup


def built(solid):
    """A board of Fewest, on which any stacks can be typed."""
    tab = Tab(FEWEST)
    for row, column in product(range(3), repeat=2):
        tab.send("focus", target={"cell": f"{row},{column}"}).keys(str(solid[row][column]))
    return tab


def solids(count):
    rng = random.Random(5)
    for _ in range(count):
        rows = [rng.choices([0, 0, 1, 2, 3], k=3) for _ in range(3)]
        rows[0][0] = rng.randint(1, 3)
        yield rows


def picture(tab):
    return tab.tree.css_first("[data-solid]").html


def view_named(markup):
    return next((title.text for title in soup(markup).select(".view-title")), None)


def test_the_solid_and_its_three_shadows_from_every_corner():
    for solid in solids(sweep(3, 12)):
        tab, corners = built(solid), []
        for _ in range(4):
            corners.append(checked_room(tab, solid))
            tab.press("turn-right")
        assert corners == [(True, False), (True, True), (False, True), (False, False)]
        assert checked_room(tab.press("turn-left"), solid) == corners[-1]


def test_the_solid_and_its_three_shadows_after_any_drag():
    rng = random.Random(6)
    for solid in solids(sweep(6, 40)):
        dx = 180 * rng.randint(-2, 2) + rng.randint(-50, 50)
        checked_room(built(solid).turn(dx, rng.randint(-30, 50)), solid)


def test_any_cubes_are_drawn_and_named_rightly_from_any_angle():
    rng, names = random.Random(7), [("back", "front"), ("left", "right"), ("bottom", "top")]
    for _ in range(sweep(15, 100)):
        cubes = frozenset(rng.sample(list(product(range(3), repeat=3)), 9))
        pose = Pose(rng.randint(-180, 180), rng.randint(-90, 90))
        camera = rays.orbiting(pose.yaw, pose.pitch, SCALE)
        turntable = Turntable(cubes, (3, 3, 3), pose, None, is_pressable=True)
        (drawing,) = drawings(soup(turntable.picture(pose)), "svg")
        rays.check_painting(camera, cubes, having(marks_of(drawing), "cubes"))
        for face in drawing.findall(".//*[@data-cube]"):
            cube = tuple(map(int, face.get("data-cube").split(",")))
            (axis,) = (n for n in range(3) if face.get("data-face") in names[n])
            corners = rays.face_of(cube, axis, names[axis].index(face.get("data-face")))
            assert rays.is_same(camera, corners, *marks_of(face))


def test_a_won_board_shows_the_solid_that_was_built():
    checked_room(Tab(CLASSIC).keys(CLASSIC_WIN), [[2, 1, 0], [3, 0, 0], [0, 1, 0]])


def test_what_is_missing_is_empty_and_what_sticks_out_is_hatched():
    def counts(tab):
        marks = marks_of(*drawings(tab, "svg.turntable-picture"))
        return [len(having(marks, name)) for name in ("missing", "cast", "surplus")]

    wanted = (3 + 2 + 2) + (2 + 3 + 2) + 6
    assert counts(Tab(FEWEST)) == [wanted, 0, 0]
    # The back left square must stay empty, and its row is only two high.
    tab = Tab(FEWEST).keys("3")
    assert counts(tab) == [wanted - 5, 5, 2]
    assert tab.select(".shadow .hatching:not([d=''])")


@pytest.mark.parametrize("target", [{"ground": "1,0"}, {"cube": "1,0,0", "face": "left"}])
def test_a_press_on_the_solid_costs_and_does_what_one_on_the_plan_does(target):
    on_plan, on_solid = (Tab(CLASSIC).press(cell="1,0") for _ in range(2))
    for kind in ("press", "press", "secondary-press"):
        on_plan.send(kind, target={"cell": "1,0"})
        on_solid.send(kind, target=target)
        assert (on_solid.frame["markup"], on_solid.said) == (on_plan.frame["markup"], on_plan.said)
    assert (on_solid.heights, on_solid.game["moves"]) == ("000200000", "4")


@pytest.mark.parametrize(
    "target",
    [{"ground": "3,0"}, {"ground": "x"}, {"cube": "0,0,0"}, {"cube": "²,0,0", "face": "top"}],
)
def test_a_press_on_no_real_face_does_nothing(target):
    assert Tab(CLASSIC).press(**target).game["moves"] == "0"


def test_a_drag_redraws_the_solid_alone_and_is_saved_on_release():
    tab = Tab(CLASSIC).keys(["Enter"])
    at_first, stored = picture(tab), dict(tab.storage)
    held = tab.turn(40, 10, released=False).motion
    assert (set(held), tab.storage) == ({"solid", "gliding"}, stored)
    assert "data-press" not in held["solid"]
    assert tab.turn(40, 10).game["moves"] == "1"
    assert at_first != picture(tab) == picture(Tab(CLASSIC, tab.storage))


def test_a_drag_that_ends_near_a_view_settles_on_it():
    assert Tab(CLASSIC).turn(-84, -80).said == "Face-on: Front view."


def test_the_room_is_never_seen_from_below():
    assert not Tab(CLASSIC).keys(["Enter"]).turn(0, -900).select(".turntable .bottom-face")


def test_from_above_each_stack_shows_its_height():
    tab = built([[3, 0, 0], [0, 1, 0], [0, 0, 2]])
    assert not tab.select(".heights")
    heights = tab.press("face", direction="top").select(".heights text")
    from_left = sorted(heights, key=lambda text: int(text["x"]))
    assert [text.text for text in from_left] == ["3", "1", "2"]


def test_a_hint_that_names_a_line_outlines_it_on_a_wall_and_on_the_floor():
    tab = Tab(CLASSIC).press("hint")
    assert len(tab.select(".spoken-of:not([d=''])")) == 2


def test_a_cube_outside_the_top_view_is_announced():
    assert "The top view has no cube here." in Tab(CLASSIC).press(ground="2,2").said
    assert "top view" not in Tab(CLASSIC).press(ground="0,0").said


def test_a_button_glides_to_its_view_and_back():
    tab, steps = Tab(CLASSIC).keys(["Enter", "d"]), []
    at_first = picture(tab)
    tab.press("face", direction="left")
    while tab.motion["gliding"]:
        steps.append(tab.send("tick", ms=16).motion["solid"])
    assert len(set(steps)) > 10
    assert view_named(steps[-1]) == "Side view"
    assert picture(tab.press("face", direction="left")) == at_first


def test_the_view_key_goes_through_each_view_and_back_to_the_corner():
    tab = Tab(CLASSIC)
    assert [tab.keys("v").said for _ in range(4)] == [
        "Face-on: Front view.",
        "Face-on: Left view.",
        "Face-on: Top view.",
        "Showing the front and left sides.",
    ]


def test_a_win_turns_the_solid_to_each_shadow_once():
    tab, seen = Tab(CLASSIC).keys(CLASSIC_WIN), []
    while tab.motion["gliding"]:
        seen.append(view_named(tab.send("tick", ms=100).motion["solid"]))
    assert list(dict.fromkeys(filter(None, seen))) == ["Front view", "Side view", "Top view"]
    assert seen[-1] is None
    assert not tab.go("#/").go(CLASSIC).frame["gliding"]


def test_a_drag_takes_the_solid_out_of_its_tour():
    tab = Tab(CLASSIC).keys(CLASSIC_WIN).send("tick", ms=600)
    assert not tab.turn(30, 0, released=False).motion["gliding"]


def test_the_choice_of_the_solid_lasts_through_new_boards_and_visits():
    tab = Tab(CLASSIC).press("flip")
    assert tab.press("new").select("[data-shown=room]")
    assert Tab(FEWEST, tab.storage).select("[data-shown=room]")
    assert not tab.press("flip").press("new").select("[data-shown=room]")


def test_the_best_route_can_be_turned_but_not_played_on():
    tab = Tab(CLASSIC).keys(["s", "s", *["Enter"] * 10])
    tab.send_alone("press", target={"command": "watch"})
    assert not tab.having("data-ground")
    assert tab.send_alone("key", name="v", repeat=False).said == "Face-on: Front view."
