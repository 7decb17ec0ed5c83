"""The course, its settings, and what a question says."""

import pytest

from .pinned import printed_at, questions_of
from .solving import BOARDS, KINDS, attempt_in, question_route
from .tab import Tab
from .teaching import link_of


@pytest.mark.parametrize("kind", KINDS)
def test_the_text_form_tells_the_question_and_not_its_answer(kind):
    tab = Tab(question_route(kind)).keys("c")
    question = attempt_in(tab).question
    back_row = [sum(cube[:2] == (0, column) for cube in question.solid) for column in range(2)]
    assert tab.said.startswith(str(question.task))
    assert ("no text form" in tab.said) == (kind == "plan")
    if kind not in {"turned", "nets", "fold", "volume"}:  # These need not be stacks.
        has_heights = f"row 1: {back_row[0]} {back_row[1]}" in tab.said
        assert has_heights == (kind not in {"plan", "missing-view", "fewest-most", "build"})
    assert tab.select(".shown svg")[0]["aria-label"] in tab.said
    assert not tab.select(".is-right, .is-wrong, .corrected, .shaded")
    assert len({option.get("class")[-1] for option in tab.select(".option")}) <= 1


def test_nothing_is_checked_until_the_answer_is_whole():
    tab = Tab(question_route("fewest-most")).keys("12").press("check")
    assert (tab.game["status"], tab.said) == ("playing", "Give your whole answer first.")
    tab.press(box="0").keys(["Backspace", "Enter", "7", "Backspace", "Backspace", "8"])
    assert [box.text for box in tab.select(".answer-box strong")] == ["1", "8"]


def test_arrows_lead_from_one_grid_to_the_next_as_they_stand():
    def cursor_after(layout, keys):
        (square,) = (
            Tab(question_route("draw-views", "hard", layout=layout))
            .keys(keys)
            .having("data-cursor")
        )
        return square["data-view"]

    assert [cursor_after("first", keys) for keys in ("dddd", "sss", "w")] == [
        "side",
        "top",
        "front",
    ]
    assert [cursor_after("third", keys) for keys in ("dddd", "sss", "w")] == [
        "side",
        "front",
        "top",
    ]


def test_one_setting_serves_every_page_and_travels_in_links():
    tab = Tab("#/settings").edit("layout", "third-right")
    link = (
        tab.go("#/course").press("share").dialog.select_one("[data-command=copy-link]")["data-text"]
    )
    routes = [tab.go(f"#/{page}").frame["route"] for page in ("workbench", "assign")]
    for route in routes:
        assert "Third angle, from the right" in Tab(route).select(".own-look")[0].text
    elsewhere = Tab(link[link.index("#") :]).go("#/settings")
    assert elsewhere.select("[name=layout] [selected]")[0]["value"] == "third-right"
    assert attempt_in(Tab(tab.go("#/exercises").frame["route"])).layout.slug == "third-right"
    assert tab.go("#/settings").select("[name=layout] [selected]")[0]["value"] == "third-right"


def style_drawn(tab):
    is_oblique = "l100 0" in tab.select(".shown .front-face")[0]["d"]
    return is_oblique, bool(tab.select(".option .visible-edges"))


def test_the_chosen_style_reaches_new_questions_and_travels_in_their_codes():
    tab = Tab("#/settings").edit("style", "oblique-outline").go("#/exercises/pick-view/easy")
    assert style_drawn(tab) == (True, True)
    elsewhere = Tab("#/settings").edit("style", "isometric-grid").go(tab.frame["route"])
    assert style_drawn(elsewhere) == style_drawn(elsewhere.press("new")) == (True, True)
    elsewhere.go("#/settings").edit("style", "isometric-hidden").edit("style", "isometric-grid")
    assert style_drawn(elsewhere.go("#/exercises/pick-view/medium")) == (False, False)


def test_a_first_edition_code_keeps_its_picture_and_the_next_question_takes_the_chosen_style():
    tab = Tab("#/settings").edit("style", "oblique-outline").go("#/code/bmwgj4")
    assert style_drawn(tab) == (False, False)
    assert style_drawn(tab.press("new")) == (True, True)


def test_a_sets_link_holds_its_style():
    tab = Tab("#/settings").edit("style", "oblique-hidden").go("#/assign")
    opened = Tab(tab.frame["route"])
    codes = questions_of(link_of(opened.press("add")))
    codes += printed_at(tab.go("#/worksheets/exercises").frame["route"]).split()
    assert {BOARDS.read(code).style.slug for code in codes} == {"oblique-hidden"}


def test_a_new_style_loses_no_answer_that_is_begun():
    for seed in range(8):
        tab = Tab("#/exercises/count/medium", seed=seed).keys("7")
        solid = attempt_in(tab).question.solid
        tab.go("#/settings").edit("style", "oblique-grid")
        (save,) = tab.saves("exercises")
        tab.go(f"#/exercises/{save['board']}")
        assert tab.select(".answer-box strong")[0].text == "7"
        assert len(attempt_in(tab).question.solid) == len(solid)
