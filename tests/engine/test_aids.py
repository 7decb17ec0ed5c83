"""What helps a player along: calm marks, the pad and pencil, relaxed play, the replay and sound."""

import pytest

from shapeshadow import deal
from shapeshadow.play.run import MOST_ACTIONS

from . import oracles
from .tab import CLASSIC, CLASSIC_WIN, FEWEST, Tab, relaxed

TOTALS = "#/shadow-match/totals-f322-s232-t001101111-c4.2.4-r2.4.4"
BUDGETED = ["shadow-match", "mirror-fold", "grid-paint", "tilt-maze"]
FIDGETS = {"shadow-match": ["Enter"], "mirror-fold": ["Enter", "s"]}


@pytest.mark.parametrize("mode", ["fewest", "totals"])
def test_a_board_with_no_mistake_never_shows_a_cross(mode):
    tab = Tab(f"#/shadow-match/{deal('shadow-match', mode=mode, level='expert')[0]}")
    while tab.game["status"] == "playing":
        assert "cross-icon" not in tab.frame["markup"]
        tab.keys("hhh")


def test_classics_crosses_are_quiet():
    tab = Tab(CLASSIC).press(cell="0,2")
    assert (len(tab.select(".differs .pen-cross-icon")), tab.select(".broken")) == (14, [])


@pytest.mark.parametrize(
    ("route", "keys", "broken"),
    [
        (FEWEST, "1", ["square", "top-name"]),
        (FEWEST, "dd3", ["bar", "bar", "front-name", "side-name"]),
        (FEWEST, "dd2s2s2a2a2w1", ["block-count"]),
        (TOTALS, "s3dd2", ["total"]),
    ],
)
def test_red_marks_just_the_clues_that_are_broken(route, keys, broken):
    kinds = {"square", "bar", "total", "top-name", "front-name", "side-name", "block-count"}
    holders = Tab(route).keys(keys).select(":is(.square, .bar, .total, .view-name):has(.broken)")
    assert sorted(name for holder in holders for name in kinds & set(holder["class"])) == broken


def test_a_total_shows_what_remains():
    totals = Tab(TOTALS).keys("s3dd1").select(".total")
    shown = [
        (total.span.text, total.small and total.small.text, bool(total.select(".met")))
        for total in totals
    ]
    assert shown[:3] == [("4", "1", False), ("2", None, False), ("4", "3", False)]
    assert shown[4] == ("4", None, True)


def test_with_a_number_chosen_any_height_is_one_tap_and_without_one_a_tap_raises():
    tab = Tab(FEWEST).press("number", number="3").press(cell="1,0").press(cell="2,2")
    assert (tab.heights, tab.select(".pad [aria-pressed=true]")[0].text) == ("000300003", "3")
    assert tab.press("number", number="0").press(cell="2,2").heights == "000300000"
    assert tab.press("number", number="0").press(cell="2,2").heights == "000300001"


def test_classic_has_no_pad_or_pencil():
    tab = Tab(CLASSIC).press("number", number="3").keys("p").press(cell="0,0")
    assert (tab.select(".pad"), tab.heights[0]) == ([], "1")


def notes(tab):
    return [note["data-notes"] for note in tab.having("data-notes")]


def test_pencil_marks_are_saved_undone_and_build_nothing():
    tab = Tab(FEWEST).keys("ddp213").keys("3")
    assert (notes(tab), tab.heights, notes(Tab(FEWEST, tab.storage))) == (["1 2"], "0" * 9, ["1 2"])
    assert "pencilled 1 and 2" in tab.having("data-cursor")[0]["aria-label"]
    assert [notes(tab.keys(key)) for key in "u0u"] == [["1 2 3"], [], ["1 2 3"]]
    assert [notes(tab.keys(keys)) for keys in ("p2", "0")] == [[], ["1 2 3"]]


def fidget(tab, slug, times):
    return tab.keys(FIDGETS.get(slug, "wasd") * times)


