"""Export, import, and the stored formats of every release."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapeshadow import deal

from .damage import damaged
from .tab import BY_SLUG, CLASSIC, FEWEST, MATCHING_WIN, Tab

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXPORT = (FIXTURES / "export-v1.json").read_text(encoding="utf-8")
STORAGE = json.loads((FIXTURES / "storage-v1.json").read_bytes())
SCREENS = json.loads((FIXTURES / "boards-v1.json").read_bytes())


@pytest.mark.parametrize("source", ["storage", "export"])
def test_format_1_opens_whole(source):
    tab = Tab("#/", dict(STORAGE)) if source == "storage" else Tab().upload(EXPORT.encode())
    assert json.loads(tab.export())["games"].items() >= json.loads(EXPORT)["games"].items()
    assert tab.frame["look"]["theme"] == "dark"
    assert {route.split("/")[1] for route in SCREENS} <= set(BY_SLUG)
    for route, expected in SCREENS.items():
        assert tab.go(route).game.items() >= expected["game"].items()
        assert (tab.heights, tab.has_alert) == (expected["heights"], False)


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
        (b" " * (4 * 1024 * 1024 + 1), "larger than 4 MB"),
        (b"[" * 100_000, "more than 8 levels"),
        (b"9" * 5000, "too many digits"),
        (EXPORT.replace('"version": 1', '"version": 2').encode(), "newer"),
        (EXPORT.replace('"best": 1000', '"best": 5000').encode(), "“best” should be"),
        (EXPORT.replace("slide ", "skate ").encode(), "Move 1 is not possible"),
        (EXPORT.replace("tilt-maze", "<img src=x>").encode(), "“<img src=x>”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_named_and_changes_nothing(content, cause):
    tab = Tab(CLASSIC).keys(["Enter"])
    before = dict(tab.storage)
    assert tab.upload(content).has_alert
    assert cause in tab.text
    assert tab.storage == before


@given(
    st.binary() | damaged(json.loads(EXPORT)).map(lambda document: json.dumps(document).encode())
)
def test_any_file_is_imported_whole_or_refused(content):
    tab = Tab().upload(content)
    assert tab.has_alert == (tab.storage == {})
    assert not any(tab.go(route).has_alert for route in ("#/", "#/records"))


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
    restarted = Tab(FEWEST).keys("dd2s1s1").press("restart").export().encode()
    assert Tab(FEWEST).keys("dd2s1").upload(restarted).go(FEWEST).heights == "002001000"
    hinted = Tab(FEWEST).keys("h").upload(Tab(FEWEST).keys("dd2").export().encode())
    (save,) = hinted.stored("saves", "shadow-match")["boards"]
    assert (save["actions"], save["practice"]) == ("set 0 2 2", "hinted")


def test_import_says_how_many_boards_did_not_fit():
    here, there = Tab(), Tab()
    for tab, board in zip(
        [here, there] * 12, deal("mirror-fold", level="hard", count=24), strict=True
    ):
        tab.go(f"#/mirror-fold/{board}").keys("h")
    assert "no room for 4 boards" in here.upload(there.export().encode()).text


def test_an_export_can_be_imported_even_if_a_save_was_damaged():
    spoilt = {key: text.replace("slide ", "skate ") for key, text in STORAGE.items()}
    tab = Tab().upload(Tab("#/", spoilt).export().encode())
    assert (tab.has_alert, tab.record("shape-matching")["best"]) == (False, 1000)
