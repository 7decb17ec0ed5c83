"""Home leads somewhere, the lesson teaches by touch, and a board ends in one clear way on."""

import pytest

from .tab import CLASSIC, CLASSIC_WIN, FEWEST, Tab, win_matching

TOTALS = "#/shadow-match/totals-f322-s232-t001101111-c4.2.4-r2.4.4"


def main_button(tab):
    (button,) = tab.select(".primary")
    return button


def follow_pointer(tab):
    (square,) = tab.select(".square:has(.callout)")
    kind = "secondary-press" if "Hold" in square.select_one(".callout")["data-words"] else "press"
    return tab.send(kind, target={"cell": square["data-cell"]})


def test_homes_main_button_leads_on_through_a_first_day():
    def offer():
        button = main_button(tab.go("#/"))
        return button.text, button["href"]

    tab = Tab()
    assert offer() == ("Start playing", "#/lesson")
    tab.go("#/lesson")
    assert offer() == ("Play today’s solid", "#/shadow-match/daily")
    route = tab.go("#/shadow-match/daily").keys("h").frame["route"]
    assert offer() == ("Continue Shadow Match", route)
    tab.go(route).follow_hints()
    assert offer() == ("Play another", "#/shadow-match")


def test_home_has_about_twenty_controls_and_each_game_once_with_its_daily():
    tab = Tab()
    controls = tab.select("a, button:not([data-command=update], [data-command=go-offline]), input")
    assert len(controls) <= 25
    tiles = tab.select(".lead, .tile")
    assert len({tile.h2.text for tile in tiles}) == len(tiles) == 8
    for tile in tiles:
        game, second = (link["href"] for link in tile.select("h2 a, .daily"))
        assert second == ("#/shelf" if game == "#/sculptures" else f"{game}/daily")


def test_the_leading_card_holds_no_button_for_another_game():
    tab = Tab("#/tilt-maze").keys("h").go("#/")
    assert [it.text for it in tab.select(".primary")] == ["Continue Tilt Maze"]
    assert all(it["href"].startswith("#/shadow-match") for it in tab.select(".lead a"))


def test_a_small_childs_board_is_not_what_home_continues():
    tab = Tab("#/shadow-matching/first-steps").keys("1")
    assert main_button(tab.go("#/")).text == "Start playing"


def test_the_lesson_is_offered_once():
    tab = Tab(CLASSIC)
    assert "#/lesson" in tab.frame["markup"]
    assert "#/lesson" not in Tab(CLASSIC, tab.storage).frame["markup"]


def test_following_the_pointer_finishes_the_lesson_and_each_step_takes_a_move():
    tab, moves = Tab("#/lesson"), []
    while True:
        moves.append(0)
        while tab.game["status"] == "playing":
            follow_pointer(tab)
            moves[-1] += 1
        if main_button(tab).name == "a":
            break
        tab.press("next")
    assert (moves, main_button(tab)["href"]) == ([1, 3, 4, 2], "#/shadow-match/daily")


@pytest.mark.parametrize("slips", ["0,0", "1,1 1,1 1,1", "0,0 0,0 0,0 1,0 1,1"])
def test_the_pointer_leads_out_of_any_slip(slips):
    tab = Tab("#/lesson/3")
    for cell in slips.split():
        tab.press(cell=cell)
    for _ in range(9):
        assert ("sticks out" in tab.text) == bool(tab.select(".broken"))
        if tab.game["status"] == "playing":
            follow_pointer(tab)
    assert tab.game["status"] == "won"


def test_the_wrap_cannot_be_passed_by_tapping_and_its_advice_works():
    tab = Tab("#/lesson/4").press(cell="0,1")
    assert (tab.heights, "press Lower one" in tab.text) == ("00", True)
    assert tab.press("lower").heights == "03"


