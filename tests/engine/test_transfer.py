"""Export, import, and the stored formats of every release."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapeshadow.shell.transfer.parts import FORMAT_VERSION

from .damage import damaged
from .tab import (
    CLASSIC,
    CLASSIC_WIN,
    FEWEST,
    MATCHING_WIN,
    Tab,
    as_file,
    left_by_earlier_release,
    win_matching,
)
from .teaching import set_routes

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXPORT = (FIXTURES / "export-v1.json").read_text(encoding="utf-8")


def fixture(kind, version):
    return (FIXTURES / f"{kind}-v{version}.json").read_text(encoding="utf-8")


def storage_of(version):
    """Formats 1 to 3 were in `localStorage`, and the others are in the database."""
    keys = json.loads(fixture("storage", version))
    return left_by_earlier_release(keys) if str(version) < "4" else keys


def holds(newer, older):
    """Whether all of an older document is in a newer one."""
    if isinstance(older, dict):
        if "cursor" in older:  # In format 1, of which each game now keeps its own fields.
            cursor = dict(
                zip(["row", "column", "held", "angle", "flipped"], older["cursor"], strict=True)
            )
            older = {**older, "ui": {name: value for name, value in cursor.items() if value}}
            del older["cursor"]
        return all(holds(newer[key], value) for key, value in older.items())
    if isinstance(older, list):
        return len(newer) == len(older) and all(map(holds, newer, older))
    return newer == older


def classroom_in(export):
    """Gives an export's students and their answers, and counts its sets and its hand-ins."""
    folders, notes = export.get("folders", {}), export.get("notes", {})
    answers, sets, tables = (folders.get(it, {}).values() for it in ("answers", "sets", "results"))
    students = [
        (it["name"], [answer["entries"] for answer in it["answers"]])
        for entry in answers
        for it in entry["students"]
    ]
    for _, name, *lines in (notes[it].split("\n") for it in notes if it.startswith("assignment")):
        students.append((name, [[int(it) for it in line.strip("!").split()] for line in lines]))
    has_own = bool(folders.get("own")) or any(it.startswith("own") for it in notes)
    has_form = "assign" in folders.get("drafts", {})
    hand_ins = len(folders.get("hand-ins", {})) + sum(len(it["lines"]) for it in tables)
    return sorted(students), len(sets) + has_own + has_form, hand_ins


@pytest.mark.parametrize("source", ["storage", "export"])
@pytest.mark.parametrize("version", [*range(1, FORMAT_VERSION + 1), "2-course", "3-class"])
def test_every_format_opens_whole(version, source):
    export = fixture("export", version)
    storage = storage_of(version) if source == "storage" else {}
    tab = Tab("#/", storage) if storage else Tab().upload(export.encode())
    ours, theirs = json.loads(tab.export()), json.loads(export)
    assert holds(ours["games"], theirs["games"])
    assert classroom_in(ours) == classroom_in(theirs)
    assert (tab.frame["look"]["theme"], tab.has_alert) == ("dark", False)
    for route, expected in json.loads(fixture("boards", version)).items():
        assert tab.go(route).game.items() >= expected["game"].items()
        assert (tab.heights, tab.has_alert) == (expected["heights"], False)


def test_a_stored_assignment_and_the_choices_come_back():
    link = "#/assignment/xrftbkv4ph-nvfcdm6a81kj5-02p76a0j"
    tab = Tab(link, storage_of("2-course"))
    assert (tab.frame["language"], tab.select(".primary")[0].text) == ("de", "Weiter als A. B.")
    assert tab.press("next").select(".answer-box strong")[0].text == "4"
    assert tab.go("#/settings").select("[name=layout] [selected]")[0]["value"] == "third-right"
    assert len(tab.go(*set_routes(tab)).select(".question-card")) == 1


def test_format_1s_cursor_hint_and_piece_in_hand_come_back():
    tab = Tab("#/block-fit", storage_of(1))
    assert [cell["data-cell"] for cell in tab.having("data-cursor")] == ["3,5"]
    assert [piece["data-piece"] for piece in tab.select("[aria-pressed=true]")] == ["2"]
    assert "must be 3" in tab.go(FEWEST).message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_import_takes_the_file_as_editors_save_it(encoding):
    resaved = json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert json.loads(Tab().upload(resaved.encode(encoding)).export()) == json.loads(
        Tab().upload(EXPORT.encode()).export()
    )


