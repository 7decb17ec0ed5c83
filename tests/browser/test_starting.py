"""First visits, return visits, and everything that can go wrong on the way."""

import threading
from collections import Counter

import pytest

from shapeshadow.all_games import GAMES
from tools.browsers import start_chromium
from tools.project import DIST

from .host import Host
from .listener import win_by_ear
from .page import CLASSIC, MATCHING, MATCHING_WIN, Page

WASM = "pyodide.asm.wasm"
# Holds the engine back until the test calls release().
HOLD_ENGINE = """
const post = Worker.prototype.postMessage, held = [];
Worker.prototype.postMessage = function (order) { held.push(() => post.call(this, order)); };
window.release = () => { Worker.prototype.postMessage = post; held.forEach((send) => send()); };"""
KEEP_WORKERS = """
window.workers = [];
Worker = class extends Worker { constructor(...a) { super(...a); workers.push(this); } };"""


def hurry(ms, instead):
    """Shortens one of the page's own time limits."""
    return (
        "const real = setTimeout;"
        f"window.setTimeout = (f, ms, ...a) => real(f, ms === {ms} ? {instead} : ms, ...a);"
    )


def test_one_visit_then_everything_works_after_a_restart_with_no_server(tmp_path):
    host = Host("/a/b/")
    with start_chromium(tmp_path) as driver:
        page = (
            Page(driver, host.url + "index.html").open("#/settings").wait_root("offline", "ready")
        )
        twice = {name for name, times in Counter(host.downloads).items() if times > 1}
        assert twice <= {"service-worker.js"}  # The browser's own check for an update.
        assert page.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert page.go("#/").find(".when-offline-ready").is_displayed()
        host.requests.clear()
        page.go(MATCHING).keys("19b").keys("b").go(CLASSIC).keys(" h").command("help").go(
            "#/worksheets"
        )
        assert set(host.requests) <= {"service-worker.js"}
    host.stop()
    with start_chromium(tmp_path) as driver:
        page = Page(driver, host.url + "?fbclid=x").open(MATCHING)
        assert (page.every("data-start"), page.game["score"]) == (["snapshot"], "200")
        assert page.keys(MATCHING_WIN).outcome == ("won", "1000")
        assert [page.go(f"#/{game.slug}").game["game"] for game in GAMES] == [
            game.slug for game in GAMES
        ]


def test_chromium_is_given_the_manifest_only_once_the_engine_is_up(page, new_host):
    host = new_host()
    gate = host.faults["pyodide.asm.wasm"] = threading.Event()
    page.load().wait("!waiting.hidden")
    assert ("manifest" in page.every("rel"), "manifest.webmanifest" in host.requests) == (
        False,
        False,
    )
    gate.set()
    assert "Shape & Shadow" in page.wait_root("offline", "ready").cdp("Page.getAppManifest")["data"]


def test_a_slow_first_visit_shows_progress_a_board_and_the_boss_key(page, new_host):
    gate = new_host().faults[WASM] = threading.Event()
    page.load(MATCHING).wait("document.querySelector('progress').value > 40")
    assert "Loading" in page.find("#waiting").text
    assert page.find(".stage").value_of_css_property("opacity") == "0.5"
    page.find("[data-source=arch]").click()
    page.find("[data-target=arch]").click()
    page.find("body").send_keys("283738b")
    assert page.find("#boss").is_displayed()
    page.find("#boss").click()
    assert (page.every("data-engine"), page.every("aria-busy")) == (["loading"], ["true"])
    gate.set()
    assert page.wait_root("engine", "ready").settle().game["score"] == "400"
    assert (page.game["mistakes"], "loading stop here" in page.text(".message")) == ("0", True)
    assert not page.find("#waiting").is_displayed()


def test_a_stalled_download_says_so_and_offers_retry(page, new_host):
    host = new_host()
    gate = host.faults[WASM] = threading.Event()
    page.before_scripts(hurry(10_000, 500))
    page.load().wait("waiting.textContent.includes('stalled')")
    assert (page.every("data-engine"), page.axe_findings()) == (["loading"], [])
    host.faults.clear()
    page.find("#waiting button").click()
    page.wait_root("engine", "ready")
    gate.set()


def test_opened_as_a_file_the_page_says_what_to_do(page):
    page.driver.get((DIST / "index.html").as_uri())
    assert "build.py serve" in page.wait_root("engine", "failed").find("[role=alert]").text
    page.driver.get_log("browser")  # A file may not load typefaces.


