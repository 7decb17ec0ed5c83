"""In Shadow Match the player rebuilds a solid from its front, side and top views."""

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

from . import controls, dealing, hint_words, hints, ids, paper, rules, words
from .challenge import CHALLENGE
from .levels import ANY_RATING, LEVELS
from .puzzle import prove
from .rules import Build
from .view import stage, tips

SHADOW_MATCH: Game[Build, controls.PlanUi, hints.Hint] = Game(
    slug="shadow-match",
    title=Message("Shadow Match"),
    blurb=Message("Build the solid that casts three shadows."),
    boards=Boards(
        levels=LEVELS,
        dailies=(every_day(ANY_RATING), CHALLENGE),
        deal=one_dealer(lambda level, rng: Build.empty(dealing.deal(level, rng))),
        parse=lambda board_id: Build.empty(prove(ids.read_id(board_id))),
        id_of=lambda build: ids.write_id(build.clues),
        level_of=lambda build: dealing.level_of(build.puzzle),
    ),
    rules=Rules(
        reduce=rules.reduce,
        standing=rules.standing,
        progress=lambda build: len(build.right_stacks()),
        solve=rules.solve,
        retrace=rules.retrace,
        relax=rules.relax,
    ),
    controls=Controls(
        first_ui=controls.PlanUi(),
        reply=controls.reply,
        settle=controls.settle,
        keys=controls.keys,
        lasting=("flipped",),
    ),
    view=View(cover=stage.cover, board=stage.board, tools=stage.tools, turntable=stage.turntable),
    wording=Wording(
        how_to_play=tips.how_to_play,
        prompt=words.prompt,
        narrate=words.narrate,
        describe=words.describe,
        verdict=words.verdict,
        name_move=words.name_move,
        about_mode=tips.about_mode,
    ),
    billing="lead",
    paper=Paper(instructions=paper.instructions, question=paper.question, answer=paper.answer),
    hints=Hints(
        find=hints.find,
        actions=hints.actions,
        explain=hint_words.explain,
        point=lambda ui, hint: ui if hint.is_veiled else ui.at(hint.cell),
        veil=hints.veiled,
        outlasts=hints.outlasts,
    ),
)
