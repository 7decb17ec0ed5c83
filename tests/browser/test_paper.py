"""Worksheets on paper: one sheet to a page, whole, and with figures that can be read."""

from functools import partial

from PIL import ImageOps

from shapeshadow import worksheet
from shapeshadow.classroom.sets.links import set_to_show, write_link

from ..engine.teaching import assignment
from ..sweeps import sweep
from .printer import PAPERS

CHINESE = ("请仔细观察下面的立体图形，然后选出从正面看到的形状。" * 8)[:200]  # noqa: RUF001
WORDINGS = (
    CHINESE,
    ("WHICH ONE OF THESE WOULD A WOMAN SEE FROM HOME? " * 5)[:200],
    ("https://school.test/geometry/views-of-a-solid/" * 5)[:200],
    ("どれがまえからみたかたちですか" * 14)[:200],
    "W" * 200,
    ("Выберите изображение, которое мы видим спереди. " * 5)[:200],
)
TITLES = {
    "de": "Klassenarbeit 7b: Würfelgebäude, Ansichten und Schrägbilder",
    "ko": ("쌓기나무의 위 앞 옆에서 본 모양 " * 4)[:59] + "끝",
}

# Firefox draws a Korean sheet's monospace codes, but its PDF does not say which letters they are.
WORDS = """
return [...document.querySelectorAll('.sheet')].map((sheet) => [...sheet.querySelectorAll('text')]
  .filter((text) => !text.closest('[font-family=monospace]')).map((text) => text.textContent));
"""
# Gives the corner, width and height of each match, in millimetres on its sheet.
BOXES = """
return [...document.querySelectorAll(arguments[0])].map((element) => {
  const {x, y, width, height} = element.getBBox();
  const toSheet = element.closest('.sheet').getScreenCTM().inverse();
  const matrix = toSheet.multiply(element.getScreenCTM());
  return [x * matrix.a + matrix.e, y * matrix.d + matrix.f, width * matrix.a, height * matrix.d]
    .map((tenths) => tenths / 10);
});
"""


def printed_set(wordings, *kinds, **fields):
    """Gives the route that prints a set, with one question for each wording."""
    chosen = set_to_show(assignment(len(wordings), *kinds, **fields).rpartition("/")[2])
    pairs = zip(chosen.questions, wordings, strict=True)
    reworded = tuple(question._replace(wording=wording) for question, wording in pairs)
    return f"#/print/{write_link(chosen._replace(questions=reworded))}"


def check_printout(printer, paper, margin, count):
    """Each page has the words of its own sheet, and its ink stops short of the printer's margin."""
    words = printer.page.js(WORDS)
    sheets = printer.print(paper, margin)
    assert len(sheets) == len(words) == count
    for sheet, texts in zip(sheets, words, strict=True):
        on_paper = "".join(sheet.text.split())
        plain = ("".join(text.split()) for text in texts if text.isascii())
        assert [text for text in plain if text not in on_paper] == []
        width, height = sheet.size
        left, top, right, bottom = ImageOps.invert(sheet.picture(1).convert("L")).getbbox()
        assert sheet.size == tuple(map(round, PAPERS[paper]))
        assert min(left, top, width - right, height - bottom) >= min(margin, 12) - 2
        assert right - left > 0.4 * width


def check_on_both_papers(printer, choose, count):
    for paper in PAPERS:
        choose(paper)
        check_printout(printer, paper, 6, count)
    printer.without_page_rules()
    for paper, margin in (("a4", 4), ("letter", 25)):  # The first gets sheets made for Letter.
        check_printout(printer, paper, margin, count)


def choose_paper(page, paper):
    if not page.find(f"[name=paper][value={paper}] + span").is_displayed():
        page.unfold("sheet")
    page.find(f"[name=paper][value={paper}]").send_keys(" ")
    page.idle().wait(f"document.querySelector('.sheet.{paper}')")


def check_in_the_app(printer, route, count):
    check_on_both_papers(printer, partial(choose_paper, printer.page.go(route).idle()), count)


def test_puzzles_print_one_sheet_to_a_page(printer):
    printer.page.open("#/records")
    check_in_the_app(printer, "#/worksheets/classic-any-6-a4-c1", 2)


def test_a_set_in_two_versions_prints_one_sheet_to_a_page(printer):
    for language in sweep(["ko"], TITLES):
        page = printer.page.open("#/settings")
        page.click(f"[name=language] [value={language}]")
        page.wait(f"document.documentElement.lang === '{language}'")
        # In each version, two long wordings send the third row to a second page. One key follows.
        route = printed_set([CHINESE, "", "", WORDINGS[1], "", ""], title=TITLES[language])
        check_in_the_app(printer, f"{route}/v2", 6)


def test_the_command_lines_worksheet_prints_one_sheet_to_a_page(printer, tmp_path):
    def choose(paper):
        options = {"game": "exercises", "mode": "mixed", "level": "hard", "count": 6, "seed": 1}
        html = worksheet(**options, title=TITLES["de"], language="de", paper=paper)
        (file := tmp_path / f"{paper}.html").write_text(html, encoding="utf-8")
        printer.page.driver.get(file.as_uri())

    check_on_both_papers(printer, choose, 2)


def test_the_longest_wordings_stay_in_their_column_and_leave_the_figures_their_size(page):
    def measured(wordings):
        choose_paper(page.go(printed_set(wordings, "pick-view")).idle(), "letter")
        return [max(width, height) for *_, width, height in page.js(BOXES, ".printed-option")]

    page.open("#/records")
    usual, reworded = measured([""] * len(WORDINGS)), measured(WORDINGS)
    assert len(reworded) >= 4 * len(WORDINGS)
    assert min(after / before for before, after in zip(usual, reworded, strict=True)) >= 0.75
    assert min(reworded[:4]) >= 17  # These are the options under the Chinese wording.
    columns = [
        (x // 95.5, (x + width) // 95.5) for x, _, width, _ in page.js(BOXES, ".diagram > .words")
    ]
    assert columns == [(0, 0), (1, 1)] * 3
