"""The journey's boards, and the IDs of any others, against an independent solver."""

import random
from itertools import pairwise, product
from statistics import median

import pytest

from shapeshadow import PuzzleError, deal
from shapeshadow.games.sculptures import SCULPTURES
from shapeshadow.games.sculptures.ids import read_counts, write_id
from shapeshadow.games.sculptures.journey import CHAPTER_LEVELS, STOPS, stops_in
from shapeshadow.games.sculptures.journey.chapters import CHAPTERS
from shapeshadow.games.sculptures.journey.sculpture import Sculpture
from shapeshadow.games.sculptures.steps import in_doubt, rounds
from shapeshadow.text import Verbatim
from tools.sculptures import count_layer_steps, faults_of, grade

from ..sweeps import sweep
from .carver import answers_to, board_of
from .carving import CHAIR, JOURNEY, NEEDS_A_GUESS
from .tab import Tab

BY_CHAPTER = {
    level.name.slug: [read_counts(stop.board) for stop in stops_in(level)]
    for level in CHAPTER_LEVELS
}


@pytest.mark.parametrize("stop", STOPS.values(), ids=lambda stop: stop.sculpture.slug)
def test_a_board_has_one_answer_which_is_its_sculpture_and_needs_no_guess(stop):
    assert answers_to(stop.board) == [stop.sculpture.cubes]
    assert not in_doubt(read_counts(stop.board))
    assert list(faults_of(stop.sculpture, stop.level.name.slug)) == []


def test_every_sculpture_that_is_drawn_has_its_board_and_a_name_of_its_own():
    drawn = [it for chapter in CHAPTERS for it in chapter.sculptures]
    assert [stop.sculpture for stop in STOPS.values()] == drawn
    assert len({str(it.name) for it in drawn}) == len(drawn) >= 60


def test_the_grade_rises_through_the_chapters_and_each_begins_gently():
    grades = [list(map(grade, chapter)) for chapter in BY_CHAPTER.values()]
    assert all(median(one) < median(other) for one, other in pairwise(grades))
    assert all(chapter[0] < median(chapter) for chapter in grades)


def test_each_chapter_needs_its_own_idea_and_no_later_one():
    for slug, chapter in BY_CHAPTER.items():
        for counts in chapter:
            is_covered = len(counts.shown) < len(counts.block.lines)
            assert is_covered == (slug in {"covers", "chains", "layers"})
            assert (count_layer_steps(counts) > 0) == (slug == "layers")
    lengths = {slug: [len(list(rounds(it))) for it in BY_CHAPTER[slug]] for slug in BY_CHAPTER}
    assert min(lengths["chains"]) > max(lengths["covers"])


@pytest.mark.parametrize(
    ("drawing", "chapter", "fault"),
    [
        ("rr r\nrr rr", "counts", "different sizes"),
        ("rz rr", "light", "no paints: z"),
        ("r" * 9, "light", "too large"),
        ("r.r", "light", "several pieces"),
        ("rr r.", "counts", "needs only light"),
        ("r. rr\nrr rr", "light", "needs more than light"),
        ("r. rr\nrr rr", "hollows", "no hollow"),
        ("r. .r\n.r r.", "counts", "in doubt"),
    ],
)
def test_a_contributor_is_told_what_is_wrong_with_a_drawing(drawing, chapter, fault):
    assert fault in " ".join(faults_of(Sculpture("new", Verbatim("New"), drawing), chapter))


def test_any_id_is_opened_or_refused_as_the_solver_says():
    rng, verdicts = random.Random(1), set()
    for _ in range(sweep(400, 4000)):
        box = [rng.randint(1, 4) for _ in range(3)]
        cubes = {it for it in product(*map(range, box)) if rng.random() < 0.5}
        blots = rng.choice(["", "x", "xxxx012"])
        board = "".join(
            rng.choice(blots) if blots and it.isdigit() and rng.random() < 0.15 else it
            for it in board_of(cubes, box)
        )
        answers = answers_to(board)
        try:
            assert [SCULPTURES.boards.read(board).puzzle.answer] == answers
            verdicts.add("opened")
        except PuzzleError as error:
            verdicts.add(word := str(error).split()[0])
            assert len(answers) == {"No": 0, "Several": 2, "Those": 1, "A": 1}[word], board
    assert verdicts >= {"opened", "No", "Several", "A"}


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("f11.11-s11.11-t11.11", "Several sets of cubes"),
        ("f21.11-s11.11-t11.11", "No set of cubes"),
        ("-".join(view + ".".join(["x" * 8] * 8) for view in "fst"), "Several sets of cubes"),
        (NEEDS_A_GUESS, "without guessing"),
        ("f1-s1-t1", "some to carve away"),
        (CHAIR[:-4], "not of one block"),
        (CHAIR[:-1], "not all as long"),
        (CHAIR.replace("333", "3z3"), "stray “z”"),
        ("f111111111-s9-t111111111", "at most 8"),
        ("chair", "three views"),
        (f"{CHAIR}-q1", "newer version"),
    ],
)
def test_a_refusal_names_its_cause(board, reason):
    assert reason in Tab(f"#/sculptures/{board}").select("[role=alert]")[0].text


def test_a_friends_link_keeps_its_name_and_paints_and_is_never_misread_when_cut():
    (answer,), counts = answers_to(CHAIR), read_counts(CHAIR)
    painting = dict(zip(sorted(answer), "rgbk", strict=False))
    board = write_id(counts, answer, painting, "<b>Ömer’s 椅子")
    puzzle = SCULPTURES.boards.read(board.upper()).puzzle
    assert (puzzle.board, puzzle.painting, str(puzzle.name)) == (board, painting, "<b>Ömer’s 椅子")
    for end in range(len(CHAIR) + 1, len(board)):
        with pytest.raises(PuzzleError):
            SCULPTURES.boards.read(board[:end])


def test_dealing_gives_the_journey_in_order():
    assert list(STOPS)[:60] == JOURNEY
    assert deal("sculptures", count=3, seed=5) == JOURNEY[:3]
    assert deal("sculptures", level="hollows", count=2) == JOURNEY[20:22]
    with pytest.raises(PuzzleError, match=f"1 to {len(STOPS)}"):
        deal("sculptures", count=len(STOPS) + 1)
