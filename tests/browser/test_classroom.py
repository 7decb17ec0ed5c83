"""The course, the workbench, assignments and paper, with real input and no server."""

import base64
from io import BytesIO

import pypdfium2
import pytest
import zxingcpp
from PIL import Image
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from ..engine import student
from .answering import by_touch


def go_on(page, selector="[data-command=next]"):
    """By key: a click, and then a test's instant tap on the same spot, would be a double click."""
    page.find(selector).send_keys(Keys.ENTER)
    return page.answered()


def decoded(image):
    return [code.text for code in zxingcpp.read_barcodes(image)]


def test_a_teacher_copies_an_exercise_and_a_student_does_it_from_the_qr_code(page):
    page.open("#/teach").click('a[href="#/workbench"]').wait("document.querySelector('.workbench')")
    page.click("[name=source][value=views]").answered()
    page.command("clear").answered()
    squares = [("front", "2,0"), ("front", "3,1"), ("side", "3,0"), ("side", "2,1")]
    page.tap(*(f'[data-view={view}][data-cell="{cell}"]' for view, cell in squares)).answered()
    assert page.js("return document.querySelector('.gist').getBoundingClientRect().bottom") <= 640
    page.find("[name=joined]").send_keys(" ")
    assert page.answered().text(".gist").startswith("4 solids fit. It takes 4 to 5 cubes.")
    assert page.axe_findings() == []

    go_on(page, 'a[href^="#/ask/"]').wait("document.querySelector('.asking-page')")
    assert page.axe_findings() == []
    go_on(page.command("add").answered(), 'a[href^="#/assign/"]').wait("window.adding")
    page.find("[name=count]").send_keys(Keys.BACKSPACE, "1", Keys.ENTER)
    assert page.idle().axe_findings() == []
    go_on(page, 'a[href^="#/hand-out/"]').wait("document.querySelector('.qr-code')")
    (link,) = decoded(Image.open(BytesIO(page.find(".qr-code").screenshot_as_png)))
    assert link == page.text(".handout .share-text")
    assert page.axe_findings() == []

    page.forget()
    page.open().command("show-opener").answered().find("[name=code]").send_keys(
        f"Do this: {link}", Keys.ENTER
    )
    page.wait("document.querySelector('form [data-command=next]:enabled')")
    assert page.axe_findings() == []
    go_on(go_on(page).keys(f"4{Keys.ENTER}6{Keys.ENTER}").answered())
    assert page.axe_findings() == []
    go_on(by_touch(page).answered())
    assert page.text(".summary-score") == "1 of 2 correct."
    assert page.axe_findings() == []


def test_the_course_and_the_lesson_have_no_axe_finding(page):
    assert page.open("#/course").axe_findings() == []
    page.click(".next-up a").wait("document.querySelector('.worked')")
    page.click(".worked a").wait("document.querySelector('#game')")
    assert page.game["game"] == "exercises"
    assert page.go("#/lesson").axe_findings() == []


def test_a_figure_is_saved_as_svg_and_as_png(page, tmp_path):
    page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    page.resize(1280, 800).open("#/workbench/solid-321.100").unfold("figure")
    svg, png = tmp_path / "views.svg", tmp_path / "views.png"
    for file in (svg, png):
        page.click(f"[data-format={file.suffix[1:]}]")
        WebDriverWait(file, 20, 0.02).until(lambda path: path.exists() and path.stat().st_size)
    (drawing,) = student.parse(svg.read_text(encoding="utf-8"))
    assert len(student.read_views(drawing)["front"]) == 6
    image = Image.open(png).convert("L")
    assert image.width == 2 * int(drawing.get("width"))
    assert image.histogram()[0xCC] > 14 * 180 * 180  # The grey of the three views' 14 squares.


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_printed_pdf_has_the_right_pages_and_its_qr_codes_open_the_questions(page, paper, points):
    page.open(f"#/worksheets/exercises-mixed-mixed-8-{paper}-c1/v2")
    page.wait("document.querySelector('.sheet')")
    printed = page.js("return [...document.querySelectorAll('.code')].map(it => it.textContent)")
    content = base64.b64decode(page.cdp("Page.printToPDF", preferCSSPageSize=True)["data"])
    with pypdfium2.PdfDocument(content) as pdf:
        assert [tuple(map(round, sheet.get_size())) for sheet in pdf] == [points] * 6
        links = [link for sheet in pdf for link in decoded(sheet.render(scale=3).to_pil())]
    codes = {code.replace("-", "").lower() for code in printed}
    assert (len(links), set(links)) == (16, {f"{page.url}#/exercises/{code}" for code in codes})
    assert page.go(links[0].removeprefix(page.url)).game["board"] in codes
