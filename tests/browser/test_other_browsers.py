"""Firefox, new and old, and WebKit. Collected only with --all-browsers."""

from itertools import count

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from shapeshadow.puzzles import PUZZLES
from tools.browsers import SHORTCUT, start_firefox, start_webkit

from ..engine.solving import question_route
from .answering import by_keys
from .host import Host
from .keeping import IN_EVERY_BROWSER
from .listener import win_by_ear
from .page import CLASSIC, MATCHING, Page


@pytest.fixture(params=["firefox", "firefox-115", "webkit"])
def driver(request, tmp_path):
    is_webkit, is_old = request.param == "webkit", request.param == "firefox-115"
    with start_webkit(tmp_path) if is_webkit else start_firefox(tmp_path, old=is_old) as driver:
        yield driver


def test_every_game_online_and_then_offline(driver):
    seeds = count()

    def play_everything():
        for game in PUZZLES:
            assert win_by_ear(page.go(f"#/{game.slug}")).outcome == ("won", "1000"), game.slug
        for kind in ("count", "turned", "draw-views", "build", "lines"):
            assert by_keys(page.go(question_route(kind, seed=next(seeds)))).outcome == (
                "won",
                "1000",
            ), kind

    host = Host()
    page = Page(driver, host.url).open("#/records")
    assert page.every("rel").count("manifest") == 1
    # Firefox 115 has no wasm-gc, and in WebKit we refuse it.
    is_new_firefox = driver.name == "firefox" and driver.caps["browserVersion"][:4] != "115."
    trampoline = ["wasm" if is_new_firefox else "javascript"]
    assert page.every("data-trampoline") == trampoline
    play_everything()
    page.wait_root("offline", "ready")
    host.stop()
    assert page.open("#/records").every("data-start") == ["snapshot"]
    assert page.every("data-trampoline") == trampoline
    play_everything()
    assert (
        page.go(MATCHING).drag("[data-source=arch]", "[data-target=arch]", "mouse").game["score"]
        == "200"
    )


def test_copy_export_and_import(driver, tmp_path):
    host = Host()
    page = Page(driver, host.url).open(CLASSIC).keys(" ").dialog("share")
    page.command("copy-link").wait("dialog.textContent.includes('Copied.')")
    field = page.go("#/workbench/views").unfold("typed-views").find("[name=blocks]")
    field.send_keys(SHORTCUT, "v")
    assert page.wait("document.querySelector('[name=blocks]').value") == host.url + CLASSIC

    def exported(_):
        return [
            path
            for path in tmp_path.glob("shapeshadow-*.json")
            if path.read_bytes().endswith(b"}\n")
        ]

    page.go("#/settings").command("export")
    (file,) = WebDriverWait(driver, 30, 0.02).until(exported)
    page.forget()
    page.find("[type=file]").send_keys(str(file))
    page.wait("outcome.textContent.includes('1 unfinished board was added')")
    assert page.go(CLASSIC).heights[0] == "1"
    host.stop()


def test_stored_work_is_kept(driver):
    host = Host()
    page = Page(driver, host.url).open("#/records").wait_root("offline", "ready")
    for check in IN_EVERY_BROWSER:
        check(page.go("#/records").forget())
    host.stop()
