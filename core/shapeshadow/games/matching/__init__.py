"""Shape Matching and Shadow Matching share their rules, and each has its own artwork."""

from functools import partial

from shapeshadow.protocol import (
    Boards,
    Controls,
    Game,
    Paper,
    Rules,
    View,
    Wording,
    every_day,
    one_dealer,
)
from shapeshadow.protocol.game import Billing, NoUi
from shapeshadow.protocol.standing import FULL_SCORE
from shapeshadow.text import Message, Text

from . import boards, controls, paper, rules, tips, view, words
from .artwork import OBJECTS, SHAPES, Collection
from .levels import LEVELS, STANDARD


def _game(
    slug: str, title: Text, blurb: Text, art: Collection, cover: rules.Pair, billing: Billing
) -> Game[rules.MatchingState, NoUi, None]:
    return Game(
        slug=slug,
        title=title,
        blurb=blurb,
        billing=billing,
        boards=Boards(
            levels=LEVELS,
            dailies=(every_day(STANDARD),),
            deal=one_dealer(partial(boards.deal, art)),
            parse=partial(boards.parse, art),
            id_of=partial(boards.board_id, art),
            level_of=boards.level_of,
            first_id=boards.DEFAULT_ID,
            title_of=partial(boards.title, art),
            shows_id=True,
            shuffle=boards.reshuffled,
            puzzle_of=boards.puzzle_of,
        ),
        rules=Rules(
            reduce=rules.reduce,
            standing=rules.standing,
            progress=lambda state: state.pairs_made,
            solve=rules.solve,
            retrace=rules.retrace,
            lowest_winning_score=FULL_SCORE,
        ),
        controls=Controls(first_ui=NoUi(), reply=controls.reply, keys=controls.keys),
        view=View(
            cover=partial(view.cover, *(art.standard[name] for name in cover)), board=view.board
        ),
        wording=Wording(
            how_to_play=tips.how_to_play,
            prompt=words.prompt,
            narrate=words.narrate,
            describe=words.describe,
            verdict=words.verdict,
        ),
        paper=Paper(instructions=paper.instructions, question=paper.question, answer=paper.answer),
    )


SHAPE_MATCHING = _game(
    "shape-matching",
    Message("Shape Matching"),
    Message("Drop shapes into place."),
    SHAPES,
    ("arch", "hexagon"),
    "featured",
)
SHADOW_MATCHING = _game(
    "shadow-matching",
    Message("Shadow Matching"),
    Message("Pair things with their shadows."),
    OBJECTS,
    ("teapot", "umbrella"),
    "tile",
)
