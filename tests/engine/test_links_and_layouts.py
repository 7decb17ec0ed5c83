"""Links as they arrive, titles as they are typed, and the layout that a question is shown in."""

import pytest

from .solving import answer, attempt_in, shared_route
from .tab import CLASSIC, Tab
from .teaching import assignment, restyle


@pytest.mark.parametrize(
    "stuck_on",
    ["。", "。谢谢", "\uff09", "」", "\uff01\uff01", "\u200b", "\u2060.", "을", " 👍", "%E3%80%82"],
)
def test_whatever_is_stuck_on_a_link_falls_off(stuck_on):
    assert Tab(CLASSIC + stuck_on).frame["route"] == CLASSIC
    pasted = (
        Tab().edit("code", f"看这个\uff1ahttps://example.test/{CLASSIC}{stuck_on}").press("open")
    )
    assert pasted.frame["effects"] == [{"type": "go", "route": CLASSIC}]


def new_links():
    sheet = Tab("#/worksheets").edit("count", "1").edit("versions", "2").edit("title", "7")
    return {
        "puzzles": Tab("#/worksheets").edit("count", "1").frame["route"],
        "titled": sheet.frame["route"],
        "solid": shared_route(Tab("#/workbench/cubes-100000001-area")),
        "views": shared_route(Tab("#/workbench/views-f322-s232-t001.101.111-b10")),
    }


@pytest.mark.parametrize("name", ["puzzles", "titled", "solid", "views"])
def test_a_new_link_that_is_cut_short_is_refused(name):
    link = new_links()[name]
    tab = Tab(link.upper())
    assert not tab.has_alert
    for end in range(link.index("-k") + 2, len(link)):
        assert "damaged" in tab.send_alone("route", route=link[:end]).select(".alert")[0].text


@pytest.mark.parametrize("title", ["👩\u200d🏫 Class 7", "Auf\u200clage", "7️⃣ A"])
def test_a_title_keeps_its_joiners(title):
    tab = Tab("#/worksheets").edit("count", "1").edit("title", f"\ufeff{title}\n")
    assert Tab(tab.frame["route"]).select(".sheet text")[0].text == title
    assert Tab(assignment(title=title)).select("h2")[0].text == title


def test_the_question_after_a_printed_code_keeps_its_layout():
    tab = Tab("#/code/6WZ-17N")
    layouts = [attempt_in(tab).layout.slug]
    for _ in range(4):
        onward = answer(tab).select(".result .primary")[0]
        tab.press(onward["data-command"], level=onward.get("data-level", ""))
        layouts.append(attempt_in(tab).layout.slug)
    assert layouts == ["third-right"] * 5


def test_a_question_that_was_only_looked_at_gives_way_to_a_new_layout():
    tab = Tab("#/exercises").go("#/course/third-right").go("#/exercises")
    assert attempt_in(tab).layout.slug == "third-right"


def test_a_chinese_comma_inside_a_code_is_only_a_mark():
    assert Tab("#/code/6WZ\uff0c17N").game["board"] == "6wz17n"


def test_a_begun_question_takes_a_new_layout_with_what_is_filled_in():
    tab = Tab("#/exercises/draw-views/easy").press(view="front", cell="2,0")
    before = attempt_in(tab).source
    tab.go("#/settings").edit("layout", "third-left").go("#/")
    (link,) = tab.select(".primary")
    for route in (link["href"], "#/exercises/draw-views/easy"):
        attempt = attempt_in(tab.go(route))
        assert (attempt.source, attempt.layout.slug) == (before, "third-left")
        assert len(tab.select(".shaded")) == 1


def test_a_begun_question_whose_answer_changes_with_the_side_waits_in_records():
    tab = Tab("#/exercises/draw-views/hard").press(view="front", cell="2,0")
    board = tab.game["board"]
    assert "waits in Records" in tab.go("#/settings").edit("layout", "first-right").text
    assert "waits in Records" not in tab.go("#/course").text
    assert attempt_in(tab.go("#/exercises/draw-views/hard")).layout.slug == "first-right"
    assert [it["data-save"] for it in tab.go("#/records").having("data-save")] == [board]


def test_the_workbenchs_picture_shows_the_side_that_the_view_is_from():
    def sides(tab):
        return {
            side for side in ("front", "left", "right") if tab.select(f".turntable .{side}-face")
        }

    tab = Tab("#/workbench/solid-21.11")
    assert sides(tab) == {"front", "left"}
    assert sides(restyle(tab, layout="third-right")) == {"front", "right"}
    assert sides(Tab(tab.frame["route"])) == {"front", "right"}


@pytest.mark.parametrize(("region", "paper"), [("US", "letter"), ("MX", "letter"), ("DE", "a4")])
def test_paper_starts_as_the_countrys_own_and_a_choice_is_remembered(region, paper):
    def chosen():
        return tab.go("#/").go("#/worksheets").select("[name=paper][checked]")[0]["value"]

    tab, (other,) = Tab(), {"a4", "letter"} - {paper}
    tab.context["region"] = region
    assert chosen() == paper
    tab.edit("paper", other)
    assert chosen() == other


@pytest.mark.parametrize(
    ("region", "first", "gaps"),
    [("US", "Sun", 2), ("GB", "Mon", 1), ("EG", "Sat", 3), ("", "Mon", 1)],
)
def test_a_week_starts_on_the_countrys_own_day(region, first, gaps):
    tab = Tab()  # 1 January 2030 is a Tuesday.
    tab.context["region"] = region
    assert tab.go("#/calendar").select(".days > span")[0].text == first
    assert len(tab.select(".days i")) == gaps
