"""No slip, limit or second tab loses a player's work, and none brings back what should be gone."""

import pytest

from shapeshadow import deal
from shapeshadow.kit.rng import Rng
from shapeshadow.shell.storage.saves import MOST_SPARE

from .tab import CLASSIC, CLASSIC_WIN, EVERY_LEVEL, FEWEST, MATCHING_WIN, Tab, win_matching


def half_played(game, level):
    tab = Tab(f"#/{game.slug}/{game.boards.id_of(game.deal(level, Rng(0)))}")
    return tab.keys("hhhh" if game.hints else "d1")


def whole(tab):
    slug = tab.game["game"]
    return tab.game, tab.frame["route"], tab.saves(slug)[0]


# An exercise with options is over at its first move, so it is never half played.
_WITH_OPTIONS = {"pick-view", "pick-solid", "missing-view", "turned", "nets", "fold"}
UNHURRIED = [
    (game, level)
    for game, level in EVERY_LEVEL
    if game.slug != "exercises" or level.mode.slug not in _WITH_OPTIONS
]


@pytest.mark.parametrize(
    ("game", "level"), UNHURRIED, ids=lambda x: getattr(x, "slug", None) or x.key
)
def test_one_undo_takes_back_a_restart_a_new_board_or_a_shuffle(game, level):
    tab = half_played(game, level)
    before = whole(tab)
    for slip in ["restart", "new", *(["shuffle"] if game.boards.shuffle else [])]:
        for presses in (1, 2):
            for _ in range(presses):
                assert whole(tab.press(slip)) != before
            if not level.for_small_children:  # Their Undo is behind the grown-ups' lock.
                (undo,) = tab.select("[data-command=undo]")
                assert undo.get("aria-disabled") != "true"
            assert whole(tab.press("undo")) == before


def test_the_way_back_from_a_restart_outlasts_a_reload_and_a_second_slip():
    storage = Tab("#/shape-matching").keys("192836").press("restart").storage
    assert Tab("#/shape-matching", storage).press("shuffle").press("undo").game["score"] == "600"


@pytest.mark.parametrize(
    ("game", "level"),
    [it for it in UNHURRIED if it[0].rules.standing(it[0].deal(it[1], Rng(0))).undoable],
    ids=lambda x: getattr(x, "slug", None) or x.key,
)
def test_where_moves_can_be_undone_so_can_a_restart_before_them(game, level):
    tab = half_played(game, level)
    before = whole(tab)[2]
    tab = Tab(tab.frame["route"], tab.press("restart").keys("hhh" if game.hints else "s1").storage)
    since = whole(tab)[2]
    assert since["actions"]
    while "It is back" not in tab.press("undo").said:
        assert "Nothing to undo" not in tab.said
    assert whole(tab)[2]["actions"] == before["actions"]
    assert whole(tab)[2]["hints"] == before["hints"] + since["hints"]


def test_the_last_three_restarts_can_be_undone():
    tab, tries = Tab(FEWEST), []
    for cell in ("0,0", "0,1", "1,0", "1,1"):
        tries.append(tab.press(cell=cell).heights)
        tab.press("restart")
    for heights in reversed(tries[1:]):
        assert tab.press("undo").heights == heights
        tab.press("undo")
    assert "Nothing to undo" in tab.press("undo").said


def test_redo_takes_back_any_number_of_undos_across_restarts():
    tab = Tab(FEWEST).press(cell="0,0").press("restart").press(cell="0,1").press("restart")
    latest = tab.press(cell="1,0").press(cell="1,1").heights
    for _ in range(6):
        tab.press("undo")
    for _ in range(6):
        assert tab.select("[data-command=redo]")[0].get("aria-disabled") != "true"
        tab.press("redo")
    assert (tab.heights, "Nothing to redo" in tab.press("redo").said) == (latest, True)


def test_a_move_on_the_earlier_try_ends_the_way_on():
    tab = Tab(FEWEST).press(cell="0,0").press("restart").press(cell="0,1")
    assert "Nothing to redo" in tab.press("undo").press("undo").press(cell="1,1").press("redo").said


def test_new_after_a_restart_and_a_move_leads_back_to_that_move():
    tab = Tab(FEWEST).press(cell="0,0").press("restart").press(cell="1,1").press("undo")
    moved = tab.press("redo").heights
    assert tab.press("new").press("undo").heights == moved


