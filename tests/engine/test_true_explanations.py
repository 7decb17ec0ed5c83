"""Every sentence that explains a wrong answer is true of the screen that it stands on."""

import random
import re
from contextlib import suppress
from itertools import cycle, product

import pytest
from selectolax.lexbor import LexborHTMLParser

from shapeshadow.editions import modes_in
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.exercises.question import Choice, Numbers, Placing
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Look
from shapeshadow.solids.layouts import LAYOUTS
from shapeshadow.solids.styles import STYLES

from ..sweeps import sweep
from . import explanation_reader, student, volume_explanations
from .marked_answer import Asked, MarkedAnswer
from .solving import BOARDS, attempt_in, give, question_route, wrong_entries
from .tab import EXERCISE_LEVELS, Tab
from .view_reader import squares_from
from .view_solver import fullest

OWN_SOLIDS = (
    "1",
    "1-1-1",
    "110.011.001-100.010.000-100.000.000",
    "11.10-10.00",
    "111-101-111",
    "10.11-11.01",
    "111.100-110.000-100.000",
    "111.110.010-110.000.000-100.000.000",
    "1111.0110.0010-1100.0000.0000-0100.0000.0000",
)


def near_misses(question, rng):
    """Gives every wrong option, or else answers with one slip, and with more and more."""
    right = question.answer
    if isinstance(question.form, Choice):
        return [(option,) for option in range(4) if (option,) != right]
    if isinstance(question.form, Placing):
        wrong = [(place,) for place in question.allowed if not question.accepts((place,))]
        return rng.sample(wrong, min(len(wrong), sweep(2, 4)))
    found = []
    for slips in sweep((1, 4), (1, 1, 1, 2, 2, 4, 9)):
        entries = list(right)
        for at in rng.sample(range(len(right)), min(slips, len(right))):
            near = range(max(0, right[at] - 2), right[at] + 3)
            values = near if isinstance(question.form, Numbers) else question.allowed
            entries[at] = rng.choice([it for it in values if it != right[at]])
        found.append(tuple(entries))
    return [it for it in found if question.is_whole(it) and not question.accepts(it)]


def read(code, *answers):
    """Gives wrong answers to a question, and has each explanation checked. Gives the words."""
    tab = Tab(route := f"#/exercises/{code}")
    asked, said = Asked(tab.tree), []
    for entries in answers or near_misses(attempt_in(tab).question, random.Random(code)):
        screen = MarkedAnswer(asked, entries, give(Tab(route), entries).tree)
        try:
            explanation_reader.check(screen)
        except AssertionError as fault:
            pytest.fail(f"{code}, answered with {entries}: {screen.words}\n{fault}")
        said.append(screen.words)
    return said


def own_code(layers, task, layout="first-left", style="isometric-grid"):
    cubes = frozenset(
        (row, column, level)
        for level, layer in enumerate(layers.split("-"))
        for row, squares in enumerate(layer.split("."))
        for column, square in enumerate(squares)
        if square == "1"
    )
    layout, style = LAYOUTS[layout], STYLES[style]
    own = OwnQuestion.clearest(cubes, TASKS[task], style.picture, layout.side_from)
    return BOARDS.id_of(Attempt.at(own, layout, style))


def layouts_for(name):
    return cycle(random.Random(name).sample(sorted(LAYOUTS), len(LAYOUTS)))


@pytest.mark.parametrize("level", EXERCISE_LEVELS, ids=lambda level: level.key)
def test_every_explanation_is_true_in_every_style(level):
    rng, layouts = Rng(level.key), layouts_for(level.key)
    for style in [*STYLES] * sweep(1, 6):
        assert read(BOARDS.id_of(BOARDS.deal(level, rng, None, Look(next(layouts), style))))


@pytest.mark.parametrize("kind", modes_in("exercises", 1))
def test_the_first_editions_explanations_are_true(kind):
    rng, layouts = Rng(kind), layouts_for(kind)
    for level in [it for it in EXERCISE_LEVELS if it.mode.slug == kind] * sweep(1, 12):
        assert read(BOARDS.id_of(BOARDS.deal(level, rng, 1, Look(next(layouts), ""))))


@pytest.mark.parametrize("task", TASKS)
def test_the_explanations_of_own_questions_are_true(task):
    rng, layouts, codes = random.Random(task), layouts_for(task), []
    choices = list(product(OWN_SOLIDS, STYLES))
    for solid, style in rng.sample(choices, len(choices)):
        with suppress(PuzzleError):  # Not every task suits every solid.
            if len(codes) < sweep(2, len(choices)):
                codes.append(own_code(solid, task, next(layouts), style))
    assert [words for code in codes for words in read(code)]


@pytest.mark.parametrize(
    ("code", "entries", "words"),
    [
        ("dgfbbav", (2,), "At a plus, yours lacks a square"),  # Only its outline is mirrored.
        ("071bw2t", (1, 3, 1, 1), "The square that is corrected to 0 has no cube."),
        ("y36czt7", (2,), "1 cube has"),
        ("c31az2x", (12,), "The lit cube is hidden"),
    ],
)
def test_a_mistake_is_called_by_its_name(code, entries, words):
    assert words in read(code, entries)[0]


