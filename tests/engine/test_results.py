"""The teacher's table: what goes in, its marks, and what comes out of it."""

import csv
import json
import random

import pytest

from shapeshadow.classroom.assignments.hand_in import read_hand_in
from shapeshadow.classroom.dealing import another_to_practise, subject_of
from shapeshadow.classroom.sets.question_set import QuestionSet
from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.layouts import FIRST_ANGLE
from shapeshadow.solids.styles import PLAIN
from shapeshadow.text.catalogues import LANGUAGES

from ..sweeps import sweep
from .monkey import poke
from .pinned import PINS, questions_of, slips_of
from .solving import BOARDS
from .tab import Tab, as_file, soup
from .teaching import (
    SITE,
    add_own,
    assignment,
    follow,
    hand_in_of,
    keys_in,
    link_of,
    new_set,
    paste,
    problems_in,
    route_in,
    sit,
    table_in,
)

CLASS = {"Ana": "+-+", "Émile O’Neil": "--.", "Zoë": "+-+", "王小明": "+++"}
TABLE = [(name, marks.count("+"), marks) for name, marks in CLASS.items()]


def hand_ins(route, students):
    return [sit(Tab(route, seed=100 * n), *each) for n, each in enumerate(students)]


def results_of(links):
    return paste(Tab("#/results"), "\n".join(links))


def under_another_name(link, name, student):
    return SITE + read_hand_in(link.split("from-")[1])._replace(name=name, student=student).route


@pytest.fixture(scope="module")
def links():
    return hand_ins(assignment(3, "count", "pick-view", "lines", title="Week 3"), CLASS.items())


@pytest.mark.parametrize("purpose", ["practice", "test"])
def test_the_table_has_each_mark_of_each_student_in_every_kind(purpose):
    rng, route = random.Random(purpose), assignment(28, "hard", purpose=purpose)
    students = [(f"S{n}", "".join(rng.choices("++-.", k=28))) for n in range(sweep(3, 8))]
    tab = Tab()
    for link in hand_ins(route, students):
        tab.go(route_in(link))
    assert table_in(tab) == [(name, marks.count("+"), marks) for name, marks in students]
    totals = [sum(marks[n] == "+" for _, marks in students) for n in range(28)]
    assert [int(cell.text) for cell in tab.select("tfoot td")[1:]] == totals


def test_a_released_assignment_is_handed_in_too():
    route, codes = next(iter(PINS["assignments"].items()))
    marks = ("+-" * 30)[: len(codes)]
    assert table_in(Tab(route_in(sit(Tab(route), "Ana", marks)))) == [
        ("Ana", marks.count("+"), marks)
    ]


def test_a_link_holds_no_marks_and_any_solid_that_fits_is_right():
    editor = follow(add_own(Tab(), "solid-22.22", task="build/"), "#/assign/")
    fewer, too_few = (1, 1, 1, 0, 1, 0, 1, 1), (1, 1, 1, 0, 1, 0, 1, 0)
    students = [("Ana", [fewer]), ("Ben", [too_few])]
    assert table_in(results_of(hand_ins(link_of(editor), students))) == [
        ("Ana", 1, "+"),
        ("Ben", 0, "-"),
    ]


def test_the_same_link_counts_once_but_two_students_alike_count_twice():
    tab = Tab(assignment(1))
    first, second = sit(tab, "Max", "+"), sit(tab.press("someone-else"), "Max", "+")
    results = results_of([first, second, first]).go(route_in(second))
    assert table_in(results) == [("Max", 1, "+"), ("Max (student 2)", 1, "+")]
    assert "1 hand-in was here already" in results.text
    corrected = hand_in_of(tab.press("rename").edit("name", "Max B"))
    assert [name for name, *_ in table_in(paste(results, corrected))] == ["Max", "Max B"]
    assert "The row of “Max” now has the name “Max B”." in results.text


def test_a_set_that_was_changed_points_to_the_results_of_its_earlier_version():
    link = sit(Tab(link_of(editor := new_set(1, title="7B"))), "Ana", "+")
    route = editor.frame["route"]
    results = follow(editor.go(route_in(link)).go(route).press("swap", question="0"), "#/results/")
    assert table_in(results.go(results.select(".link-cards a")[0]["href"])) == [("Ana", 1, "+")]


