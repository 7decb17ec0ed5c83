"""The workbench makes a sculpture of a solid, or says why it cannot."""

import random
import re
from itertools import combinations, product

import pytest

from shapeshadow.games.sculptures.puzzle import read_puzzle
from shapeshadow.kit.grid import Size
from shapeshadow.solids.building import Solid

from ..sweeps import sweep
from .tab import Tab
from .test_builder import field
from .test_painting import dab, route_to

CHEQUERED = "#/workbench/cubes-10.01-01.10"


def verdict(tab):
    return tab.tree.css_first(".sculpting p").text()


def link_to_try(tab):
    return next((it["href"] for it in tab.select(".sculpting a")), None)


def doubt_heard(tab):
    words = "".join(it.text() for it in tab.tree.css(".sculpting .unseen"))
    return {
        (int(row) - 1, int(column) - 1, int(level) - 1)
        for level, squares in re.findall(r"Layer (\d+)\. In doubt: ([^.]*)\.", words)
        for row, *columns in (re.findall(r"\d+", it) for it in squares.split(";"))
        for column in columns
    }


def places_that_differ(cubes, box):
    """Tries every way to give each stack its count, and compares the solids with equal counts."""

    def side_counts(solid):
        return sorted((r, z) for r, _, z in solid), sorted((c, z) for _, c, z in solid)

    stacks = (
        combinations([(*at, z) for z in range(box[2])], sum(cube[:2] == at for cube in cubes))
        for at in product(range(box[0]), range(box[1]))
    )
    solids = ({cube for stack in way for cube in stack} for way in product(*stacks))
    wanted = side_counts(cubes)
    return set().union(*(it ^ cubes for it in solids if side_counts(it) == wanted))


def test_the_doubt_is_where_solids_with_the_same_counts_differ():
    rng, tab, undecided = random.Random(1), Tab(), 0
    for _ in range(tries := sweep(120, 1500)):
        box = rng.choice([(3, 3, 2), (2, 3, 3), (3, 2, 3), (2, 4, 2)])
        places = list(product(*map(range, box)))
        cubes = frozenset(rng.sample(places, len(places) // 2))
        shift = [rng.randrange(2) for _ in range(3)]

        def shifted(some, shift=shift):
            return frozenset(tuple(map(sum, zip(it, shift, strict=True))) for it in some)

        tab.go(route_to(Solid(shifted(cubes), Size(5, 5))) + "-sculpture")
        differing = shifted(places_that_differ(cubes, box))
        assert doubt_heard(tab) == differing
        assert len(tab.tree.css("[data-solid] .ring.hinted")) == len(differing)
        assert bool(tab.tree.css(".sculpting a")) != bool(differing)
        undecided += bool(differing)
    assert tries / 20 < undecided < tries / 2


def test_the_doubt_shows_only_while_that_part_is_open_and_a_tap_can_settle_it():
    tab = Tab(CHEQUERED)
    assert not tab.select(".ring.hinted, .in-doubt")
    assert tab.press("sculpture").said.startswith(
        "A friend would have to guess. The counts leave 8 places in doubt. Layer 1. In doubt: row 1"
    )
    assert [it["aria-label"] for it in tab.select(".in-doubt")][:2] == [
        "Row 1, column 1: cube, in doubt",
        "Row 1, column 2: empty, in doubt",
    ]
    assert not tab.press("hide").select(".ring.hinted, .in-doubt, .sculpting")
    assert not tab.press("reveal").press("share-sculpture").frame["dialog"]
    assert tab.press(cell="0,1").said.endswith(verdict(tab))
    assert verdict(tab).startswith("It is ready.")


def test_nothing_is_solved_while_that_part_is_shut(monkeypatch):
    monkeypatch.setattr("shapeshadow.classroom.workbench.bench.verdict_on", pytest.fail)
    assert Tab(CHEQUERED).keys("3").said.endswith("6 cubes.")


@pytest.mark.parametrize(
    ("solid", "cause"),
    [
        ("solid-00", "Build something first."),
        ("solid-000.022", "nothing to carve away."),
        ("cubes-100000001", "at most 8 cubes"),
        ("solid-91", "at most 8 cubes"),
    ],
)
def test_a_solid_that_makes_no_sculpture_is_told_why(solid, cause):
    tab = Tab(f"#/workbench/{solid}").press("sculpture")
    assert (cause in verdict(tab), link_to_try(tab)) == (True, None)


def test_a_friend_carves_the_cropped_solid_and_only_then_sees_its_name():
    tab = dab(Tab("#/workbench/cubes-000.000-000.011-000.010"), "b", (1, 1, 2))
    tab.press("sculpture").edit("sculpture-name", " Blue\nboot 장화 ").press("share-sculpture")
    link = tab.dialog.select_one("[data-command=copy-link]")["data-text"]
    assert link == tab.context["site"] + link_to_try(tab)
    assert "boot" not in tab.frame["dialog"]
    puzzle = read_puzzle(link.rpartition("/")[2])
    assert (puzzle.answer, puzzle.painting) == ({(0, 0, 0), (0, 1, 0), (0, 0, 1)}, {(0, 0, 1): "b"})
    friend = Tab(link_to_try(tab))
    assert "boot" not in friend.frame["markup"]
    assert "Blue boot 장화" in friend.follow_hints().text


def test_the_largest_sculpture_with_the_longest_name_opens_and_is_saved():
    cubes = frozenset(product(range(8), repeat=3)) - {(7, 7, 7)}
    tab = Tab(route_to(Solid(cubes, Size(8, 8))) + "-sculpture").edit("sculpture-name", "🦆" * 99)
    friend = Tab(link_to_try(tab)).press("hint").press("hint")
    assert Tab(friend.frame["route"], friend.storage).game == friend.game


def test_the_name_is_still_there_after_trying_the_sculpture():
    tab = Tab("#/workbench/solid-21").press("sculpture").edit("sculpture-name", "50% boot")
    route = tab.frame["route"]
    assert route == "#/workbench/solid-21-sculpture"
    assert field(tab.go(link_to_try(tab)).go(route), "sculpture-name") == "50% boot"
    tab.go(tab.select(".bench-top .primary")[0]["href"]).go("#/workbench/solid-21")
    assert field(tab, "sculpture-name") == "50% boot"
    assert (
        field(Tab("#/workbench/solid-31", tab.storage).press("sculpture"), "sculpture-name") == ""
    )
