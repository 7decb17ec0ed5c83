"""Every verdict on an answer agrees with the question as it is drawn."""

import random
import re
from itertools import product

import pytest

from . import net_reader, student
from .seeing import answer_on_screen, cell_of, drawings, sign_on
from .solving import give, question_route
from .tab import Tab
from .teaching import assignment

LAYOUTS = ["first-left", "third-right"]
WORDS = {True: "Correct", False: "Not this time"}
SIGNS = {True: "✓", False: "✗"}


def options_named(words):
    return re.findall(r"The answer is option (\d+)\.", words)


@pytest.mark.parametrize("kind", ["pick-view", "pick-solid", "missing-view", "nets", "fold"])
def test_the_right_option_is_named_and_ticked_and_a_wrong_choice_is_crossed(kind):
    for seed, layout in enumerate(LAYOUTS * 2):
        route = question_route(kind, seed=seed, layout=layout)
        (right,) = answer_on_screen(Tab(route))
        for chosen in range(4):
            tab = Tab(route).keys(str(chosen + 1))
            options = sorted(tab.select(".option"), key=lambda it: it.b.text != str(chosen + 1))
            named = [] if chosen == right else [str(right + 1)]
            assert [option.b.text for option in options] == [str(chosen + 1), *named]
            assert options_named(tab.said) == options_named(tab.text) == named
            assert ("Correct." in tab.said) == (chosen == right)
            check_marked(options[-1], "correct", "✓")
            if named:
                check_marked(options[0], "wrong", "✗")


def check_marked(element, verdict, sign):
    """Its colour, its sign and its label all give one verdict."""
    tones = [
        name[3:].replace("right", "correct") for name in element["class"] if name.startswith("is-")
    ]
    spoken = re.findall(r" (correct|wrong)$", element["aria-label"])
    assert ("".join(tones), "".join(spoken), sign_on(element)) == (verdict, verdict, sign)


@pytest.mark.parametrize("errors", list(product([0, 1], repeat=2)), ids=str)
def test_each_box_is_judged_alone_and_a_wrong_one_shows_the_right_number(errors):
    tab = Tab(question_route("fewest-most"))
    right = answer_on_screen(tab)
    give(tab, [number + error for number, error in zip(right, errors, strict=True)])
    boxes = tab.select(".answer-box")
    assert [box.span.text for box in boxes] == ["Fewest", "Most"]
    for box, number, error in zip(boxes, right, errors, strict=True):
        check_marked(box, *(("wrong", "") if error else ("correct", "✓")))
        assert [int(it.text) for it in box(["strong", "em"])] == [number + error, *[number] * error]


@pytest.mark.parametrize("seed", range(3))
def test_a_square_is_ticked_at_each_place_that_works_and_crossed_at_any_other(seed):
    route = question_route("nets", "hard", seed=seed)
    sheet = net_reader.read_sheet(*drawings(Tab(route), ".net-sheet"))
    for index, place in enumerate(sheet.places):
        tab, works = give(Tab(route), (index,)), place in sheet.working
        (square,) = tab.select(".net-sheet .chosen")
        assert (cell_of(square), tab.select("#result-title")[0].text) == (place, WORDS[works])
        check_marked(square, "correct" if works else "wrong", SIGNS[works])


def test_a_wrong_figure_is_called_a_mirror_image_only_if_it_is_one():
    remarks = set()
    for seed, chosen in product(range(4), range(4)):
        tab = Tab(question_route("pick-view", seed=seed))
        (right,), figures = answer_on_screen(tab), drawings(tab, ".option svg")
        ours, theirs = (student.squares_of(figures[index]) for index in (right, chosen))
        last = max(column for _, column in ours)
        is_mirrored = chosen != right and theirs == {(r, last - c) for r, c in ours}
        assert ("mirror image" in tab.keys(str(chosen + 1)).said) == is_mirrored
        remarks.add(is_mirrored)
    assert remarks == {True, False}


def test_a_wrong_solid_is_shown_as_yours_and_turns_to_a_view_that_it_does_not_have():
    for seed, layout in enumerate(LAYOUTS * 2):
        tab = Tab(question_route("pick-solid", seed=seed, layout=layout))
        (given, *options), (right,) = drawings(tab), answer_on_screen(tab)
        chosen = student.read_picture(options[(right + 1) % 4])
        name = tab.keys(str((right + 1) % 4 + 1)).select(".result p")[0].text.split()[5].lower()
        assert tab.select(".turntable figcaption")[0].text == f"{(right + 1) % 4 + 1}Yours"
        assert student.seen_from(chosen, name) != student.read_views(given)[name]


def answer_in_assignment(tab, rightly):
    first, *rest = answer_on_screen(tab)
    is_choice = bool(tab.select(".option"))
    wrong = first ^ 1
    for paper in drawings(tab, ".net-sheet"):  # Several places may work.
        sheet = net_reader.read_sheet(paper)
        wrong = next(n for n, place in enumerate(sheet.places) if place not in sheet.working)
    give(tab, [first if rightly else wrong, *rest])
    named = [str(first + 1)] if is_choice and not rightly else []
    assert options_named(tab.text) == options_named(tab.said) == named
    assert tab.select("#result-title")[0].text == WORDS[rightly]
    assert ("Correct." in tab.said) == rightly


@pytest.mark.parametrize("wins", [3, 5])
def test_an_assignment_marks_each_answer_on_screen_and_in_its_summary(wins):
    results = random.Random(wins).sample([True] * wins + [False] * (8 - wins), k=8)
    tab = Tab(assignment(8, tab=Tab(seed=wins))).press("next")
    for number, rightly in enumerate(results, 1):
        assert f"Question {number} of 8" in tab.text
        answer_in_assignment(tab, rightly)
        tab.press("next")
    wanted = [(str(number), SIGNS[rightly]) for number, rightly in enumerate(results, 1)]
    lines = tab.select(".marks li")
    assert [(line.b.text, sign_on(line)) for line in lines] == wanted
    assert [line.select_one(".unseen").text for line in lines] == [WORDS[it] for it in results]
    assert tab.select(".summary-score")[0].text == f"{wins} of 8 correct."
    for line, rightly in zip(lines, results, strict=True):
        tab.press("close").press("review", question=line.button["data-question"])
        assert tab.select("#result-title")[0].text == WORDS[rightly]
        tab.press("next")
