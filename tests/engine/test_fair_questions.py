"""Every question is fair: a student who has only its drawing finds the one right answer."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, product
from typing import NamedTuple

import pytest

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.kinds import QUESTION_DEALERS
from shapeshadow.exercises.net_exhibits import CubeCorner, FlatNet, OneSquare
from shapeshadow.exercises.question import Choice, Placing
from shapeshadow.exercises.released.second_edition.shapes import grown
from shapeshadow.exercises.textbook import Textbook
from shapeshadow.kit.grid import Size
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Look
from shapeshadow.solids.draw.picture import camera_at, picture
from shapeshadow.solids.layouts import LAYOUTS
from shapeshadow.solids.nets.net import Design, Net
from shapeshadow.solids.styles import PICTURES, STYLES

from ..sweeps import sweep
from . import guesser, net_reader, student, view_solver
from .cube_sets import UPRIGHT, mirrored, overhangs, rotations, turns_about
from .ink import outlines
from .printed_questions import check_on_paper, printed
from .rays import cubes_of
from .seeing import answer_on_screen
from .solving import BOARDS, give, question_route
from .tab import EXERCISE_LEVELS, Tab

NEW_KINDS = {"build", "turned", "lines", "nets", "fold", "volume"}
LAYOUT_SLUGS, STYLE_SLUGS = list(LAYOUTS), list(STYLES)
SWEPT_STYLES = [f"{kind}-grid" for kind in sweep(PICTURES[:1], PICTURES)]


def for_each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.key)


def levels_of(*kinds):
    return [level for level in EXERCISE_LEVELS if level.mode.slug in kinds]


ADD_A_SQUARE = levels_of("nets")[-1]
"""Five squares can lie on a small sheet in only a few hundred ways. It is not a choice either."""


def look_for(seed):
    """Any 6 seeds from a multiple of 6 have each layout and each style, and 36 have each pair."""
    return Look(LAYOUT_SLUGS[(seed + seed // 6) % 6], STYLE_SLUGS[seed % 6])


def deal(level, seed):
    return EXERCISES.deal(level, Rng(seed), look=look_for(seed))


def check_rule(level, task, solid):
    is_hard, kind = level.name.slug == "hard", level.mode.slug
    if kind == "lines":
        assert ("one hole" in task) == is_hard
    elif kind == "build" and "fewest" in task:
        assert is_hard
    elif kind == "volume":
        assert ("notch" in task or "joined" in task) == is_hard
        assert ("centimetre cubes" in task) == (level.name.slug == "easy")
    elif kind == "nets":
        assert ("Any place" in task) == is_hard
    elif kind not in {"turned", "fold"}:
        assert ("overhang" in task) == overhangs(solid)
        assert overhangs(solid) == is_hard or kind in QUESTION_DEALERS


@for_each(EXERCISE_LEVELS)
def test_the_printed_question_decides_its_answer_in_every_layout_and_style(level):
    first = 6 * EXERCISE_LEVELS.index(level)
    for seed in range(first, first + sweep(6, 18)):
        attempt = deal(level, seed)
        check_rule(level, check_on_paper(attempt), attempt.question.solid)


@for_each([level for level in EXERCISE_LEVELS if level.mode.slug not in NEW_KINDS])
def test_a_printed_question_of_the_first_edition_decides_its_answer(level):
    for seed in range(sweep(6, 12)):
        check_on_paper(EXERCISES.deal(level, Rng(seed), edition=1, look=look_for(seed)))


@for_each(EXERCISE_LEVELS)
def test_the_question_on_screen_decides_its_answer_and_that_answer_wins(level):
    kind, grade, first = level.mode.slug, level.name.slug, 2 * EXERCISE_LEVELS.index(level)
    routes = []
    for seed in range(first, first + sweep(2, 6)):
        layout, style = look_for(seed)
        routes += [question_route(kind, grade, seed=seed, layout=layout, **STYLES[style]._asdict())]
    if kind not in NEW_KINDS:
        old = EXERCISES.deal(level, Rng(first), edition=1, look=look_for(first))
        routes += [f"#/exercises/{BOARDS.id_of(old)}"]
    for route in routes:
        tab = Tab(route)
        assert give(tab, answer_on_screen(tab)).game["status"] == "won", route


def check_turns(attempt, grade):
    task, given, others, _ = student.read_page(printed(attempt))
    solid, *options = (student.read_cubes(it, task) for it in (given, *others))
    right = options.pop(attempt.question.answer[0])
    axes = {axis for axis in range(3) if right in turns_about(axis, solid)}
    assert right != solid
    assert {"easy": UPRIGHT in axes, "medium": axes, "hard": not axes}[grade]
    assert rotations(mirrored(solid)).isdisjoint(options) == (grade != "hard")


@for_each(levels_of("turned"))
def test_a_solid_is_turned_as_far_as_its_level_says(level):
    for seed in range(100, 100 + sweep(6, 12)):
        check_turns(deal(level, seed), level.name.slug)


@for_each(levels_of("build"))
def test_a_build_is_accepted_just_when_it_does_what_the_task_asks(level):
    verdicts, rng = Counter(), random.Random(0)
    for seed in range(sweep(12, 60)):
        attempt = deal(level, seed)
        task, given, *_ = student.read_page(printed(attempt))
        views, key = student.read_views(given), attempt.question.solid
        places = list(product(*map(range, view_solver.box_of(views))))
        small = islice(view_solver.from_small_to_large(views, overhangs(key), False), 3)
        for cubes in guesser.builds_near([key, *small, view_solver.fullest(views)], places, rng):
            is_right = view_solver.is_right_build(cubes, views, "fewest" in task)
            built = replace(attempt, entries=tuple(int(place in cubes) for place in places))
            assert built.is_right == is_right, (BOARDS.id_of(attempt), sorted(cubes))
            verdicts["fewest" in task, is_right] += cubes != key
    assert len(+verdicts) == (4 if level.name.slug == "hard" else 2)


GUESSES = {
    "turned": guesser.GUESSES_WHEN_TURNED,
    "nets": guesser.GUESSES_ON_NETS,
    "fold": guesser.GUESSES_ON_NETS,
}


class Summary(NamedTuple):
    identity: int
    """It is the same for two questions with one task, one exhibit and one set of options."""
    task: str
    answer: tuple
    right_guesses: list


def designs_of(option):
    """A cube's three faces count as squares in a row."""
    if hasattr(option, "net"):
        return option.net.squares
    designs = option.corner if hasattr(option, "corner") else [option.design]
    return [((0, column), design) for column, design in enumerate(designs)]


