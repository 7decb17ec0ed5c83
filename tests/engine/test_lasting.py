"""A frame leaves out the long elements that the page has kept."""

import re

import pytest

from shapeshadow.kit.rng import Rng
from shapeshadow.ui.ink import Diagram, as_file
from shapeshadow.ui.lasting import lasting, without_kept
from shapeshadow.ui.markup import Markup, el
from tools.bench.largest import address_of, scattered

from .tab import CLASSIC, Tab

BOX = (7, 7, 7)
LARGE = address_of(scattered(BOX, 250, Rng(1)), BOX, is_painted=True)


def kept_from(tab):
    outermost = tab.tree.css("[data-lasting]:not([data-lasting] *)")
    return {it.attributes["data-lasting"]: it.html for it in outermost}


@pytest.mark.parametrize("page", ["workbench", "present"])
def test_the_kept_parts_and_a_short_frame_make_up_the_whole_one(page):
    whole, short = (Tab(f"#/{page}/{LARGE}").press("flip-all") for _ in range(2))
    for number in range(0, 60, 10):
        kept = kept_from(whole)
        short.context["kept"] = list(kept)
        face = whole.tree.css("[data-cube]")[number].attributes
        target = {"cube": face["data-cube"], "face": face["data-face"]}
        for tab in (whole, short):
            tab.send("secondary-press", target=target)
        stand_in = r'<(\w+) data-lasting="([^"]+)" data-stands-in=""></\1>'
        assert (
            re.sub(stand_in, lambda it, kept=kept: kept[it[2]], short.tree.html) == whole.tree.html
        )
        assert len(short.frame["markup"]) < 0.7 * len(whole.frame["markup"])


def test_a_frame_that_the_page_stores_as_a_first_picture_is_whole():
    tab = Tab(CLASSIC)
    tab.context["kept"] = list(kept_from(tab))
    assert tab.context["kept"]
    assert tab.send("sync").frame["still"]
    assert not tab.tree.css("[data-stands-in]")


def test_nothing_is_left_out_of_an_element_that_is_sent():
    inner = lasting(el("p", "long " * 200))
    outer = lasting(el("div", inner, "more"))
    name = re.search('data-lasting="([^"]+)"', inner)[1]
    assert without_kept(outer, {name}) == outer
    assert "long" not in without_kept(el("div", inner), {name})


def test_a_saved_figure_names_no_lasting_element():
    tab = Tab(f"#/workbench/{LARGE}")
    drawing = tab.send("sync").tree.css_first(".illustration").html
    assert "data-lasting" in drawing
    assert "data-lasting" not in as_file(Diagram(10, 10, Markup(drawing)))


def test_the_words_for_a_solid_with_hundreds_of_paints_name_them_once():
    label = (
        Tab(f"#/workbench/{LARGE}").tree.css_first(".turntable-picture").attributes["aria-label"]
    )
    assert re.fullmatch(r"(Layer \d\. Filled[^.]+\. )+Paint: [^.]+\.", label)
