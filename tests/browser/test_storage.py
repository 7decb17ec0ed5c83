"""Stored data in a real browser."""

import json

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from shapeshadow.games import GAMES

from ..engine.tab import Tab
from .page import CLASSIC, FEWEST, MATCHING, MATCHING_WIN

BLOCKED = """Object.defineProperty(window, 'localStorage', {
  get() { throw new DOMException('', 'SecurityError'); }
})"""
FILL_UP = """for (let n = 0, size = 1 << 22; size; n++) {
  try { localStorage['other' + n] = 'x'.repeat(size); } catch { size >>= 1; }
}"""


def test_every_game_resumes_exactly(page):
    page.open("#/records")
    before = {game.slug: page.go(f"#/{game.slug}").keys("16hh").game for game in GAMES}
    assert page.open().text().count("In progress") == len(GAMES)
    assert {game.slug: page.go(f"#/{game.slug}").game for game in GAMES} == before
    assert all(key.startswith("shapeshadow") for key in page.js("return Object.keys(localStorage)"))


@pytest.mark.parametrize("trouble", [BLOCKED, FILL_UP], ids=["blocked", "full"])
def test_play_goes_on_with_a_notice_when_storage_refuses(page, trouble):
    page.before_scripts(f"if (location.protocol === 'http:') {{ {trouble} }}")
    assert "storage" in page.open(MATCHING).keys("19").find("[role=alert]").text
    assert page.axe_findings() == []
    assert page.go("#/").go(MATCHING).game["score"] == "200"
    assert page.keys(MATCHING_WIN).outcome == ("won", "1000")


def test_a_cut_save_is_set_aside(page):
    page.open().js("localStorage['shapeshadow.saves.shadow-match'] = '{\"version\":1,\"boa'")
    assert page.open(CLASSIC).keys(" ").game["moves"] == "1"
    assert '{"version":1,"boa' in page.js("return Object.values(localStorage)")


def test_two_tabs_on_one_board_lose_no_move(page):
    page.open(CLASSIC).keys(" ")
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(CLASSIC).keys("d ")
    page.driver.switch_to.window(first)
    page.wait("game.dataset.moves === '2'")
    assert page.click("[data-cell='2,2']").heights == "110000001"


def test_a_move_stored_while_the_engine_works_is_not_overwritten(page):
    other_tab = Tab(CLASSIC).press(cell="2,2").storage
    page.open(CLASSIC).js(
        """const post = Worker.prototype.postMessage, stored = arguments[0];
        Worker.prototype.postMessage = function (order) {
          Worker.prototype.postMessage = post;
          this.postMessage(order);
          Object.assign(localStorage, stored);
        }""",
        other_tab,
    )
    assert page.click("[data-cell='0,0']").heights == "100000001"


def test_export_erase_and_import_move_everything(page, tmp_path):
    page.before_scripts(
        "if (navigator.storage) navigator.storage.persist = () => window.asked = true"
    )
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    assert page.open(MATCHING).keys(MATCHING_WIN).js("return window.asked")
    page.go(FEWEST).keys("2").go("#/settings").click("[value=dark]").wait_root(
        "theme", "dark"
    ).command("export")
    (file,) = WebDriverWait(page.driver, 30, 0.02).until(lambda _: list(tmp_path.glob("*.json")))
    file.write_text(json.dumps(json.loads(file.read_bytes())), encoding="utf-16")
    page.command("erase").wait("dialog.open")
    page.command("erase-confirmed").wait_root("theme", "auto")
    page.find("[type=file]").send_keys(__file__)
    page.wait("document.querySelector('[role=alert]')?.textContent.includes('not imported')")
    page.find("[type=file]").send_keys(str(file))
    assert page.wait_root("theme", "dark").go(FEWEST).heights[0] == "2"
    assert "Best1,000" in page.go(MATCHING).text()


def test_share_copies_a_link_to_the_exact_board(page):
    page.before_scripts(
        "if (navigator.clipboard) navigator.clipboard.writeText = async t => window.copied = t"
    )
    page.open(CLASSIC).command("share").command("copy-link")
    assert page.wait("window.copied") == page.url + CLASSIC


@pytest.mark.parametrize(
    ("instant", "day"),
    [
        ("2027-03-28T22:30Z", "2027-03-28"),  # 23:30 at the end of a 23-hour day.
        ("2027-03-28T23:30Z", "2027-03-29"),
        ("2027-10-30T23:30Z", "2027-10-31"),  # 00:30 at the start of a 25-hour day.
        ("2027-10-31T23:30Z", "2027-10-31"),
    ],
)
def test_the_daily_follows_the_local_date_through_clock_changes(page, instant, day):
    page.before_scripts(
        f"const now = ['{instant}'];"
        "Date = class extends Date { constructor(...a) { super(...(a.length ? a : now)); } }"
    )
    page.cdp("Emulation.setTimezoneOverride", timezoneId="Europe/London")
    try:
        assert (
            page.open("#/tilt-maze/daily").game["board"]
            == Tab("#/tilt-maze/daily", date=day).game["board"]
        )
    finally:
        page.cdp("Emulation.setTimezoneOverride", timezoneId="")