def places_of(option):
    if isinstance(option, FlatNet | OneSquare | CubeCorner):
        return frozenset((*at, (it.motif or it.label, it.turns)) for at, it in designs_of(option))
    return option.figure.filled if hasattr(option, "figure") else option.cubes


@cache
def summary(level, style, seed):
    """Dealing is the slow part, so the tests of variety and of guessing share their questions."""
    question = EXERCISES.deal(level, Rng(seed), look=Look("first-left", style)).question
    options, hits, task = [], [], str(question.task)
    if isinstance(question.form, Choice):
        options = list(map(places_of, question.form.options))
        guesses = GUESSES.get(level.mode.slug, guesser.GUESSES)
        hits = guesser.right_guesses(guesses, options, *question.answer)
    given = question.form if isinstance(question.form, Placing) else question.given
    identity = hash((task, str(question.rule), given, frozenset(options)))
    return Summary(identity, task, question.answer if options else (), hits)


@pytest.mark.parametrize("style", SWEPT_STYLES)
@for_each(EXERCISE_LEVELS)
def test_a_level_keeps_giving_different_questions(level, style):
    hundred = [summary(level, style, seed) for seed in range(100)]
    assert len({it.identity for it in hundred}) >= 60
    assert max(Counter(it.answer for it in hundred if it.answer).values(), default=0) < 45


@pytest.mark.parametrize("style", SWEPT_STYLES)
@for_each([it for it in EXERCISE_LEVELS if it.name.slug != "easy" and it != ADD_A_SQUARE])
def test_a_level_above_easy_has_many_questions_and_no_favourite(level, style):
    """A short sweep is too short to measure 1%, so it only looks for a far larger share."""
    wanted, counts = sweep(90, 1000), Counter()
    for seed in range(3 * wanted):
        counts[summary(level, style, seed).identity] += 1
        if len(counts) == wanted:
            break
    assert len(counts) == wanted
    assert max(counts.values()) <= sweep(0.05, 0.01) * counts.total()


