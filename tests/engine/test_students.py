"""Students do an assignment, as practice or as a test, and several share a device."""

import json

import pytest

from .pinned import PINS
from .solving import KINDS, answer, attempt_in, give, wrong_entries
from .tab import Tab
from .teaching import assignment, hand_in_of, paste, route_in, sit, table_in

MARKED_TEST = {"purpose": "test", "shows-marks": "on"}


def names_offered(tab):
    return [other.text.split(":")[0] for other in tab.select("[data-command=switch]")]


def switch_to(tab, name):
    (key,) = (
        it["data-student"] for it in tab.select("[data-command=switch]") if it.text.startswith(name)
    )
    return tab.press("switch", student=key).press("next")


def begun_at_home(tab):
    return [card.get_text("|") for card in tab.go("#/").select(".class-work a")]


def shows_a_mark(tab):
    return bool(tab.select(".is-right, .is-wrong, .corrected, .result, .tick-icon, .cross-icon"))


def test_a_student_can_stop_and_carry_on_and_their_words_stay_text():
    route = assignment(2, "count", title="<i>Week 3</i>")
    tab = Tab(route).edit("name", "<b>Ada</b>").press("next").keys("4")
    tab = Tab(route, tab.storage).press("next")
    assert tab.select(".answer-box strong")[0].text == "4"
    answer(tab.keys(["Backspace"]))
    tab = answer(Tab(route, tab.storage).press("next"), rightly=False).press("next")
    assert not tab.select("main i, main strong b")
    shared = tab.press("share").dialog.select_one(".share-text").text
    assert shared.split("\n") == ["<i>Week 3</i>", "<b>Ada</b>", hand_in_of(tab)]
    assert tab.press("close").press("review", question="1").keys("1234").game["status"] == "lost"
    assert "1 of 2 correct" in Tab(route).upload(tab.export().encode()).go(route).press("next").text


def test_a_reload_stays_on_the_question_and_that_address_is_harmless_elsewhere():
    tab = Tab(assignment(3)).edit("name", "Ana").press("next").press("next")
    assert Tab(tab.frame["route"], tab.storage).game["board"] == tab.game["board"]
    assert Tab(tab.frame["route"]).select("[name=name]")[0]["value"] == ""


def test_a_skipped_question_comes_round_again_or_is_handed_in_blank():
    tab = Tab(assignment(3)).press("next")
    skipped = tab.game["board"]
    answer(answer(tab.press("next")).press("next")).press("next")
    assert "2 of 3 answered" in tab.text
    assert not tab.having("data-hand-in")
    assert tab.press("next").game["board"] == skipped
    assert "1 question has no answer" in tab.press("questions").press("hand-in").dialog.text
    assert "2 of 3 correct" in tab.press("hand-in-confirmed").text
    assert not tab.press("review", question="0").having("data-game")


@pytest.mark.parametrize("kind", KINDS)
def test_in_a_test_nothing_is_marked_until_it_is_handed_in(kind):
    tab = Tab(assignment(2, kind, **MARKED_TEST)).press("next")
    first = len(tab.replies)
    for rightly in (True, False):
        question = attempt_in(tab).question
        give(tab, question.answer if rightly else wrong_entries(question), then_check=False)
        assert (tab.game["status"], shows_a_mark(tab)) == ("playing", False)
        assert not tab.select("[data-command=check]")
        tab.keys("n" if tab.select(".option") else "k")
    assert (shows_a_mark(tab), tab.having("data-hand-in")) == (False, [])
    said = " ".join(json.loads(reply)["say"] for reply in tab.replies[first:])
    assert not any(words in said for words in ("Correct", "Not this time", "The answer is"))
    assert "1 of 2 correct" in tab.press("hand-in").press("hand-in-confirmed").text
    assert tab.press("review", question="1").game["status"] == "lost"


