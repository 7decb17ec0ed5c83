"""Free cubes in the workbench: how they are offered, and what is drawn and said of them."""

import random
from itertools import product

import pytest

from ..sweeps import sweep
from .solving import shared_route
from .tab import Tab
from .teaching import restyle
from .test_free_cubes import brute_force, candidates, drawn
from .test_workbench import shaded, tap, typed

ARCH = "#/workbench/free-f111.101-s1.1-t111"
CROSS = "010.111.010"


def counts(tab):
    return [figure.text for figure in tab.select(".figures dd")]


def test_a_tap_under_a_square_offers_free_cubes_and_the_offer_makes_the_gap():
    tab = tap(Tab("#/workbench/views-f1-s1").press("clear"), "front", "2,1", "2,2", "2,3")
    tap(tab, "side", "2,2")
    assert not tab.select(".gap-offer")
    tap(tab, "front", "3,2")
    assert tab.said == tab.select(".gap-offer p")[0].text
    assert typed(tab)[:2] == ["2 2 2", "2"]
    tab.press("free")
    assert shaded(tab, "front") == ["2,1", "2,2", "2,3", "3,1", "3,3"]
    assert (tab.said, tab.frame["route"]) == ("It takes 5 cubes.", ARCH.removesuffix("-t111"))
    assert not tab.select(".gap-offer")


def test_a_typed_gap_offers_free_cubes():
    tab = Tab("#/workbench/views-f222-s2-t111").edit("front", "111/101")
    assert len(shaded(tab, "front")) == 5
    assert tab.select(".gap-offer")
    assert tab.press("free").frame["route"] == ARCH
    assert not tab.has_alert


def test_the_switch_keeps_the_views_both_ways():
    tab = Tab("#/workbench/views").edit("top", "001101111")
    stacks = tab.frame["route"]
    assert tab.edit("free", "on").said == "It takes 9 to 13 cubes."
    assert "Cubes may overhang or float." in tab.text
    assert tab.edit("free", "").frame["route"] == stacks


@pytest.mark.parametrize("seed", range(sweep(6, 60)))
def test_tapped_views_give_the_counts_of_brute_force(seed):
    rng, box, joined = random.Random(seed), (2, 2, 3), seed % 2 == 1
    side_from = rng.choice(["left", "right"])
    cubes = {(0, 0, 0), (1, 1, 2), *rng.sample(list(product(*map(range, box))), 5)}
    figures = drawn(cubes, box, side_from)
    tab = (
        restyle(Tab("#/workbench/views"), layout=f"first-{side_from}")
        .edit("free", "on")
        .press("clear")
    )
    for view, figure in figures.items():
        for row, digits in enumerate(figure.split("/"), 1):
            tap(tab, view, *(f"{row},{at}" for at, it in enumerate(digits, 1) if it == "1"))
    tab.edit("joined", "on" if joined else "")
    wanted = brute_force(*candidates(figures, box, side_from), joined)
    assert counts(tab) == [str(count) for count in wanted if count]
    assert counts(Tab(tab.frame["route"])) == counts(tab)


def test_the_fewest_and_the_most_are_each_shown():
    tab = Tab("#/workbench/free-f11.11-s11.11-t11.11")
    for way, count in (("most", 8), ("fewest", 4)):
        assert tab.press(way).said.startswith(f"{count} cubes. Layer 1.")
        assert tab.select(".turntable figcaption")[0].text == f"{count} cubes"
        assert tab.select(".browse [aria-pressed=true]")[0]["data-command"] == way


def test_a_square_that_no_cube_can_cast_is_marked_where_it_was_tapped():
    tab = Tab("#/workbench/views").edit("free", "on").press("clear")
    tap(tap(tab, "front", "1,2", "2,3"), "top", "0,0", "1,1")
    tap(tab, "side", "2,1", "3,0")
    assert "Front view: no cube can cast the square at row 1, column 1" in tab.said
    marked = [it for it in tab.select("[data-view]") if it.text == "?"]
    assert [(it["data-view"], it["data-cell"]) for it in marked] == [("front", "1,2")]


def test_past_the_limit_the_page_says_what_is_known():
    block = ".".join(["1" * 6] * 6)
    tab = Tab(f"#/workbench/free-f{block}-s{block}-t{block}").edit("joined", "on")
    at_least, found = counts(tab)[0].split("\N{EN DASH}")
    known = f"{found} cubes are enough, and fewer than {at_least} are not."
    assert tab.said.startswith(f"The most is 216. The fewest is not known: {known}")
    assert f"{known} For views up to 3 by 3, it is always known." in tab.text


def test_a_column_of_ten_is_not_misread_as_two_squares():
    tab = Tab("#/workbench/views").edit("free", "on").press("clear")
    for _ in range(6):
        tab.press("grow")
    for view in ("front", "side"):
        tap(tab, view, *(f"{row},0" for row in range(10)))
    assert counts(tab) == ["10", "10"]


def test_free_views_are_handed_out_and_presented():
    bench = Tab(f"#/workbench/free-f{CROSS}-s{CROSS}-t{CROSS}-joined")
    question = Tab(shared_route(bench))
    assert "joined face to face, and may overhang" in question.text
    assert question.select("[name=front]")[0]["value"] == CROSS.replace(".", "/")
    assert (counts(question), counts(question.press("reveal"))) == ([], ["7", "7"])
    present = bench.select("a[href^='#/present/']")[0]["href"]
    assert "Cubes. 7" in Tab(present).press("flip", card="cubes").said


@pytest.mark.parametrize(
    ("detail", "cause"),
    [("free-f11-s1-b3", "neither views nor a solid"), ("free-f11.1-s1.1", "all of one length")],
)
def test_a_damaged_address_names_its_fault(detail, cause):
    assert cause in Tab(f"#/workbench/{detail}").text


def test_with_stacks_the_square_over_a_gap_is_marked_on_its_grid():
    tab = Tab("#/workbench/free-f111.101-s1.1-t111").edit("free", "")
    marked = [it for it in tab.select("[data-view]") if it.text == "?"]
    assert [(it["data-view"], it["data-cell"]) for it in marked] == [("front", "2,1")]
    assert "nothing under it" in tab.edit("front", "1" * 12 + "/" + "0" * 12).text