def test_a_second_try_has_its_own_row_and_the_totals_count_the_first():
    first = sit(tab := Tab(assignment(1)), "Ana", "-")
    second = sit(tab.press("again").press("again-confirmed"), "Ana", "+")
    results = results_of([second, first])
    assert table_in(results) == [("Ana", 0, "-"), ("Ana (try 2)", 1, "+")]
    assert results.select("tfoot td")[1].text == "0"


def test_a_damaged_link_is_named_and_the_others_are_marked(links):
    tab = results_of(["Hello", links[0], links[1][:-20], "", links[2], links[3][:45]])
    assert table_in(tab) == [TABLE[0], TABLE[2]]
    assert [problem.split(" could not")[0] for problem in problems_in(tab)] == [
        "Line 3: The link from “Émile O’Neil”",
        f"Line 6: The link that begins “{links[3][31:44]}”",
    ]
    assert "from “Émile O’Neil”" in problems_in(Tab(route_in(links[1][:-1])))[0]


def test_a_damaged_copy_is_named_even_beside_a_link_that_begins_alike(links):
    tab = results_of([links[0][:-9] + "0" * 9, links[1]])
    assert (table_in(tab), len(problems_in(tab))) == ([TABLE[1]], 1)


def test_no_slip_in_a_link_gives_a_row_with_other_marks(links):
    start, code = links[0].split("from-")
    slips = random.Random(1).sample(sorted(slips_of(code)), sweep(300, 3000))
    tab = results_of(f"{start}from-{slip}" for slip in slips)
    assert table_in(tab) in ([], TABLE[:1])
    assert bool(problems_in(tab)) != bool(table_in(tab))  # The student is named, or has a row.


def test_a_paste_with_no_link_or_too_much_text_says_so():
    tab = Tab("#/results")
    assert "no hand-in link" in problems_in(paste(tab, SITE + assignment(1)))[0]
    assert "over 5 MB" in problems_in(paste(tab, b"x" * 5_000_001))[0]


def test_links_for_two_assignments_go_to_two_tables(links):
    tab = results_of([sit(Tab(assignment(1, title="Week 4")), "Ana", "+"), *links])
    assert (table_in(tab), "1 is for another set" in tab.text) == (TABLE, True)
    listed = {card.get_text("|") for card in tab.go("#/results").select(".link-cards a")}
    assert listed == {"Week 3|4 hand-ins · 1 January 2030", "Week 4|1 hand-in · 1 January 2030"}


def test_a_full_table_refuses_in_words_and_a_large_one_shows_progress(links):
    tab = results_of(under_another_name(links[0], f"S{n}", n) for n in range(1002))
    assert len(table_in(tab)) == 1000
    assert problems_in(tab) == ["A table holds 1,000 rows. Hand-ins that found no room: 2."]
    assert sum("Marking" in reply for reply in tab.replies) > 10


def test_a_link_that_is_opened_in_another_tab_joins_the_table(links):
    tab = results_of(links[:3])
    Tab(route_in(links[3]), tab.storage)
    assert table_in(tab.send("sync")) == TABLE


def test_each_question_shows_its_commonest_wrong_answer():
    route = assignment(2, "count", "pick-view")
    right = BOARDS.parse(questions_of(route)[1]).question.answer[0]
    wrong, other = (right + 1) % 4, (right + 2) % 4
    given = [[(97,), (other,)], [(98,), (wrong,)], [(98,), (wrong,)], [(98,), "."], "++"]
    tab = results_of(hand_ins(route, ((f"S{n}", marks) for n, marks in enumerate(given))))
    number, option = tab.select(".answers .wrong")
    assert (number.figcaption.text, number.svg.select("text")[-1].text) == (
        "Commonest wrong answer: 3 gave it",
        "98",
    )
    assert (option.figcaption.text[-9:], option.svg.text) == ("2 gave it", str(wrong + 1))
    assert "1 of 5 correct. 1 gave no answer." in tab.select(".question-card")[1].text
    dialog = tab.press("answers", row=tab.having("data-row")[0]["data-row"]).dialog
    assert [it.select("text")[-1].text for it in dialog.select(".wrong")] == ["97", str(other + 1)]


@pytest.mark.parametrize(
    ("ticks", "marks", "named"),
    [
        ((), ["--------", "+-------", "++-+-+--"], "questions 3, 5, 7 and 8."),
        ((), ["-+++++++", "+-++++++", "+-++++++", "++++++++", "++-+++++"], "question 2."),
        (("count",), ["--------", "+++-++++", "++--++++"], "question 4."),
    ],
)
def test_a_follow_up_keeps_to_the_few_things_that_most_missed(ticks, marks, named):
    links = hand_ins(assignment(8, *ticks), ((f"S{n}", it) for n, it in enumerate(marks)))
    assert f"most missed: {named}" in paste(Tab("#/results"), " ".join(links)).text


