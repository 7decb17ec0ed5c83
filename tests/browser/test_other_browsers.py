"""Firefox and WebKit. Collected only with --all-browsers."""

import subprocess

import pytest

from shapeshadow.games import GAMES
from tools.browsers import start_firefox, start_webkit

from .host import Host
from .listener import win_by_ear
from .page import MATCHING, Page


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    if request.param == "firefox":
        with start_firefox() as driver:
            yield driver
        return
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            with start_webkit(f":{screen.stdout.readline().strip()}") as driver:
                yield driver
        finally:
            screen.terminate()


def test_every_game_online_and_then_offline(driver):
    def play_everything():
        for game in GAMES:
            assert win_by_ear(page.go(f"#/{game.slug}")).outcome == ("won", "1000"), game.slug

    host = Host()
    page = Page(driver, host.url).open("#/records")
    play_everything()
    page.wait_root("offline", "ready")
    host.stop()
    assert page.open("#/records").every("data-start") == ["resumed"]
    play_everything()
    assert (
        page.go(MATCHING).drag("[data-source=arch]", "[data-target=arch]", "mouse").game["score"]
        == "200"
    )
