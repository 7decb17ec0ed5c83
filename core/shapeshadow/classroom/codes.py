"""Opens the code that a worksheet prints beside each question, in any game."""

from shapeshadow.editions import look_up
from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.codes import DEALT_CODE_LENGTHS, plain_code
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import AnyGame
from shapeshadow.puzzles import PUZZLES

_PUZZLE_LEVELS = {
    (game.slug, level.key): (game, level) for game in PUZZLES for level in game.boards.levels
}


def open_code(text: str) -> tuple[AnyGame, object]:
    code = plain_code(text)
    if len(code) in DEALT_CODE_LENGTHS:
        dealer, seed, _ = look_up(code)
        if puzzle := _PUZZLE_LEVELS.get((dealer.game, dealer.level)):
            game, level = puzzle
            return game, game.deal(level, Rng(seed), dealer.edition)
    return EXERCISES, EXERCISES.boards.read(code)  # An exercise's code is its ID.
