"""In Mirror Fold the player finishes a picture so that it folds onto itself."""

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

MIRROR_FOLD: Game[rules.MirrorState, controls.Cursor, hints.Hint] = Game(
    slug="mirror-fold",
    title=Message("Mirror Fold"),
    blurb=Message("Finish the reflection."),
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
        progress=lambda state: len(state.needed & state.added),
        solve=rules.solve,
        retrace=rules.retrace,
        relax=rules.relax,
    ),
    controls=Controls(
        first_ui=controls.Cursor(), reply=controls.reply, settle=controls.settle, keys=controls.keys
    ),
    view=View(cover=view.cover, board=view.board),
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
        actions=lambda _state, hint: [("toggle", *hint.cell)],
        explain=words.explain_hint,
        point=lambda _cursor, hint: controls.Cursor(*hint.cell),
    ),
)
