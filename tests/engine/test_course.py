"""Three pretend students follow the course: one guesses, one learns, and one forgets."""

import json
import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import reduce
from itertools import product
from math import prod

import pytest

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.path import CHECK_LENGTH, PASS_MARK, STOPS
from shapeshadow.exercises.question import Choice, Placing
from shapeshadow.kit.rng import Rng

from ..sweeps import sweep
from .seeing import sign_on
from .solving import BOARDS, KINDS, answer, attempt_in, give, question_route
from .tab import EXERCISE_LEVELS, Tab
from .teaching import assignment, follow, new_set

START = date(2030, 1, 1)


def press_main(tab):
    """Presses the one main button, as a student who goes where the course leads."""
    (main,) = tab.tree.css(".primary")
    if route := main.attributes.get("href"):
        return tab.go(route)
    data = {name[5:]: it for name, it in main.attributes.items() if name.startswith("data-")}
    return tab.press(**data)


def is_asking(tab):
    return bool(tab.tree.css(".work.open"))


def level_in(tab):
    return BOARDS.level_of(attempt_in(tab)).key


def walk(tab, questions, knows=lambda _level: True):
    """Answers so many questions. Lists each as its page and its level, and each example met."""
    met = []
    for _ in range(9 * questions):
        if not questions:
            return met
        if is_asking(tab):
            met.append((tab.frame["route"].split("/")[1], level_in(tab)))
            answer(tab, knows(level_in(tab)))
            questions -= 1
        else:
            if tab.tree.css('.worked [data-step="0"][aria-current]'):
                met.append(("example", tab.tree.css_first(".worked .note").text()))
            press_main(tab)
    raise AssertionError(f"the course goes round in circles after {met}")


def next_up(tab, days_on=0):
    course = Tab("#/course", tab.storage, date=str(START + timedelta(days_on)))
    return course.select(".next-up a")[0]["href"]


def ticked(tab, grade="easy"):
    steps = Tab("#/course", dict(tab.storage)).edit("level", grade).select(".course-step")
    return [it["href"].removeprefix("#/") for it in steps if sign_on(it)]


def test_the_path_has_every_kind_once_with_a_check_after_each_part_and_one_next_step():
    tab = Tab("#/course")
    parts = [[it["href"].split("/")[1:3] for it in part("a")] for part in tab.select(".path")]
    assert [kind for part in parts for _, kind in part[:-1]] == KINDS
    assert [part[-1][0] for part in parts] == ["check"] * 5
    assert all(step.svg for step in tab.select(".course-step"))
    assert len(tab.select(".primary")) == len(tab.select("[aria-current=step]")) == 1


def test_a_student_who_learns_meets_each_example_then_its_questions_and_then_the_check():
    tab = Tab("#/course")
    assert walk(tab, 21) == [
        ("example", "Count the cubes"),
        *[("exercises", "count/easy")] * 6,
        ("example", "Fill in the plan"),
        *[("exercises", "plan/easy")] * 3,
        ("example", "The same solid, turned"),
        *[("exercises", "turned/easy")] * 5,
        *[("check", "count/easy"), ("check", "plan/easy"), ("check", "turned/easy")] * 2,
        ("example", "Pick the view"),
        ("exercises", "pick-view/easy"),
    ]
    assert ticked(tab) == [*(f"exercises/{it}/easy" for it in KINDS[:3]), "check/see/easy"]
    assert next_up(tab, days_on=30) == "#/exercises/pick-view/easy"


def test_a_student_who_knows_it_all_reaches_the_end_of_the_path():
    tab, stops = Tab("#/course"), list(STOPS.values())[: sweep(8, None)]
    met = walk(tab, sum(it.goal if it.kind else CHECK_LENGTH for it in stops))
    assert sum(len(ticked(tab, it)) for it in ("easy", "medium", "hard")) == len(stops)
    assert Counter(page for page, _ in met)["example"] == sweep(6, 14)
    assert ("Every level has its tick" in tab.go("#/course").text) == sweep(False, True)


