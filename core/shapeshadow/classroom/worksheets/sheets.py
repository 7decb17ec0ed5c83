"""Lays out a worksheet's pages. Each is one black-and-white SVG, in tenths of a millimetre."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.kit.codes import for_print
from shapeshadow.kit.grid import Size
from shapeshadow.text import Label, Message, Sentences, Text, Verbatim
from shapeshadow.text.language import language_in_use
from shapeshadow.text.regions import PaperSize
from shapeshadow.ui.ink import (
    FONTS,
    Diagram,
    paragraph,
    placed,
    scaled,
    stroke,
    text_width,
    write,
)
from shapeshadow.ui.markup import Child, Markup, el, fragment, svg

from ..mix import Mix
from .printing import PrintedQuestion

Part: TypeAlias = Literal["questions", "answers"]
PARTS: tuple[Part, ...] = ("questions", "answers")


class _Box(NamedTuple):
    width: float
    height: float


class _Place(NamedTuple):
    """Where a question stands on its page. Its top and its height are in usual rows."""

    number: int
    column: int
    top: float
    rows: float


PAPERS: dict[PaperSize, _Box] = {"a4": _Box(1860, 2720), "letter": _Box(1910, 2540)}
"""This is the room inside the margins that `PRINT_STYLE` asks for."""

# A browser may ignore `@page`, so a sheet takes its size from the page that it is given. That
# height comes down through each ancestor, because WebKit measures `vh` by the window.
PRINT_STYLE = (
    "@page a4{size:A4;margin:12mm}@page letter{size:letter;margin:12mm}"
    ".sheet{display:block;background:#fff;break-inside:avoid}.sheet+.sheet{break-before:page}"
    ".sheet.a4{page:a4}.sheet.letter{page:letter}"
    "@media print{.sheets{height:100%}.sheet{width:100%;max-height:99.5%}}"
)
_WHOLE_PAGE_STYLE = (
    "@media screen{.sheet{max-width:46rem}}@media print{html,body{height:100%;margin:0}}"
)

_LAYOUTS = {False: (Size(3, 2), Size(4, 3)), True: (Size(2, 1), Size(3, 2))}
"""These are the pages of questions and of answers, for usual questions and for large ones."""
_EXAMPLES = Message("Worked examples")
_NAME_LINE = 480
_SMALLEST_TITLE, _LINE = 36, 70
_QR_SIDE = 170
_NUMBER_WIDTH = 90
_GAP = 30
_LARGEST_SCALE = 1.3
_SMALL_PRINT = 22
_LETTER_WIDTH = 0.62
"""A monospace letter is this wide, as a share of its size."""


def whole_page(
    mix: Mix,
    title: str,
    questions: Sequence[PrintedQuestion],
    versions: int,
    paper: PaperSize,
    examples: Sequence[Diagram] = (),
) -> str:
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("title", title or Message("{game} worksheet", game=mix.game.title)),
        el("style", Markup(_WHOLE_PAGE_STYLE + PRINT_STYLE)),
    )
    heading = Verbatim(title) if title else mix.title
    body = el("body", el("main.sheets", sheets(heading, questions, versions, paper, examples)))
    return f"<!doctype html>\n{el('html', head, body, lang=language_in_use().code)}\n"


def sheets(
    title: Text,
    questions: Sequence[PrintedQuestion],
    versions: int,
    paper: PaperSize,
    examples: Sequence[Diagram] = (),
    only: Part | None = None,
) -> Markup:
    """Lays out every version's examples and questions, and then every version's answers."""
    length = len(questions) // versions
    letters = "ABCD"[:versions] if versions > 1 else [""]
    return fragment(
        _pages(
            _head(title, letter, questions[0], paper, is_key),
            questions[number * length : (number + 1) * length],
            paper,
            is_key,
            () if is_key else examples,
        )
        for is_key in ([only == "answers"] if only else [False, True])
        for number, letter in enumerate(letters)
    )


def _pages(
    head: Diagram,
    questions: Sequence[PrintedQuestion],
    paper: PaperSize,
    is_key: bool,
    examples: Sequence[Diagram],
) -> Iterator[Markup]:
    (width, height), layout = PAPERS[paper], _LAYOUTS[questions[0].is_large][is_key]
    usual = _Box(width / layout.columns, (height - head.height) / layout.rows)
    heights = [1 if is_key else printed.rows for printed in questions]
    draw = _answer if is_key else _question

    def sheet(items: Child, label: Text) -> Markup:
        page = el("g", head.content, items, font_family=FONTS, fill="#000")
        return svg(f"0 0 {width} {height}", page, cls=f"sheet {paper}", label=label)

    above: list[Markup] = []
    used = head.height
    for example in examples:
        if used + example.height > height:
            yield sheet(above, _EXAMPLES)
            above, used = [], head.height
        above.append(placed((width - example.width) / 2, used, example.content))
        used += example.height
    for places in _places_by_page(heights, layout, (used - head.height) / usual.height):
        items = [
            placed(
                column * usual.width,
                head.height + top * usual.height,
                write(f"{number}.", 0, 44, 44, font_weight="bold"),
                draw(questions[number - 1], _Box(usual.width, rows * usual.height)),
            )
            for number, column, top, rows in places
        ]
        yield sheet((above, items), _label(places, is_key))
        above = []


def _label(places: list[_Place], is_key: bool) -> Text:
    if not places:
        return _EXAMPLES
    span = {"first": places[0].number, "last": places[-1].number}
    if is_key:
        return Message("Answers, questions {first} to {last}", **span)
    return Message("Worksheet, questions {first} to {last}", **span)


def _places_by_page(heights: Sequence[float], layout: Size, top: float) -> Iterator[list[_Place]]:
    """Begins `top` rows down. A row is as tall as its tallest question, and may start a page."""
    places: list[_Place] = []
    for first in range(0, len(heights), layout.columns):
        row = [min(each, layout.rows) for each in heights[first : first + layout.columns]]
        if top + max(row) > layout.rows:
            yield places
            places, top = [], 0
        places += [_Place(first + column + 1, column, top, it) for column, it in enumerate(row)]
        top += max(row)
    yield places


def _head(
    title: Text, letter: str, first: PrintedQuestion, paper: PaperSize, is_key: bool
) -> Diagram:
    width = PAPERS[paper].width
    if is_key:
        title = Message("Answers. {title}", title=title)
    version = Message("Version {letter}.", letter=letter) if letter else None
    words = paragraph(Sentences(version, *(() if is_key else first.instructions)), width, 34)
    length = text_width(str(title), 1, is_bold=True)
    beside_name = (width - _NAME_LINE - 200) / length
    # A title that would come out small takes the whole line, and the name goes under it.
    drop = 0 if is_key or beside_name >= _SMALLEST_TITLE else _LINE
    size = min(58, width / length if is_key or drop else beside_name)
    name = fragment(
        write(
            Label("of a student", "Name"), width - _NAME_LINE - 14, 60 + drop, 34, text_anchor="end"
        ),
        stroke(f"M{width} {64 + drop}h-{_NAME_LINE}", width=2),
    )
    content = fragment(
        write(title, 0, 60, size, font_weight="bold"),
        None if is_key else name,
        placed(0, 84 + drop, words.content),
    )
    return Diagram(width, 84 + drop + words.height + _GAP, content)


def _question(printed: PrintedQuestion, box: _Box) -> Markup:
    """The code and its QR code stand under the number. A long code runs along the foot."""
    code = for_print(printed.code)
    left = _QR_SIDE + _GAP / 2 if code or printed.qr else _NUMBER_WIDTH
    qr = printed.qr and placed(-12, 60, printed.qr.content, scale=_QR_SIDE / printed.qr.width)
    is_short = len(code) * _LETTER_WIDTH * 34 < _QR_SIDE
    beside = write(code, 0, 90 + (_QR_SIDE if qr else 0), 34, cls="code", font_family="monospace")
    room = box.width - left
    foot = _foot(printed, "" if is_short else code, room, "code")
    picture = _fitted(printed.question, _Box(room, box.height - foot.height))
    return fragment(
        qr,
        beside if code and is_short else None,
        placed(left, 10, picture.content),
        placed(left, 16 + picture.height, foot.content),
    )


def _answer(printed: PrintedQuestion, box: _Box) -> Markup:
    foot = _foot(printed, for_print(printed.code), box.width, None)
    room = _Box(box.width - _NUMBER_WIDTH, box.height - foot.height - _GAP)
    picture = _fitted(printed.answer, room)
    return fragment(
        placed(_NUMBER_WIDTH, 10, picture.content), placed(0, 24 + picture.height, foot.content)
    )


def _foot(printed: PrintedQuestion, code: str, width: float, cls: str | None) -> Diagram:
    """A puzzle's ID takes the place of its code."""
    if printed.board_id:
        return _small_print(printed.board_id, width, "board-id")
    return _small_print(code, width, cls)


def _fitted(diagram: Diagram, room: _Box) -> Diagram:
    across, down = (room.width - _GAP) / diagram.width, (room.height - _GAP) / diagram.height
    marked = diagram._replace(content=el("g.diagram", diagram.content))
    return scaled(marked, min(across, down, _LARGEST_SCALE))


def _small_print(text: str, width: float, cls: str | None) -> Diagram:
    """Wraps only after a hyphen, so that the lines still read as one ID."""
    lines: list[str] = []
    for part in text.replace("-", "- ").split():
        if not lines or len(lines[-1] + part) * _LETTER_WIDTH * _SMALL_PRINT > width - _GAP:
            lines.append("")
        lines[-1] += part
    pitch = 1.15 * _SMALL_PRINT
    written = [write(line, 0, pitch * n, _SMALL_PRINT) for n, line in enumerate(lines, 1)]
    content = el("g", written, cls=cls, font_family="monospace") if lines else fragment()
    return Diagram(0, pitch * len(lines), content)
