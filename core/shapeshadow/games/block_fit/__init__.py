"""In Block Fit the player covers an outline exactly with polyominoes."""

from shapeshadow.protocol import (
    Boards,
    Controls,
    Game,
    Hints,
    Paper,
    Rules,
    View,
    Wording,
    every_day,
    one_dealer,
)
from shapeshadow.text import Message

from . import boards, controls, hints, paper, rules, tips, view, words

BLOCK_FIT: Game[rules.BlockFitState, controls.Hand, hints.Hint] = Game(
    slug="block-fit",
    title=Message("Block Fit"),
    blurb=Message("Pack the pieces in."),
    boards=Boards(
        levels=boards.LEVELS,
        dailies=(every_day(boards.LEVELS[1]),),
        deal=one_dealer(boards.deal),
        parse=boards.parse,
        id_of=boards.board_id,
        level_of=boards.level_of,
    ),
    rules=Rules(
        reduce=rules.reduce,
        standing=rules.standing,
        progress=lambda state: len(state.looks) - len(state.in_tray),
        solve=rules.solve,
        retrace=rules.retrace,
    ),
    controls=Controls(
        first_ui=controls.Hand(), reply=controls.reply, settle=controls.settle, keys=controls.keys
    ),
    view=View(cover=view.cover, board=view.board, tools=view.tools),
    wording=Wording(
        how_to_play=tips.how_to_play,
        prompt=words.prompt,
        narrate=words.narrate,
        describe=words.describe,
        verdict=words.verdict,
    ),
    paper=Paper(instructions=paper.instructions, question=paper.question, answer=paper.answer),
    hints=Hints(
        find=hints.find,
        actions=hints.actions,
        explain=words.explain_hint,
        point=lambda hand, hint: hand.at(hint.cell),
        outlasts=hints.outlasts,
    ),
)