def test_a_student_who_forgets_meets_a_fresh_question_that_day_and_some_days_on():
    tab = answer(Tab("#/exercises/count/easy"), rightly=False)
    missed = attempt_in(tab).question.solid
    met = walk(tab, 10)
    assert met[-2:] == [("exercises", "plan/easy"), ("review", "count/easy")]
    assert attempt_in(tab).question.solid != missed
    for quiet_day, due_day in ((1, 2), (8, 9)):
        assert (next_up(tab, quiet_day), next_up(tab, due_day)) == (
            "#/example/turned/easy",
            "#/review",
        )
        tab = Tab("#/course", tab.storage, date=str(START + timedelta(due_day)))
        assert walk(tab, 1) == [("review", "count/easy")]
    assert next_up(tab, 400) == "#/example/turned/easy"


def test_home_has_one_card_for_reviews_and_only_while_some_are_due():
    def cards(tab):
        return [(it["href"], it.text) for it in tab.go("#/").select(".class-work a")]

    tab = Tab()
    for kind in ("nets", "volume"):
        answer(tab.go(f"#/exercises/{kind}/easy"), rightly=False)
    assert cards(tab) == []
    tab = Tab("#/", tab.storage, date="2030-01-02")
    ((route, words),) = cards(tab)
    assert (route, "2 fresh questions" in words) == ("#/review", True)
    walk(tab.go(route), 2)
    assert cards(tab) == []


def test_a_miss_in_a_review_starts_it_again_and_takes_no_tick_away():
    tab = answer(Tab("#/exercises/count/easy"), rightly=False)
    walk(tab, 9)
    assert walk(tab, 1, lambda _: False) == [("review", "count/easy")]
    assert (next_up(tab), next_up(tab, 1)) == ("#/example/turned/easy", "#/review")
    assert "exercises/count/easy" in ticked(tab)


def test_a_review_that_went_badly_leads_on_along_the_path():
    tab = Tab()
    for kind in KINDS[1:7]:
        answer(tab.go(f"#/exercises/{kind}/easy"), rightly=False)
    tab = Tab("#/review", tab.storage, date="2030-01-02")
    walk(tab, 6, lambda _: False)
    assert "0 of 6 correct." in press_main(tab).text
    assert level_in(press_main(tab)) == f"{KINDS[6]}/easy"


def review_of_three():
    tab = Tab()
    for kind in KINDS[1:4]:
        answer(tab.go(f"#/exercises/{kind}/easy"), rightly=False)
    return Tab("#/review", tab.storage, date="2030-01-02")


def test_a_review_keeps_its_count_and_its_marks_through_reloads():
    tab = review_of_three()
    for rightly in (False, True, True):
        before = answer(tab, rightly).press("next").text
        tab = Tab(tab.frame["route"], tab.storage, date=tab.date)
        assert tab.text == before
    assert "2 of 3 correct." in tab.text


def test_a_review_that_was_left_drops_what_is_no_longer_due():
    tab = answer(review_of_three())
    left = tab.frame["route"]
    answer(tab.press("next"))
    assert "2 of 2" in Tab(left, tab.storage, date=tab.date).text


@pytest.mark.parametrize("detail", ["x", "1/", "1/x.easy", "1/check-see.easy", "111/count.easy"])
def test_a_review_with_a_damaged_address_begins_afresh(detail):
    assert "1 of 3" in review_of_three().go(f"#/review/{detail}").text


def test_the_course_goes_on_from_where_the_student_last_worked_and_a_review_does_not_move_that():
    tab = answer(Tab("#/exercises/nets/easy"), rightly=False)
    walk(tab, STOPS["nets/easy"].goal)
    assert next_up(tab) == "#/example/fold/easy"
    for _ in range(3):
        answer(tab.go("#/exercises/volume/easy"))
    assert walk(tab.go("#/course"), 1) == [("review", "nets/easy")]
    assert press_main(tab).select(".primary")[0].text == "On to: Volume · Easy"
    assert next_up(tab) == next_up(Tab().upload(tab.export())) == "#/exercises/volume/easy"
    answer(tab.go("#/check/see/medium"))
    assert next_up(tab) == "#/check/see/medium"


