"""The workbench's figure panel, used with real input, and the files that it saves."""

import pytest
from PIL import Image
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from ..engine import student
from ..engine.ink import having, marks_of

_PLACES = """
const parts = document.querySelector('#figure-fold').querySelectorAll(arguments[0]);
return [...parts].map((part) => part.getBoundingClientRect().toJSON());
"""


def save(page, file):
    page.click(f"[data-format={file.suffix[1:]}]")
    WebDriverWait(file, 20, 0.02).until(lambda path: path.exists() and path.stat().st_size)
    return file


def show(page, figure):
    Select(page.find("[name=figure]")).select_by_value(figure)
    return page.answered()


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_no_choice_moves_the_controls_of_the_panel(page, size):
    page.resize(*size).open("#/workbench/solid-444222.444222").unfold("figure")
    page.js("document.querySelector('[data-format=svg]').scrollIntoView(false)")
    lasting = page.js(_PLACES, "select, button")
    assert len(lasting) == 3
    for figure, choices in {"solid": 4, "plan": 0, "top": 0, "layers": 0, "views": 0}.items():
        assert show(page, figure).js(_PLACES, "select, button") == lasting, figure
        controls = page.js(_PLACES, "select, button, input")
        radios = page.driver.find_elements("css selector", "#figure-fold input")
        assert len(radios) == choices
        for radio in reversed(radios):
            radio.click()
            assert page.answered().js(_PLACES, "select, button, input") == controls, figure


def test_a_teacher_saves_an_outline_and_an_oblique_picture_from_behind(page, tmp_path):
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.resize(1280, 800).open("#/workbench/solid-444222.444222-oblique-outline").unfold("figure")
    # Or WebDriver would scroll each control in turn to one spot, and so make a double click.
    page.js("document.querySelector('[data-format=svg]').scrollIntoView(false)")
    show(page, "top")
    image = Image.open(save(page, tmp_path / "top.png")).convert("L")
    # The margin is 60 pixels, and a square is 200. Only the ends and the step have a line.
    assert [n for n in range(7) if image.getpixel((60 + 200 * n, 160)) == 0] == [0, 3, 6]

    show(page, "solid").click("input[value=back-left]").answered()
    assert page.axe_findings() == []
    (root,) = student.parse(save(page, tmp_path / "solid.svg").read_text(encoding="utf-8"))
    faces = (len(having(marks_of(root), f"{side}-face")) for side in ("back", "left", "front"))
    assert tuple(faces) == (18, 8, 0)
    chosen = Select(page.open("#/settings").find("[name=style]")).first_selected_option
    assert chosen.get_attribute("value") == "isometric-outline"  # The course keeps its style.
