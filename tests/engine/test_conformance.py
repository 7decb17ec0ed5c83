"""What every registered game owes the shell, at every level."""

import random
from itertools import product

import pytest

from shapeshadow import PuzzleError
from shapeshadow.all_games import GAMES
from shapeshadow.kit.rng import Rng
from shapeshadow.shell.storage.saves import read_actions

from ..sweeps import sweep
from .monkey import poke
from .tab import EVERY_LEVEL, LEVEL_NAMES, WITH_DAILIES, Tab, play, relaxed

every_level = pytest.mark.parametrize(("game", "level"), EVERY_LEVEL, ids=LEVEL_NAMES)


def boards(game, level):
    return [game.deal(level, Rng(seed)) for seed in range(sweep(2, 5))]


def opened(game, level):
    return Tab(f"#/{game.slug}/{game.boards.id_of(game.deal(level, Rng(0)))}")


@every_level
def test_an_id_round_trips_and_survives_chat_apps(game, level):
    for board in boards(game, level):
        name = game.boards.id_of(board)
        assert game.boards.parse(name) == board
        assert name[-1].isalnum()
        assert name == name.lower()
    for spelling in (
        name.upper(),
        f" {name} ",
        name.replace("-", "%2D"),
        name.replace("-", "%20"),
        f"{name}).",
        f"{name}?x=1",
    ):
        assert Tab(f"#/{game.slug}/{spelling}").game["board"] == name


@every_level
def test_the_solver_wins_in_full_and_a_finished_board_ignores_moves(game, level):
    for board in boards(game, level):
        route = game.rules.solve(board)
        end = play(game, board, route)
        assert (game.rules.standing(end).status, game.rules.standing(end).score) == ("won", 1000)
        assert all(game.rules.reduce(end, action) is end for action in route)


@every_level
def test_nonsense_actions_change_nothing(game, level):
    board = game.deal(level, Rng(0))
    verb, *arguments = game.rules.solve(board)[0]
    for action in [
        (),
        (verb,),
        ("fly", *arguments),
        (verb, *[99] * len(arguments)),
        (verb, *[-1] * len(arguments)),
        (verb, *["x"] * len(arguments)),
    ]:
        assert game.rules.reduce(board, action) is board


@pytest.mark.parametrize(
    ("game", "level"),
    [pair for pair in EVERY_LEVEL if pair[0].hints],
    ids=lambda x: getattr(x, "slug", None) or x.key,
)
def test_hints_alone_finish_a_board_which_counts_if_they_cost_points(game, level):
    tab = opened(game, level).follow_hints()
    assert tab.game["status"] == "won"
    is_practice = "budget" in tab.game
    assert ("Practice" in tab.text) == is_practice
    best = None if is_practice else int(tab.game["score"])
    assert (tab.record(game.slug) or {}).get("best") == best


@every_level
def test_random_events_never_raise_and_the_save_replays_to_the_same_screen(game, level):
    rng, tab = random.Random(level.key), opened(game, level)
    for _ in range(sweep(2, 6)):
        for _ in range(25):
            poke(tab, rng)
        if "My result" in tab.press("close").text:  # The best route is shown, but not saved.
            tab.press("watch")
        tab.press("close-example")  # Nor is an example that is open.
        again = Tab(tab.frame["route"], dict(tab.storage))
        assert again.game == tab.game
        assert labels(again) == labels(tab)


def labels(tab):
    return [
        (e["aria-label"], e.get("aria-pressed"), "data-cursor" in e)
        for e in tab.having("aria-label")
    ]


@every_level
def test_with_no_budget_random_play_replays_and_retrace_rebuilds_each_state(game, level):
    rng, tab = random.Random(level.key), relaxed(opened(game, level).frame["route"])
    for _ in range(sweep(20, 50)):
        save = poke(tab, rng).saves(game.slug)[0]
        start = game.rules.relax(game.boards.parse(save["board"]), save["relaxed"])
        state = play(game, start, read_actions(save["actions"]))
        assert game.rules.standing(state).budget is None
        if not game.rules.standing(state).over:
            assert play(game, start, game.rules.retrace(state)) == state
    again = Tab(tab.press("close").press("close-example").frame["route"], dict(tab.storage))
    assert (again.game, labels(again)) == (tab.game, labels(tab))


def damaged_copies(name):
    """Lists an ID with a character wrong, lost or added, a piece cut out, or two swapped."""
    places, strays = range(len(name)), ("", *"0123456789abcdefx-.²٣ ")
    copies = {
        name[:at] + it + name[at + cut :] for at in places for it in strays for cut in range(4)
    }
    copies |= {name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in places[:-1]}
    return sorted(copies)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.slug)
def test_a_damaged_id_is_refused_or_else_can_be_won(game):
    others, refused = set(), 0
    levels = [level for level in game.boards.levels if level.dealt]
    for level, seed in product(sweep(levels[::2], levels), range(sweep(1, 3))):
        name = game.boards.id_of(game.deal(level, Rng(seed)))
        for damaged in damaged_copies(name):
            try:
                board = game.boards.read(damaged)
            except PuzzleError:
                refused += 1
                continue
            if game.boards.id_of(board) not in {name, *others}:
                others.add(game.boards.id_of(board))
                end = play(game, board, game.rules.solve(board))
                assert game.rules.standing(end).status == "won", damaged
    # Without boards of both sorts, this test would prove nothing.
    assert refused
    assert others


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.slug)
def test_an_oversized_id_is_refused_before_it_is_read(game):
    with pytest.raises(PuzzleError, match="too long"):
        game.boards.read("1" * 1_000_000)


@pytest.mark.parametrize("game", WITH_DAILIES, ids=lambda game: game.slug)
def test_the_daily_board_depends_on_the_date_alone(game):
    def daily(date, seed):
        return Tab(f"#/{game.slug}/daily", date=date, seed=seed).game["board"]

    assert daily("2030-05-05", 1) == daily("2030-05-05", 99) != daily("2030-05-06", 1)
