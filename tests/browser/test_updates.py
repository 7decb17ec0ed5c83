"""Real builds of this tree, and of this tree with one sentence changed and a language added."""

import shutil
import sys
import threading

import pytest
from babel.messages.pofile import write_po

from tools.project import DIST, StepError, run

from ..engine import pseudo
from ..tree import contents, copy_caches, copy_tree
from .page import CLASSIC, MATCHING
from .test_outdated import AGEING

OLD_WORDS, NEW_WORDS = "Drop shapes into", "Slide shapes into"


def build(tree):
    script = "import sys; sys.path.append('core'); from tools.site import build_site; build_site()"
    run("Building", [sys.executable, "-c", script], cwd=tree)


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """A tree that is changed, and then built over this one's site and cache."""
    tree = copy_tree(tmp_path_factory.mktemp("tree"))
    copy_caches(tree)
    shutil.copytree(DIST, tree / "dist")
    source = tree / "core/shapeshadow/games/matching/__init__.py"
    source.write_text(
        source.read_text(encoding="utf-8").replace(OLD_WORDS, NEW_WORDS), encoding="utf-8"
    )
    with (tree / "locales" / f"{pseudo.CODE}.po").open("wb") as file:
        write_po(file, pseudo.catalogue())
    build(tree)
    return tree


def test_a_failed_build_says_why_and_leaves_the_last_good_one(next_version):
    before = contents(next_version / "dist")
    (next_version / "web/src/main.js").write_text("import {", encoding="utf-8")
    with pytest.raises(StepError, match=r"Bundling main\.js failed"):
        build(next_version)
    assert contents(next_version / "dist") == before


def check_for_update(page):
    """Returns the state in which the new service worker ends up."""
    return page.driver.execute_async_script(
        """navigator.serviceWorker.ready.then(async (registration) => {
          await registration.update();
          const worker = registration.installing ?? registration.waiting;
          const settle = () => worker.state === 'installing' || arguments[0](worker.state);
          worker.onstatechange = settle;
          settle();
        })"""
    )


def test_an_update_is_offered_whole_and_takes_nothing_away(page, new_host, next_version):
    host = new_host("/ours/", "/copy/", cache_control="max-age=600")
    page.url = host.origin + "/copy/"
    page.open().wait_root("offline", "ready").js(
        "return caches.open('another app').then(c => c.put('/x', new Response('x')))"
    )
    page.url = host.url
    page.open(MATCHING).keys("19").wait_root("offline", "ready")
    first_tab = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(CLASSIC).keys(" ")

    host.folder = next_version / "dist"
    wheel = next(host.folder.rglob("shapeshadow-*.whl")).name
    host.faults[wheel] = "cut"
    host.downloads.clear()
    assert check_for_update(page) == "redundant"
    assert OLD_WORDS in page.open().text()

    # The cut copy is now in the HTTP cache, where it must not block the next try.
    host.faults.clear()
    page.go(CLASSIC).js("window.neverReloaded = true")
    assert check_for_update(page) == "installed"
    changed = {name for name in host.downloads if not name.startswith("first-")}
    scripts = {"service-worker.js", "outdated.js", "app.js", "worker.js"}
    assert changed == {"index.html", wheel, *scripts}
    assert page.wait_root("update", "waiting").js("return window.neverReloaded")
    assert page.axe_findings() == []
    host.stop()
    page.find("[data-command=update]").click()
    page.wait("!window.neverReloaded")
    assert page.wait_root("engine", "ready").game["moves"] == "1"
    assert NEW_WORDS in page.go("#/").text()

    page.driver.switch_to.window(first_tab)
    assert page.keys("28").game["score"] == "400"
    assert OLD_WORDS in page.go("#/").text()
    assert page.js("return caches.match('/x').then(Boolean)")
    page.url = host.origin + "/copy/"
    assert OLD_WORDS in page.open().text()


def test_a_slow_update_does_not_hold_up_this_version(page, new_host, next_version):
    host = new_host()
    page.open().wait_root("offline", "ready")
    host.folder = next_version / "dist"
    gate = host.faults[next(host.folder.rglob("shapeshadow-*.whl")).name] = threading.Event()
    try:
        page.js("return navigator.serviceWorker.ready.then(it => it.update()).then(() => true)")
        assert page.open().wait_root("offline", "ready").every("data-update") == []
    finally:
        gate.set()
    assert "A new version" in page.wait_root("update", "waiting").said


