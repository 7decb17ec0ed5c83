import pytest

from . import student
from .solving import answer, attempt_in, shared_route
from .tab import Tab


def tap(tab, view, *cells):
    for cell in cells:
        tab.press(view=view, cell=cell)
    return tab


def typed(tab):
    return [field["value"] for field in tab.select(".typed-views input")]


def shaded(tab, view):
    return [square["data-cell"] for square in tab.select(f".shaded[data-view={view}]")]


def test_a_figure_is_copied_by_tapping_anywhere_on_its_grid():
    tab = tap(Tab("#/workbench/views").press("clear"), "front", "2,1", "3,2")
    tap(tab, "top", "2,2", "3,2", "3,3")
    assert typed(tab) == ["2 1", "", "10/11", ""]
    assert tab.said.endswith("3 solids fit. It takes 4 to 5 cubes.")
    assert tab.frame["route"] == "#/workbench/views-f21-t10.11-outline"
    assert typed(tap(tab.press("grow"), "front", "0,1", "0,1"))[0] == "4 1"


def test_a_column_may_be_copied_from_its_top_down():
    tab = tap(Tab("#/workbench/views").press("clear"), "front", "2,0", "3,0", "3,1")
    assert typed(tab)[0] == "2 1"
    assert typed(tap(tab, "front", "2,0"))[0] == "1 1"


def test_typing_fills_the_grids_which_grow_to_fit():
    tab = Tab("#/workbench/views").edit("side", "").edit("front", "5 1").edit("top", "1011")
    assert shaded(tab, "front") == ["0,0", "1,0", "2,0", "3,0", "4,0", "4,1"]
    assert (shaded(tab, "side"), shaded(tab, "top")) == ([], ["0,0", "1,0", "1,1"])


def test_the_screen_states_its_assumptions_and_both_minima():
    tab = Tab("#/workbench/views-f21-s12")
    assert "need not touch" in tab.select(".assumptions")[0].text
    assert "If the cubes must be joined, the fewest is 4." in tab.text
    tab = Tab(tab.edit("joined", "on").frame["route"])
    assert "joined face to face" in tab.select(".assumptions")[0].text
    assert "If the stacks need not touch, the fewest is 3." in tab.text
    assert "the fewest is" not in Tab("#/workbench/views-f22-s2-joined").text


def test_it_draws_what_the_missing_view_could_be():
    (drawing,) = Tab("#/workbench/views-f321-t111.100-right").select(".missing-view svg")
    figure = student.parse(str(drawing))
    assert student.squares_of(figure) == {(2, 0), (2, 1), (1, 1)}
    assert student.squares_of(figure, "doubtful-squares") == {(0, 0), (1, 0), (0, 1)}


def test_a_solid_shows_its_cubes_surface_and_paint():
    (table,) = Tab("#/workbench/solid-321.100").select(".facts")
    rows = [[cell.text for cell in row] for row in table.tbody]
    assert table.caption.text == "7 cubes. 1 piece."
    assert rows[:3] == [
        ["Surface area", "28", "24"],
        ["2 painted faces", "0", "2"],
        ["3 painted faces", "3", "1"],
    ]


@pytest.mark.parametrize(
    ("detail", "look"),
    [
        ("views-f21-s12-joined-third-right", ("third-right", "isometric-grid")),
        ("solid-321.100-row-oblique-dashed", ("row-left", "oblique-hidden")),
    ],
)
def test_a_link_without_the_answer_is_a_question_in_the_workbenchs_look(detail, look):
    tab = Tab(shared_route(Tab(f"#/workbench/{detail}")))
    assert (attempt_in(tab).layout.slug, attempt_in(tab).style.slug) == look
    assert not tab.select(".facts, .figures, .plan, .turntable, .missing-view")
    assert answer(tab).game["status"] == "won"


def test_a_saved_figure_is_the_one_on_show():
    tab = Tab("#/workbench/solid-321.100-third-right")
    (effect,) = tab.press("save", format="png").frame["effects"]
    assert effect["name"] == "views.png"
    assert set(student.read_views(student.parse(effect["text"]))) == {"front", "right", "top"}
    (effect,) = tab.edit("figure", "plan").press("save", format="svg").frame["effects"]
    assert student.read_solid(student.parse(effect["text"])) == ((3, 2, 1), (1, 0, 0))


@pytest.mark.parametrize("cells", [("0,0", "0,1", "0,2", "0,3"), ("0,0", "1,0")])
def test_a_tapped_top_view_is_never_cut_up_to_fit(cells):
    tab = tap(tap(Tab("#/workbench/views").press("clear"), "front", "2,0", "3,1"), "top", *cells)
    assert "does not have the size" in tab.said


def test_a_solids_link_asks_the_teachers_question():
    route = shared_route(Tab("#/workbench/solid-321.100").edit("task", "surface/without-base"))
    assert Tab(route).select("h2.task")[0].text == (
        "What is the surface area? Each face of a cube counts 1. Do not count the base."
    )


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize(
    "views",
    [
        *("views-f32-s22", "views-f22-s20-t11.11", "views-f22-s22-t11.00", "views-f1-sx"),
        *("views-f212-s121-t101.010.101", "free-f1.1-s1", "free-s11-t1", "free-f1-sx"),
    ],
)
def test_a_fault_in_the_side_view_calls_it_left_or_right(views, side):
    (gist,) = Tab(f"#/workbench/{views}-{side}").select(".gist")
    assert f"{side} view" in gist.text
    assert "side view" not in gist.text
