"""Each language in a real page: from the first picture on, and on a small phone."""

import pytest
from selenium.webdriver.support.select import Select

from shapeshadow import deal
from shapeshadow.exercises import EXERCISES
from shapeshadow.puzzles import PUZZLES
from tools.locales import read_catalogues
from tools.project import ROOT

from ..engine.pinned import PINS
from ..engine.solving import KINDS, question_route
from ..sweeps import some_of, sweep
from .answering import by_keys
from .class_pages import CLASS_PAGES
from .page import CLASSIC, MATCHING, MATCHING_WIN

BOARDS = [
    f"#/{game.slug}/{deal(game.slug, mode=level.mode.slug, level=level.name.slug)[0]}"
    for game in PUZZLES[1:]
    for level in {level.mode: level for level in game.boards.levels if level.dealt}.values()
]
PAGES = ["", "records", "calendar", "settings", "course", "workbench", "workbench/solid-321.100"]
PAGES += ["workbench/solid-321.100-sculpture", "workbench/solid-pr2nb.kz5m2-21.10"]
PAGES += ["worksheets/exercises", "assign", "nowhere", *(route[2:] for route in CLASS_PAGES)]
FULL_SHELF = ROOT / "tests/fixtures/export-v4-shelf.json"

MISFITS = """
const [mustFit] = arguments, page = document.documentElement, faults = [];
if (page.scrollWidth > 360) faults.push('scrolls sideways');
if (mustFit && page.scrollHeight > 640) faults.push(`${page.scrollHeight} px high`);
const scope = document.querySelector('dialog[open]') ?? app;
const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), range = new Range();
for (let text; (text = texts.nextNode()); ) {
  const holder = text.parentElement;
  const isUnseen = getComputedStyle(holder).clipPath !== 'none' || holder.closest('.unseen');
  if (isUnseen || holder.closest('svg, code, select, .share-text, .until-focused')) continue;
  const room = holder.closest('.button, label, .answer-box, li, main')?.getBoundingClientRect();
  for (const word of text.data.matchAll(/[\\p{Script=Latin}\\p{Script=Hangul}]{2,}/gu)) {
    if (text.data[word.index - 1] === '\\u00ad') continue; // It follows a soft hyphen.
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const [first, second] = range.getClientRects();
    if (second && second.top > first.top) faults.push(`breaks ${word[0]}`);
    else if (first && room && (first.right > room.right + 1 || first.left < room.left - 1))
      faults.push(`spills ${word[0]}`);
  }
}
return faults;
"""


def in_browser_that_speaks(page, *languages):
    page.before_scripts(
        f"Object.defineProperty(navigator, 'languages', {{get: () => {list(languages)}}})"
    )
    return page


def screens(page, start):
    """Yields each screen's name, and whether it must fit without scrolling."""
    for board in some_of(BOARDS, start):
        page.go(board).keys("hh")
        yield board, True
    for kind in some_of(KINDS, start):
        page.go(question_route(kind, "hard"))
        yield kind, True
        by_keys(page, rightly=False)
        yield f"{kind}, explained", True
    for route, keys in ((MATCHING, MATCHING_WIN), (CLASSIC, "ss" + " " * 10), ("#/lesson/4", "")):
        page.go(route).keys(keys).answered()
        yield route, True
    for route in ("#/lesson", f"#/{EXERCISES.slug}", "#/shadow-match/challenge"):
        page.go(route)
        yield route, True
    for commands in (["help"], ["levels"], ["levels", "share"]):
        page.click(*(f"[data-command={it}]" for it in commands))
        yield commands[-1], False
        page.click("dialog [data-command=close]")
    for route in some_of([*(f"#/{name}" for name in PAGES), *PINS["assignments"]], start):
        page.go(route).wait("!document.querySelector('#app .waiting')")
        page.js("for (const fold of app.querySelectorAll('details')) fold.open = true")
        yield route, False
    page.go("#/settings").find("[type=file]").send_keys(str(FULL_SHELF))
    page.idle().go("#/shelf").wait("app.querySelectorAll('.painted').length > 500")
    yield "the shelf", False


@pytest.mark.parametrize(("start", "code"), list(enumerate(sweep(["de", "ko"], read_catalogues()))))
def test_every_screen_fits_a_small_phone_with_no_word_broken(page, start, code):
    in_browser_that_speaks(page, code).open("#/records")
    faults = [f"{name}: {it}" for name, fit in screens(page, start) for it in page.js(MISFITS, fit)]
    assert not faults, "\n".join(faults)
    assert page.axe_findings() == []


@pytest.mark.parametrize(
    ("wanted", "zone", "language", "paper"),
    [
        (["zh-TW", "zh", "en-US", "en"], "UTC", "en", "a4"),
        (["zh-HK"], "UTC", "zh-CN", "a4"),
        (["zh", "en"], "UTC", "zh-CN", "a4"),
        (["es", "es-MX"], "UTC", "es", "letter"),
        (["en-US@posix"], "UTC", "en", "letter"),
        (["de", "en-US", "en"], "UTC", "de", "a4"),
        (["en-US", "en"], "Asia/Kolkata", "en", "a4"),
        (["es-419", "es"], "America/Mexico_City", "es", "letter"),
    ],
)
def test_the_language_and_the_paper_follow_the_browser(page, wanted, zone, language, paper):
    page.cdp("Emulation.setTimezoneOverride", timezoneId=zone)
    try:
        in_browser_that_speaks(page, *wanted).open("#/worksheets")
    finally:
        page.cdp("Emulation.setTimezoneOverride", timezoneId="")
    assert page.every("lang")[0] == language
    assert page.find("[name=paper]:checked").get_attribute("value") == paper


def test_the_first_picture_is_in_the_browsers_language_with_no_flash_of_english(page, new_host):
    in_browser_that_speaks(page, "nl", "de-AT", "en").before_scripts(
        """window.Worker = class { postMessage() {} terminate() {} };
        window.seen = new Set();
        const look = () => {
          const words = document.querySelector('#app .lead p');
          const canBePainted = words?.checkVisibility({visibilityProperty: true});
          if (canBePainted && document.styleSheets.length) seen.add(words.textContent);
        };
        const changes = {subtree: true, childList: true, attributes: true};
        new MutationObserver(look).observe(document, changes);"""
    )
    new_host()
    page.load().wait("seen.size && !waiting.hidden")
    (blurb,) = page.js("return [...seen]")
    assert "Schatten" in blurb
    assert (page.js("return document.documentElement.lang"), page.text("#waiting p")[:5]) == (
        "de",
        "Start",
    )


def test_settings_changes_the_language_offline_for_the_boss_key_and_the_next_visit_too(page):
    english = page.open("#/settings").keys("b").text("#boss caption")
    Select(page.keys("b").find("[name=language]")).select_by_value("ko")
    page.wait("document.documentElement.lang === 'ko'")
    assert page.text("h1") == "설정"
    assert page.command("boss").text("#boss caption") != english
    page.before_scripts("delete window.WebAssembly")
    page.load("#/settings").wait_root("engine", "failed")
    assert "WebAssembly" in page.text("#failure p")
    assert page.text("#failure h1").endswith("요")
