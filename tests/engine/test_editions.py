"""Dealers can improve, and what is released keeps its questions."""

import json
import os
import random
import subprocess
import sys

import pytest

from shapeshadow import PuzzleError
from shapeshadow.all_games import GAMES
from shapeshadow.classroom import CLASSROOM
from shapeshadow.editions import DEALERS, EDITIONS, look_up
from shapeshadow.kit.codes import read_dealt_code, seeds_in, write_code, write_dealt_code
from shapeshadow.shell.storage.versions import FORMAT_VERSION
from tools.project import ROOT

from ..sweeps import sweep
from . import next_release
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


def test_a_new_level_dealer_or_folder_comes_with_a_new_stored_format():
    """The release before it would set aside as damaged what it cannot read."""
    known = (
        len({(it.game, it.level) for it in DEALERS}),
        max(it.slot for it in DEALERS if it.game == "exercises"),
        len(CLASSROOM.folders),
    )
    assert known == {3: (73, 1464, 5)}[FORMAT_VERSION]


def test_the_table_has_every_level_and_no_slot_twice():
    slots = [dealer.slot + layout for dealer in DEALERS for layout in range(dealer.looks)]
    assert slots == sorted(set(slots))
    assert {(dealer.game, dealer.level) for dealer in DEALERS} == {
        (game.slug, level.key) for game in GAMES for level in game.boards.levels if level.dealt
    }
    for dealer in DEALERS:
        assert dealer.edition in EDITIONS.keys() & BY_SLUG[dealer.game].boards.dealers.keys()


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


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    next_release.write_to(folder := tmp_path_factory.mktemp("next-release"))
    command = [sys.executable, "-m", "tests.engine.next_release"]
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))


def test_a_new_kind_and_new_dealers_change_no_released_code_link_or_daily(later):
    assert later["pins"] == PINS


def test_a_new_edition_deals_the_new_links_and_the_dailies_from_its_date(later):
    tower, *_, count, puzzle = later["opened"]
    assert [len(code) for code in later["opened"]] == [*[7] * 12, 8]
    assert [read_dealt_code(code)[0] for code in (count, tower)] == [1518, 1500]
    assert later["opened"][puzzle] == later["printed"]
    eve, first_day = next_release.dailies_around_the_first_day()
    assert later["dailies"][0] == eve
    assert later["dailies"][1] != first_day


def test_a_later_editions_code_or_link_asks_for_an_update(later):
    count, *_, puzzle = later["opened"]
    for route in (*later["links"], f"#/code/{puzzle}", f"#/exercises/{count}"):
        (alert,) = Tab(route).select("[role=alert]")
        assert alert.text.startswith("This needs a newer version of the app.")


def test_a_later_releases_link_opens_here_if_it_needs_no_new_dealer(later):
    assert Tab(later["unchanged"]).frame["route"] == later["unchanged"]


def test_a_daily_that_a_later_edition_dealt_opens_as_an_ordinary_board(later):
    tab = Tab(later["shared daily"], date=next_release.FIRST_DAY)
    assert (tab.game["board"], "Daily" in tab.text) == (later["dailies"][1], False)
    assert "Daily" in tab.go(later["shared daily"][:-1]).text
