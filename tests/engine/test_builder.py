"""The workbench's builder: what taps, keys and typing build, and what is drawn and said."""

import random
from itertools import product

import pytest

from ..sweeps import sweep
from .tab import Tab
from .test_cubes import from_layers

BRIDGE = "01/11/00/10 00/10/10/10 00/10/00/00"
STAR = "000/010/000 010/111/010 000/010/000"
OUTWARDS = {
    **{"front": (1, 0, 0), "back": (-1, 0, 0), "left": (0, -1, 0)},
    **{"right": (0, 1, 0), "top": (0, 0, 1), "bottom": (0, 0, -1)},
}


def field(tab, name):
    return tab.tree.css_first(f"[name={name}]").attributes["value"]


def built(tab):
    return from_layers(field(tab, "layers"))


def spelled(cubes, rows, columns, levels):
    return " ".join(
        "/".join(
            "".join(str(int((row, column, level) in cubes)) for column in range(columns))
            for row in range(rows)
        )
        for level in range(levels)
    )


def route_of(layers, page="workbench"):
    return f"#/{page}/cubes-" + layers.replace("/", ".").replace(" ", "-")


def faces(tab):
    return [(face["data-cube"], face["data-face"]) for face in tab.having("data-cube")]


def test_a_tap_adds_a_cube_against_any_face_that_is_drawn():
    start = "000/010/000 000/010/000"
    tab, tapped = Tab(route_of(start)), set()
    for direction in OUTWARDS:
        for name, face in faces(tab.press("face", direction=direction)):
            cube = map(int, name.split(","))
            new = tuple(at + step for at, step in zip(cube, OUTWARDS[face], strict=True))
            tab.press(cube=name, face=face)
            if new[2] < 0:
                assert tab.said == tab.select(".refusal")[0].text
                assert (tab.said, built(tab)) == (
                    "No cube can go under the floor.",
                    from_layers(start),
                )
                continue
            assert built(tab) == from_layers(start) | {new}
            row, column, layer = (at + 1 for at in new)
            place = f"row {row}, column {column}, layer {layer}"
            assert tab.said == f"Added a cube at {place}. 3 cubes."
            assert tab.press("undo").said == f"Undone. Removed the cube at {place}. 2 cubes."
            tapped.add(new)
    assert len(tapped) == 9


def test_any_cube_is_removed_by_the_switch_or_a_secondary_press():
    tab = Tab("#/workbench/solid-30").send(
        "secondary-press", target={"cube": "0,0,0", "face": "left"}
    )
    assert tab.frame["route"] == "#/workbench/cubes-00-10-10"
    assert built(tab.press(ground="0,1")) == {(0, 0, 1), (0, 0, 2), (0, 1, 0)}
    tab.press("tool", tool="remove").press(cube="0,0,2", face="top")
    assert tab.select("[data-tool][aria-pressed=true]")[0].text == "Remove"
    assert tab.press(ground="0,0").said == "There is no cube there."
    assert built(tab) == {(0, 0, 1), (0, 1, 0)}


def test_the_floor_grows_on_any_side_up_to_the_limit():
    tab = (
        Tab("#/workbench/solid-1").press(cube="0,0,0", face="back").press(cube="1,0,0", face="left")
    )
    assert (field(tab, "plan"), tab.said) == (
        "01/11",
        "Added a cube at row 2, column 1, layer 1. 3 cubes.",
    )
    tab.edit("plan", "1" * 10).keys("9").press(cube="0,0,8", face="top")
    for cube, face in [("0,0,0", "left"), ("0,9,0", "right")]:
        assert "at most 10 rows" in tab.press(cube=cube, face=face).said
    tower = Tab(route_of(" ".join("1" * 10)))
    assert "at most 10 rows" in tower.press(cube="0,0,9", face="top").said
    assert len(built(tower)) == 10