def test_a_follow_up_has_new_questions_on_what_was_missed():
    editor = new_set(3, "count", "plan", "lines", title="Week 3")
    route = link_of(follow(add_own(editor, "solid-21", wording="Draw it."), "#/assign/"))
    marks = ["++--", "++--", "-+-+", "-++.", "++++"]
    links = hand_ins(route, ((f"S{n}", it) for n, it in enumerate(marks)))
    tab = paste(editor.go("#/results"), " ".join(links))
    assert "questions 3 and 4." in tab.text
    tab.go(tab.press("follow-up").frame["effects"][0]["route"])
    (*new, own), old = questions_of(link_of(tab)), questions_of(route)
    assert [BOARDS.level_of(BOARDS.parse(it)).key for it in new] == ["lines/easy"] * 3
    assert (len(set(new) - set(old)), own) == (3, old[3])
    assert ("Draw it." in tab.text, len(keys_in(tab))) == (True, 4)
    assert "Follow-up: Week 3" in tab.go("#/sets").text


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_follow_up_treats_the_base_as_the_missed_question_did(level):
    route = assignment(1, "surface", "-easy", level)
    tab = results_of(hand_ins(route, [("Ana", "-")]))
    tab.go(tab.press("follow-up").frame["effects"][0]["route"])
    codes = [*questions_of(route), *questions_of(link_of(tab))]
    rules = [str(BOARDS.parse(it).question.rule) for it in codes]
    assert ("base" in rules[0], rules) == (True, rules[:1] * 7)


def test_no_new_question_is_the_missed_solid_turned_round():
    def plans_of(cubes):
        plan = {cube[:2]: cube[2] + 1 for cube in sorted(cubes)}
        for _ in range(4):
            last = max(row for row, _ in plan)
            plan = {(column, last - row): height for (row, column), height in plan.items()}
            yield plan

    level, rng = BOARDS.level_with_key("surface/easy"), Rng(1)
    look = QuestionSet(0, FIRST_ANGLE, PLAIN).look
    for _ in range(sweep(60, 300)):
        missed = EXERCISES.deal(level, rng)
        new = another_to_practise(missed, look, {subject_of(missed)}, rng)
        assert next(plans_of(new.question.solid)) not in plans_of(missed.question.solid)


@pytest.mark.parametrize(
    ("code", "locale", "separator"),
    [
        *(("en", "en-US", ","), ("en", "en-DE", ";"), ("en", "ru", ";"), ("en", "tr", ";")),
        *(("de", "en-US", ","), ("de", "de-CH", ";"), ("fr", "fr-FR", ";"), ("ko", "ko", ",")),
        *(("es", "es-419", ";"), ("es", "es-PE", ";"), ("es", "es-MX", ","), ("zh-CN", "zh", ",")),
    ],
)
def test_the_csv_has_a_byte_order_mark_and_the_separator_that_excel_expects(
    links, code, locale, separator
):
    tab = Tab("#/results", language=next(it for it in LANGUAGES if it.code == code))
    tab.context |= {"locale": locale, "region": locale.partition("-")[2], "timeZone": "UTC"}
    (file,) = paste(tab, " ".join(links)).press("save").frame["effects"]
    assert (file["name"], file["text"][0]) == ("Week-3-results.csv", "\ufeff")
    head, *rows = csv.reader(file["text"][1:].splitlines(), delimiter=separator)
    cells = {"+": "1", "-": "0", ".": ""}
    assert rows == [[name, "1", str(right), *map(cells.get, marks)] for name, right, marks in TABLE]
    assert len(head) == 6


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+49", "-A1", "@x", "\uff1d1")),
        *((name, name) for name in ("Jan 2", "Maria 7b", "10101 홍길동", "Jo <b>x</b>", '"Al" B')),
        ("Lee, Jo; B", "Lee, Jo; B"),
        ("x;=1+1", "x;'=1+1"),
        ('x;"=1+1"', 'x;\'"=1+1"'),
    ],
)
def test_a_name_stays_text_in_the_page_and_in_the_csv(links, name, cell):
    tab = results_of([under_another_name(links[0], name, 1)])
    assert table_in(tab)[0][0] == name
    text = tab.press("save").frame["effects"][0]["text"]
    assert list(csv.reader(text.splitlines()))[1][0] == cell
    copied = tab.press("copy-table").dialog.select_one("[data-command=copy]")["data-text"]
    assert list(csv.reader(copied.splitlines(), "excel-tab"))[1] == [cell, *"12101"]


