"""Shape Matching and Shadow Matching: one set of rules, two sets of artwork."""

from functools import partial

from shapeshadow.protocol import Boards, Controls, Game, Level, Name, Paper, Rules, View, Wording
from shapeshadow.protocol.controls import NoUi
from shapeshadow.protocol.standing import FULL_SCORE
from shapeshadow.text import Label, Message, Text

from . import controls, layouts, paper, rules, view, words
from .artwork import OBJECTS, SHAPES, Artwork

_LEVEL = Level(
    Name("standard", Label("level", "Standard")), Message("Five pairs in a shuffled layout")
)


def _game(
    slug: str, title: Text, blurb: Text, art: Artwork, cover: rules.Pair
) -> Game[rules.MatchingState, NoUi, None]:
    shapes = tuple(art)
    return Game(
        slug=slug,
        title=title,
        blurb=blurb,
        boards=Boards(
            levels=(_LEVEL,),
            daily_level=_LEVEL,
            deal=lambda _level, rng: layouts.deal(shapes, rng),
            parse=partial(layouts.parse, shapes),
            id_of=partial(layouts.layout_id, shapes),
            level_of=lambda _state: _LEVEL,
            first_id=layouts.DEFAULT_ID,
            title_of=partial(layouts.title, shapes),
        ),
        rules=Rules(
            reduce=rules.reduce,
            standing=rules.standing,
            progress=lambda state: len(state.matched),
            solve=rules.solve,
            retrace=rules.retrace,
            has_practice=False,
            lowest_winning_score=FULL_SCORE,
        ),
        controls=Controls(
            first_ui=NoUi(), reply=controls.reply, keys=controls.keys, aliases={"shuffle": "new"}
        ),
        view=View(
            cover=partial(view.cover, art, *cover), board=partial(view.board, art), tools=view.tools
        ),
        wording=Wording(
            how_to_play=words.HOW_TO_PLAY,
            prompt=words.prompt,
            narrate=partial(words.narrate, art),
            describe=partial(words.describe, art),
            verdict=words.verdict,
        ),
        paper=Paper(
            instructions=paper.instructions,
            question=partial(paper.question, art),
            answer=partial(paper.answer, art),
        ),
    )


SHAPE_MATCHING = _game(
    "shape-matching",
    Message("Shape Matching"),
    Message("Drop five shapes onto their silhouettes."),
    SHAPES,
    ("arch", "hexagon"),
)
SHADOW_MATCHING = _game(
    "shadow-matching",
    Message("Shadow Matching"),
    Message("Pair everyday things with their flat shadows. Nothing to build."),
    OBJECTS,
    ("teapot", "umbrella"),
)
