"""Firefox 115, the oldest browser that can be driven. Collected only with --all-browsers."""

import pytest

from tools.browsers import start_firefox

from .drawn import PARTS, drawing_faults
from .host import Host
from .listener import win_by_ear
from .page import CLASSIC, Page
from .test_access import BOARDS

# What came after Firefox 112, and the site would use.
SINCE_THE_FLOOR = ("dom.workers.modules.enabled", "layout.css.color-mix.enabled")


@pytest.fixture
def host():
    host = Host()
    yield host
    host.stop()


def faults_in_both_themes(page, routes):
    faults = []
    for theme, width in (("light", 1100), ("dark", 500)):
        page.driver.set_window_size(width, 850)
        page.go("#/settings").click(f"[name=theme][value={theme}]").wait_root("theme", theme)
        for route in routes:
            faults += drawing_faults(page.go(route), theme)
    return faults


def test_every_board_is_drawn_soundly_in_both_themes(host, tmp_path):
    with start_firefox(tmp_path, old=True) as driver:
        assert driver.capabilities["browserVersion"].startswith("115.")
        assert {board.split("/")[1] for board in BOARDS} == set(PARTS)
        assert faults_in_both_themes(Page(driver, host.url).open("#/records"), BOARDS) == []


def test_it_works_with_no_modules_in_workers_and_no_colour_mixing(host, tmp_path):
    with start_firefox(tmp_path, old=True, switched_off=SINCE_THE_FLOOR) as driver:
        page = Page(driver, host.url).open(CLASSIC).keys(" ")
        assert not page.js("return CSS.supports('color', 'color-mix(in oklab, red, red)')")
        assert page.find(".stack").value_of_css_property("background-color") == "rgb(255, 246, 224)"
        assert faults_in_both_themes(page, [CLASSIC]) == []
        page.wait_root("offline", "ready").forget()
        host.stop()
        assert page.open(CLASSIC).every("data-start") == ["snapshot"]
        assert win_by_ear(page).outcome == ("won", "1000")
