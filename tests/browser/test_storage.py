"""Stored data in a real browser."""

import json

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from shapeshadow import deal
from shapeshadow.puzzles import PUZZLES
from shapeshadow.shell.storage.saves import read_actions
from tools.bench.session import throttled
from tools.browsers import start_chromium

from ..engine.tab import BY_SLUG, Tab
from ..sweeps import sweep
from .host import Host
from .listener import win_by_ear
from .page import CLASSIC, FEWEST, MATCHING, MATCHING_WIN, Page


def test_every_game_resumes_exactly(page):
    page.open("#/records")
    before = {game.slug: page.go(f"#/{game.slug}").keys("16hh").game for game in PUZZLES}
    assert page.open("#/records").text().count("Resume: ") == len(PUZZLES)
    assert {game.slug: page.go(f"#/{game.slug}").game for game in PUZZLES} == before
    assert all(".still." in key for key in page.js("return Object.keys(localStorage)"))


def test_two_tabs_on_one_board_lose_no_move(page):
    page.open(CLASSIC).keys(" ")
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(CLASSIC).keys("d ")
    page.driver.switch_to.window(first)
    page.wait("game.dataset.moves === '2'")
    assert page.click("[data-cell='2,2']").heights == "110000001"


def test_a_title_follows_another_tab_though_the_cursor_was_left_in_it(page):
    page.open("#/assign").find("[name=title]").send_keys("Weak")
    first, route = page.driver.current_window_handle, page.answered().js("return location.hash")
    page.js("document.hasFocus = () => false")  # WebDriver gives every tab the focus.
    page.driver.switch_to.new_window("tab")
    page.open(route).find("[name=title]").send_keys(" 3")
    page.answered().driver.switch_to.window(first)
    assert page.wait("document.querySelector('[name=title]').value === 'Weak 3'")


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
    assert "Best 1,000" in page.go(MATCHING).text()


def test_share_copies_a_link_to_the_exact_board(page):
    page.before_scripts(
        "if (navigator.clipboard) navigator.clipboard.writeText = async t => window.copied = t"
    )
    page.open(CLASSIC).dialog("share").command("copy-link")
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


def test_home_notices_midnight_while_it_is_open(page):
    page.open("#/shape-matching/daily")
    win_by_ear(page).go("#/").wait("app.querySelector('.daily .tick-icon')")
    page.js(
        "const tomorrow = [Date.now() + 864e5];"
        "Date = class extends Date { constructor(...a) { super(...(a.length ? a : tomorrow)); } }"
    )
    page.wait("!app.querySelector('.daily .tick-icon')")


# Like WebKit, these allow a call only while a press is being handled.
WITHIN_A_PRESS = """
window.calls = [];
const guarded = async (what) => {
  const isJson = what.files?.[0].name.endsWith('.json'); // Chromium refuses these.
  const isAllowed = window.event?.type === 'click' && !window.refusing && !isJson;
  if (!isAllowed) throw new DOMException('', 'NotAllowedError');
  calls.push(what.files?.[0].name ?? what.url ?? what);
};
if (navigator.clipboard) navigator.clipboard.writeText = guarded;
Object.assign(navigator, {share: guarded, canShare: () => true});
"""


def test_copy_and_send_happen_within_the_press_and_a_refusal_is_told(page):
    page.before_scripts(WITHIN_A_PRESS)
    page.open(CLASSIC).dialog("share").command("copy-link").command("send")
    assert page.js("window.refusing = true; return calls") == [page.url + CLASSIC] * 2
    page.command("send").wait("dialog.textContent.includes('would not send')")


def test_export_goes_through_the_share_sheet_where_files_can_be_shared(page):
    page.before_scripts(WITHIN_A_PRESS)
    page.open("#/settings").command("export").wait("dialog.open")
    page.command("send-file").wait("outcome.textContent.includes('was sent')")
    assert page.js("return calls[0]").endswith(".json.txt")


def test_an_installed_app_offers_no_install_whatever_its_display_mode(page):
    modes = page.open().js(
        """return [...document.styleSheets[0].cssRules]
          .find((rule) => rule.cssText.includes('unless-installed')).conditionText"""
    )
    assert all(mode in modes for mode in ("standalone", "fullscreen", "minimal-ui"))


def fullest_export():
    """Every game with many unfinished boards, with long saves wherever play is endless."""
    document = json.loads(Tab().export())
    endless = {
        "shadow-match": "raise 0 0",
        "block-fit": "turn 0",
        "shape-matching": "select arch;select diamond",
    }
    for slug, game in BY_SLUG.items():
        level = game.boards.levels_in(game.boards.modes[-1 if game.hints else 0])[
            -1 if game.hints else 0
        ]
        count = 10 if game.journey else sweep(6, 30)
        for board in set(deal(slug, mode=level.mode.slug, level=level.name.slug, count=count)):
            state = game.boards.parse(board)
            first = " ".join(map(str, game.rules.solve(state)[0]))
            action = endless.get(slug, "")
            can_repeat = action and game.rules.reduce(state, read_actions(action)[0]) is not state
            actions = ";".join([action] * 240) if can_repeat else first
            save = {"board": board, "level": level.key, "stage": "playing", "actions": actions}
            document["games"][slug]["boards"].append(save)
    return document


@pytest.mark.posix
def test_a_full_export_imports_on_a_browser_slowed_ten_times(tmp_path):
    host, document = Host(), fullest_export()
    boards = sum(len(game["boards"]) for game in document["games"].values())
    (file := tmp_path / "full.json").write_text(json.dumps(document, indent=2))
    with start_chromium(tmp_path / "profile", own_group=True) as driver:
        page = Page(driver, host.url).open("#/settings").wait_root("offline", "ready")
        with throttled(driver, 10):
            page.find("[type=file]").send_keys(str(file))
            page.wait("app.querySelector('.waiting')?.textContent.includes('Importing')")
            outcome = page.wait("outcome.textContent", seconds=300)
    host.stop()
    assert f"{boards} unfinished boards were added" in outcome