def test_the_course_opens_at_the_grade_of_the_latest_work_whatever_was_chosen_before_it():
    tab = Tab("#/course").edit("level", "hard")
    for grade in ("hard", "easy"):
        answer(tab.go(f"#/exercises/nets/{grade}"))
        assert tab.go("#/course").select("[name=level][checked]")[0]["value"] == grade


def test_after_several_misses_an_easier_level_is_offered_and_then_the_example():
    met = walk(Tab("#/exercises/fold/hard"), 10, lambda _: False)
    levels = [f"fold/{it}" for it in ("hard", "medium", "easy") for _ in range(3)]
    assert [name for _, name in met] == [*levels, "Fold the cube", "fold/easy"]


def chance_of_a_run(luck, run, questions=30):
    """Works out how likely so many correct guesses in a row are, among the questions."""
    streaks = [1] + [0] * (run - 1)
    for _ in range(questions):
        streaks = [sum(streaks) * (1 - luck), *(it * luck for it in streaks[:-1])]
    return 1 - sum(streaks)


@pytest.mark.parametrize("level", EXERCISE_LEVELS, ids=lambda level: level.key)
def test_guessing_earns_a_tick_within_30_questions_in_under_1_run_in_20(level):
    """The guesser picks any option or place, or else always gives the commonest answer."""
    dealt = [EXERCISES.deal(level, Rng(seed)).question for seed in range(sweep(150, 400))]
    luck = max(Counter(it.answer for it in dealt).values()) / len(dealt)
    if isinstance(dealt[0].form, Choice | Placing):
        luck = max(sum(it.accepts((n,)) for n in it.allowed) / len(it.allowed) for it in dealt)
    assert chance_of_a_run(luck, STOPS[level.key].goal) < 1 / 20, luck


def test_the_course_gives_a_guesser_just_the_ticks_that_chance_says():
    rng, level = random.Random(1), BOARDS.find_level("nets", "easy")
    asked = EXERCISES.deal(level, Rng(0))

    def after_guess(studies, _):
        guess = replace(asked, entries=(rng.randrange(4),), is_checked=True)
        return studies | EXERCISES.course.after_answer(guess, studies, START)

    runs = [reduce(after_guess, range(30), {})[level.key].is_ticked for _ in range(1000)]
    assert sum(runs) / len(runs) == pytest.approx(chance_of_a_run(0.25, 5), abs=0.012)
    assert chance_of_a_run(0.25, 3) > 1 / 4


def test_a_guesser_passes_a_check_within_30_questions_in_under_1_run_in_20():
    """At worst, two of its questions have a lucky place, and the other four have four options."""
    lucks = [0.3] * 2 + [0.25] * (CHECK_LENGTH - 2)
    passes = (it for it in product((0, 1), repeat=CHECK_LENGTH) if sum(it) >= PASS_MARK)
    once = sum(prod(p if hit else 1 - p for p, hit in zip(lucks, it, strict=True)) for it in passes)
    assert once * 30 / CHECK_LENGTH < 1 / 20


@pytest.mark.parametrize("seed", range(6))
def test_what_comes_back_is_of_the_same_sort_as_what_was_missed(seed):
    tab = answer(Tab(question_route("volume", "hard", seed=seed)), rightly=False)
    missed, asked = attempt_in(tab).question, tab.select(".task")[0].text
    review = Tab("#/review", tab.storage, date="2030-01-02")
    assert (review.select(".task")[0].text, attempt_in(review).question.solid != missed.solid) == (
        asked,
        True,
    )
    assert review.press("example").select(".worked h2")[0].text in asked


def test_the_course_keeps_the_grade_that_was_chosen():
    tab = Tab("#/course").edit("level", "hard").go("#/exercises/nets/hard").press("example")
    assert tab.go("#/course").select("[name=level][checked]")[0]["value"] == "hard"
    assert not tab.go("#/exercises/nets/hard").select(".worked")


