"""A net folds under real input, and the course's new pages have no axe finding."""

import pytest
from PIL import ImageChops
from selenium.webdriver import Keys

from shapeshadow.classroom.nets.drawn_net import EXAMPLE
from shapeshadow.classroom.nets.links import write_net
from shapeshadow.solids.nets.net import Design, Net

from ..engine.solving import question_route
from .answering import by_keys, by_touch

PICTURE = "document.querySelector('[data-solid]').innerHTML"
SLIDER = "[name=folded]"


def picture(page):
    return page.settle().js(f"return {PICTURE}")


def test_a_net_closes_by_itself_opens_under_the_slider_and_turns_by_hand(page):
    page.emulate(prefers_reduced_motion="no-preference")
    page.open(question_route("fold", "easy"))
    page.js(
        f"window.seen = new Set(); setInterval(() => seen.add({PICTURE.replace(').', ')?.')}), 10)"
    )
    by_touch(page).wait("seen.size > 4")
    closed = picture(page)
    page.find(SLIDER).send_keys(Keys.ARROW_LEFT * 4)
    assert (page.answered().find(SLIDER).get_property("value"), picture(page) != closed) == (
        "80",
        True,
    )
    x, y = page.centre(SLIDER)
    page.touches("Start", (x, y)).touches("Move", (x + 1, y)).touches("End")
    page.wait(f"document.querySelector('{SLIDER}').value < 70")
    page.answered()
    assert 30 < int(page.find(SLIDER).get_property("value")) < 70
    assert page.keys("f").find(SLIDER).get_property("value") == "100"
    assert picture(page) == closed
    x, y = page.centre("[data-solid]")
    page.drag("[data-solid]", (x + 40, y))
    assert picture(page.answered()) != closed


def test_a_net_is_drawn_and_labelled_by_touch_and_by_keys(page):
    page.open("#/net").tap('[data-cell="1,2"]').keys("d" + Keys.ENTER)
    assert "It folds into a cube" in page.text(".gist")
    page.tap("[value=label]", '[data-cell="2,2"]').answered()
    page.driver.switch_to.active_element.send_keys("Cat")
    page.answered().tap('[data-cell="2,4"]').answered()
    assert page.find("#label-field").get_property("value") == "E"
    assert "Cat and E" in page.text(".gist")


def test_an_example_is_stepped_through_by_keys_and_leads_to_a_question(page):
    page.open("#/example/nets").keys(Keys.ARROW_RIGHT).keys(Keys.ENTER)
    assert page.text(".worked [aria-current]").startswith("3")
    page.keys(Keys.ENTER).wait("document.querySelector('.work.open')")
    page.keys("x").keys(Keys.ESCAPE)
    page.tap("[data-command=example]").answered().driver.back()
    page.wait("document.querySelector('.work.open')")
    assert by_keys(page).outcome == ("won", "1000")


@pytest.mark.parametrize(
    "route",
    [
        "example/fold",
        "example/volume",
        "check/measure/hard",
        "ready/nets",
        "net",
        "present-net",
        "cut-out",
    ],
)
def test_a_new_page_has_no_axe_finding(page, route):
    assert page.open(f"#/{route}").axe_findings() == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_printed_nets_squares_measure_the_same_both_ways(printer, paper):
    """One square is painted red, and is then measured on the printed page."""
    net = Net.of(EXAMPLE.designs | {(2, 2): Design(paint="r")})
    printer.page.open(f"#/cut-out/{write_net(net)}")
    (sheet,) = printer.print(paper)
    red, green, _ = sheet.picture(dots_in_mm=4).convert("RGB").split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda it: it > 99).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)
    assert 40 < (right - left) / 4 < 53
