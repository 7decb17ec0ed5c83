"""The workbench and Present, with real keys and real reloads."""

from itertools import combinations

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from shapeshadow.kit.rng import Rng
from tools.bench.largest import address_of, scattered
from tools.locales import read_catalogues

from ..sweeps import sweep
from .test_languages import in_browser_that_speaks

LANGUAGES = sweep(["de"], ["en", *read_catalogues()])
_PLACES = """
return [...document.querySelectorAll(arguments[0])].map((part) => {
  const {x, y, width, height} = part.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width, height];
});
"""


def test_a_clicker_works_present_wherever_the_focus_is(page):
    page.resize(1440, 900).open("#/present/solid-21").keys(Keys.PAGE_DOWN * 2)
    page.click("[data-card=cubes]").keys(Keys.PAGE_UP * 2)
    assert page.every("aria-expanded").count("true") == 1
    for key in "b.":
        page.keys(key)
        assert page.find(".blank-screen").size == {"width": 1440, "height": 900}
        assert not page.find("#boss").is_displayed()
        assert page.click(".blank-screen").every("aria-expanded").count("true") == 1


def test_half_typed_views_and_an_earlier_solid_outlast_a_reload(page):
    def value(name):
        return page.find(f"[name={name}]").get_attribute("value")

    page.open("#/workbench/solid-21").keys("5").go("#/workbench/solid-11").keys("3")
    page.go("#/workbench")
    assert value("plan") == "31"
    page.click("[name=source][value=views]").answered().unfold("typed-views")
    page.find("[name=front]").send_keys(" x")
    page.wait("location.hash === '#/workbench/views'")
    page.wait("document.querySelector('[name=front]').ariaInvalid === 'true'")
    page.settle().open("#/workbench/views")
    assert (value("front"), page.find("[name=front]").is_displayed()) == ("3 2 2 x", True)
    page.click("[name=source][value=solid]")
    assert value("plan") == "31"
    Select(page.find("[name=own-solid]")).select_by_visible_text("6 cubes. 51")
    page.wait("document.querySelector('[name=plan]').value === '51'")


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("size", [(360, 640), (1440, 900)])
def test_the_solid_is_on_the_first_screen_and_no_tap_moves_it_or_its_layers(page, size, code):
    in_browser_that_speaks(page, code).resize(*size).open("#/workbench").keys("2")
    parts = ".bench-top .primary, [data-solid], .layer .squares"
    before = page.go("#/workbench/solid-210.100.000").js(_PLACES, parts)
    assert [top + height <= size[1] for _, top, _, height in before[:2]] == [True, True]
    commands = (f"[data-command={name}]" for name in ("clear", "undo", "layer-up", "hide"))
    for control in (".layer [data-cell='2,2']", *commands):
        assert page.click(control).answered().js(_PLACES, parts) == before, control


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("size", [(360, 640), (1440, 900)])
def test_no_tap_moves_the_grids_and_nothing_covers_a_field(page, size, code):
    in_browser_that_speaks(page, code).resize(*size).open("#/workbench/views")
    parts = ".bench-top .primary, .tracing .squares"
    before = page.unfold("typed-views").js(_PLACES, parts)
    # The first asks for a gap, and the others make views that no solid fits.
    squares = (f"[data-view=front][data-cell='{cell}']" for cell in ("3,0", "0,0", "1,1"))
    for control in (*squares, "[data-command=clear]"):
        assert page.click(control).answered().js(_PLACES, parts) == before, control
        (_, top, _, height), (_, field_top, _, _) = page.js(_PLACES, ".gist, [name=front]")
        assert top + height <= field_top
    assert page.find("[name=front]").is_displayed()


def test_a_fold_opens_by_key_and_stays_open_while_the_solid_changes(page):
    page.open("#/workbench/solid-21").find("#typed-solid-fold summary").send_keys(Keys.ENTER)
    page.find("[name=plan]").send_keys(Keys.END, "3", Keys.ENTER)
    assert page.answered().js("return location.hash") == "#/workbench/solid-213"
    assert page.find("[name=plan]").is_displayed()
    assert page.find(".bench-top fieldset").accessible_name == "Start from"


def test_a_large_solids_fold_is_filled_when_it_opens(page):
    page.open("#/workbench/solid-9999.9999").unfold("facts").answered()
    assert page.text("#facts-fold caption").startswith("72 cubes.")


def test_a_large_solid_that_was_patched_is_the_same_as_one_drawn_afresh(page):
    drawn = """return [...app.querySelectorAll('.cubes path, .illustration path')]
      .map((it) => it.getAttribute('d') + it.getAttribute('fill'))"""
    box = (7, 7, 7)
    address = address_of(scattered(box, 250, Rng(1)), box, is_painted=True)
    page.resize(1280, 900).open(f"#/workbench/{address}").click("[data-tool=remove]")
    before = page.js(drawn)
    x, y = page.centre("[data-solid]")
    for across in (-40, 0, 0, 40):
        page.tap_at((x + across, y))
    page.command("turn-left").command("undo").command("turn-right")
    patched = page.js(drawn)
    assert page.every("data-stands-in") == []
    assert before != patched == page.open(page.js("return location.hash")).js(drawn)


@pytest.mark.parametrize(("size", "words"), [((360, 640), 0), ((1280, 720), 4), ((3840, 2160), 8)])
def test_a_card_of_layers_shows_only_the_words_that_have_room(page, size, words):
    shown = """return [...app.querySelectorAll('.card .layer-plan text')]
      .filter((it) => getComputedStyle(it).opacity > 0).map((it) => it.getBoundingClientRect())
      .filter((it) => it.width).map((it) => [it.left, it.top, it.right, it.bottom])"""
    page.resize(*size).open(
        "#/present/cubes-8x6x4-0416bf183c2004f01c100800001014000800000000000800"
    )
    page.command("flip-all").wait("app.querySelector('.layer-plan [style]')" if words else "true")
    boxes = page.js(shown)
    assert len(boxes) == words
    for one, other in combinations(boxes, 2):
        assert min(one[2], other[2]) <= max(one[0], other[0]) or min(one[3], other[3]) <= max(
            one[1], other[1]
        )
