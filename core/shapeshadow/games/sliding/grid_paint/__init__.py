"""In Grid Paint the player rolls paint over every open square."""

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.protocol import Boards, every_day, one_dealer
from shapeshadow.text import Message, Plural

from ..family import sliding_game
from ..ids import write_ground
from ..words import Phrases
from . import boards
from .art import art

_PHRASES = Phrases(
    rule=Message("The roller slides until a wall stops it. Paint every square that has a dot."),
    trap=Message("Here some slides cannot be taken back, so paint a corridor before you leave it."),
    task=Message("Swipe or use the arrows to paint every square."),
    task_on_paper=Message("Start at the ring, and roll paint over every dotted square."),
    position=lambda cell: Message(
        "The roller is at row {row}, column {column}.", **counted_from_1(cell)
    ),
    goals=lambda squares: Message("To paint: {squares}.", squares=squares),
    goals_left=lambda left: Plural("{count} square to go.", "{count} squares to go.", left),
    all_done=Message("Every square painted."),
)

GRID_PAINT = sliding_game(
    slug="grid-paint",
    title=Message("Grid Paint"),
    blurb=Message("Paint every square."),
    mazes=Boards(
        levels=boards.LEVELS,
        dailies=(every_day(boards.LEVELS[1]),),
        deal=one_dealer(boards.deal),
        parse=boards.read_id,
        id_of=write_ground,
        level_of=boards.level_of,
    ),
    phrases=_PHRASES,
    art=art,
    cover=boards.read_id("5x3-r1c1-7eb7"),
    cover_slides=("right", "down"),
)