def test_an_update_is_offered_however_often_its_download_broke(page, new_host, next_version):
    host = new_host()
    page.open().wait_root("offline", "ready").open().wait_root("offline", "ready")
    host.folder = next_version / "dist"
    host.faults[next(host.folder.rglob("shapeshadow-*.whl")).name] = "missing"
    assert [check_for_update(page) for _ in range(2)] == ["redundant"] * 2
    host.faults.clear()
    assert check_for_update(page) == "installed"
    assert "A new version" in page.wait_root("update", "waiting").said


def test_a_cache_that_another_app_cleared_is_refilled(page, new_host):
    host = new_host()
    page.open().wait_root("offline", "ready").js(
        "return caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))"
    )
    page.open().wait_root("offline", "ready")
    host.stop()
    assert page.open(MATCHING).game["score"] == "0"


def test_webassembly_that_an_update_cached_under_the_hosts_type_still_starts(page, new_host):
    host = new_host()
    page.open().wait_root("offline", "ready").js(
        """return caches.keys().then(([name]) => caches.open(name)).then(async (cache) => {
          const key = (await cache.keys()).find(({url}) => url.endsWith('.wasm'));
          await cache.put(key, new Response(await (await cache.match(key)).arrayBuffer()));
        })"""
    )
    host.stop()
    assert page.open(MATCHING).every("data-start") == ["snapshot"]


@pytest.mark.parametrize("evicted", ["shapeshadow-", "app.js"])
def test_retry_gets_past_an_old_version_that_is_partly_evicted(
    page, new_host, next_version, evicted
):
    host = new_host(cache_control="no-store")
    page.open(MATCHING).keys("19").wait_root("offline", "ready")
    host.folder = next_version / "dist"
    assert check_for_update(page) == "installed"
    page.driver.switch_to.new_window("tab")  # The first stays open, so the update keeps waiting.
    page.open().js(
        """return caches.keys().then(([name]) => caches.open(name)).then(async (cache) => {
          for (const key of await cache.keys()) {
            if (key.url.endsWith(arguments[0])) await cache.delete(key);
          }
          await (await navigator.storage.getDirectory()).remove({recursive: true});
        })""",
        next(DIST.rglob(f"{evicted}*")).relative_to(DIST).as_posix(),
    )
    page.load()
    if evicted == "app.js":
        page.find(".no-script a").click()
    else:
        page.wait_root("engine", "failed").find("#failure button").click()
    assert NEW_WORDS in page.wait_root("engine", "ready").text()
    assert page.go(MATCHING).game["score"] == "200"


def test_the_page_itself_speaks_an_added_language_from_its_first_picture(
    page, new_host, next_version
):
    def strays():
        # The spreadsheet's months come from the browser.
        markup = page.js(
            """const body = document.body.cloneNode(true);
            for (const it of body.querySelectorAll('template, .no-script, #boss th')) it.remove();
            return document.title + body.innerHTML"""
        )
        return pseudo.strays_in(markup.replace(f"{NEW_WORDS} place.", ""))

    host = new_host(folder=next_version / "dist")
    page.before_scripts(
        f"Object.defineProperty(navigator, 'languages', {{value: ['{pseudo.CODE}']}})"
    )
    host.faults["pyodide.asm.wasm"] = "cut"
    assert (page.load().wait_root("engine", "failed").every("lang")[0], strays()) == (
        pseudo.CODE,
        set(),
    )
    gate = host.faults["pyodide.asm.wasm"] = threading.Event()
    page.load(MATCHING).wait("!waiting.hidden")
    assert strays() == set()
    gate.set()
    page.wait_root("offline", "ready").keys("19b")
    assert strays() == set()
    assert (page.open(CLASSIC).keys("h").every("data-start"), strays()) == (["snapshot"], set())


def test_an_outdated_browser_is_told_so_in_its_own_language(page, new_host, next_version):
    new_host(folder=next_version / "dist")
    page.before_scripts(
        f"Object.defineProperty(navigator, 'languages', {{value: ['xx', '{pseudo.CODE}', 'de']}});"
        + AGEING["firefox"]
    )
    shown = page.load().find("body").text
    assert shown.startswith(pseudo.disguise("Please update your browser"))
    assert (pseudo.strays(shown), "16.4" in shown) == (set(), True)