@pytest.mark.parametrize(
    ("title", "stem"),
    [("การบ้านที่ 3", "การบ้านที่-3"), ("गृहकार्य", "गृहकार्य"), ("واجب 7/B?", "واجب-7-B")],
)
def test_the_files_name_keeps_the_words_of_the_title(title, stem):
    tab = results_of([sit(Tab(assignment(1, title=title)), "Ana", "+")])
    assert tab.press("save").frame["effects"][0]["name"] == f"{stem}-results.csv"


def test_names_sort_by_their_letters_and_numbers_with_the_nameless_last(links):
    names = ["2 Bo", "10 Cy", "ana", "Ana B", "Éric", "Eugene", "S9", "S10", ""]
    sent = random.Random(1).sample(names, len(names))
    tab = results_of(under_another_name(links[0], name, n) for n, name in enumerate(sent))
    assert [name for name, *_ in table_in(tab)] == [*names[:-1], "No name"]


def test_a_right_to_left_name_or_title_is_isolated_wherever_it_is_shown():
    name, title = "سارة", "שבוע"
    student = Tab(route := link_of(editor := new_set(1, title=title)))
    sit(student, name, "+")
    link = sit(student.press("again").press("again-confirmed"), name, "+")
    student.press("share").press("close").go(route).go("#/")
    teacher = paste(editor.go("#/sets").go("#/results"), f"{link[:-5]}0 {link}")
    teacher.press("answers", row=teacher.having("data-row")[0]["data-row"]).go("#/results")
    frames = [json.loads(reply) for reply in (*student.replies, *teacher.replies)]
    shown = " ".join(soup(f"{it.get('markup')}{it.get('dialog')}").text for it in frames)
    for words in (name, title):
        assert shown.count(words) == shown.count(f"\u2068{words}\u2069") > 3


def test_results_travel_in_an_export_and_can_be_deleted(links):
    tab = results_of(links)
    route, file = tab.frame["route"], tab.export().encode()
    assert table_in(Tab().upload(file).upload(file).go(route)) == TABLE
    row = tab.go(route).having("data-row")[0]["data-row"]
    assert (
        table_in(tab.press("delete-row", row=row).press("close").press("delete").press("close"))
        == TABLE
    )
    assert table_in(tab.press("delete-row-confirmed", row=row)) == TABLE[1:]
    assert (table_in(tab.press("delete-confirmed").go(route)), tab.storage) == ([], {})


def test_random_input_never_breaks_the_page(links):
    rng, tab = random.Random(1), results_of(links)
    for _ in range(sweep(60, 200)):
        poke(tab, rng)
    assert table_in(tab) == TABLE


def test_a_hand_in_is_added_even_if_another_tab_was_quicker(links):
    tab = Tab("#/results")
    tab.drops = ["stale"]
    tab.send_alone("upload", files=[as_file(links[0])])
    Tab(route_in(links[1]), tab.storage)
    assert table_in(paste(tab, links[0])) == TABLE[:2]


def test_a_damaged_row_is_set_aside_and_spares_its_table(links):
    tab = results_of(links)
    spoilt = {key: text.replace('["2030', '["x') for key, text in tab.storage.items()}
    again = Tab(tab.frame["route"], spoilt)
    assert (table_in(again), again.has_alert) == (TABLE[1:], True)


def test_an_import_says_how_many_sets_and_tables_it_added(links):
    said = Tab().upload(new_set(1, tab=results_of(links)).export().encode()).said
    assert said.endswith("1 set was added or updated. 1 table of results was added or updated.")


def test_a_name_that_reads_from_the_right_has_no_unseen_marks_in_a_spreadsheet(links):
    tab = results_of([under_another_name(links[0], "مريم", 1)])
    text = tab.press("save").frame["effects"][0]["text"]
    copied = tab.press("copy-table").dialog.select_one("[data-command=copy]")["data-text"]
    assert text.splitlines()[1].startswith("مريم,")
    assert copied.splitlines()[1].startswith("مريم\t")