def test_a_host_with_no_folder_index_still_works_offline(page, new_host):
    host = new_host(has_index=False)
    page.open("index.html").wait_root("offline", "ready")
    host.stop()
    assert page.open(MATCHING).game["score"] == "0"


def test_a_download_that_fails_while_caching_is_named_and_can_be_tried_again(page, new_host):
    host = new_host()
    host.faults["licences.txt"] = "missing"
    page.open().wait_root("offline", "interrupted")
    assert "a download failed" in page.find(".offline-state").text
    host.faults.clear()
    page.command("go-offline").wait_root("offline", "ready")


def test_play_goes_on_when_no_snapshot_can_be_made(page, new_host):
    new_host()
    page.before_scripts(
        """Worker = class extends Worker {
          constructor(url, options) {
            super(url, options);
            if (options.name !== 'snapshot') return;
            queueMicrotask(() => this.dispatchEvent(new ErrorEvent('error')));
          }
        };"""
    )
    page.open(MATCHING).keys("19").wait_root("offline", "ready").open(MATCHING)
    assert (page.every("data-start"), page.keys(MATCHING_WIN).outcome) == (
        ["wheel"],
        ("won", "1000"),
    )


def test_a_device_that_takes_two_minutes_over_its_snapshot_still_gets_one(page, new_host):
    new_host()
    page.before_scripts(
        """const later = setTimeout;
        Worker = class extends Worker {
          constructor(url, options) {
            super(url, options);
            if (options.name !== 'snapshot') return;
            window.setTimeout = (act, ms) => later(act, ms > 120000 ? ms : 0);
            queueMicrotask(() => (window.setTimeout = later));
          }
        };"""
    )
    assert page.open().wait_root("offline", "ready").open().every("data-start") == ["snapshot"]


def test_micropip_is_fetched_only_after_the_first_frame(page, new_host):
    host = new_host()
    gate = host.faults[next(DIST.rglob("micropip-*.whl")).name] = threading.Event()
    assert page.open(MATCHING).keys("19").game["score"] == "200"
    gate.set()


def test_a_return_visit_shows_the_board_and_keeps_early_keys_in_order(page):
    page.open(CLASSIC).keys("d ").wait(
        "localStorage['shapeshadow.still.shadow-match'].includes('1/10')"
    )
    page.before_scripts(HOLD_ENGINE)
    assert page.load("#/shadow-match").heights == "010000000"
    page.find("body").send_keys(" sf")
    page.js("release()")
    assert page.wait_root("engine", "ready").settle().heights == "020030000"


@pytest.mark.parametrize(
    ("name", "fault", "words"),
    [
        (WASM, "missing", "404"),
        (WASM, "cut", "cut short"),
        ("python_stdlib.zip", "missing", "404"),
        ("pyodide.asm.js", "missing", "pyodide.asm.js did not download"),
        ("worker.js", "missing", "did not download"),
    ],
)
def test_a_broken_download_is_named_and_retry_mends_it(page, new_host, name, fault, words):
    host = new_host()
    host.faults[name] = fault
    assert words in page.load().wait_root("engine", "failed").find("[role=alert]").text
    assert page.axe_findings() == []
    host.faults.clear()
    page.find("#failure button").click()
    page.wait_root("engine", "ready")


def test_without_webassembly(page):
    page.before_scripts("delete window.WebAssembly")
    assert "WebAssembly" in page.load().wait_root("engine", "failed").find("[role=alert]").text
    assert not page.find("#failure button").is_displayed()


def test_without_broadcast_channels(page):
    page.before_scripts("delete window.BroadcastChannel")
    assert page.open(MATCHING).keys(MATCHING_WIN).outcome == ("won", "1000")


def test_without_javascript(page):
    page.cdp("Emulation.setScriptExecutionDisabled", value=True)
    try:
        assert "need JavaScript" in page.load().find("body").text
    finally:
        page.cdp("Emulation.setScriptExecutionDisabled", value=False)
    assert "need JavaScript" not in page.open().find("body").text


def test_a_bad_link_gives_a_message_and_a_way_on(page):
    assert (
        "Several solids"
        in page.open("#/shadow-match/f322-s232-t001101111").find("[role=alert]").text
    )
    page.find("main a").click()
    page.wait("window.game")
    assert win_by_ear(page).outcome == ("won", "1000")


EVICT = """
return caches.keys().then(([name]) => caches.open(name)).then(async (cache) => {
  await cache.delete((await cache.keys()).find(({url}) => url.endsWith(arguments[0])));
})"""
COUNT_FILES = """
navigator.storage.getDirectory().then((folder) => Array.fromAsync(folder.keys()))
  .then((names) => arguments[0](names.length));"""
