"""Block Fit's pieces are large, share one scale, and keep their places."""

import pytest

from shapeshadow import deal

from ..sweeps import sweep

# Each has a window's size, and the least side of a piece's square in it.
WINDOWS = [(360, 640, 17), (844, 390, 18), (390, 844, 24), (820, 1180, 36), (1440, 900, 36)]

_SQUARE_SIDES = """
return [...document.querySelectorAll('.sample .fill')].map(
  (piece) => piece.getBoundingClientRect().width / (piece.getBBox().width / 20),
);
"""
_PLACES = """
const parts = document.querySelectorAll('.frame, .tray button');
return [...parts].map((part) => part.getBoundingClientRect().toJSON());
"""


@pytest.mark.parametrize(("width", "height", "least"), WINDOWS[: sweep(2, 5)])
def test_pieces_are_large_and_to_one_scale_and_nothing_shifts(page, width, height, least):
    page.resize(width, height).open("#/records")
    for level in ("easy", "medium", "hard"):
        places = page.go(f"#/block-fit/{deal('block-fit', level=level)[0]}").js(_PLACES)
        for keys in ("1r", "2r", "hh", "hh", "12"):  # These turn, place and lift pieces.
            sides = page.keys(keys).js(_SQUARE_SIDES)
            assert least <= min(sides) == pytest.approx(max(sides), abs=0.1)
            assert page.js(_PLACES) == places


@pytest.mark.usefixtures("hand")
def test_on_a_touch_screen_only_a_drag_shows_where_a_piece_would_land(page):
    page.open("#/block-fit/fixed-3x2-3f-31.23").tap("[data-piece='1']")
    assert not page.find(".preview").is_displayed()
    page.touches("Start", page.centre("[data-piece='1']"))
    page.touches("Move", page.centre("[data-cell='0,0']")).answered()
    assert page.find(".preview").is_displayed()
    page.touches("Cancel")  # A lift would be a fling, and the next test's first tap would stop it.
