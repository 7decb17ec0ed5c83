"""Work outlasts a killed browser, a full disk, an update and ten years of results."""

import json
import os
import signal

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tools.bench.school import CLASSES, STUDENTS, TEN_YEARS, years_of_results
from tools.browsers import start_chromium

from ..sweeps import sweep
from .host import Host
from .keeping import (
    FIXTURES,
    IN_EVERY_BROWSER,
    earlier_keys,
    fixture,
    has_boards_of,
    leave_behind,
    started_after_import,
)
from .page import CLASSIC, FEWEST, MATCHING, MATCHING_WIN, Page

BLOCKED = """for (const name of ['localStorage', 'indexedDB']) {
  Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError'); }});
}"""
# A full disk aborts a transaction at its end, when every write in it seems to have gone well.
FULL = """{
  const {commit} = IDBTransaction.prototype;
  window.isFull = true;
  IDBTransaction.prototype.commit = function () {
    return isFull ? this.abort() : commit.call(this);
  };
}"""
NOTE_MESSAGES = """{
  const post = Worker.prototype.postMessage;
  window.sizes = [];
  Worker.prototype.postMessage = function (order) {
    sizes.push(order.length ?? 0);
    post.call(this, order);
  };
}"""


@pytest.mark.parametrize("check", IN_EVERY_BROWSER)
def test_stored_work_is_kept(page, check):
    check(page)


@pytest.mark.posix
def test_a_win_outlives_a_browser_that_is_killed(tmp_path):
    host, driver = Host(), start_chromium(tmp_path, own_group=True)
    try:
        # The engine answers the next message only once the last one's writes are stored.
        Page(driver, host.url).open(MATCHING).keys(MATCHING_WIN).answered()
    finally:
        os.killpg(driver.service.process.pid, signal.SIGKILL)
        driver.service.process.wait()
    (tmp_path / "SingletonLock").unlink()
    with start_chromium(tmp_path) as driver:
        assert "Best 1,000" in Page(driver, host.url).open(MATCHING).text()
    host.stop()


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
def test_play_goes_on_with_a_notice_when_storage_refuses(page, trouble):
    page.before_scripts(f"if (location.protocol === 'http:') {{ {trouble} }}")
    assert "storage" in page.open(MATCHING).keys("19").answered().find("[role=alert]").text
    assert page.axe_findings() == []
    assert page.go("#/").go(MATCHING).game["score"] == "200"
    assert page.keys(MATCHING_WIN).outcome == ("won", "1000")
    assert "saved on this device" not in page.go("#/assign").text()


def test_held_moves_are_stored_as_soon_as_there_is_room(page):
    page.open().js(FULL)
    page.go(MATCHING).keys("19").wait("app.querySelector('.notice')")
    page.js("isFull = false")
    page.wait("!app.querySelector('.notice')")
    assert page.open(MATCHING).game["score"] == "200"


def test_a_database_that_opens_late_is_not_overwritten(page):
    page.open(MATCHING).keys(MATCHING_WIN).answered()
    page.before_scripts("indexedDB.open = () => { throw new DOMException('', 'UnknownError'); }")
    assert page.open("#/shape-matching/12345-12345").keys("1718").game["status"] == "lost"
    page.answered().js("delete indexedDB.open")
    page.wait("!app.querySelector('.notice')")
    assert (
        json.loads(page.stored()["play.records/shape-matching"])["levels"]["classic/standard"][
            "best"
        ]
        == 1000
    )


def test_a_read_that_fails_costs_no_held_move_and_no_stored_set(page):
    page.open("#/assign").command("add").idle().open(FEWEST).keys("2").answered().js(FULL)
    page.keys("d1").answered().js(
        "window.getAll = IDBObjectStore.prototype.getAll; IDBObjectStore.prototype.getAll = null"
    )
    assert page.go("#/teach").text().count("8 questions") == 0
    page.js("IDBObjectStore.prototype.getAll = window.getAll; isFull = false")
    page.wait("!app.querySelector('.notice') && app.textContent.includes('8 questions')")
    assert page.open(FEWEST).heights == "210000000"


