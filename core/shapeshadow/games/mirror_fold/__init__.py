"""Mirror Fold: finish a picture so that it folds onto itself."""

from shapeshadow.game import Game

from . import boards, controls, rules, view, words

MIRROR_FOLD: Game[rules.MirrorState] = Game(
    slug="mirror-fold",
    title="Mirror Fold",
    blurb="Finish the picture so that it folds onto itself.",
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
    hint=words.hint,
    control=controls.control,
    settle_cursor=lambda state, cursor: cursor.within(state.size),
    keys=lambda _state: controls.GUIDE,
    draw=view.draw,
    prompt=words.prompt,
    narrate=words.narrate,
    describe=words.describe,
    verdict=words.verdict,
)
