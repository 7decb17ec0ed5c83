"""Every printed key answers the question that is printed under the same number."""

import re

import pytest

from shapeshadow import worksheet
from shapeshadow.games.sculptures import SCULPTURES

from . import student
from .carver import answers_to
from .carving import JOURNEY
from .ink import cell_at, cells_of, having, marks_of, outlines
from .seeing import numbers_in
from .student import with_class
from .tab import PUZZLE_LEVELS, soup

ARROWS = {"↑": -1j, "→": 1, "↓": 1j, "←": -1}


def printed(**options):
    """Each question with its key, and with the words at the head of its sheet."""
    questions, keys = {}, {}
    for markup in re.findall(r"<svg .*?</svg>", worksheet(**options), re.S):
        (sheet,) = student.parse(markup)
        found = keys if sheet.get("aria-label").startswith("Answers") else questions
        head = " ".join(map(student.words_of, with_class(sheet, "words")[:1]))
        for entry in sheet[0]:
            for diagram in with_class(entry, "diagram"):
                found[entry[0].text] = diagram, head
    assert list(questions) == list(keys) == [f"{n + 1}." for n in range(options["count"])]
    return [(question, keys[number][0], head) for number, (question, head) in questions.items()]


def texts(element):
    return [text.text for text in element.iter("text")]


def check_plan(question, key, _head):
    marks = marks_of(question)
    corner = marks[0].points[0]

    def place(mark):
        return cell_at(mark.centre - corner)

    heights = {cell_at(mark.centre): int(mark.text) for mark in marks_of(key) if mark.text}
    size = max(cells_of(marks_of(key)))[0] + 1
    lines = {("front", n): [heights.get((r, n), 0) for r in range(size)] for n in range(size)}
    lines |= {("side", n): [heights.get((n, c), 0) for c in range(size)] for n in range(size)}
    for (view, n), line in lines.items():
        along = int(view == "front")

        def beside(name, along=along, n=n):
            outside = (m for m in having(marks, name) if not 0 <= place(m)[1 - along] < size)
            return [mark for mark in outside if place(mark)[along] == n]

        assert len(having(beside(view), "solid")) == max(line)
        assert [mark.text for mark in beside("numerals")] == [str(max(line))]
        totals = [int(mark.text) for mark in beside("totals") if mark.text.isdecimal()]
        assert totals in ([], [sum(line)])
    assert cells_of(having(marks_of(with_class(question, "top")[0]), "solid"), 10) == set(heights)
    counts = [numbers_in(mark.text) for mark in having(marks, "totals") if "cube" in mark.text]
    assert counts in ([], [[sum(heights.values())]])


def check_fold(question, key, _head):
    marks = marks_of(question)
    locked = {mark.centre for mark in having(marks, "locked")}
    whole = set(locked)
    for start, end in (mark.points for mark in marks if len(mark.points) == 2):
        way = end - start
        images = (start + way * ((point - start) / way).conjugate() for point in whole)
        whole |= {complex(round(image.real), round(image.imag)) for image in images}
    assert [mark for mark in marks_of(key) if mark.tag == "path"] == marks
    assert {mark.centre for mark in marks_of(key) if mark.tag == "circle"} == whole - locked


def turns_of(points):
    """The four turns of a figure, each moved to the corner."""

    def cornered(turned):
        corner = complex(min(p.real for p in turned), min(p.imag for p in turned))
        return {point - corner for point in turned}

    return [cornered([point * turn for point in points]) for turn in (1, 1j, -1, -1j)]


def check_packing(question, key, head):
    def squares(element):
        return {mark.centre for mark in marks_of(element) if len(mark.points) == 4}

    given, placed = (
        {texts(piece)[0]: squares(piece) for piece in with_class(diagram, "piece")}
        for diagram in (question, key)
    )
    assert given.keys() == placed.keys()
    for number, piece in given.items():
        allowed = turns_of(piece)[: 4 if "may be turned" in head else 1]
        assert turns_of(placed[number])[0] in allowed
    outline = squares(with_class(question, "outline")[0])
    assert (set().union(*placed.values()), sum(map(len, placed.values()))) == (
        outline,
        len(outline),
    )


def check_route(question, key, _head):
    marks = marks_of(question)
    assert [mark for mark in marks_of(key) if not mark.text] == [m for m in marks if not m.text]
    walls = {mark.centre for mark in marks if len(mark.points) == 2}
    floor, left = ({mark.centre for mark in having(marks, name)} for name in ("floor", "goals"))
    (at,), route = (mark.centre for mark in having(marks, "start")), "".join(texts(key))
    for way in map(ARROWS.get, route):
        assert left
        assert at + 50 * way not in walls
        while at + 50 * way not in walls:
            at += 100 * way
            assert at in floor
            left.discard(at)
    assert (left, texts(question)) == (set(), [f"Par is {len(route)}."])


def check_pairs(question, key, _head):
    def rows(diagram):
        """Each picture's paths, by the middle of its place."""
        return [
            {numbers_in(it.get("transform"))[0] + 50: [path.get("d") for path in it] for it in row}
            for row in diagram[:2]
        ]

    def turns(paths):
        return turns_of([point for part in outlines(*paths) for point in part])

    pieces, shadows = rows(question)
    lines = [[end.real for end in line] for line in outlines(with_class(key, "pairs")[0].get("d"))]
    assert rows(key) == [pieces, shadows]
    assert [sorted(ends) for ends in zip(*lines, strict=True)] == [list(pieces), list(shadows)]
    for start, end in lines:
        assert pieces[start] == shadows[end] or turns(pieces[start])[0] in turns(shadows[end])


CHECKS = {
    "shadow-match": check_plan,
    "mirror-fold": check_fold,
    "block-fit": check_packing,
    "grid-paint": check_route,
    "tilt-maze": check_route,
    "shape-matching": check_pairs,
    "shadow-matching": check_pairs,
}


@pytest.mark.parametrize(
    ("slug", "mode", "level"),
    [(it.slug, level.mode.slug, level.name.slug) for it, level in PUZZLE_LEVELS if not it.journey],
)
def test_the_keys_of_every_level_of_every_dealt_game(slug, mode, level):
    for entry in printed(game=slug, mode=mode, level=level, count=3):
        CHECKS[slug](*entry)


@pytest.mark.parametrize("level", SCULPTURES.boards.levels[:6], ids=lambda it: it.name.slug)
def test_a_sculptures_sheet_has_its_counts_and_its_key_shades_the_answer_slice_by_slice(level):
    page = soup(worksheet(game="sculptures", level=level.name.slug, count=3))
    *sheets, key = page.select(".sheet")
    boards = [it.text for sheet in sheets for it in sheet.select(".board-id")]
    diagrams = [it for sheet in sheets for it in sheet.select(".diagram")]
    assert (len(sheets), len(set(boards) & set(JOURNEY))) == (2, 3)
    for board, diagram, answer in zip(boards, diagrams, key.select(".diagram"), strict=True):
        front, side, top = (part[1:].split(".") for part in board.split("-"))
        depths, (cubes,) = range(len(top))[::-1], answers_to(board)
        counts = ("".join([*(row[depth] for row in side), top[depth], *front]) for depth in depths)
        written = "".join(it.text for it in diagram.select("text:not(.label)"))
        assert written == "".join(counts).replace("x", "")
        assert [
            {(int(y) // 100, int(x) // 100) for x, y in re.findall(r"M(\d+) (\d+)", it["d"])}
            for it in answer.select(".shaded")
        ] == [{(len(front) - 1 - z, c) for r, c, z in cubes if r == depth} for depth in depths]