SPOIL_SNAPSHOT = """
const [how, done] = arguments;
(async () => {
  const folder = await navigator.storage.getDirectory();
  const [old] = await Array.fromAsync(folder.values());
  let words = new Int32Array(await (await old.getFile()).arrayBuffer());
  if (how === 'damaged') words[words.length >> 1] ^= 1;
  if (how === 'cut') words = words.subarray(0, words.length >> 1);
  if (how === 'empty') words = words.subarray(0, 0);
  if (how === 'refused') {
    words[4 + words[3] + 5] ^= 1;  // Pyodide's build ID, under a checksum that matches.
    words[0] = words.subarray(1).reduce((sum, it) => Math.imul(sum ^ it, 0x1000193), 0x811c9dc5);
  }
  await folder.removeEntry(old.name);
  const file = await folder.getFileHandle(old.name + (how === 'stale' ? '0' : ''), {create: true});
  await new Blob([words]).stream().pipeTo(await file.createWritable());
})().then(done);
"""


@pytest.mark.parametrize("how", ["damaged", "cut", "empty", "refused", "stale"])
def test_a_bad_snapshot_falls_back_quietly_and_is_replaced(page, how):
    page.open().wait_root("offline", "ready").driver.execute_async_script(SPOIL_SNAPSHOT, how)
    assert page.open(MATCHING).keys("19").game["score"] == "200"
    assert page.every("data-start") == ["wheel"]
    assert "alert" not in page.every("role")
    assert page.wait_root("offline", "ready").open().every("data-start") == ["snapshot"]
    assert page.driver.execute_async_script(COUNT_FILES) == 1


def test_a_return_visit_starts_its_worker_early_and_misses_nothing_that_it_says(page, new_host):
    host = new_host(cache_control="no-store")
    page.open(MATCHING).keys("19").wait_root("offline", "ready").js(EVICT, "app.js")
    host.faults["app.js"] = gate = threading.Event()
    page.before_scripts(
        KEEP_WORKERS
        + """Worker = class extends Worker { constructor(...a) {
          super(...a);
          this.addEventListener('message', () => fetch('worker-has-spoken'), {once: true});
        } };"""
    )
    host.faults["worker-has-spoken"] = gate.set
    assert page.open(MATCHING).game["score"] == "200"
    assert (page.js("return workers.length"), page.every("data-start")) == (1, ["snapshot"])


def test_a_return_whose_runtime_was_evicted_downloads_it_once_and_shows_progress(page, new_host):
    host = new_host(cache_control="no-store")
    page.open().wait_root("offline", "ready").js(EVICT, WASM)
    host.downloads.clear()
    gate = host.faults[WASM] = threading.Event()
    page.load().wait("document.querySelector('progress').value > 40")
    gate.set()
    page.wait_root("offline", "ready")
    assert (page.every("data-start"), host.downloads.count(WASM)) == (["snapshot"], 1)


def test_two_starts_from_one_snapshot_deal_different_boards(page):
    boards = set()
    for _ in range(2):
        boards.add(page.open("#/tilt-maze").game["board"])
        assert page.every("data-start") == ["snapshot"]
        page.forget()
    assert len(boards) == 2


@pytest.mark.parametrize(
    "last_words",
    ["workers[0].dispatchEvent(new ErrorEvent('error'))", ""],
    ids=["loudly", "silently"],
)
def test_a_crashed_worker_restarts_from_the_save(page, last_words):
    page.before_scripts(KEEP_WORKERS)
    page.open(CLASSIC).keys("d ").js(
        f"workers[0].terminate(); {last_words}; const real = setTimeout;"
        "window.setTimeout = (f, ms, ...a) => real(f, workers.length > 1 ? ms : 0, ...a)"
    )
    assert page.keys(" ").heights == "020000000"
    assert page.js("return workers.length") == 2


def test_a_slow_answer_shows_a_word_and_input_that_keeps_crashing_is_reported(page):
    page.before_scripts(
        KEEP_WORKERS
        + """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (order) {
          if (order.includes?.('"name":"f"')) window.swallowed = workers.length;
          else post.call(this, order);
        };"""
    )
    page.open(CLASSIC).keys(" ").find("body").send_keys("f")
    for workers in (1, 2):
        page.wait(
            f"swallowed === {workers} && !waiting.hidden && waiting.innerText.includes('Working')"
        )
        page.js("workers.at(-1).dispatchEvent(new ErrorEvent('error'))")
    assert "could not carry out your last action" in page.wait("app.querySelector('.notice')").text
    assert page.keys(" ").heights[0] == "2"