def test_in_a_test_an_answer_can_be_changed_until_then_and_not_after():
    tab = Tab(assignment(2, "pick-view", **MARKED_TEST)).press("next")
    right = str(attempt_in(tab).question.answer[0] + 1)
    answer(tab, rightly=False).press("next").press("questions").press("review", question="0")
    assert [it["data-option"] for it in tab.press(option=right).select("[aria-pressed=true]")] == [
        right
    ]
    assert not tab.press("questions").press("hand-in").press("close").having("data-hand-in")
    link = hand_in_of(tab.press("hand-in").press("hand-in-confirmed"))
    assert answer(tab.press("review", question="0"), rightly=False).game["status"] == "won"
    assert hand_in_of(tab.press("next")) == link


@pytest.mark.parametrize(
    "route", [assignment(2), next(iter(PINS["assignments"]))], ids=["set", "released"]
)
def test_the_next_student_sees_no_marks_and_cannot_type_over_a_name(route):
    tab = answer(Tab(route).edit("name", "Ana").press("next")).press("next")
    tab.press("questions").press("hand-in").press("hand-in-confirmed")
    anas = hand_in_of(tab)
    tab = Tab(route, tab.storage, seed=50)
    assert (shows_a_mark(tab), "correct" in tab.text, tab.select("[name=name]")) == (
        False,
        False,
        [],
    )
    assert tab.select("[data-command=next]")[0].text == "Summary for Ana"
    assert tab.select(".primary")[0]["data-command"] == "someone-else"
    tab.press("someone-else")
    assert tab.select("[name=name]")[0]["value"] == ""
    assert tab.edit("name", "Ben").press("next").game["status"] == "playing"
    assert hand_in_of(switch_to(answer(tab, rightly=False).go(route), "Ana")) == anas


def test_each_student_has_their_own_tries_and_removes_only_their_own_answers():
    tab = Tab(route := assignment(1))
    sit(tab, "Ana", "-")
    sit(tab.press("someone-else"), "Ana", "+")
    assert "attempt" not in tab.press("again").press("close").text
    sit(tab.press("again").press("again-confirmed"), "Ben", "-")
    assert "0 of 1 correct. This is try 2" in tab.text
    tab.press("remove").press("remove-confirmed")
    assert "has begun here" in tab.edit("name", " ana").select(".alert")[0].text
    keys = [other["data-student"] for other in tab.having("data-student")]
    summaries = (tab.go(route).press("switch", student=key).press("next") for key in keys)
    scores = sorted(it.select(".summary-score")[0].text for it in summaries)
    assert scores == ["0 of 1 correct.", "1 of 1 correct."]


def test_two_tabs_share_one_students_work_until_another_student_begins():
    first = Tab(route := assignment(2)).press("next")
    second = Tab(route, first.storage, seed=50).press("next")
    answer(first, rightly=False)
    assert second.send("sync").game["status"] == "lost"
    answer(second.press("someone-else").press("next"))
    assert (first.send("sync").having("data-game"), second.game["status"]) == ([], "won")


def test_home_lists_begun_work_and_leads_to_all_of_it():
    tab = Tab(assignment(2, title="Week 1")).edit("name", "Ana")
    route = tab.frame["route"]
    assert begun_at_home(tab) == []
    answer(tab.go(route).press("next"))
    assert begun_at_home(tab) == ["Week 1|Ana: 1 of 2 answered"]
    answer(tab.go(tab.select(".class-work a")[0]["href"]).press("next"))
    assert begun_at_home(tab) == ["Week 1|Ana: finished"]
    tab.date = "2030-01-09"
    assert begun_at_home(tab) == []
    for week in range(2, 6):
        tab.date = f"2030-02-0{week}"
        answer(tab.go(assignment(2, tab=Tab(seed=week), title=f"Week {week}")).press("next"))
    assert [card[:6] for card in begun_at_home(tab)] == ["Week 5", "Week 4", "Questi"]
    assert len(tab.go("#/assignment").select(".link-cards a")) == 5


def test_a_name_typed_at_home_takes_in_the_answers_given_at_school():
    school = answer(Tab(route := assignment()).press("next")).export().encode()
    home = Tab(route, seed=50).edit("name", "Ana").upload(school).go(route)
    assert ("Ana: 1 of 2 answered" in home.text, names_offered(home)) == (True, [])


