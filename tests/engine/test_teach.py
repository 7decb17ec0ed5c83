"""Teach leads to each of a teacher's pages, and they lead back to it."""

import pytest

from .tab import Tab
from .teaching import new_set

DOORS = ["#/assign", "#/workbench", "#/worksheets", "#/results"]


def test_it_has_a_way_to_each_page_and_one_main_button():
    tab = Tab("#/teach")
    assert [link["href"] for link in tab.select("main a")] == DOORS
    assert [it.text for it in tab.select(".primary")] == ["New set"]


@pytest.mark.parametrize("route", DOORS)
def test_each_page_leads_back_to_it(route):
    assert Tab(route).select(".top-bar a")[0]["href"] == "#/teach"


@pytest.mark.parametrize("route", ["#/sets", "#/hand-out", "#/print", "#/projector"])
def test_an_address_that_names_no_set_opens_it_with_the_list_of_sets(route):
    tab = new_set(1, title="Week 3").go(route)
    assert tab.frame["route"] == "#/teach"
    assert [it.text for it in tab.select(".link-cards strong")] == ["Week 3"]