def test_the_chooser_gives_three_modes_and_then_the_levels_of_one():
    tab = Tab(CLASSIC).press("levels")
    modes = tab.dialog.select(".mode:has(svg):has(small)")
    assert [mode.strong.text for mode in modes] == ["Classic", "Fewest", "Totals"]
    levels = [it["data-level"] for it in tab.press("mode", mode="totals").dialog.select(".level")]
    assert levels == ["totals/easy", "totals/medium", "totals/hard", "totals/expert"]
    assert tab.press("level", level=levels[0]).game["board"].startswith("totals-")


@pytest.mark.parametrize(
    ("route", "taught", "untaught"),
    [(CLASSIC, "wrap", "pencil"), (FEWEST, "Waste no", "wrap"), (TOTALS, "add up", "wrap")],
)
def test_help_is_three_pictured_tips_for_the_mode_in_hand(route, taught, untaught):
    tips = Tab(route).press("help").dialog.select_one(".tips")
    assert len(tips.select("li:has(svg)")) == len(tips.select("li")) == 3
    assert (taught in tips.text, untaught in tips.text) == (True, False)


def test_a_move_is_announced_but_not_narrated_on_screen():
    tab = Tab("#/lesson").go(CLASSIC)
    prompt = tab.message
    assert tab.press(cell="0,0").said.startswith("Height 1 at row 1, column 1.")
    assert tab.message == prompt
    assert tab.press(cell="2,2").message == "The top view has no cube here."


def test_only_the_newest_cube_falls_and_only_once():
    def falling():
        return {face["data-cube"] for face in tab.select("[class*=falls-]")}

    tab = Tab(CLASSIC).keys(["Enter", "Enter"])
    assert falling() == {"0,0,1"}
    tab.press("turn-left")
    assert falling() == set()


def test_a_win_has_one_main_button_and_counts_wins_in_a_row():
    tab = Tab(CLASSIC).keys(CLASSIC_WIN)
    assert (main_button(tab).text, tab.select(".result h2")[0].text) == ("Next board", "Perfect")
    assert "in a row" not in win_matching(tab.go("#/shape-matching")).text
    assert "wins in a row2" in win_matching(tab.press("new")).text


def test_a_loss_offers_another_try_and_relaxed_play():
    tab = Tab(CLASSIC).keys(["Enter"] * 10)
    assert (main_button(tab).text, main_button(tab)["data-command"]) == ("Try again", "restart")
    tab.press("relax")
    assert (tab.frame["route"], tab.heights, "budget" in tab.game) == (CLASSIC, "0" * 9, False)
    assert tab.go("#/settings").select("[name=relaxed][checked]")


def test_sound_is_switched_from_the_game():
    tab = Tab(CLASSIC).press("sound")
    assert (tab.frame["look"]["sound"], tab.frame["effects"][0]["type"]) == ("on", "sound")
    assert tab.press("sound").press(cell="0,0").frame["effects"] == []


def test_settings_leads_back_to_where_it_was_opened():
    tab = Tab("#/lesson/3").go("#/settings")
    assert tab.select(".top-bar a")[0]["href"] == "#/lesson/3"


def test_a_hold_too_many_in_the_lesson_is_mended_by_a_tap():
    tab = follow_pointer(Tab("#/lesson/4")).press("lower")
    assert "Tap to put it back." in tab.text
    assert (tab.heights, follow_pointer(tab).heights) == ("20", "30")


def test_a_main_button_for_another_game_has_that_games_picture():
    assert not main_button(Tab(CLASSIC).keys(["Enter"]).go("#/")).select(".cover")
    assert main_button(Tab("#/shadow-matching").keys("1").go("#/")).select(".matching-picture")


def test_the_workbench_follows_settings_and_keeps_its_undo():
    tab = Tab("#/workbench/solid-21").press(ground="0,1").press(cube="0,0,1", face="top")
    route = tab.frame["route"]
    tab.go("#/settings").edit("layout", "third-left").go(route)
    assert ("-third" in tab.frame["route"], "Match Settings" in tab.text) == (True, False)
    assert tab.press("undo").frame["route"].startswith("#/workbench/solid-21-third")