def test_an_import_keeps_every_student_apart_and_can_be_repeated():
    there, here = Tab(route := assignment(1)), Tab(route, seed=50)
    links = {sit(there, "Max", "+"), sit(there.press("someone-else"), "Max", "+")}
    sit(here, "Ana", "-")
    here.upload(file := there.export().encode()).upload(file).go(route)
    assert names_offered(here) == ["Max", "Max"]
    keys = [other["data-student"] for other in here.having("data-student")]
    assert {hand_in_of(here.press("switch", student=key).press("next")) for key in keys} == links


def test_a_name_typed_while_the_questions_are_dealt_is_saved():
    tab = Tab().send_alone("route", route=(route := assignment(8)))
    assert tab.send_alone("edit", field="name", value="Ana").is_working
    assert Tab(route, tab.storage).select("[name=name]")[0]["value"] == "Ana"


def test_a_damaged_link_or_note_of_format_2_does_no_harm():
    route = "#/assignment/xrftbkv4ph-nvfcdm6a81kj5-02p76a0j"
    for damaged in (route[:-1], route.rpartition("-")[0], route.replace("-", "1-")):
        assert "damaged" in Tab(damaged).select(".alert")[0].text
    for note in ("x", "²\n", "1\n\n9 9 9 !\n! !\n!\n!", "1\nA\n" + "9" * 5000):
        notes = {"version": 2, "notes": {"assignment fad8e1ced1548e66": note, "own x": "kept"}}
        spoilt = Tab(route, {"shapeshadow.notes": json.dumps(notes)}).press("next")
        assert spoilt.select("#game, .marks")
        assert not spoilt.go("#/sets").select(".alert")


@pytest.mark.parametrize("purpose", ["practice", "test"])
def test_half_an_answer_is_called_so_and_reaches_the_teacher(purpose):
    tab = Tab(assignment(1, "fewest-most", purpose=purpose)).press("next").keys("8k")
    assert ("whole answer first" in tab.text) == (purpose == "practice")
    assert "Unfinished" in tab.press("questions").select(".marks li")[0].text
    assert "1 answer is unfinished" in tab.press("hand-in").dialog.text
    teacher = Tab(route_in(hand_in_of(tab.press("hand-in-confirmed"))))
    assert table_in(teacher) == [("No name", 0, "-")]
    theirs = teacher.press("answers", row=teacher.having("data-row")[0]["data-row"]).dialog
    assert theirs.select_one(".wrong svg")["aria-label"] == "Fewest: 8. Most: empty."
    assert theirs.select_one(".wrong svg").get_text(" ").split() == ["Fewest", "8", "Most"]


def test_an_import_never_joins_two_students_or_changes_what_was_handed_in():
    route = assignment(2, purpose="test")
    there, here = Tab(route), Tab(route, seed=50).edit("name", "Sam").press("next").press("next")
    sit(there, "Sam", "+.")
    give(here, attempt_in(here).question.answer, then_check=False)
    offered = here.upload(there.export().encode()).go(route)
    assert "Sam: 1 of 2 answered" in offered.select(".how-far")[0].text
    assert [other.text for other in offered.select("[data-command=switch]")] == ["Sam: finished"]


def test_a_first_try_stays_beside_the_second_and_its_backup_adds_nobody():
    tab = Tab(route := assignment(1))
    sit(tab, "Sam", "-")
    backup = tab.export().encode()
    link = sit(tab.go(route).press("next").press("again").press("again-confirmed"), "Sam", "+")
    assert names_offered(tab.upload(backup).go(route)) == ["Sam"]
    assert hand_in_of(tab.press("next")) == link


def test_a_copy_that_disagrees_is_kept_once_however_often_it_is_imported():
    here = Tab(route := assignment()).edit("name", "Ana").press("next")
    there = answer(Tab(here.frame["route"], dict(here.storage)), rightly=False).export().encode()
    answer(here).upload(there).upload(there).upload(there)
    assert len(here.go(route).select("[data-command=switch]")) == 1