@pytest.mark.parametrize(
    ("layers", "task", "entries", "words"),
    [
        ("111.111.111-111.101.111-111.111.111", "surface/", (54,), "6 are sealed inside"),
        ("111-101-111", "surface/", (30,), "4 faces between the lit cubes"),
        ("111-101-111", "count/", (9,), "Add up the layers: 3 + 2 + 3 = 8."),
        ("1-1-1", "count/", (2,), "There is one stack"),
        ("1-1-1", "turned/", (0,), "Yours has 5 cubes, not 3."),
        ("1", "pick-view/front", (0,), "Yours has a height of 2, not 1."),
        ("1", "pick-view/front", (3,), "Yours has a width of 2, not 1."),
        ("1111.1111.1111.1110", "count/", (16,), "4 + 4 + 4 + 3 = 15"),
        ("11-10", "fewest-most/", (3, 4), "That is also the most"),
    ],
)
def test_an_unusual_solid_is_explained_as_it_is(layers, task, entries, words):
    assert words in read(own_code(layers, task), entries)[0]


def test_a_line_of_the_wrong_pen_is_not_called_missed():
    right = BOARDS.parse("vvxdxyk").question.answer
    (words,) = read("vvxdxyk", tuple(min(pen, 1) for pen in right))
    assert words == "A ringed edge is hidden, so it should be dashed. It is lit on the part."


def test_each_pen_can_be_the_wrong_one():
    code = own_code("111.111-110.111", "hidden-lines/front")
    right = BOARDS.parse(code).question.answer
    all_dashed, swapped = (tuple(pens[it] for it in right) for pens in ((0, 2, 2), (0, 2, 1)))
    said = read(code, all_dashed, swapped, (0, *swapped[1:]))
    assert ["should be full" in it for it in said] == [True, False, False]


def test_where_the_fewest_is_asked_a_solid_that_only_fits_is_told_why_not():
    level, rng, said = next(it for it in EXERCISE_LEVELS if it.key == "build/hard"), Rng(1), set()
    attempts = (BOARDS.deal(level, rng, None, None) for _ in range(sweep(12, 60)))
    for attempt in (it for it in attempts if "fewest" in str(it.question.task)):
        solid, places = attempt.question.solid, attempt.question.form.places
        spare = fullest({it: squares_from(solid, it) for it in ("front", "left", "top")}) - solid
        answers = [tuple(int(it in solid | {cube}) for it in places) for cube in sorted(spare)]
        said |= {words.split()[5] for words in read(BOARDS.id_of(attempt), *answers)}
    assert said == {"with", "what"}


def codes_of(key, count):
    level, rng = next(it for it in EXERCISE_LEVELS if it.key == key), Rng(key)
    looks = zip(layouts_for(key), cycle(STYLES))
    return [BOARDS.id_of(BOARDS.deal(level, rng, None, Look(*next(looks)))) for _ in range(count)]


@pytest.mark.parametrize(
    ("grade", "names"),
    [
        ("easy", {"sum", "in sight", "area"}),
        ("medium", {"sum", "in sight", "area", "volume"}),
        ("hard", {"area", "box", "volume", "in sight", "joint"}),
    ],
)
def test_each_usual_slip_in_a_volume_or_an_area_is_named_truly(grade, names):
    said = []
    for code in codes_of(f"volume/{grade}", 18):
        asked = Asked(Tab(f"#/exercises/{code}").tree)
        slips = set(volume_explanations.slips_in(asked.task, asked.solid).values())
        if wrong := slips - set(student.answer(asked.task, asked.given, [], {})):
            said += read(code, *((number,) for number in sorted(wrong)))
    slips = volume_explanations.SLIPS.items()
    assert {name for name, it in slips if any(it in words for words in said)} == names


def test_four_squares_round_one_point_are_named_as_the_fault_of_a_net():
    said = [words for code in codes_of("nets/hard", 8) for words in read(code)]
    assert {"round one point" in it for it in said} == {True, False}


def test_each_way_in_which_a_cube_and_a_net_can_differ_is_named_truly():
    said = {words.split(". ")[1] for code in codes_of("fold/hard", 24) for words in read(code)}
    assert len(said) == 8


@pytest.mark.parametrize(
    ("key", "true", "planted", "fault"),
    [
        ("nets/easy", '<g class="lit-faces">.*?</g>', "", "untrue"),
        ("nets/easy", "Yours</fig", "</fig", "untrue"),
        ("nets/medium", r"(\w) lands next to (\w)", r"\2 lands next to \1", "untrue"),
        ("nets/medium", 'value="100"', 'value="90"', "not closed"),
        ("nets/hard", r">\+<", "><", "untrue: Each plus"),
        ("nets/hard", "square chosen", "square", "own answer"),
        (
            "fold/easy",
            "The two lit faces are opposite, but your cube shows them side by side",
            "The three lit faces meet at a corner, but your cube has them in mirror order",
            "untrue",
        ),
        ("fold/medium", 'stroke-width="7"', 'stroke-dasharray="14 10"', "other squares"),
        ("fold/hard", " lit face", " bright face", "no check knows"),
        ("volume/easy", r"With (\d) layers", r"With 1\1 layers", "untrue"),
        ("volume/easy", "The lit layer", "You gave the sum of the three lengths. \\g<0>", "untrue"),
        ("volume/easy", '-face lit"', '-face"', "untrue"),
    ],
)
def test_a_planted_mistake_on_a_net_or_a_cuboid_would_be_caught(key, true, planted, fault):
    tab = Tab(question_route(*key.split("/")))
    asked, entries = Asked(tab.tree), wrong_entries(attempt_in(tab).question)
    page = LexborHTMLParser(re.sub(true, planted, give(tab, entries).frame["markup"]))
    with pytest.raises(AssertionError, match=fault):
        explanation_reader.check(MarkedAnswer(asked, entries, page))
