"""Makes a game from what sets it apart among the sliding games."""

from functools import partial
from typing import TypeAlias

from shapeshadow.kit.grid import GridDirection
from shapeshadow.protocol import (
    HARD,
    Boards,
    Controls,
    Game,
    Hints,
    Paper,
    Rules,
    Tip,
    View,
    Wording,
)
from shapeshadow.protocol.game import NoUi
from shapeshadow.text import Text

from . import controls, hints, paper, rules, tips, view, words
from .maze import Maze
from .rules import SlidingState

SlidingGame: TypeAlias = Game[SlidingState, NoUi, hints.Hint]


def sliding_game(
    *,
    slug: str,
    title: Text,
    blurb: Text,
    mazes: Boards[Maze],
    phrases: words.Phrases,
    art: view.Art,
    cover: Maze,
    cover_slides: tuple[GridDirection, ...] = (),
) -> SlidingGame:
    draw_cover = partial(view.sketch, art, cover, cover_slides)

    def how_to_play(state: SlidingState) -> list[Tip]:
        basics = [Tip(phrases.rule, draw_cover()), tips.steering(art)]
        has_traps = mazes.level_of(state.maze).name == HARD
        return [*basics, tips.trap(phrases, art)] if has_traps else basics

    return Game(
        slug=slug,
        title=title,
        blurb=blurb,
        boards=Boards(
            levels=mazes.levels,
            dailies=mazes.dailies,
            deal=lambda *wanted: rules.unplayed(mazes.deal(*wanted)),
            parse=lambda text: rules.unplayed(mazes.parse(text)),
            id_of=lambda state: mazes.id_of(state.maze),
            level_of=lambda state: mazes.level_of(state.maze),
        ),
        rules=Rules(
            reduce=rules.reduce,
            standing=rules.standing,
            progress=lambda state: len(state.maze.goals) - len(state.goals),
            solve=lambda state: [("slide", way) for way in rules.best_route(state)],
            retrace=rules.retrace,
            relax=rules.relax,
        ),
        controls=Controls(first_ui=NoUi(), reply=controls.reply, keys=controls.keys),
        view=View(cover=draw_cover, board=partial(view.board, phrases, art)),
        wording=Wording(
            how_to_play=how_to_play,
            prompt=lambda _state: phrases.task,
            narrate=partial(words.narrate, phrases),
            describe=partial(words.describe, phrases),
            verdict=partial(words.verdict, phrases),
        ),
        paper=Paper(
            instructions=lambda _state: (phrases.task_on_paper, paper.HOW_TO_ANSWER),
            question=paper.question,
            answer=paper.answer,
        ),
        hints=Hints(
            find=hints.find,
            actions=lambda _state, hint: [("slide", hint.direction)],
            explain=words.explain_hint,
        ),
    )
