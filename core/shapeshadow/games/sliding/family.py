"""Makes a game from what sets it apart among the sliding games."""

from collections.abc import Callable
from functools import partial

from shapeshadow.game import Game, Level, Scene
from shapeshadow.kit.inputs import Cursor
from shapeshadow.kit.rng import Rng
from shapeshadow.ui.markup import Markup, svg

from . import controls, rules, view
from .maze import Maze
from .rules import SlidingState
from .words import BUDGET_RULE, Voice


def sliding_game(
    *,
    slug: str,
    title: str,
    blurb: str,
    how_to_play: tuple[str, ...],
    voice: Voice,
    art: view.Art,
    cover: SlidingState,
    levels: tuple[Level, ...],
    deal: Callable[[Level, Rng], Maze],
    read_id: Callable[[str], Maze],
    write_id: Callable[[Maze], str],
    level_of: Callable[[Maze], Level],
) -> Game[SlidingState]:
    def picture() -> Markup:
        return svg(
            view.view_box(cover.maze), art(Scene(cover, Cursor(), cover)), cls="slide-picture"
        )

    return Game(
        slug=slug,
        title=title,
        blurb=blurb,
        picture=picture,
        how_to_play=(*how_to_play, BUDGET_RULE),
        levels=levels,
        daily_level=levels[1],
        deal=lambda level, rng: rules.set_out(deal(level, rng)),
        parse=lambda text: rules.set_out(read_id(text)),
        board_id=lambda state: write_id(state.maze),
        level_of=lambda state: level_of(state.maze),
        reduce=rules.reduce,
        standing=rules.standing,
        solve=lambda state: [("slide", way) for way in rules.best_route(state)],
        hint=voice.hint,
        control=controls.control,
        keys=lambda _state: controls.GUIDE,
        draw=partial(view.draw, voice, art),
        prompt=voice.prompt,
        narrate=voice.narrate,
        describe=voice.describe,
        verdict=voice.verdict,
    )
