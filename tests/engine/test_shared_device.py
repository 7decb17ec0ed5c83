"""Several students take turns at one device, and press Back, Forward and Reload as they go."""

from random import Random

import pytest

from tests.sweeps import sweep

from .solving import answer
from .tab import Tab, stored_in
from .teaching import assignment, hand_in_of, link_of, new_set, paste, route_in, sit, table_in

_MARKS = ".is-right, .is-wrong, .corrected, .result, .tick-icon, .cross-icon, .answers, tbody"


def shows_marks(tab):
    pages = tab.tree.css("main.page")
    return any(page.css(_MARKS) or " correct." in page.text() for page in pages)


class Browser:
    """It has one tab, and a history in which each screen keeps the address that it last had."""

    def __init__(self):
        self.tab, self.history, self.at = Tab(), ["#/"], 0

    def open(self, route):
        self.history[self.at :] = [self.tab.frame["route"] or "#/", route]
        self.at += 1
        self.tab.go(route)

    def step(self, way):
        if self.at + way in range(len(self.history)):
            self.history[self.at] = self.tab.frame["route"] or "#/"
            self.at += way
            self.tab.go(self.history[self.at])

    def reload(self):
        self.tab = Tab(self.tab.frame["route"] or "#/", self.tab.storage, seed=self.tab.seed)

    def work(self):
        every = stored_in(self.tab.storage, "pages.answers")
        return {(name, it["key"]): it for name in every for it in every[name]["students"]}


def press_anything(tab, name, rng):
    """A student goes on only under their own name, but does look into a classmate's summary."""
    if tab.having("data-game") and rng.random() < 0.5:
        return tab.keys(rng.choice("123"))
    if tab.select("[name=name][value='']"):
        return tab.edit("name", name)
    buttons = (tab.dialog if tab.frame["dialog"] else tab.page).select("button[data-command]")
    allowed = [
        it
        for it in buttons
        if not it.has_attr("disabled")
        and it["data-command"] not in {"rename", "boss", "update", "install"}
        and not (it.text.startswith("Continue as") and name not in it.text)
        and not (it.text == "Start" and tab.select("[name=name]")[0]["value"] != name)
    ]
    if allowed:
        chosen = rng.choice(allowed + [it for it in allowed if "hand-in" in it["data-command"]] * 4)
        target = {key[5:]: value for key, value in chosen.attrs.items() if key.startswith("data-")}
        tab.press(**target)
    return tab


@pytest.mark.parametrize("marks", ["", "on"], ids=["no marks", "marks on handing in"])
@pytest.mark.parametrize("seed", range(sweep(4, 40)))
def test_nobody_changes_anothers_answers_or_sees_a_key_that_is_not_theirs_to_see(seed, marks):
    rng, browser, handed_in = Random(seed), Browser(), 0
    options = {"purpose": "test", "shows-marks": marks}
    routes = [assignment(2, "pick-view", tab=Tab(seed=n), **options) for n in (100, 200)]
    for name in rng.choices(["Ana", "Ben", "Cy"], k=10):
        browser.open(rng.choice(routes))
        others = {key: it for key, it in browser.work().items() if it["name"] != name}
        for _ in range(40):
            links = [route_in(it["data-hand-in"]) for it in browser.tab.having("data-hand-in")]
            match rng.choice(["back", "forward", "reload", "link", *["press"] * 14]):
                case "back" | "forward" as way:
                    browser.step(1 if way == "forward" else -1)
                case "reload":
                    browser.reload()
                case "link":
                    browser.open(rng.choice(links or routes))
                case _ if browser.tab.frame["route"]:
                    press_anything(browser.tab, name, rng)
            tab, handed_in = browser.tab, handed_in + len(links)
            assert browser.work().items() >= others.items()
            at_work = [it.text() for it in tab.tree.css(".status-row strong")]
            assert at_work in ([], [name])
            if shows_marks(tab):
                assert marks
                assert at_work or tab.select(".button-row strong")[0].text == name
    assert handed_in


def test_back_leads_the_next_student_to_the_cover():
    browser = Browser()
    browser.open(route := assignment(5, "pick-view", purpose="test"))
    browser.tab.edit("name", "Ana").press("next").keys("1n2n3n4")
    browser.open(route)
    browser.tab.press("someone-else").edit("name", "Ben").press("next")
    before = browser.work()
    browser.step(-1)
    assert not browser.tab.keys("1").having("data-game")
    assert browser.work() == before


def test_a_tab_that_was_left_open_takes_no_answer_from_the_next_student():
    left_open = Tab(route := assignment(1, "pick-view", purpose="test")).press("next").keys("1")
    before = stored_in(left_open.storage, "pages.answers")
    Tab(route, left_open.storage, seed=50)
    assert not left_open.keys("2").having("data-game")
    assert stored_in(left_open.storage, "pages.answers") == before


@pytest.mark.parametrize("marks", ["", "on"])
def test_a_visitor_to_a_handed_in_test_gets_its_link_and_nothing_else(marks):
    tab = Tab(route := assignment(2, purpose="test", **{"shows-marks": marks}))
    link = sit(tab, "Ana", "+-")
    assert shows_marks(tab) == shows_marks(Tab(tab.frame["route"], tab.storage)) == bool(marks)
    before = stored_in(tab.go(route).press("next").storage, "pages.answers")
    for command in ("review", "again-confirmed", "remove-confirmed"):
        assert not tab.select(f"[data-command={command.removesuffix('-confirmed')}]")
        assert (hand_in_of(tab.press(command, question="0")), shows_marks(tab)) == (link, False)
    assert stored_in(tab.storage, "pages.answers") == before


def test_a_tests_results_show_on_the_teachers_device_and_not_on_a_students():
    teacher = new_set(2, purpose="test")
    link = sit(student := Tab(route := link_of(teacher)), "Ana", "+-")
    for opened in (student.go(route_in(link)), paste(student.go("#/results"), link)):
        assert ("taken on this device" in opened.text, shows_marks(opened)) == (True, False)
    assert "Ana" not in str(student.press("save").frame["effects"])
    answer(teacher.go(route).press("next"))
    assert table_in(teacher.go(route_in(link))) == [("Ana", 1, "+-")]


def test_the_address_of_a_summary_hands_in():
    sit(student := Tab(assignment(2)), "Ana", "+-")
    address = student.frame["route"]
    assert table_in(Tab(address)) == [("Ana", 1, "+-")]
    assert hand_in_of(Tab(address, student.storage)) == hand_in_of(student)


def test_a_student_who_opens_their_own_link_is_told_that_it_is_not_sent():
    link = route_in(sit(student := Tab(assignment(1)), "Ana", "+"))
    assert "Send it to your teacher" in student.go(link).select(".alert")[0].text
    assert not Tab(link).has_alert


def test_back_from_another_screen_leads_to_the_cover():
    tab = Tab(assignment(1, purpose="test", **{"shows-marks": "on"}))
    sit(tab, "Finn", "-")
    marked = tab.press("review", question="0").frame["route"]
    assert shows_marks(tab)
    assert (shows_marks(tab.go("#/").go(marked)), "Finn: finished" in tab.text) == (False, True)


@pytest.mark.parametrize("purpose", ["practice", "test"])
def test_a_visitor_is_asked_before_their_name_goes_on_finished_answers(purpose):
    sit(tab := Tab(route := assignment(1, purpose=purpose)), "", "+")
    assert tab.select("[name=name]")
    assert not tab.go(route).press("next").select("[name=name]")
    assert "your own answers?" in tab.press("rename").dialog.text
    assert tab.press("rename-confirmed").select("[name=name]")