def test_right_answers_that_are_not_recent_earn_no_tick():
    tab = Tab("#/exercises/pick-view/easy")
    for rightly in [True, True, True, True, False] * 2 + [True, True]:
        answer(tab, rightly).press("new")
    (step,) = tab.go("#/course").select('.path [href="#/exercises/pick-view/easy"]')
    assert (ticked(tab), len(step.select(".earned")), "2 of 5" in step.text) == ([], 2, True)


def test_a_second_try_at_a_question_counts_for_nothing():
    tab = answer(answer(Tab(question_route("count")), rightly=False).press("restart"))
    assert (tab.game["status"], tab.record("exercises")["won"]) == ("won", 0)
    assert tab.records("exercises")["studies"]["count/medium"]["recent"] == "0"


def earlier(won):
    record = {"played": 24, "won": won, "best": 1000, "streak": 0, "best_streak": 1}
    return {"play.records/exercises": json.dumps({"levels": {"count/easy": record}})}


def test_a_tick_from_before_stays_through_a_miss_and_through_an_import():
    tab = answer(Tab("#/exercises/count/easy", earlier(3)), rightly=False)
    assert ticked(tab) == ["exercises/count/easy"]
    begun = answer(Tab("#/exercises/count/easy"))
    assert ticked(begun.upload(Tab("#/", earlier(3)).export())) == ["exercises/count/easy"]
    assert ticked(answer(Tab("#/exercises/count/easy", earlier(2)))) == []


def test_ticks_and_reviews_travel_in_an_export():
    tab = answer(Tab("#/exercises/count/easy"), rightly=False)
    walk(tab, 6)
    other = Tab().upload(tab.export())
    assert (ticked(other), next_up(other, 1)) == (["exercises/count/easy"], "#/review")


def test_a_check_that_was_left_goes_on_and_one_that_was_failed_can_be_tried_again():
    tab = Tab("#/check/measure/easy")
    walk(tab, 2, lambda _: False)
    board = press_main(tab).game["board"]
    tab = Tab("#/check/measure/easy", tab.storage, seed=50)
    assert ("Question 3 of 6" in tab.text, tab.game["board"]) == (True, board)
    walk(tab, 4)
    assert "4 of 6 correct." in press_main(tab).text
    assert ["".join(map(sign_on, tab.select(".quiz-summary li"))), ticked(tab)] == ["✗✗✓✓✓✓", []]
    walk(tab, 6)
    assert "check/measure/easy" in ticked(tab)


@pytest.mark.parametrize("where", ["game", "check", "set", "projector"])
def test_the_example_opens_from_any_question_and_loses_nothing(where):
    tab = {
        "game": lambda: Tab(question_route("count")),
        "check": lambda: Tab("#/check/see/easy"),
        "set": lambda: Tab(assignment(1, "count")).press("next"),
        "projector": lambda: follow(new_set(1, "count"), "#/projector/"),
    }[where]()
    tab.keys("7").press("example").keys("8").press("example-step", step="2")
    assert ("= 11" in tab.text, tab.select(".answer-box, .message, .tools")) == (True, [])
    assert press_main(tab).select(".answer-box strong")[0].text == "7"


def test_a_test_offers_no_example():
    tab = Tab(assignment(1, "count", purpose="test")).press("next")
    assert not tab.press("example").keys("x").select(".worked, [data-command=example]")


@pytest.mark.parametrize("kind", ["build", "lines"])
@pytest.mark.parametrize("where", ["game", "test", "projector"])
def test_build_and_lines_can_be_undone_and_redone(kind, where):
    tab = {
        "game": lambda: Tab(question_route(kind)),
        "test": lambda: Tab(assignment(1, kind, purpose="test")).press("next"),
        "projector": lambda: follow(new_set(1, kind), "#/projector/"),
    }[where]()

    def squares():
        return [it["aria-label"] for it in tab.select("[role=gridcell]")]

    right = attempt_in(tab).question.answer
    blank, first = squares(), right.index(1)
    give(tab, [int(at == first) for at in range(len(right))], then_check=False)
    tab.press("layer-down")
    begun = squares()
    assert begun != blank
    tab.press("undo")
    assert squares() == blank
    tab.keys("y")
    assert squares() == begun
