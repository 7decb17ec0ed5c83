"""Copying, saving and printing, also where a browser makes them hard."""

import pytest

from tools.browsers import SHORTCUT

from ..engine.tab import Tab
from ..engine.teaching import assignment, route_in, sit
from .page import CLASSIC, FEWEST

IN_WECHAT = "Object.defineProperty(navigator, 'userAgent', {value: 'Mozilla MicroMessenger/8'})"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"
HEARD = "document.querySelector('dialog[open] [role=status]').textContent"


def paste_into(page, selector):
    page.wait(f"document.querySelector('{selector}')")
    page.find(selector).send_keys(SHORTCUT, "v")


def test_copy_works_with_no_clipboard_api_and_is_heard_inside_the_dialog(page):
    page.before_scripts(NO_CLIPBOARD)
    page.open(CLASSIC).dialog("share").command("copy-link").wait(f"{HEARD} === 'Copied.'")
    paste_into(page.go("#/").command("show-opener"), "[name=code]")
    assert page.wait("document.querySelector('[name=code]').value") == page.url + CLASSIC


@pytest.mark.parametrize(
    ("route", "command"), [("#/worksheets", "print"), ("#/workbench", "save"), ("#/", "install")]
)
def test_a_chat_apps_browser_says_what_it_cannot_do(page, route, command):
    page.before_scripts(IN_WECHAT)
    page.resize(1200, 1600).open(route).wait(
        f"app.querySelector('[data-command={command}]:enabled')"
    )
    if command == "save":
        page.unfold("figure")
    page.command(command).wait("dialog.textContent.includes('inside another app')")
    assert (
        page.find("[data-command=copy-link]")
        .get_attribute("data-text")
        .startswith(page.url + route)
    )


def test_data_leaves_a_chat_apps_browser_as_text(page):
    page.before_scripts(IN_WECHAT)
    page.open(FEWEST).keys("2").go("#/settings").command("export").wait("dialog.open")
    page.command("copy-file").wait(f"{HEARD} === 'Copied.'")
    assert "Exported" not in page.text()
    page.forget()
    page.drop_scripts()
    paste_into(page.open("#/settings").command("paste"), "[name=pasted]")
    page.wait("outcome.textContent.includes('1 unfinished board was added')")
    assert page.go(FEWEST).heights[0] == "2"


def test_text_that_a_keyboard_inserts_with_no_paste_is_imported_by_the_button(page):
    export = Tab(FEWEST).keys("2").export()
    page.open("#/settings").command("paste").wait("dialog.open")
    page.cdp("Input.insertText", text=export)
    page.command("import-text").wait("outcome.textContent.includes('1 unfinished board')")
    assert page.go(FEWEST).heights[0] == "2"


def test_a_table_leaves_a_chat_apps_browser_as_text(page):
    page.before_scripts(IN_WECHAT)
    page.open(route_in(sit(Tab(assignment(2)), "Ana", "+-"))).idle()
    assert not page.find("[data-command=save]").is_displayed()
    assert "inside another app" in page.find("main").text
    page.command("copy-table").wait("dialog.open")
    page.command("copy").wait(f"{HEARD} === 'Copied.'")
    page.go("#/").command("show-opener").js(
        "document.onpaste = (event) => (window.got = event.clipboardData.getData('text'))"
    )
    paste_into(page, "[name=code]")
    assert page.wait("window.got").splitlines()[1] == "Ana\t1\t1\t1\t0"


@pytest.mark.parametrize("route", ["#/worksheets", CLASSIC])
def test_a_page_prints_the_same_in_either_theme(page, route):
    def printed(theme):
        page.go("#/settings").click(f"[value={theme}]").wait_root("theme", theme).go(route)
        page.cdp("Emulation.setEmulatedMedia", media="print")
        colours = page.js(
            """return [document.documentElement, document.body, app.querySelector('main')]
              .map((it) => getComputedStyle(it))
              .map((it) => [it.color, it.backgroundColor, it.colorScheme])"""
        )
        page.cdp("Emulation.setEmulatedMedia", media="")
        return colours

    page.open()
    assert printed("dark") == printed("light")


def test_a_long_title_keeps_clear_of_the_name_line(page):
    page.open("#/records")
    for title in ("W" * 28, "W" * 60, "A LONG TITLE " * 4 + "ENDS", "题" * 60, "👩\u200d🏫" * 20):
        page.go("#/worksheets").wait("!location.hash.includes('title-')")
        page.js(
            """const field = document.querySelector('[name=title]');
            field.value = arguments[0];
            field.dispatchEvent(new Event('input', {bubbles: true}))""",
            title,
        )
        page.wait("location.hash.includes('title-') && app.querySelector('.sheet')")
        sheet, words, name = page.js(
            "return [...app.querySelectorAll('.sheet, .sheet text')].slice(0, 3)"
            ".map((it) => it.getBoundingClientRect())"
        )
        assert words["right"] < name["left"] or words["bottom"] < name["top"], title
        assert words["right"] < sheet["right"], title