@pytest.mark.parametrize("style", SWEPT_STYLES)
@for_each(
    [
        it
        for it in levels_of("pick-view", "pick-solid", "missing-view", *GUESSES)
        if it != ADD_A_SQUARE
    ]
)
def test_the_options_alone_do_not_give_the_answer_away(level, style):
    dealt = [summary(level, style, seed) for seed in range(sweep(200, 300))]
    asked = Counter(it.task for it in dealt)
    scores = Counter(guess for it in dealt for guess in it.right_guesses)
    assert max(scores.values()) < 0.36 * len(dealt), scores
    by_task = Counter((it.task, guess) for it in dealt for guess in it.right_guesses)
    assert not [it for it, score in by_task.items() if score >= 0.5 * asked[it[0]]]


def drawn(cubes, camera, ground=None, **options):
    cubes = frozenset(cubes)
    if not ground:
        return student.parse(picture(cubes, Size(0, 0), camera, "loose").content)
    return student.parse(picture(cubes, Size(*ground), camera, **options).content)


ISOMETRIC, OBLIQUE = (camera_at("front-right", kind) for kind in PICTURES)


@pytest.mark.parametrize("camera", [camera_at("front-right", "steep"), ISOMETRIC, OBLIQUE])
def test_a_picture_that_hides_a_stack_would_be_caught(camera):
    with pytest.raises(AssertionError, match="several solids fit"):
        student.read_picture(drawn(cubes_of(((1, 3), (3, 3))), camera, (2, 2)))


def test_an_isometric_picture_that_leaves_a_cubes_depth_open_would_be_caught():
    cubes = {(0, 0, 0), (1, 0, 0), (1, 2, 0), (1, 2, 1), (2, 0, 0), (2, 1, 0), (2, 2, 0)}
    assert student.read_cubes(drawn(cubes, OBLIQUE), "No cube is hidden.") in rotations(cubes)
    with pytest.raises(AssertionError, match="several solids fit"):
        student.read_cubes(drawn(cubes, ISOMETRIC), "No cube is hidden.")


def test_an_overhang_that_the_task_does_not_mention_would_be_caught():
    cubes = {(0, 0, 0), (0, 0, 1), (0, 1, 1)}
    shown = drawn(cubes, ISOMETRIC, (1, 2))
    assert student.read_cubes(shown, "At least one cube overhangs, and none is hidden.") == cubes
    with pytest.raises(AssertionError, match="no solid fits"):
        student.read_cubes(shown, "")


@pytest.mark.parametrize("camera", [ISOMETRIC, OBLIQUE])
def test_a_block_with_a_line_too_few_or_too_many_would_be_caught(camera):
    cubes = cubes_of(((2, 2), (1, 1)))
    bare, lined = (drawn(cubes, camera, (2, 2), finish="block") for _ in range(2))
    assert student.read_cubes(bare, "") == cubes
    for path in student.with_class(bare, "edges"):
        path.set("d", "")
    with pytest.raises(AssertionError, match="an edge is missing"):
        student.read_cubes(bare, "")
    last_top = student.with_class(lined, "top-face")[-1].get("d")
    corners = outlines(last_top)[0]
    sides = pairwise((*corners, corners[0]))
    lines = "".join(f"M{a.real} {a.imag}L{b.real} {b.imag}" for a, b in sides)
    last = student.with_class(lined, "edges")[-1]
    last.set("d", last.get("d") + lines)
    with pytest.raises(AssertionError, match="is no edge"):
        student.read_cubes(lined, "")


