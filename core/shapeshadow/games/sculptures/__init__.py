"""In Sculptures the player carves a block by the counts on its shadows, to find an object."""

from shapeshadow.protocol import (
    Boards,
    Controls,
    Game,
    Hints,
    Journey,
    Paper,
    Rules,
    View,
    Wording,
    one_dealer,
)
from shapeshadow.text import Message

from . import controls, hint_words, hints, paper, puzzle, rules, words
from .attention import CarvingUi
from .journey import CHAPTER_LEVELS, FRIENDS, STOPS, open_boards
from .rules import Carving
from .shelf import CARVE_THE_NEXT, GAME, SHELF
from .view import pictures, stage, tips

SCULPTURES: Game[Carving, CarvingUi, hints.Hint] = Game(
    slug=GAME,
    title=Message("Sculptures"),
    blurb=Message("Carve a block, and find what is inside."),
    boards=Boards(
        levels=(*CHAPTER_LEVELS, FRIENDS),
        dailies=(),
        deal=one_dealer(lambda level, rng: Carving(puzzle.deal(level, rng))),
        parse=lambda board_id: Carving(puzzle.read_puzzle(board_id)),
        id_of=lambda carving: carving.puzzle.board,
        level_of=lambda carving: carving.puzzle.level,
        title_of=words.title_of,
    ),
    rules=Rules(
        reduce=rules.reduce,
        standing=rules.standing,
        progress=rules.progress,
        solve=rules.solve,
        retrace=rules.retrace,
    ),
    controls=Controls(
        first_ui=CarvingUi(),
        reply=controls.reply,
        keys=lambda _carving: controls.KEYS,
        settle=controls.settle,
        lasting=("tool",),
    ),
    view=View(
        cover=pictures.cover, board=stage.board, tools=stage.tools, turntable=stage.turntable
    ),
    wording=Wording(
        how_to_play=tips.how_to_play,
        prompt=words.prompt,
        narrate=words.narrate,
        describe=words.describe,
        verdict=words.verdict,
        fresh=Message("New sculpture"),
    ),
    paper=Paper(paper.instructions, paper.question, paper.answer, is_large=True),
    hints=Hints(
        find=hints.find,
        actions=hints.actions,
        explain=hint_words.explain,
        point=hints.point,
        veil=hints.veiled,
        outlasts=hints.outlasts,
    ),
    journey=Journey(
        levels={board: stop.level.key for board, stop in STOPS.items()},
        open_boards=open_boards,
        prize=lambda carving: carving.puzzle.name,
        way_on=CARVE_THE_NEXT,
        cover=pictures.cover_before,
        shelf=SHELF,
    ),
    billing="featured",
)
