"""From setting the work to the table of results, with real input and no server."""

import csv
from io import BytesIO

import zxingcpp
from PIL import Image
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import SHORTCUT

from ..engine.solving import KINDS
from ..engine.teaching import assignment
from .answering import by_keys, by_touch

TABLE = """
const rows = [...document.querySelectorAll('tbody tr')];
return rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' '));
"""


def press(page, selector):
    """By key: a click, and then a test's instant tap on the same spot, would be a double click."""
    page.find(selector).send_keys(Keys.ENTER)
    return page.idle()


def command(page, name):
    return press(page, f"[data-command={name}]")


def scanned(page):
    page.js("document.querySelector('.qr-code').scrollIntoView()")
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(page.find(".qr-code").screenshot_as_png)))
    return code.text


def sit(page, name, marks):
    page.find("[name=name]").send_keys(name, Keys.ENTER)
    for mark in marks:
        if mark == "+":
            by_touch(page.idle())
        elif mark == "-":
            by_keys(page.idle(), rightly=False)
        command(page.idle(), "next")
    if "." in marks:
        command(command(page, "hand-in"), "hand-in-confirmed")
    (link,) = page.every("data-hand-in")
    assert scanned(page) == link
    return link


def as_another_device(page, link):
    page.forget()
    return page.open(link.removeprefix(page.url)).idle()


def test_four_students_on_two_devices_hand_in_and_the_table_is_right(page, tmp_path):
    page.open("#/teach").click('a[href="#/assign"]').wait("window.adding")
    page.find("[name=title]").send_keys("Week 3")
    page.unfold("kinds")
    for kind in ("count", "pick-view", "draw-views"):
        page.find(f"[name=tick-{kind}]").send_keys(" ")
    page.find("[name=count]").send_keys(Keys.BACKSPACE, "3", Keys.ENTER)
    press(page.idle(), 'a[href^="#/hand-out/"]').wait("document.querySelector('.qr-code')")
    homework = scanned(page)

    links = [sit(as_another_device(page, homework), "Ana", "+-+")]
    assert page.axe_findings() == []
    links.append(sit(command(page, "someone-else"), "Bén", "--+"))
    page.open(homework.removeprefix(page.url)).idle()
    assert "correct" not in page.text("main")
    links.append(sit(command(page, "someone-else"), "=Cho", "+.-"))
    links.append(sit(as_another_device(page, homework), "王明", "+++"))

    as_another_device(page, links[0])
    assert page.js(TABLE) == ["Ana 2 ✓ ✗ ✓"]
    chat = "".join(
        f"> [9:0{n}] Done! {link[:60]}\n> {link[60:]}.\n" for n, link in enumerate(links)
    )
    page.js("document.oncopy = (e) => (e.clipboardData.setData('text', arguments[0]), false)", chat)
    page.find("[name=pasted]").send_keys("x", SHORTCUT, "a", "c", "v")
    page.wait("document.querySelectorAll('tbody tr').length === 4")
    assert page.js(TABLE) == ["=Cho 1 ✓ – ✗", "Ana 2 ✓ ✗ ✓", "Bén 1 ✗ ✗ ✓", "王明 3 ✓ ✓ ✓"]
    assert page.text("#news") == "3 hand-ins were added. 1 hand-in was here already."
    assert page.axe_findings() == []
    assert command(page, "answers").axe_findings() == []

    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    command(command(page, "close"), "save")
    file = tmp_path / "Week-3-results.csv"
    WebDriverWait(file, 20, 0.02).until(lambda path: path.exists() and path.stat().st_size)
    assert file.read_bytes().startswith(b"\xef\xbb\xbfName,")
    rows = list(csv.reader(file.read_text(encoding="utf-8").splitlines()))
    assert (rows[1], rows[4]) == (["'=Cho", *"11", "1", "", "0"], ["王明", *"13111"])
    command(page, "follow-up").wait("document.querySelector('[name=title]')")
    assert page.find("[name=title]").get_attribute("value") == "Follow-up: Week 3"


def test_every_kind_in_a_test_fits_a_small_phone_and_is_marked_only_at_the_end(page):
    command(
        page.open(assignment(len(KINDS), purpose="test", **{"shows-marks": "on"})).idle(), "next"
    )
    for number in range(len(KINDS)):
        assert page.js("return document.documentElement.scrollHeight") <= 640
        if number == 3:
            assert page.axe_findings() == []
        board = page.game["board"]
        if by_keys(page).answered().every("data-board") == [board]:  # An option only gets chosen.
            assert page.game["status"] == "playing"
            command(page, "next")
    assert page.axe_findings() == []
    command(command(page, "hand-in"), "hand-in-confirmed")
    assert page.text(".summary-score") == "14 of 14 correct."


def test_on_a_projector_the_qr_code_fills_the_height(page):
    page.resize(1920, 1080).open(assignment(12).replace("assignment", "hand-out"))
    box = page.find(".qr-code").rect
    assert 950 < box["height"] <= 1080 - box["y"]


def test_the_editors_cards_stay_whole_though_each_is_sent_only_once(page):
    cards = "return [...document.querySelectorAll('.question-cards > *')].map((it) => it.innerText)"
    route = assignment(4).replace("#/assignment/", "#/assign/")
    before = page.open(route).idle().js(cards)
    page.find("[name=title]").send_keys("Week 1")
    assert (len(before), page.idle().js(cards)) == (4, before)
    press(page, "[data-command=move-up][data-question='1']")
    after = command(page, "change-confirmed").js(cards)
    assert (after[2:], after[0][1:]) == (before[2:], before[1][1:])
    assert page.go(route).idle().js(cards)[2:] == after[2:]