@pytest.mark.parametrize("order", [1, -1], ids=["older first", "newer first"])
def test_an_answer_that_was_changed_between_two_exports_is_one_students(order):
    there = Tab(route := assignment(2, "pick-view", purpose="test")).edit("name", "Fay")
    there, files = there.press("next"), []
    for option in "1213":
        files.append(Tab("#/", there.press(option=option).storage).export().encode())
    here = Tab(seed=50)
    for file in files[::order]:
        here.upload(file)
    assert names_offered(here.go(route)) == []
    chosen = here.press("next").press("review", question="0").select("[aria-pressed=true]")
    assert [it["data-option"] for it in chosen] == ["3"]


def test_copies_that_disagree_stay_two_as_they_go_back_and_forth_and_count_as_one():
    here = Tab(route := assignment(1)).edit("name", "Ana").press("next")
    there = answer(Tab(here.frame["route"], dict(here.storage)), rightly=False)
    answer(here)
    for source, target in [(here, there), (there, here), (there, here), (here, there)]:
        target.upload(source.export().encode())
        assert names_offered(target.go(route)) == ["Ana"]
    links = [hand_in_of(here.go(route).press("next"))]
    links.append(hand_in_of(switch_to(here.go(route), "Ana").press("next")))
    assert links[0] != links[1]
    teacher = paste(Tab("#/results"), " ".join(links))
    first, second = table_in(teacher)
    assert (first[0], second[0], "1 student · 2" in teacher.text) == ("Ana", "Ana (copy 2)", True)
    assert teacher.select("tfoot td")[-1].text == str(first[1])
    _, *lines = teacher.press("save").frame["effects"][0]["text"].splitlines()
    assert [line.split(",")[0] for line in lines] == ["Ana", "Ana (copy 2)"]


@pytest.mark.parametrize("order", [1, -1], ids=["older first", "newer first"])
def test_an_import_never_undoes_a_corrected_name(order):
    there = answer(Tab(route := assignment(1)).edit("name", "Annna").press("next")).press("next")
    files = [Tab("#/", there.storage).export().encode()]
    files.append(there.press("rename").edit("name", "Anna").export().encode())
    here = Tab(seed=50)
    for file in files[::order]:
        here.upload(file)
    assert "Anna: finished" in here.go(route).text


def copies_in(tab):
    """Lists each stored copy of a student's work as its entries, and whether it is handed in."""
    (class_work,) = json.loads(tab.export())["folders"]["answers"].values()
    return sorted(
        ([answer["entries"] for answer in work["answers"]], work["handed_in"])
        for work in class_work["students"]
    )


def test_an_import_keeps_every_answer_that_was_given_differently_on_two_devices():
    route = assignment(1, "count", purpose="test")
    begun = Tab(route).edit("name", "Cat").press("next")
    files = [
        Tab(begun.frame["route"], dict(begun.storage), seed=100 * n).keys(str(n)).export().encode()
        for n in range(1, 40)
    ]
    for file in files:
        begun.upload(file)
    assert copies_in(begun) == [([[number]], False) for number in range(1, 40)]


@pytest.mark.parametrize("later", ["7n5", "8n5", "8"])
def test_an_import_never_changes_a_hand_in_or_drops_what_was_answered_beside_it(later):
    here = Tab(assignment(3, "count", purpose="test")).press("next").keys("6n")
    there = Tab(here.frame["route"], dict(here.storage)).keys("7")
    there.press("questions").press("hand-in").press("hand-in-confirmed")
    both = sorted(copies_in(there) + copies_in(here.keys(later)))
    for source, target in [(here, there), (there, here), (here, there)]:
        assert copies_in(target.upload(source.export().encode())) == both


def test_the_summary_asks_for_a_missing_name_but_does_not_insist():
    tab = Tab(assignment(1, "count"))
    nameless = sit(tab, "", "+")
    assert tab.select("label[for=name-field]")[0].text == "Add your name before you send"
    assert tab.press("share").dialog
    later = Tab(assignment(1, "count"), dict(tab.storage)).press("next")
    assert later.select("[data-command=rename]")[0].text == "Add your name before you send"
    assert hand_in_of(tab.press("close").edit("name", "Ada")) != nameless
    named = Tab(assignment(1, "count"))
    sit(named, "Ada", "+")
    assert "Add your name" not in named.text