def test_the_layer_editor_says_and_shows_where_the_cursor_is():
    def squares():
        return [square["aria-label"].partition(": ")[2] for square in tab.select(".layer .square")]

    tab = Tab("#/workbench/solid-210")
    assert not tab.select(".ring.cursor")
    assert tab.keys("e").said == "Layer 2. Row 1, column 1: cube"
    assert squares() == ["cube", "empty, above a cube", "empty"]
    assert [len(tab.select(f".layer .{it}")) for it in ("filled", "supported")] == [1, 1]
    rings = [str(tab.keys(key).select(".ring.cursor")) for key in "ddaa"]
    assert (len(set(rings)), rings[0]) == (3, rings[2])
    assert tab.keys("dd").select("[data-cursor]")[0]["data-cell"] == "0,2"
    assert tab.keys(["Enter"]).frame["focus"] == "[data-cursor]"
    assert field(tab.keys(["Enter"], repeat=True), "layers") == "110 101"
    assert field(tab.keys("q3a").keys(["Delete"]), "plan") == "203"
    assert field(tab.press("layer-up").press(cell="0,0"), "plan") == "103"


@pytest.mark.parametrize("seed", range(sweep(2, 20)))
def test_undo_and_redo_retrace_any_steps(seed):
    rng, tab = random.Random(seed), Tab("#/workbench/solid-10.02")
    seen = [field(tab, "layers")]
    for _ in range(25):
        match rng.randrange(8), faces(tab):
            case 0, _:
                tab.press("resize", change=rng.choice(["more-rows", "fewer-columns"]))
            case 1 | 2 | 3, [*drawn] if drawn:
                cube, face = rng.choice(drawn)
                tab.press(cube=cube, face=face)
            case _:
                tab.keys([rng.choice("wasdeq"), rng.choice(["Enter", "Backspace", "2"])])
        if field(tab, "layers") != seen[-1]:
            seen.append(field(tab, "layers"))
    assert [field(tab.press("undo"), "layers") for _ in seen[1:]] == seen[-2::-1]
    assert tab.press("undo").said == "Nothing to undo."
    assert [field(tab.press("redo"), "layers") for _ in seen[1:]] == seen[1:]
    assert tab.press("undo").press("clear").press("redo").said == "Nothing to redo."


def test_typing_is_one_step_and_what_cannot_be_read_changes_nothing():
    tab = Tab("#/workbench/solid-21")
    for end in range(1, len(BRIDGE) + 1):
        tab.edit("layers", BRIDGE[:end])
    assert (built(tab), field(tab, "plan"), tab.has_alert) == (from_layers(BRIDGE), "", False)
    assert "8 cubes." in tab.select(".facts caption")[0].text
    for text, cause in [("12/1", "all of one length"), ("1" * 11, "at most 10")]:
        assert cause in tab.edit("plan", text).select("[role=alert]")[0].text
        assert (built(tab), field(tab, "plan")) == (from_layers(BRIDGE), text)
    assert (field(tab.press("undo"), "plan"), tab.has_alert) == ("21", False)


@pytest.mark.parametrize(
    "pasted", ["111;100;;100;000", "111/100;100/000", "1 1 1;1 0 0;;1 0 0;0 0 0"]
)
def test_layers_may_be_pasted_as_blocks_or_as_lines(pasted):
    assert field(Tab("#/workbench/solid-0").edit("layers", pasted), "plan") == "211/100"


def test_a_cube_with_six_neighbours_has_the_published_area():
    (table,) = Tab(route_of(STAR)).select(".facts")
    assert (table.caption.text, table.tbody.td.text) == ("7 cubes. 1 piece.", "30")


@pytest.mark.parametrize("seed", range(sweep(4, 40)))
def test_any_solid_comes_back_from_its_address(seed):
    rng = random.Random(seed)
    box = [rng.randint(2, 10) if seed else 10 for _ in range(3)]
    cubes = {cube for cube in product(*map(range, box)) if rng.random() < 0.3}
    layers = spelled(cubes | {(0, 0, box[2] - 1)}, *box)
    route = Tab("#/workbench/solid-0-third-right-oblique").edit("layers", layers).frame["route"]
    assert len(route) < 310
    tab = Tab(route.upper()).press("unfold", fold="typed-solid")
    assert (field(tab, "layers"), tab.frame["route"]) == (layers, route)
    assert route.endswith("-third-right-oblique")