def test_play_begins_with_a_notice_if_the_database_never_answers(page):
    page.before_scripts(
        """const {open} = IDBFactory.prototype, later = setTimeout;
        window.setTimeout = (action, ms, ...rest) => later(action, ms === 8000 ? 0 : ms, ...rest);
        const deaf = {addEventListener() {}};
        indexedDB.open = () => Object.assign(open.call(indexedDB, 'other'), deaf)"""
    )
    assert page.open(MATCHING).keys(MATCHING_WIN).outcome == ("won", "1000")
    assert "not saved" in page.text(".notice")


def test_another_tab_that_is_open_at_the_import_is_left_a_signpost_until_the_next_start(page):
    keys = fixture("open-tab-v3")["before"]
    leave_behind(page.open(), keys).driver.switch_to.new_window("tab")
    page.open().wait("localStorage['shapeshadow.3.settings'] === '{\"version\":4}'")
    assert earlier_keys(page) == ["shapeshadow.3.settings"]
    assert "unreadable" not in started_after_import(page).go("#/settings").text()


def test_an_import_that_fails_leaves_nothing_behind_and_the_tab_still_saves(page):
    before = page.open(FEWEST).keys("2").go("#/settings").stored()
    page.js(FULL)
    page.find("[type=file]").send_keys(str(FIXTURES / "export-v4.json"))
    page.wait("outcome.textContent.includes('nothing has changed')")
    assert (page.stored(), page.every("data-theme")) == (before, ["auto"])
    page.js("isFull = false")
    assert page.go(FEWEST).keys("d1").answered().open(FEWEST).heights == "210000000"
    assert page.stored().keys() == before.keys()


@pytest.mark.parametrize(
    "cut", [FULL, "Storage.prototype.removeItem = () => {}"], ids=["before it is stored", "after"]
)
def test_a_start_that_is_cut_off_in_its_import_loses_nothing(page, cut):
    leave_behind(page.open(), keys := fixture("storage-v3"))
    page.before_scripts(cut)
    assert sorted(earlier_keys(page.open("#/records").answered())) == sorted(keys)
    figures = page.text(".records-top")
    page.drop_scripts()
    assert started_after_import(page).text(".records-top") == figures
    has_boards_of(page, 3)


def test_a_tab_that_meets_a_newer_format_stops_writing_and_asks_to_reload(page):
    before = page.open(CLASSIC).keys(" ").answered().stored()
    page.js("indexedDB.open('shapeshadow', 5).onsuccess = ({target}) => target.result.close()")
    page.wait("app.querySelector('.notice')?.textContent.includes('Reload to update')")
    assert page.keys(" ").game["moves"] == "2"
    assert "Reload to update" in page.open(CLASSIC).keys("d ").text(".notice")
    assert page.answered().stored() == before


def test_years_of_results_import_and_export_whole_while_a_second_tab_plays(page, tmp_path):
    weeks = sweep(40, TEN_YEARS)
    (file := tmp_path / "school.txt").write_text(json.dumps(years_of_results(weeks), indent=2))
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.open(FEWEST).js(NOTE_MESSAGES)
    playing = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    importing = page.driver.current_window_handle
    page.open("#/settings").js(
        """window.shown = new Set();
        new MutationObserver(() => shown.add(app.querySelector('progress')?.value))
          .observe(app, {subtree: true, attributes: true})"""
    )
    page.find("[type=file]").send_keys(str(file))

    height = 0
    while not page.text("#outcome"):
        page.driver.switch_to.window(playing)
        height = (height + 1) % 3
        assert page.keys(str(height)).heights[0] == str(height)
        page.driver.switch_to.window(importing)
    assert ("Imported" in page.text("#outcome"), page.js("return shown.size") > weeks) == (
        True,
        True,
    )

    page.command("export")
    (export,) = WebDriverWait(page.driver, 300, 0.05).until(lambda _: [*tmp_path.glob("*.json")])
    folders = json.loads(export.read_bytes())["folders"]
    assert [len(table["lines"]) for table in folders["results"].values()] == [
        STUDENTS
    ] * weeks * CLASSES
    assert len(folders["sets"]) == weeks * CLASSES
    page.driver.switch_to.window(playing)
    assert page.answered().js("return Math.max(...sizes)") < 10_000
    assert page.open(FEWEST).heights[0] == str(height)
