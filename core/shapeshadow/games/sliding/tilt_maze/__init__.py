"""Tilt Maze: roll a ball over every marker."""

from ..family import sliding_game
from ..rules import SlidingState
from ..words import Voice
from . import boards
from .art import art

_COVER = boards.read_id("5x3-r1c1-7fff-1048-0120-0422")

TILT_MAZE = sliding_game(
    slug="tilt-maze",
    title="Tilt Maze",
    blurb="Tip the tray and roll the ball over every marker.",
    how_to_play=(
        "Tilt the tray, and the ball rolls until a wall stops it. It collects each marker that it "
        "crosses. Collect them all.",
        "On hard boards the ball can roll where it cannot come back from, so plan the order.",
    ),
    voice=Voice("ball", "marker", "collect", "Swipe or use the arrows to collect every marker."),
    art=art,
    cover=SlidingState(_COVER, 0, _COVER.start, _COVER.goals),
    levels=boards.LEVELS,
    deal=boards.deal,
    read_id=boards.read_id,
    write_id=boards.write_id,
    level_of=boards.level_of,
)
