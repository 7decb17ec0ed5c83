"""These checks of stored data run in every browser."""

import json

from tools.project import ROOT

from .page import CLASSIC, FEWEST

FIXTURES = ROOT / "tests/fixtures"
_EARLIER_KEYS = "Object.keys(localStorage).filter((key) => !key.includes('.still.'))"


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


def leave_behind(page, keys):
    """Stores keys as a tab of an earlier release would."""
    page.js("Object.assign(localStorage, arguments[0])", keys)
    return page


def earlier_keys(page):
    return page.js(f"return {_EARLIER_KEYS}")


def started_after_import(page):
    page.open("#/records").wait(f"{_EARLIER_KEYS}.length === 0")
    return page


def has_boards_of(page, version):
    assert (page.every("data-theme"), page.every("role").count("alert")) == (["dark"], 0)
    for route, expected in fixture(f"boards-v{version}").items():
        page.go(route).idle()
        assert page.game.items() >= expected["game"].items()
        assert page.heights == expected["heights"]


def every_format_opens_whole(page):
    page.open("#/settings")
    for version in (1, 2, "2-course", 3, "3-class", 4):
        page.go("#/settings").forget().wait_root("theme", "auto")
        page.find("[type=file]").send_keys(str(FIXTURES / f"export-v{version}.json"))
        page.wait("outcome.querySelector('.done')")
        imported = page.stored()
        has_boards_of(page, version)
        if version != 4:
            page.go("#/settings").forget().wait_root("theme", "auto")
            started_after_import(leave_behind(page, fixture(f"storage-v{version}")))
            assert _work_in(page.stored()) == _work_in(imported)
            has_boards_of(page, version)


def _work_in(stored):
    return {key: text for key, text in stored.items() if key.startswith(("play.saves.", "pages."))}


def an_open_tab_of_format_3_loses_nothing(page):
    for when in ("before", "after"):
        started_after_import(leave_behind(page.open(), fixture("open-tab-v3")[when]))
    assert page.go(FEWEST).heights == "002001000"
    assert page.go(CLASSIC).game["status"] == "won"
    assert "2 hand-ins" in page.go("#/results").text()


def a_tab_that_hears_nothing_overwrites_no_move(page):
    """A move is stored behind the tab's back, as if it had been frozen."""
    page.open(CLASSIC).keys(" ").js(
        """const request = indexedDB.open('shapeshadow'), [key, text] = arguments;
        return new Promise((resolve) => request.onsuccess = () => {
          const both = request.result.transaction(['texts', 'log'], 'readwrite');
          const log = both.objectStore('log'), last = log.openKeyCursor(null, 'prev');
          both.objectStore('texts').put(text, key);
          last.onsuccess = () => log.add([key], last.result.key + 1);
          both.oncomplete = () => resolve(request.result.close());
        })""",
        key := f"play.saves.{CLASSIC[2:]}",
        page.stored()[key].replace("raise 0 0", "raise 0 0;raise 2 2"),
    )
    page.click("[data-cell='0,1']").wait("game.dataset.moves === '3'")
    assert "raise 0 0;raise 2 2;raise 0 1" in page.answered().stored()[key]
    assert page.open(CLASSIC).heights == "110000001"


IN_EVERY_BROWSER = (
    every_format_opens_whole,
    an_open_tab_of_format_3_loses_nothing,
    a_tab_that_hears_nothing_overwrites_no_move,
)