@pytest.mark.parametrize("side", ["left", "right"])
def test_whichever_isometric_pictures_are_chosen_leave_no_cubes_depth_open(side):
    """Dense solids in a small box often have an empty place on a cube's long diagonal."""
    setting, rng, pairs = Textbook(side, STYLES["isometric-grid"]), Rng(side), 0
    for _ in range(sweep(60, 600)):
        cubes = grown(11, (3, 3, 2), may_overhang=True, rng=rng)
        if given := setting.pictures(cubes, most=2):
            drawn = student.parse(given.draw(LAYOUTS[f"first-{side}"]).content)
            rule = "Some overhang, and none is hidden." if overhangs(cubes) else ""
            assert student.read_cubes(drawn, rule) == cubes
            pairs += len(given.corners) == 2
    assert pairs > 5


@pytest.mark.parametrize(
    "heights",
    [("001", "101", "321", "130"), ("111", "201", "001", "011"), ("131", "003", "011", "010")],
)
def test_stacks_with_a_cube_that_the_pictures_leave_in_doubt_are_not_dealt(heights):
    cubes = frozenset(cubes_of([list(map(int, row)) for row in heights]))
    for side in ("left", "right"):
        if given := Textbook(side, STYLES["isometric-grid"]).pictures(cubes, most=2):
            drawn = student.parse(given.draw(LAYOUTS[f"first-{side}"]).content)
            assert student.read_cubes(drawn, "") == cubes


def test_no_wall_of_a_part_is_as_thin_as_an_edge():
    for seed in range(sweep(30, 200)):
        part = deal(levels_of("lines")[-1], seed).question.solid
        for a, b in product(part, repeat=2):
            if sorted(abs(x - y) for x, y in zip(a, b, strict=True)) == [0, 1, 1]:
                assert len(part.intersection(product(*zip(a, b, strict=True)))) > 2


def with_planted(kind, grade, true, planted):
    """Gives what a student reads on a printed question, once a part of it has been changed."""
    markup = str(EXERCISES.paper.question(deal(levels_of(kind)[grade], 0)).content)
    changed = re.sub(true, planted, markup, count=1)
    assert changed != markup
    return student.read_page(student.parse(changed))


@pytest.mark.parametrize("grade", [1, 2])
def test_a_length_that_the_drawing_does_not_have_would_be_caught(grade):
    page = with_planted("volume", grade, r">(\d+)(\scm<)", lambda it: f">{int(it[1]) + 1}{it[2]}")
    with pytest.raises(AssertionError, match=r"another solid|not whole"):
        student.answer(*page)


def test_a_question_on_nets_with_two_right_options_or_with_none_would_be_caught():
    for level in (*levels_of("nets")[:2], *levels_of("fold")):
        task, given, options, _ = student.read_page(printed(deal(level, 0)))
        (right,) = student.answer(task, given, options, {})
        for place, copied in ((right, right - 1), (right - 1, right)):
            planted = [*options]
            planted[place] = options[copied]
            with pytest.raises(AssertionError, match="exactly one"):
                student.answer(task, given, planted, {})


@pytest.mark.parametrize(
    ("top", "front", "right", "is_made"),
    [
        (("arrow", 0), ("bar", 0), ("ring", 0), True),
        (("arrow", 0), ("bar", 2), ("ring", 1), True),  # These two look the same, turned so.
        (("bar", 1), ("ring", 0), ("arrow", 0), False),
        (("bar", 0), ("ring", 0), ("arrow", 2), False),
        (("bar", 1), ("ring", 0), ("arrow", 2), True),
        (("arrow", 2), ("bar", 0), ("ring", 0), False),
        (("arrow", 0), ("bar", 1), ("ring", 0), False),
        (("arrow", 0), ("ring", 0), ("bar", 0), False),
        (("arrow", 0), ("bar", 0), ("dome", 0), False),
    ],
)
def test_the_student_minds_the_order_and_the_symmetry_of_symbols(top, front, right, is_made):
    cells = (0, 1), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1)
    designs = map(Design, ("arrow", "star", "bar", "ring", "cup", "dome"))
    net = FlatNet(Net.of(dict(zip(cells, designs, strict=True))))
    cube = CubeCorner(tuple(Design(*it) for it in (top, front, right)))
    net, cube = (student.parse(it.draw(LAYOUTS["first-left"]).content) for it in (net, cube))
    assert net_reader.makes(net_reader.read_net(net), net_reader.read_corner(cube)) == is_made
