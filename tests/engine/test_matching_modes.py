"""Mixed, First steps and Turned."""

import random
import re

import pytest

from shapeshadow import PuzzleError, deal
from shapeshadow.games.matching.artwork import OBJECTS, SHAPES

from ..sweeps import sweep
from . import oracles
from .tab import BY_SLUG, Tab, win_matching

both = pytest.mark.parametrize("slug", ["shape-matching", "shadow-matching"])
FIRST_STEPS = "#/shadow-matching/first-cat.dog.duck-231"


def names(board):
    return board.split("-")[1].split(".")


@pytest.mark.parametrize(
    ("slug", "art", "least"), [("shape-matching", SHAPES, 20), ("shadow-matching", OBJECTS, 40)]
)
def test_mixed_deals_every_picture_and_never_two_of_a_family(slug, art, least):
    boards = [names(board) for board in deal(slug, level="mixed", count=400)]
    assert len({name for board in boards for name in board}) == len(art.pictures) >= least
    assert {len({art.pictures[name].family or name for name in board}) for board in boards} == {5}


def test_the_shapes_include_the_first_that_a_child_learns():
    assert {"circle", "square", "triangle"} <= set(SHAPES.pictures)


@both
def test_in_mixed_shuffle_keeps_the_five_and_new_board_brings_others(slug):
    tab = Tab(f"#/{slug}").press("level", level="classic/mixed")
    first, shuffled = tab.game["board"], tab.press("shuffle").game["board"]
    assert (shuffled != first, sorted(names(shuffled))) == (True, sorted(names(first)))
    assert set(names(tab.press("new").game["board"])) != set(names(first))


def test_mixed_has_the_standard_rules():
    tab = Tab("#/shadow-matching/mixed-cat.dog.duck.fish.turtle-23451").keys("10277")
    assert (tab.game["status"], tab.game["score"], tab.game["mistakes"]) == ("playing", "200", "1")
    assert tab.keys("8").game["status"] == "lost"


@pytest.mark.parametrize(("level", "pairs"), [(None, 3), ("medium", 4), ("hard", 5)])
def test_first_steps_cannot_be_lost(level, pairs):
    rng = random.Random(pairs)
    for board in deal("shadow-matching", mode="first-steps", level=level, count=3):
        tab = Tab(f"#/shadow-matching/{board}")
        assert len(tab.having("data-source")) == pairs
        while tab.game["status"] == "playing":
            tab.keys(rng.choice("1234567890"))
        assert (tab.game["status"], tab.game["score"]) == ("won", "1000")


def test_in_first_steps_a_wrong_piece_goes_home_and_a_right_one_stays_in_its_shadow():
    tab = Tab(FIRST_STEPS).keys("16")
    assert (tab.select("[aria-pressed=true]"), len(tab.select(".shaken"))) == ([], 1)
    assert tab.keys("1826").select("[data-target=cat] .paint-gold")


def test_first_steps_has_no_control_but_the_board_until_one_button_goes_on():
    def controls():
        return [each.get("data-command") for each in tab.select("a, button:not(.slot)")]

    tab = Tab(FIRST_STEPS)
    assert (controls(), tab.press("grown-ups").frame["dialog"]) == (["grown-ups"], None)
    tab.keys("182637")
    assert (controls(), len(tab.select(".parade div"))) == (["grown-ups", "new"], 3)
    assert tab.press("new").game["board"].startswith("first-")


def pairs_in(tab):
    return len(tab.having("data-source"))


@pytest.mark.parametrize("way_on", ["next", "reload", "door"])
def test_first_steps_grows_by_a_pair_after_three_wins(way_on):
    door = "#/shadow-matching/first-steps"
    tab, sizes = Tab(door), []
    for seed in range(100, 1200, 100):
        sizes.append(pairs_in(tab))
        board = win_matching(tab).game["board"]
        if way_on != "next":
            route = door if way_on == "door" else f"#/shadow-matching/{board}"
            tab = Tab(route, tab.storage, seed=seed)
        if way_on != "door":
            tab.press("new")
    assert sizes == [3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5]


def test_a_size_that_a_grown_up_chose_lasts_until_more_boards_are_won():
    tab = Tab(FIRST_STEPS)
    for _ in range(3):
        win_matching(tab).press("new")
    assert pairs_in(tab.press("level", level="first-steps/easy")) == 3
    assert pairs_in(tab.press("new").go("#/").go("#/shadow-matching/first-steps")) == 3
    assert [pairs_in(win_matching(tab).press("new")) for _ in range(3)] == [3, 3, 4]


def test_after_two_wins_the_hand_waits_for_a_pause_or_a_miss():
    tab = Tab("#/shadow-matching/first-steps")
    for _ in range(2):
        assert (bool(tab.select(".example")), tab.frame["stepAfter"]) == (True, None)
        win_matching(tab).press("new")
    assert (tab.select(".example"), tab.frame["stepAfter"]) == ([], 10_000)
    assert (bool(tab.send("step").select(".example")), tab.frame["stepAfter"]) == (True, None)
    assert not tab.go(FIRST_STEPS).keys("2").select(".example")
    assert tab.keys("7").select(".example.x-1")
    assert tab.keys("2").select(".example.x-1")


def test_first_steps_leaves_no_trace_in_records():
    tab = win_matching(Tab(FIRST_STEPS))
    assert "New best" not in tab.text + tab.said
    assert tab.press("new").keys("1").go("#/records").text == Tab("#/records").text


