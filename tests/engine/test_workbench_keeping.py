"""What is built or copied in on the workbench outlasts Home, links, reloads and other tabs."""

import random

import pytest

from ..sweeps import sweep
from .tab import Tab
from .teaching import restyle
from .test_builder import field
from .test_workbench import shaded, tap, typed

VIEWS_LINK = "#/workbench/views-f21-s12"


def reloaded(tab):
    return Tab(tab.frame["route"] or "#/", tab.storage)


def in_builder(tab):
    return tab.edit("source", "solid")


def plans_on_offer(storage):
    """Opens every solid that the builder offers, in a copy of the storage."""
    tab = Tab("#/workbench", dict(storage))
    links = [option["value"] for option in tab.select("[name=own-solid] option")]
    return {field(tab, "plan"), *(field(tab.edit("own-solid", link), "plan") for link in links)}


@pytest.mark.parametrize("route", ["#/workbench", VIEWS_LINK, "#/workbench/x"])
def test_the_builder_opens_on_the_solid_that_was_built_last(route):
    earlier = Tab(route)
    tab = Tab("#/workbench", earlier.storage).edit("plan", "54")
    assert field(in_builder(reloaded(tab.go("#/").go(route))), "plan") == "54"
    assert field(in_builder(earlier), "plan") == "54"
    assert tab.go("#/present").frame["route"].startswith("#/present/solid-54")


def test_a_tap_on_a_linked_solid_leaves_ones_own_in_a_menu_until_it_is_cleared():
    tab = Tab("#/workbench/solid-1").edit("plan", "54")
    assert not tab.select("[name=own-solid]")
    tab = reloaded(tab.go("#/workbench/solid-21").keys("3").keys("4"))
    options = [option.text for option in tab.select("[name=own-solid] option")]
    assert options == ["5 cubes. 41", "9 cubes. 54"]
    tab.edit("own-solid", "solid-54").press("clear").edit("own-solid", "solid-41")
    assert (field(tab, "plan"), tab.select("[name=own-solid]")) == ("41", [])


@pytest.mark.parametrize("seed", range(sweep(6, 60)))
def test_a_solid_is_lost_only_to_an_edit_of_that_very_solid(seed):
    rng, storage, built = random.Random(seed), {}, set()
    tabs = [Tab("#/workbench", storage) for _ in range(2)]
    routes = ["#/", "#/workbench", VIEWS_LINK, "#/present", "#/workbench/solid-12.30"]
    routes += ["#/present/solid-3", "#/present/views-f2-s2"]
    for step in range(30):
        tab = tabs[which := rng.randrange(2)]
        choice, route = rng.random(), tab.frame["route"] or "#/"
        if choice < 0.35 or route == "#/":
            tab.go(rng.choice(routes))
        elif choice < 0.5:
            tabs[which] = reloaded(tab)
        else:
            address = in_builder(tab).frame["route"].split("-")[1]
            built.discard(address.replace(".", "/"))
            tab.edit("plan", plan := f"9{step:02}")
            built.add(plan)
    assert built
    assert plans_on_offer(storage) == built


@pytest.mark.parametrize(
    "entries",
    [
        {"front": "2 1", "side": "1 2", "top": "", "blocks": "3"},
        {"front": "3 x&y=é", "side": "", "top": "1/", "blocks": ""},
    ],
)
def test_views_outlast_home_a_link_and_a_reload_even_if_half_typed(entries):
    tab = restyle(Tab("#/workbench/views"), layout="third-right").edit("joined", "on")
    for name, text in entries.items():
        tab.edit(name, text)
    before = tab.frame["markup"]
    assert reloaded(tab).frame["markup"] == before
    assert tab.go("#/").go(VIEWS_LINK).go("#/workbench/views").frame["markup"] == before
    assert typed(tab.go("#/workbench/solid-1").edit("source", "views")) == list(entries.values())
    assert not tab.go("#/ask").has_alert


def test_one_tapped_view_of_free_cubes_outlasts_a_reload():
    tab = tap(
        Tab("#/workbench/views").edit("free", "on").press("clear"), "front", "2,0", "2,1", "3,1"
    )
    assert shaded(reloaded(tab), "front") == ["2,0", "2,1", "3,1"]


def test_an_import_brings_its_solids_beside_those_that_were_built_here():
    here, there = (Tab("#/workbench").edit("plan", plan) for plan in ("54", "123"))
    assert plans_on_offer(here.upload(there.export().encode()).storage) == {"54", "123"}


def test_the_workbench_opens_on_building_with_the_views_in_its_other_tab():
    tab = Tab("#/workbench").edit("plan", "54").edit("source", "views").edit("front", "2 1")
    assert field(tab.go("#/").go("#/workbench"), "plan") == "54"
    assert [it["href"] for it in tab.select(".primary")] == ["#/present/solid-54-outline"]
    assert typed(tab.edit("source", "views"))[0] == "2 1"


def test_views_stay_from_the_side_that_they_were_copied_from_and_a_solid_follows_settings():
    tab = Tab("#/workbench/views").edit("side", "3 2 2")
    before = tab.frame["route"]
    tab.go("#/settings").edit("layout", "third-right").go("#/workbench")
    assert tab.frame["route"].endswith("-third-right-outline")
    assert tab.edit("source", "views").frame["route"] == before
    assert tab.go("#/workbench/views").frame["route"] == before