@pytest.mark.parametrize(
    ("detail", "layers"),
    [
        ("cubes-111.100-100.000", "111/100 100/000"),
        ("cubes-10-11-cubes", "10 11"),
        ("solid-21.01-area", "11/01 10/00"),
        (
            "cubes-5x5x3-40000000000001fffff",
            spelled({(0, 0, 0)}, 5, 5, 2) + " 00001" + "/11111" * 4,
        ),
    ],
)
def test_an_address_opens_its_solid_and_stays_as_it_is(detail, layers):
    tab = Tab(f"#/workbench/{detail}")
    assert (field(tab, "layers"), tab.frame["route"]) == (layers, f"#/workbench/{detail}")


@pytest.mark.parametrize(
    ("detail", "cause"),
    [
        ("cubes", "1 to 10 layers"),
        ("cubes-11.10-1", "Check layer 2"),
        ("cubes-12", "only 0 and 1"),
        ("cubes-11x2x2-0", "at most 10"),
        ("cubes-5x5x3-4000", "19 characters"),
    ],
)
def test_a_damaged_address_names_its_fault(detail, cause):
    assert cause in Tab(f"#/workbench/{detail}").select("[role=alert]")[0].text


def test_stacks_whose_views_differ_in_their_lines_are_not_said_to_have_the_same_views():
    tab = Tab("#/workbench/solid-333.333.333-outline")
    assert "Stacks whose views fill the same squares" in tab.text
    assert "same views" not in tab.text


def test_the_count_of_solids_with_the_same_views_comes_last():
    tab = Tab("#/workbench/solid-333.333.333-right")
    answer = tab.select(".answering")[0].text
    assert answer.index("27 cubes.") < answer.index("solids fit. It takes 15 to 27 cubes.")
    assert "No. 1: 15 cubes" in tab.press("same-views").text
    assert field(tab.edit("source", "solid"), "plan") == "333/333/333"
    tab = Tab("#/workbench/solid-000.210.100-right").press("same-views")
    assert tab.frame["route"] == "#/workbench/views-f21-s12-t11.10-right"


def test_hiding_the_answer_keeps_the_builder_and_gives_nothing_away():
    tab = Tab("#/workbench/solid-21").press("hide").press(cube="0,1,0", face="top")
    assert tab.said == "Added a cube at row 1, column 2, layer 2."
    assert not tab.select(".facts, .drawing")
    assert "4 cubes." in tab.press("reveal").text


@pytest.mark.parametrize("page", ["workbench", "present"])
def test_the_last_solid_that_was_built_is_there_on_coming_back(page):
    tab = Tab(f"#/{page}/solid-21").press(cube="0,1,0", face="top").go("#/workbench/solid-333")
    later = Tab("#/workbench", tab.storage).edit("source", "solid")
    assert later.frame["route"].startswith("#/workbench/solid-22")


@pytest.mark.parametrize("name", ["facts", "figure", "same-views", "typed-solid"])
def test_a_large_solids_fold_is_filled_once_it_is_opened(name):
    def content(tab):
        return tab.tree.css_first(f"#{name}-fold > div").text()

    tab = Tab("#/workbench/solid-9999.9991")
    assert content(tab)
    assert not content(tab.edit("plan", "9999/9999"))
    summary = tab.tree.css_first(f"#{name}-fold summary").attributes
    assert content(tab.press(summary["data-command"], fold=summary["data-fold"]))
    assert content(tab.keys("8"))


def test_a_refusal_goes_when_the_solid_is_turned():
    tab = Tab("#/workbench/solid-1").press("face", direction="bottom")
    assert tab.press(cube="0,0,0", face="bottom").select(".refusal")
    assert not tab.press("face", direction="front").select(".refusal")
