"""Block Fit: cover an outline exactly with polyominoes."""

from shapeshadow.game import Game

from . import boards, controls, hints, rules, view, words

BLOCK_FIT: Game[rules.BlockFitState] = Game(
    slug="block-fit",
    title="Block Fit",
    blurb="Pack the pieces into the outline. Only one way works.",
    picture=view.picture,
    how_to_play=words.HOW_TO_PLAY,
    levels=boards.LEVELS,
    daily_level=boards.LEVELS[1],
    deal=boards.deal,
    parse=boards.parse,
    board_id=boards.board_id,
    level_of=boards.level_of,
    reduce=rules.reduce,
    standing=rules.standing,
    solve=rules.solve,
    retrace=rules.retrace,
    hint=hints.hint,
    control=controls.control,
    settle_cursor=controls.settle_cursor,
    keys=controls.guide,
    draw=view.draw,
    buttons=view.buttons,
    prompt=words.prompt,
    narrate=words.narrate,
    describe=words.describe,
    verdict=words.verdict,
)
