"""A teacher draws, labels, colours, folds, presents and prints a net."""

import random
from collections import Counter

import pytest

from shapeshadow.solids.nets.rolling import folds, shapes_of

from ..sweeps import sweep
from .ink import cell_at, marks_of
from .markup_reader import parse, with_class
from .monkey import poke
from .tab import Tab
from .teaching import follow, problems_in


def drawn(cells):
    tab = Tab("#/net").press("clear")
    for row, column in cells:
        tab.press(cell=f"{row},{column}")
    return tab


def gist(tab):
    return tab.select(".gist")[0].text


def labels(tab):
    return [it.text for it in tab.select(".net-paper .square") if it.svg]


@pytest.mark.parametrize(
    ("cells", "verdict"),
    [
        ("01 10 11 12 13 21", "It folds into a cube. Opposite faces: A and F; B and D; C and E."),
        ("00 01 02 03 04 11", "It does not fold into a cube. A and E land on the same face."),
        ("00 01 02 03 10 11", "It does not fold into a cube. Four squares lie round one point"),
        ("00 01 02 03 11 55", "It does not fold into a cube. Its squares are not all joined"),
        ("00 01", "It does not fold into a cube. It has 2 squares, and a cube has 6 faces."),
    ],
)
def test_it_says_whether_the_net_folds(cells, verdict):
    tab = drawn(cells.split())
    assert gist(tab).startswith(verdict)
    assert tab.press("fold").said.startswith(verdict)


def test_labels_and_colours_stay_text_and_outlast_a_reload_and_a_link():
    tab = Tab("#/net").edit("tool", "label").press(cell="2,2")
    for typed in ("<", "<b", "<b>윗면"):
        tab.edit("label", typed)
    tab.edit("tool", "paint").edit("paint", "b").press(cell="2,2")
    for again in (Tab("#/net", tab.storage), Tab(tab.frame["route"].upper() + ".")):
        assert labels(again) == ["A", "B", "<b>윗면", "D", "E", "F"]
        assert again.select('[data-cell="2,2"] .paint-sky')
    assert labels(tab.press("undo").press("undo")) == list("ABCDEF")
    assert "damaged" in Tab(tab.frame["route"][:-2]).text


def test_a_limit_is_named_and_loses_nothing():
    tab = Tab("#/net").edit("tool", "label").edit("label", "a" * 17)
    assert (problems_in(tab), labels(tab)[0]) == (["A label has at most 16 characters."], "A")
    tab = drawn([*((0, n) for n in range(6)), *((1, n) for n in range(5))])
    assert (problems_in(tab), len(labels(tab))) == (["A net here has at most 10 squares."], 10)
    assert len(labels(Tab("#/net", tab.press("clear").storage))) == 10


def test_present_keeps_the_verdict_until_the_net_is_closed_and_undo_reaches_back():
    tab = follow(Tab("#/net").press(cell="1,2").press(cell="0,0"), "#/present-net/")
    assert gist(tab.edit("folded", "95")) == "Will it fold into a cube?"
    assert "not all joined" in gist(tab.keys(["PageDown"]))
    assert "Will it" in gist(tab.keys(["PageUp"]))
    assert "It folds" in gist(follow(tab, "#/net/").press("undo").press("undo"))


def test_the_slider_closes_the_net_as_the_button_does_unless_it_was_turned_by_hand():
    def closed(tab):
        return str(tab.edit("folded", "40").edit("folded", "100").select("[data-solid]"))

    by_button = str(Tab("#/net").press("fold").select("[data-solid]"))
    assert closed(Tab("#/net")) == by_button != closed(Tab("#/net").turn(60, 0))


def test_the_net_folds_by_itself_through_many_stages():
    tab = Tab("#/net").press("fold")
    pictures = set()
    while tab.motion["gliding"]:
        pictures.add(tab.send("tick", ms=100).motion["solid"])
    assert len(pictures) > 15


@pytest.mark.parametrize("shape", list(filter(folds, shapes_of(6)))[:: sweep(8, 1)])
def test_a_printed_net_has_true_squares_and_one_tab_for_each_seam(shape):
    (sheet,) = follow(drawn(sorted(shape)), "#/cut-out/").select(".sheet")
    page = parse(str(sheet))
    tabs = [marks_of(it)[0].points for it in with_class(page, "tab")]
    assert len(with_class(page, "cut-square")) == 6
    assert not {cell_at(sum(it) / 4) for it in tabs} & shape
    assert sorted(Counter(seam_of(shape, it[0], it[-1]) for it in tabs).values()) == [1] * 7


def seam_of(shape, start, end):
    """Names the two corners of the cube on which a side of a square lands."""
    row, column = first = min(shape)
    corners = {first: {(row + r, column + c): (r, c, 0) for r in (0, 1) for c in (0, 1)}}
    while len(corners) < len(shape):
        for cell in sorted(shape - set(corners)):
            own = {(cell[0] + r, cell[1] + c) for r in (0, 1) for c in (0, 1)}
            for known in list(corners.values()):
                if len(hinge := own & set(known)) == 2:
                    # The square's far corners lie straight across the cube from the hinge.
                    flat = next(n for n in range(3) if len({it[n] for it in known.values()}) == 1)
                    corners[cell] = {at: known[at] for at in hinge}
                    for at in own - hinge:
                        near = known[next(it for it in hinge if at[0] == it[0] or at[1] == it[1])]
                        corners[cell][at] = tuple(
                            1 - v if n == flat else v for n, v in enumerate(near)
                        )
    ends = {(round(it.imag / 100), round(it.real / 100)) for it in (start, end)}
    (square,) = (it for it in corners.values() if ends <= set(it))
    return frozenset(square[it] for it in ends)


def test_random_input_never_raises_and_the_address_always_opens_the_same_net():
    rng, tab = random.Random(1), Tab("#/net")
    for _ in range(sweep(100, 400)):
        if route := poke(tab, rng).frame["route"]:
            assert labels(Tab(route)) == labels(tab)


@pytest.mark.parametrize(
    ("solid", "words"),
    [
        ("solid-321.100", "7 cubes. 11 more would fill its box of 3 × 2 × 3."),
        ("solid-000.022", "4 cubes. That fills its box of 2 × 1 × 2."),
    ],
)
def test_the_workbench_says_how_many_cubes_would_fill_the_box(solid, words):
    assert words in Tab(f"#/workbench/{solid}").text
    assert "fill" not in Tab(f"#/workbench/{solid}-covered").text
