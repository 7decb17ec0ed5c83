"""The course is a path through the levels, on which a few correct answers tick each one off."""

from shapeshadow.protocol import Level, ResultCard
from shapeshadow.protocol.game import Wins
from shapeshadow.text import Message
from shapeshadow.ui.markup import el
from shapeshadow.ui.widgets import button

from .boards import GRADES, LEVELS, level_of
from .rules import Attempt
from .words import verdict

GOAL = 3
"""This many correct answers tick a level off."""

_STEPS = [level for grade in GRADES for level in LEVELS if level.name == grade]


def next_level(wins: Wins, start: Level = _STEPS[0]) -> Level | None:
    """Finds the first level with no tick, going on from `start` and then round."""
    at = _STEPS.index(start)
    return next((level for level in (*_STEPS[at:], *_STEPS[:at]) if wins(level) < GOAL), None)


def marked(attempt: Attempt) -> ResultCard:
    """Says whether an answer is correct, and explains one that is not."""
    if attempt.is_right:
        return ResultCard(Message("Correct"))
    return ResultCard(Message("Not this time"), verdict(attempt).on_screen())


def result_card(attempt: Attempt, wins: Wins) -> ResultCard:
    """Once a level has its tick, the card leads on to the next."""
    level, tally, buttons = level_of(attempt), None, []
    if level in _STEPS:
        right = Message("{right} of {goal}", right=min(wins(level), GOAL), goal=GOAL)
        tally = el("span.chip", right) if attempt.is_right else None
        if (onward := next_level(wins, level)) and onward != level:
            label = Message("On to: {level}", level=onward.full_title)
            buttons.append(button("level", label, cls="primary", data_level=onward.key))
    buttons.append(button("new", Message("Next question"), cls=None if buttons else "primary"))
    return marked(attempt)._replace(badges=tally, buttons=buttons)
