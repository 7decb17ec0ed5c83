"""Grid Paint: roll paint over every open square."""

from ..family import sliding_game
from ..ids import write_ground
from ..rules import SlidingState
from ..words import Voice
from . import boards
from .art import art

_COVER = boards.read_id("5x3-r1c1-7eb7")

GRID_PAINT = sliding_game(
    slug="grid-paint",
    title="Grid Paint",
    blurb="Roll paint over every square. Only walls can stop you.",
    how_to_play=(
        "The roller slides until a wall stops it, and paints all that it crosses. Paint every "
        "open square. A dot marks each one that is still bare.",
        "On hard boards some turns cannot be taken back, so see to the far corners first.",
    ),
    voice=Voice("roller", "square", "paint", "Swipe or use the arrows to paint every square."),
    art=art,
    cover=SlidingState(_COVER, 0, _COVER.start, _COVER.goals).after("right").after("down"),
    levels=boards.LEVELS,
    deal=boards.deal,
    read_id=boards.read_id,
    write_id=write_ground,
    level_of=boards.level_of,
)
