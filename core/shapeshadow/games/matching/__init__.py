"""Shape Matching and Shadow Matching: one set of rules, two sets of artwork."""

from functools import partial

from shapeshadow.game import Game, Level

from . import controls, layouts, rules, view, words
from .artwork import OBJECTS, SHAPES, Artwork

_LEVEL = Level("standard", "Five pairs in a shuffled layout")


def _game(
    slug: str, title: str, blurb: str, art: Artwork, cover: rules.Pair
) -> Game[rules.MatchingState]:
    shapes = tuple(art)
    return Game(
        slug=slug,
        title=title,
        blurb=blurb,
        picture=partial(view.picture, art, *cover),
        how_to_play=words.HOW_TO_PLAY,
        levels=(_LEVEL,),
        daily_level=_LEVEL,
        deal=lambda _level, rng: layouts.deal(shapes, rng),
        parse=partial(layouts.parse, shapes),
        board_id=partial(layouts.layout_id, shapes),
        level_of=lambda _state: _LEVEL,
        reduce=rules.reduce,
        standing=rules.standing,
        solve=rules.solve,
        retrace=rules.retrace,
        control=controls.control,
        keys=lambda _state: controls.GUIDE,
        draw=partial(view.draw, art),
        buttons=view.buttons,
        prompt=words.prompt,
        narrate=words.narrate,
        describe=words.describe,
        verdict=words.verdict,
        default_board=layouts.DEFAULT_ID,
        has_practice=False,
    )


SHAPE_MATCHING = _game(
    "shape-matching",
    "Shape Matching",
    "Drop five shapes onto their silhouettes.",
    SHAPES,
    ("arch", "hexagon"),
)
SHADOW_MATCHING = _game(
    "shadow-matching",
    "Shadow Matching",
    "Pair everyday things with their flat shadows. Nothing to build.",
    OBJECTS,
    ("teapot", "umbrella"),
)
