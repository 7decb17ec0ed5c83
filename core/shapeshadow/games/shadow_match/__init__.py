"""Shadow Match: rebuild a solid from its front, side and top views."""

from shapeshadow.game import Game

from . import controls, dealing, hints, ids, rules, words
from .levels import ANY_RATING, LEVELS
from .puzzle import prove
from .rules import Build
from .view import board

SHADOW_MATCH: Game[Build] = Game(
    slug="shadow-match",
    title="Shadow Match",
    blurb="Build a hidden 3D solid from its front, side and top views.",
    picture=board.picture,
    how_to_play=words.HOW_TO_PLAY,
    levels=LEVELS,
    daily_level=ANY_RATING,
    deal=lambda level, rng: Build.empty(dealing.deal(level, rng)),
    parse=lambda board_id: Build.empty(prove(ids.read_id(board_id))),
    board_id=lambda build: ids.write_id(build.puzzle.clues),
    level_of=lambda build: dealing.level_of(build.puzzle),
    reduce=rules.reduce,
    standing=rules.standing,
    solve=rules.solve,
    retrace=rules.retrace,
    hint=hints.hint,
    control=controls.control,
    settle_cursor=controls.settle_cursor,
    keys=controls.guide,
    draw=board.draw,
    buttons=board.buttons,
    prompt=words.prompt,
    narrate=words.narrate,
    describe=words.describe,
    verdict=words.verdict,
)