@pytest.mark.parametrize("slug", BUDGETED)
def test_relaxed_play_has_no_limit_and_has_undo(slug):
    route = f"#/{slug}/{deal(slug, seed=3)[0]}"
    assert fidget(Tab(route), slug, 30).game["status"] == "lost"
    tab = fidget(relaxed(route), slug, 30)
    assert (tab.game["status"], "budget" in tab.game) == ("playing", False)
    assert tab.keys("u" * 120).said == "Nothing to undo."
    assert tab.follow_hints().game["status"] == "won"


def test_relaxed_play_is_recorded_apart():
    tab = relaxed(CLASSIC).keys(["Enter", "f"] * 9).keys(CLASSIC_WIN)
    levels = tab.records("shadow-match")["levels"]
    assert (list(levels), tab.game["score"]) == (["classic/any/relaxed"], "1000")
    assert "Classic · Any, relaxed" in Tab("#/records", tab.storage).text


def test_a_board_that_is_begun_keeps_its_rules_when_the_setting_changes():
    tab = Tab(CLASSIC).keys(["Enter"]).go("#/settings").edit("relaxed", "on").go(CLASSIC)
    assert (tab.game["budget"], "budget" in tab.press("new").game) == ("10", False)
    route = tab.keys(["Enter"]).frame["route"]
    assert "budget" not in tab.go("#/settings").edit("relaxed", "").go(route).game


def test_relaxed_play_says_when_only_undo_can_help():
    tab = relaxed("#/tilt-maze/3x2-r1c2-3a-00-00-02").keys("a")
    assert tab.message == "This is a dead end. Undo until you are out of it."
    assert [button["data-command"] for button in tab.select("main .primary")] == ["undo"]
    assert ("dead end" in tab.keys("u").message, tab.select("main .primary")) == (False, [])


def test_endless_relaxed_sliding_keeps_a_short_save():
    tab = relaxed("#/grid-paint/3x3-r1c1-1ef").keys("da" * MOST_ACTIONS)
    assert tab.saves("grid-paint")[0]["actions"].count(";") < MOST_ACTIONS
    assert Tab(tab.frame["route"], tab.storage).keys("dsaw").game["status"] == "won"


@pytest.mark.parametrize(
    ("slug", "par"), [("mirror-fold", oracles.mirror_par), ("tilt-maze", oracles.sliding_par)]
)
def test_par_is_in_view_and_a_loss_can_replay_the_best_route(slug, par):
    (board,) = deal(slug, seed=3)
    tab = Tab(f"#/{slug}/{board}")
    assert f"Par{par(board)}" in tab.text
    lost, stored = fidget(tab, slug, 30).frame["markup"], dict(tab.storage)
    tab.send_alone("press", target={"command": "watch"})
    boards = [str(tab.select(".stage"))]
    while tab.is_working:
        assert tab.frame["stepAfter"] > 0
        boards.append(str(tab.send_alone("step").select(".stage")))
    assert (len(set(boards)), tab.game["status"], tab.storage) == (par(board) + 1, "lost", stored)
    assert tab.press("watch").frame["markup"] == lost


def test_the_best_route_is_not_shown_before_the_end():
    assert not Tab(CLASSIC).send_alone("press", target={"command": "watch"}).is_working


def test_sound_is_off_by_default_and_each_tune_goes_with_words():
    def tunes(tab, keys):
        for key in keys:
            sounds = [
                effect for effect in tab.keys(key).frame["effects"] if effect["type"] == "sound"
            ]
            assert tab.said
            yield tuple(sounds[0]["notes"]) if sounds else None

    assert set(tunes(Tab("#/shape-matching"), "1926")) == {None}
    tab = Tab("#/settings").edit("sound", "on").go("#/shape-matching")
    move, score, _, mistake, nothing, lost = tunes(tab, "192667")
    assert (len({move, score, mistake, lost}), nothing) == (4, None)


def test_the_pad_says_whether_its_number_will_be_built_or_pencilled():
    tab = Tab(FEWEST)
    assert tab.press("number", number="3").said == "Tap a square to put 3 there."
    assert tab.keys("p").press("number", number="2").said == "Tap a square to pencil in 2."