def test_discarding_a_hinted_board_in_another_tab_leaves_it_practice():
    playing = Tab(CLASSIC).keys("h")
    other = Tab("#/records", playing.storage)
    other.press("discard", of="shadow-match", save=playing.game["board"]).press("discard-confirmed")
    assert "Practice" in playing.send("sync").text


def test_the_way_back_ends_at_the_next_move_and_classic_gains_no_undo():
    tab = Tab(CLASSIC).keys(["Enter", "Enter"]).press("restart").press(cell="0,1")
    assert (tab.select("[data-command=undo]"), tab.press("undo").heights[:2]) == ([], "01")


@pytest.mark.parametrize("slip", ["restart", "new"])
def test_undo_never_takes_back_a_finished_result(slip):
    tab = Tab(CLASSIC).keys(CLASSIC_WIN).press(slip).press("undo")
    assert (tab.game["status"], tab.record("shadow-match")["won"]) == ("playing", 1)


def test_a_restart_that_was_undone_costs_no_record_and_forgives_no_hint():
    tab = Tab(CLASSIC).keys(CLASSIC_WIN[:2]).press("restart").press("undo").keys(CLASSIC_WIN[2:])
    assert tab.record("shadow-match")["best"] == 1000
    hinted = Tab(FEWEST).keys("h" * 9).press("restart").press("undo")
    assert hinted.follow_hints().game["score"] == "400"


def test_untouched_and_finished_boards_never_push_out_work():
    tab = Tab(CLASSIC).keys(["Enter"])
    for _ in range(2 * MOST_SPARE):
        tab.press("new")
    for _ in range(MOST_SPARE + 1):
        tab.follow_hints().press("new")
    assert len(tab.saves("shadow-match")) == MOST_SPARE + 1
    assert tab.go(CLASSIC).game["moves"] == "1"


def test_untouched_boards_go_before_finished_ones():
    tab = Tab(CLASSIC).keys(CLASSIC_WIN)
    for _ in range(2 * MOST_SPARE):
        tab.press("new")
    assert tab.go(CLASSIC).game["status"] == "won"


def test_records_tells_unfinished_boards_apart_and_discards_one():
    first, second = deal("mirror-fold", count=2)
    tab = Tab(f"#/mirror-fold/{first}").keys("h").press("new")
    tab.go(f"#/mirror-fold/{second}").keys("h").go("#/records")
    assert [link["href"].split("/")[-1] for link in tab.select(".unfinished a")] == [second, first]
    assert (
        len(
            tab.press("discard", of="mirror-fold", save=first)
            .press("close")
            .select(".unfinished a")
        )
        == 2
    )
    tab.press("discard", of="mirror-fold", save=first).press("discard-confirmed")
    assert [link["href"].split("/")[-1] for link in tab.select(".unfinished a")] == [second]
    assert "Practice" in tab.go(f"#/mirror-fold/{first}").text


def test_a_second_tab_does_not_bring_back_an_erased_board():
    storage = {}
    playing = Tab(CLASSIC, storage).keys(["Enter", "Enter"])
    Tab("#/settings", storage).press("erase").press("erase-confirmed")
    assert (playing.send("sync").heights, storage) == ("0" * 9, {})
    assert playing.press(cell="0,1").saves("shadow-match")[0]["actions"] == "raise 0 1"


def test_a_layout_that_was_shuffled_away_comes_back_only_when_asked_for():
    tab = Tab("#/shape-matching").keys("1926").press("shuffle")
    win_matching(tab)
    assert (tab.go("#/shape-matching").game["score"], tab.game["mistakes"]) == ("0", "0")
    assert tab.go("#/shape-matching/default").game["score"] == "200"


def test_an_old_result_says_that_it_is_the_players_own():
    tab = Tab(CLASSIC).keys(CLASSIC_WIN)
    assert "your own result" not in tab.text
    assert "your own result" in tab.go("#/").go(CLASSIC).text


def test_the_storage_notice_goes_when_room_returns_and_comes_again_when_it_runs_out():
    tab = Tab(CLASSIC)
    states = [tab.send("sync", storage=it).has_alert for it in ("failing", "working", "failing")]
    assert states == [True, False, True]
    assert not tab.send("press", target={"command": "dismiss"}, storage="failing").has_alert


def test_input_made_while_loading_stops_short_of_a_mistake_and_says_so():
    tab = Tab("#/shape-matching")
    tab.context["early"] = True
    assert (tab.keys("19262728").game["score"], tab.game["mistakes"]) == ("200", "0")
    assert "while the page was loading" in tab.message
    tab.context["early"] = False
    assert tab.keys(MATCHING_WIN).game["score"] == "1000"
