"""Nothing that a person made or earned is dropped to make room, here or by an import."""

import json
from datetime import date, timedelta

import pytest

from shapeshadow import deal
from tools.bench.school import years_of_results

from .tab import MATCHING_WIN, WITH_DAILIES, Tab, win_matching


def test_ten_years_of_dailies_keep_every_tick():
    today = date(2030, 1, 1)
    days = {str(today - timedelta(n)): 1000 for n in range(1, 3653)}
    records = json.dumps({"dailies": days})
    tab = Tab(
        "#/shape-matching/daily", {f"play.records/{game.slug}": records for game in WITH_DAILIES}
    )
    moved = Tab().upload(win_matching(tab).export().encode())
    for each in (tab, moved):
        assert each.go("#/").select(".streak")[0].text == "3,653 days in a row"
        assert len(each.go(f"#/calendar/{min(days)}").select(".dailies .won")) == len(WITH_DAILIES)


def test_every_unfinished_board_stays_and_travels():
    here, there, boards = Tab(), Tab(), list(dict.fromkeys(deal("shape-matching", count=120)))
    for number, board in enumerate(boards):
        (here, there)[number % 2].go(f"#/shape-matching/{board}").keys("1")
    here.upload(there.export().encode())
    assert {it["data-save"] for it in here.go("#/records").having("data-save")} == set(boards)


def test_a_move_writes_only_its_own_board():
    tab = Tab()
    for board in deal("shape-matching", count=5):
        tab.go(f"#/shape-matching/{board}").keys("1")
    (written,) = tab.keys("2").frame["writes"].values()
    assert json.loads(written)["board"] == board


def test_a_result_in_a_file_never_takes_the_place_of_a_half_played_board():
    won = Tab("#/shape-matching").keys(MATCHING_WIN)
    half = Tab("#/shape-matching").keys(MATCHING_WIN[:4])
    files = won.export().encode(), half.export().encode()
    for tab in (half.upload(files[0]), won.upload(files[1])):
        assert tab.go("#/shape-matching").game["score"] == "400"
        assert tab.keys(MATCHING_WIN).record("shape-matching")["won"] == 1


def test_every_unreadable_text_is_kept():
    tab, texts = Tab(), [f"damage {number}" for number in range(15)]
    for text in texts:
        tab.storage["play.settings/"] = text
        tab.send("sync")
    file = tab.go("#/settings").press("export-aside").frame["effects"][0]["text"]
    assert sorted(json.loads(file).values()) == sorted(texts)


@pytest.mark.parametrize("page", ["sets", "results"])
def test_a_long_list_starts_with_the_newest_and_reaches_the_oldest(page):
    tab = Tab().upload(json.dumps(years_of_results(weeks=12)).encode()).go(f"#/{page}")
    lengths = [len(tab.select(".link-cards a"))]
    while tab.select("[data-command=older]"):
        lengths.append(len(tab.press("older").select(".link-cards a")))
    weeks = [int(title.text.split()[-1]) for title in tab.select(".link-cards strong")]
    assert (lengths, weeks) == ([30, 60, 72], sorted([*range(1, 13)] * 6, reverse=True))


def test_a_game_loads_none_of_a_teachers_folders():
    storage = Tab().upload(json.dumps(years_of_results(weeks=1)).encode()).storage
    tab = Tab("#/", storage).go("#/shape-matching").keys(MATCHING_WIN).go("#/settings")
    assert any(key.startswith("pages.results/") for key in storage)
    assert not any("pages.results" in message or "pages.sets" in message for message in tab.log)
