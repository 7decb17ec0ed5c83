"""What is released keeps its questions."""

import random

import pytest

from shapeshadow import PuzzleError, deal
from shapeshadow.all_games import GAMES
from shapeshadow.editions import DEALERS, look_up
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.kinds import KINDS, QUESTION_DEALERS, TASKS
from shapeshadow.kit.codes import read_dealt_code, seeds_in, write_code, write_dealt_code

from ..sweeps import sweep
from .pinned import PINS, given_now, slips_of
from .tab import BY_SLUG, Tab


@pytest.mark.parametrize("kind", PINS)
def test_what_is_released_gives_the_same_questions(kind):
    assert given_now(kind) == PINS[kind]


def test_every_dealer_and_every_series_of_dailies_is_pinned():
    assert [look_up(codes.split()[0])[0] for codes in PINS["dealers"]] == list(DEALERS)
    assert set(PINS["dailies"]) == {
        f"{slug}/{daily.slug}" for slug, game in BY_SLUG.items() for daily in game.boards.dailies
    }


def test_the_table_has_every_level_that_is_dealt_from_a_seed_and_no_slot_twice():
    slots = [dealer.slot + layout for dealer in DEALERS for layout in range(dealer.looks)]
    assert slots == sorted(set(slots))
    seeded = {
        (game.slug, level.key)
        for game in GAMES
        for level in game.boards.levels
        if level.dealt and not (game is EXERCISES and level.mode.slug in QUESTION_DEALERS)
    }
    assert seeded <= {(dealer.game, dealer.level) for dealer in DEALERS}


def test_no_two_kinds_or_tasks_share_the_number_that_their_codes_hold():
    tasks = [task.number for kind in KINDS for task in kind.tasks]
    assert len(tasks) == len(TASKS)
    for numbers in (tasks, [dealer.number for dealer in QUESTION_DEALERS.values()]):
        assert len(set(numbers).intersection(range(64))) == len(numbers)


def test_a_code_of_either_length_reads_back_and_no_slip_turns_it_into_another():
    rng = random.Random(1)
    some = (rng.randrange(most) for most in (312, 4608) for _ in range(sweep(15, 300)))
    for slot in (0, 311, 312, 4607, *some):
        seed = rng.choice([0, seeds_in(slot) - 1, rng.randrange(seeds_in(slot))])
        code = write_dealt_code(slot, seed)
        assert (len(code), read_dealt_code(code)) == (6 if slot < 312 else 7, (slot, seed))
        for slip in (slip for slip in slips_of(code) if len(slip) in {6, 7}):
            with pytest.raises(PuzzleError):
                read_dealt_code(slip)


def test_an_own_exercises_code_that_loses_its_end_is_no_dealt_code():
    rng = random.Random(1)
    for _ in range(500):
        with pytest.raises(PuzzleError):
            read_dealt_code(write_code(rng.randrange(32**6), width=6, checks=2)[:-1])


def test_a_code_or_link_of_a_dealer_that_this_release_lacks_asks_for_an_update():
    code = write_dealt_code(4607, 0)
    for route in (f"#/code/{code}", f"#/exercises/{code}", "#/worksheets/classic-any-1-a4-c1/e3"):
        (alert,) = Tab(route).select("[role=alert]")
        assert alert.text.startswith("This needs a newer version of the app.")


def test_a_shared_daily_with_another_boards_id_opens_as_an_ordinary_board():
    route, (board,) = "#/mirror-fold/daily/2040-01-01", deal("mirror-fold", level="medium", seed=1)
    tab = Tab(f"{route}/{board}", date="2040-01-01")
    assert (tab.game["board"], "Daily" in tab.text) == (board, False)
    assert "Daily" in tab.go(f"{route}/{board[:-1]}").text