def gate(tab):
    task = tab.send("secondary-press", target={"command": "grown-ups"}).select(".gate p")[0]
    words = ["one", "two", "three", "four", "five", "six"]
    return [str(words.index(word) + 1) for word in re.findall("|".join(words), task.text)]


def test_the_grown_ups_menu_switches_sound_and_offers_no_board_that_can_be_lost():
    tab = Tab(FIRST_STEPS)
    for number in gate(tab):
        tab.press("gate", number=number)
    assert tab.game["board"] not in tab.dialog.text
    for is_on in ("true", "false"):
        assert tab.press("sound").dialog.select_one("[data-command=sound]")["aria-pressed"] == is_on
    offered = {it.get("data-command") for it in tab.press("levels").dialog.select("a, button")}
    assert offered == {"close", "level", "share"}


@pytest.mark.parametrize("command", ["restart", "new"])
def test_only_a_grown_up_can_bring_back_the_board_that_they_replaced(command):
    def unlock():
        for number in gate(tab):
            tab.press("gate", number=number)
        return [it.get("data-command") for it in tab.dialog.select("button")]

    tab = Tab(FIRST_STEPS).keys("18")
    played = tab.game
    assert "undo" not in unlock()
    fresh = tab.press(command).game
    assert [it["data-command"] for it in tab.select("a, button:not(.slot)")] == ["grown-ups"]
    assert tab.keys("u").game == fresh != played
    assert "undo" in unlock()
    assert (tab.press("undo").game, tab.frame["dialog"]) == (played, None)
    assert tab.keys("y").game == played


def test_a_wrong_number_or_any_play_puts_the_grown_ups_gate_away():
    tab = Tab(FIRST_STEPS)
    first, _, third = gate(tab)
    assert [
        key.text for key in tab.press("gate", number=first).select(".gate [aria-pressed=true]")
    ] == [first]
    assert not tab.press("gate", number=third).select(".gate")
    gate(tab)
    assert (tab.keys("18").select(".gate"), tab.frame["dialog"]) == ([], None)
    for number in gate(tab):
        tab.press("gate", number=number)
    assert tab.dialog.select("a[href='#/']")


def test_the_gate_leaves_next_in_its_place_and_goes_away_by_itself():
    tab = Tab("#/shadow-matching/first-cat.dog.duck-123").keys("162738")
    won = tab.frame["markup"]
    tab.send("secondary-press", target={"command": "grown-ups"})
    assert tab.select(".gate")
    assert tab.select(".way-on [data-command=new]")
    assert 0 < tab.frame["stepAfter"] <= 20_000
    assert (tab.send("step").frame["markup"], tab.frame["stepAfter"]) == (won, None)


def test_home_leads_straight_to_first_steps():
    door = Tab().select(".doors a")[0]["href"]
    assert (door, Tab(door).game["board"][:6]) == ("#/shadow-matching/first-steps", "first-")


def test_a_standard_win_ends_on_its_five_pictures():
    tab = Tab("#/shadow-matching").keys("1928364057")
    assert len(tab.select(".parade div:has(.paint-cream, .paint-coral)")) == 5


@pytest.mark.parametrize(
    ("level", "mirror_pairs", "near_misses"),
    [("easy", {0}, 0), ("medium", {2}, 0), ("hard", {2}, 2)],
)
def test_in_turned_each_piece_fits_exactly_one_shadow(level, mirror_pairs, near_misses):
    game = BY_SLUG["shape-matching"]
    for board in deal("shape-matching", mode="turned", level=level, count=sweep(30, 200)):
        assert oracles.turned_fits(board) == [1] * 10
        assert oracles.mirror_pairs(board) in mirror_pairs
        assert oracles.near_misses(board) >= near_misses
        state = game.boards.parse(board)
        fits = [state.silhouettes.index(state.fits[piece]) for piece in state.pieces]
        assert fits == oracles.turned_answer(board)


def test_a_turned_board_draws_its_shapes_and_does_not_give_its_pairs_away():
    (board,) = deal("shape-matching", mode="turned", level="hard")
    tab = Tab(f"#/shape-matching/{board}")
    assert not {e["data-source"] for e in tab.having("data-source")} & {
        e["data-target"] for e in tab.having("data-target")
    }
    assert {tuple(path["class"]) for path in tab.select(".silhouettes path")} == {("paint-night",)}
    for path in tab.select(".slot path"):  # The shoelace formula gives each outline's area.
        points = [list(map(int, point.split())) for point in path["d"][1:-1].split("L")]
        sides = zip(points, [*points[1:], points[0]], strict=True)
        assert sum(a[0] * b[1] - a[1] * b[0] for a, b in sides) == 2 * 7 * 22**2


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("mixed-arch.star.ring.heart.cat-12345", "no picture called “cat”"),
        ("mixed-arch.star.ring.hexagon.circle-12345", "like shadows"),
        ("first-arch.arch.ring-123", "like shadows"),
        ("first-arch.star-12", "too few"),
        ("turned-117.57.272.632.f1-117.57.272.632.f8", "exactly one shadow"),
    ],
)
def test_an_unfair_id_is_refused_with_its_reason(board, reason):
    with pytest.raises(PuzzleError, match=reason):
        BY_SLUG["shape-matching"].boards.parse(board)


def test_a_childs_board_waits_behind_first_steps_and_not_behind_the_games_own_card():
    tab = Tab("#/shape-matching").press("level", level="first-steps/medium").keys("1")
    board = tab.game["board"]
    assert tab.go("#/shape-matching").game["board"] == "12345-35214"
    assert tab.go("#/shape-matching/first-steps").game["board"] == board
