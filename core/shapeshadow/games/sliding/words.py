"""Holds all that the sliding games say."""

from collections.abc import Callable
from typing import NamedTuple

from shapeshadow.kit.grid import DIRECTIONS, Cell, GridDirection, counted_from_1
from shapeshadow.protocol import Action
from shapeshadow.protocol.game import against_par
from shapeshadow.text import (
    Label,
    Message,
    Plural,
    Sentences,
    Spoken,
    Text,
    Verbatim,
    cached_per_language,
    one_of,
    places,
)

from .hints import Hint
from .maze import Maze
from .rules import SlidingState

SLIDES: dict[GridDirection, Text] = {
    "up": Message("Slide up"),
    "right": Message("Slide right"),
    "down": Message("Slide down"),
    "left": Message("Slide left"),
}
_ADVICE: dict[GridDirection, Text] = {
    "up": Message("Slide up."),
    "right": Message("Slide right."),
    "down": Message("Slide down."),
    "left": Message("Slide left."),
}
_TRAPS: dict[GridDirection, Text] = {
    "up": Label("a way not to slide", "up"),
    "right": Label("a way not to slide", "right"),
    "down": Label("a way not to slide", "down"),
    "left": Label("a way not to slide", "left"),
}


class Phrases(NamedTuple):
    """Holds the sentences that each sliding game has in its own terms."""

    rule: Text
    trap: Text
    """Warns of the slides that cannot be taken back."""
    task: Text
    task_on_paper: Text
    position: Callable[[Cell], Text]
    goals: Callable[[Text], Text]
    """Says which goals are left, given the list of their squares."""
    goals_left: Callable[[int], Text]
    all_done: Text


def narrate(phrases: Phrases, before: SlidingState, _: Action, after: SlidingState) -> Text:
    if after is before:
        return Message("A wall is in the way. That costs nothing.")
    stop = Message("Now at row {row}, column {column}.", **counted_from_1(after.at))
    has_news = after.goals and after.goals != before.goals
    return Spoken(Sentences(stop, phrases.goals_left(len(after.goals)) if has_news else None))


def describe(phrases: Phrases, state: SlidingState) -> Text:
    lengths = {way: len(state.maze.slide(state.at, way)) for way in DIRECTIONS}
    slides: dict[GridDirection, Text] = {
        "up": Label("a slide", "up {squares}", squares=lengths["up"]),
        "right": Label("a slide", "right {squares}", squares=lengths["right"]),
        "down": Label("a slide", "down {squares}", squares=lengths["down"]),
        "left": Label("a slide", "left {squares}", squares=lengths["left"]),
    }
    possible = one_of(slide for way, slide in slides.items() if lengths[way])
    return Sentences(
        phrases.position(state.at),
        Message("It can slide: {slides}.", slides=possible),
        phrases.goals(places(state.goals)),
        _layout(state.maze),
    )


def verdict(phrases: Phrases, state: SlidingState) -> Text:
    if not state.goals:
        return Sentences(
            phrases.all_done, None if state.is_relaxed else against_par(state.moves, state.par)
        )
    par = Message("Par is {par}.", par=state.par)
    return Sentences(Message("Out of moves."), phrases.goals_left(len(state.goals)), par)


def explain_hint(_: SlidingState, hint: Hint) -> Text:
    reason = Plural(
        "That starts a shortest route, with {count} move to follow.",
        "That starts a shortest route, with {count} moves to follow.",
        hint.moves_after,
    )
    traps = one_of(_TRAPS[way] for way in hint.traps)
    return Sentences(
        _ADVICE[hint.direction],
        reason if hint.moves_after else Message("That wins."),
        Message("Do not slide {ways}: it is a trap.", ways=traps) if hint.traps else None,
    )


@cached_per_language(1)
def _layout(maze: Maze) -> Text:
    solid = set(maze.size.cells()) - maze.floor
    right = [cell for cell, side in maze.walls if side == "right"]
    below = [cell for cell, side in maze.walls if side == "down"]
    layout = Sentences(
        Message("Rows: {rows}. Columns: {columns}.", **maze.size._asdict()),
        Message("Solid squares: {squares}.", squares=places(solid)) if solid else None,
        Message("Walls to the right of: {squares}.", squares=places(right)) if right else None,
        Message("Walls below: {squares}.", squares=places(below)) if below else None,
    )
    return Verbatim(str(layout))  # Every redraw has these words, so they are made only once.