def test_import_merges_never_lowers_and_is_repeatable():
    weak = (
        Tab("#/shape-matching")
        .keys("192627")
        .go(FEWEST)
        .keys("2")
        .go(CLASSIC)
        .keys(["Enter"])
        .export()
    )
    tab = Tab("#/shape-matching").keys(MATCHING_WIN).go(CLASSIC).keys(["Enter", "Enter"])
    once = tab.upload(weak.encode()).export()
    assert tab.upload(weak.encode()).export() == once
    assert tab.record("shape-matching") == {
        "played": 1,
        "won": 1,
        "best": 1000,
        "streak": 1,
        "best_streak": 1,
    }
    assert (tab.go(CLASSIC).heights[0], tab.go(FEWEST).heights[0]) == ("2", "2")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not text"),
        (EXPORT[:500].encode(), "cut short"),
        (b'{"name": "other"}', "not a Shape & Shadow export"),
        (None, "larger than 100 MB"),
        (b"[" * 100_000, "more than 24 levels"),
        (b"9" * 5000, "too many digits"),
        (EXPORT.replace('"version": 1', '"version": 99').encode(), "newer"),
        (EXPORT.replace('"best": 1000', '"best": 5000').encode(), "“best” should be"),
        (EXPORT.replace("slide ", "skate ").encode(), "Move 1 is not possible"),
        (EXPORT.replace("tilt-maze", "<b>x</b>").encode(), "“<b>x</b>”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_named_and_changes_nothing(content, cause):
    tab = Tab(CLASSIC).keys(["Enter"])
    before = dict(tab.storage)
    assert tab.upload(b" " * (100 * 2**20 + 1) if content is None else content).has_alert
    assert cause in tab.text
    assert tab.storage == before


@given(
    st.binary() | damaged(json.loads(EXPORT)).map(lambda document: json.dumps(document).encode())
)
def test_any_file_is_imported_whole_or_refused(content):
    tab = Tab().upload(content)
    assert tab.has_alert == (tab.storage == {})
    assert not any(tab.go(route).has_alert for route in ("#/", "#/records"))


@given(
    st.one_of(damaged(json.loads(fixture("export", it))) for it in ("2-course", 3, "3-class", 4))
)
def test_damaged_classroom_data_is_imported_whole_or_refused(document):
    tab = Tab().upload(json.dumps(document).encode())
    assert tab.has_alert == (tab.storage == {})
    assert not any(
        tab.go(f"#/{page}").has_alert
        for page in ("", "course", "assign", "sets", "results", "assignment", "exercises")
    )


def test_import_never_replaces_work_done_here():
    tab = Tab(FEWEST).keys(["Enter"] * 9)
    elsewhere = tab.export().encode()
    assert (
        tab.go(FEWEST).press("restart").keys("dd2").upload(elsewhere).go(FEWEST).heights
        == "002000000"
    )
    carried_on = Tab(FEWEST).keys("dd2s1").export().encode()
    assert tab.upload(carried_on).go(FEWEST).heights == "002001000"


def test_import_neither_rewinds_a_board_nor_forgets_that_it_was_hinted():
    restarted = Tab(FEWEST).keys("dd2s1s1uuu").export().encode()
    assert Tab(FEWEST).keys("dd2s1").upload(restarted).go(FEWEST).heights == "002001000"
    hinted = Tab(FEWEST).keys("h").upload(Tab(FEWEST).keys("dd2").export().encode())
    (save,) = hinted.saves("shadow-match")
    assert (save["actions"], save["hints"]) == ("set 0 2 2", 1)


def test_an_export_can_be_imported_even_if_a_save_was_damaged():
    spoilt = {key: text.replace("slide ", "skate ") for key, text in storage_of(1).items()}
    tab = Tab().upload(Tab("#/", spoilt).export().encode())
    assert (tab.has_alert, tab.record("shape-matching")["best"]) == (False, 1000)


def test_of_two_different_saves_the_one_further_on_stays_and_the_player_is_told():
    three_pairs = Tab("#/shape-matching").keys("192836")
    one_tap = Tab("#/shape-matching").keys("4545454545")
    files = three_pairs.export().encode(), one_tap.export().encode()
    assert "1 board was further on in the file" in one_tap.upload(files[0]).said
    assert "1 board is at least as far on here" in three_pairs.upload(files[1]).said
    assert {tab.go("#/shape-matching").game["score"] for tab in (one_tap, three_pairs)} == {"600"}


def test_an_answer_seen_on_the_other_device_makes_a_board_practice():
    lost = Tab(CLASSIC).keys(["s", "s", *["Enter"] * 10]).export().encode()
    tab = Tab(CLASSIC).keys(CLASSIC_WIN[:2]).upload(lost).go(CLASSIC).keys(CLASSIC_WIN[2:])
    assert (tab.game["status"], tab.record("shadow-match")["won"]) == ("won", 0)


def test_an_old_export_does_not_mend_a_broken_streak():
    tab = Tab()
    for layout in ("32145", "21345", "31245"):
        win_matching(tab.go(f"#/shape-matching/{layout}-35214"))
    three_wins = tab.export().encode()
    record = (
        tab.go("#/shape-matching/default").keys("1617").upload(three_wins).record("shape-matching")
    )
    assert (record["streak"], record["best_streak"]) == (0, 3)
    assert Tab().upload(three_wins).record("shape-matching")["streak"] == 3


def test_an_import_that_storage_refuses_leaves_nothing_behind_and_the_tab_still_saves():
    tab = Tab(FEWEST).keys("2")
    before, stored = tab.export(), dict(tab.storage)
    tab.drops = ["refused"]
    assert "would not take it" in tab.upload(fixture("export", 4).encode()).text
    assert (tab.storage, tab.export(), tab.frame["look"]["theme"]) == (stored, before, "auto")
    assert Tab(FEWEST, tab.go(FEWEST).keys("d1").storage).heights[:2] == "21"


def begin_import(tab):
    return tab.go("#/settings").send_alone("upload", files=[as_file(EXPORT)])


def test_import_and_export_take_a_step_for_each_save_and_show_their_progress():
    def readings(tab):
        while tab.is_working:
            bar = tab.select("progress")[0]
            yield int(bar["value"]) / int(bar["max"])
            tab.send_alone("step")

    tab = begin_import(Tab())
    for shares in (
        [*readings(tab)],
        [*readings(tab.send_alone("press", target={"command": "export"}))],
    ):
        assert (shares == sorted(shares), len(set(shares)) >= EXPORT.count('"board"')) == (
            True,
            True,
        )


def test_leaving_in_the_middle_of_an_import_is_reported():
    tab = begin_import(Tab()).send_alone("step").go("#/")
    assert ("before it had finished" in tab.text, tab.storage) == (True, {})


def test_an_import_is_merged_again_if_another_tab_was_quicker():
    tab = begin_import(Tab())
    tab.drops = ["stale"]
    while tab.drops:
        tab.send_alone("step")
    Tab(CLASSIC, tab.storage).go("#/shadow-match/daily").follow_hints()
    assert "Imported" in tab.send("step").said
    assert tab.record("shape-matching")["best"] == 1000
    assert tab.records("shadow-match")["dailies_solved"] == ["2030-01-01"]


def test_a_board_that_can_still_be_won_is_further_on_than_a_lost_one():
    lost = Tab("#/shape-matching").keys("19283730").export().encode()
    assert (
        Tab("#/shape-matching").keys("364").upload(lost).go("#/shape-matching").game["score"]
        == "200"
    )


def test_a_hint_on_the_same_moves_travels_with_the_file():
    hinted = Tab(FEWEST).keys("dd2h").export().encode()
    assert Tab(FEWEST).keys("dd2").upload(hinted).saves("shadow-match")[0]["hints"] == 1


def test_a_choice_made_here_stays_and_the_files_other_choices_arrive():
    file = Tab("#/settings").edit("theme", "dark").edit("sound", "on").export().encode()
    look = Tab("#/settings").edit("theme", "light").upload(file).frame["look"]
    assert (look["theme"], look["sound"]) == ("light", "on")
