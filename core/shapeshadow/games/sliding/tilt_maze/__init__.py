"""In Tilt Maze the player rolls a ball over every marker."""

from shapeshadow.kit.grid import counted_from_1
from shapeshadow.protocol import Boards, every_day, one_dealer
from shapeshadow.text import Message, Plural

from ..family import sliding_game
from ..words import Phrases
from . import boards
from .art import art

_PHRASES = Phrases(
    rule=Message("The ball rolls until a wall stops it. Roll it over every marker."),
    trap=Message("Here the ball can roll where it cannot come back from, so plan the order."),
    task=Message("Swipe or use the arrows to collect every marker."),
    task_on_paper=Message("Start at the ring, and roll the ball over every dot."),
    position=lambda cell: Message(
        "The ball is at row {row}, column {column}.", **counted_from_1(cell)
    ),
    goals=lambda squares: Message("To collect: {squares}.", squares=squares),
    goals_left=lambda left: Plural("{count} marker to go.", "{count} markers to go.", left),
    all_done=Message("Every marker collected."),
)

TILT_MAZE = sliding_game(
    slug="tilt-maze",
    title=Message("Tilt Maze"),
    blurb=Message("Roll over every marker."),
    mazes=Boards(
        levels=boards.LEVELS,
        dailies=(every_day(boards.LEVELS[1]),),
        deal=one_dealer(boards.deal),
        parse=boards.read_id,
        id_of=boards.write_id,
        level_of=boards.level_of,
    ),
    phrases=_PHRASES,
    art=art,
    cover=boards.read_id("5x3-r1c1-7fff-1048-0120-0422"),
)
