"""The style of figures: its defaults, its setting, its links, and the workbench's figure panel."""

import json
from pathlib import Path

import pytest

from shapeshadow.solids.styles import STYLES

from . import student
from .ink import having, marks_of
from .seeing import drawings
from .solving import attempt_in, shared_route
from .tab import Tab, left_by_earlier_release
from .teaching import restyle

FIXTURES = Path(__file__).parents[1] / "fixtures"
SOLID = "#/workbench/solid-444222.444222"


def style_in(tab):
    return tab.tree.css_first("select[name=style] [selected]").attributes["value"]


def earlier_settings(**fields):
    return left_by_earlier_release({"shapeshadow.settings": json.dumps({"version": 2, **fields})})


def saved(tab):
    return tab.press("save", format="svg").frame["effects"][0]


@pytest.mark.parametrize(
    ("language", "style"),
    [
        ("en", "isometric-outline"),
        ("zh-CN", "oblique-grid"),
        ("ko", "isometric-grid"),
        ("de", "oblique-grid"),
        ("fr", "oblique-grid"),
        ("es", "isometric-grid"),
    ],
)
def test_a_new_player_has_the_style_of_their_schools_and_an_earlier_one_keeps_theirs(
    language, style
):
    new = Tab("#/settings").edit("language", language)
    assert style_in(Tab("#/settings", new.storage)) == style
    earlier = Tab("#/settings", earlier_settings(language=language)).edit("sound", "on")
    assert style_in(Tab("#/settings", earlier.storage)) == "isometric-grid"


@pytest.mark.parametrize("name", ["storage-v2", "storage-v3"])
def test_settings_of_each_stored_format_keep_their_look(name):
    tab = Tab(
        "#/settings", left_by_earlier_release(json.loads((FIXTURES / f"{name}.json").read_bytes()))
    )
    assert style_in(tab) == "isometric-grid"


def test_a_chosen_style_outlasts_whatever_an_earlier_tab_stores_under_its_own_keys():
    tab = Tab("#/settings").edit("style", "oblique-hidden")
    assert (
        style_in(Tab("#/settings", tab.storage | earlier_settings(theme="dark")))
        == "oblique-hidden"
    )


def test_an_import_brings_its_style_unless_one_was_chosen_here():
    chosen = Tab("#/settings").edit("style", "oblique-hidden").export().encode()
    earlier = (FIXTURES / "export-v3.json").read_bytes()
    assert style_in(Tab().upload(chosen)) == "oblique-hidden"
    assert style_in(Tab().upload(earlier)) == "isometric-grid"
    assert (
        style_in(Tab("#/settings").edit("style", "oblique-grid").upload(chosen)) == "oblique-grid"
    )


@pytest.mark.parametrize("page", ["course", "workbench", "assign", "ask", "worksheets"])
def test_only_settings_has_the_fields_and_a_page_that_follows_it_has_no_offer(page):
    tab = Tab("#/settings").edit("style", "oblique-hidden").edit("layout", "row-right")
    assert not tab.go(f"#/{page}").select("[name=layout], [name=style], [name=picture], .own-look")


@pytest.mark.parametrize("page", ["workbench", "assign"])
def test_a_look_of_its_own_is_named_and_stays_until_it_is_matched(page):
    route = Tab("#/settings").edit("layout", "third-right").go(f"#/{page}").frame["route"]
    tab = Tab(route)
    assert [it.text for it in tab.select(".own-look p span")] == ["Third angle, from the right"]
    assert tab.frame["route"] == route
    assert tab.press("match-settings").frame["route"] != route
    assert not Tab(tab.frame["route"]).select(".own-look")


@pytest.mark.parametrize("style", STYLES)
def test_a_link_brings_its_style_to_a_device_with_another(style):
    def elsewhere():
        return Tab("#/settings").edit("style", "oblique-outline")

    bench = restyle(Tab(SOLID), layout="third-right", style=style)
    assert saved(elsewhere().go(bench.frame["route"])) == saved(bench)
    assert attempt_in(elsewhere().go(shared_route(bench))).style.slug == style
    link = shared_route(bench.go("#/course"))
    assert link.startswith("#/course/third-right")
    assert style_in(elsewhere().go(link).go("#/settings")) == style


@pytest.mark.parametrize("link", [SOLID, "#/workbench/views-f21-s12-third", "#/course/row-left"])
def test_a_released_link_keeps_its_look_in_any_language(link):
    tab = Tab("#/settings").edit("language", "de").go(link)
    if link.startswith("#/course"):
        assert style_in(tab.go("#/settings")) == "isometric-grid"
    else:
        assert tab.frame["route"] == link


@pytest.mark.parametrize("route", ["#/code/3M5-G6J", "#/code/3M5-CBPX"])
def test_the_style_leaves_a_printed_question_as_it_is(route):
    plain, other = (
        Tab("#/settings").edit("style", it) for it in ("isometric-grid", "oblique-hidden")
    )
    assert plain.go(route).frame["markup"] == other.go(route).frame["markup"]


def test_every_figure_is_saved_as_it_is_shown_and_has_words():
    tab, seen = Tab(f"{SOLID}-dashed").edit("corner", "back-left"), set()
    for figure in [option["value"] for option in tab.select("[name=figure] option")]:
        (shown,) = drawings(tab.edit("figure", figure), ".figure-sheet svg")
        words, file = shown[0].get("aria-label"), saved(tab)
        (root,) = student.parse(file["text"])
        assert (file["name"], root[0].text) == (f"{figure}.svg", words)
        assert [mark.path for mark in marks_of(root)[1:]] == [it.path for it in marks_of(shown)]
        seen.add(words)
    assert len(seen) == 11


def test_a_figure_is_in_the_workbenchs_style_and_only_a_picture_has_corners():
    def corners():
        return [radio["value"] for radio in tab.select("input[name=corner]")]

    tab = Tab(f"{SOLID}-outline").edit("figure", "top")
    assert len(having(marks_of(*drawings(tab, ".figure-sheet svg")), "visible-edges")) == 18
    assert corners() == []
    tab.edit("figure", "solid")
    assert len({saved(tab.edit("corner", corner))["text"] for corner in corners()}) == 4
