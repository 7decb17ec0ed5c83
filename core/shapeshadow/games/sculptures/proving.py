"""Finds the one set of cubes that fits some counts, or says why they make no puzzle."""

from collections.abc import Iterable

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.cubes import Cubes
from shapeshadow.text import Message

from .counts import Counts, Line
from .steps import Known, Step, deduce, line_steps

_MOST_GUESSES = 1500
"""The search only chooses the words of a refusal, so it gives up before anyone has to wait."""


def answer_to(counts: Counts) -> Cubes:
    """Raises `PuzzleError` unless the steps of reasoning lead to an answer."""
    known = deduce(counts)
    if not known.open_in(counts.block.cubes) and counts.fit(known.kept):
        return known.kept
    answers = _count_answers(counts, known)
    if answers == 0:
        raise PuzzleError(Message("No set of cubes has those counts."))
    if answers == 2:
        raise PuzzleError(Message("Several sets of cubes have those counts."))
    raise PuzzleError(Message("Those counts cannot be solved without guessing."))


def _count_answers(counts: Counts, start: Known) -> int | None:
    """Counts up to two answers by trial and error. It gives `None` if that takes too long."""
    answers, to_try = 0, [_followed_through(counts, start, counts.shown)]
    for _ in range(_MOST_GUESSES):
        if not to_try or answers > 1:
            return answers
        if (known := to_try.pop()) is None:
            continue
        if cube := min(known.open_in(counts.block.cubes), default=None):
            guesses = (Step(frozenset([cube]), keeps, ()) for keeps in (True, False))
            lines = counts.block.through[cube]
            to_try += (_followed_through(counts, known.after(it), lines) for it in guesses)
        else:
            answers += 1
    return None


def _followed_through(counts: Counts, known: Known, changed: Iterable[Line]) -> Known | None:
    """Takes every step that follows from some lines, or gives `None` if a count cannot be met."""
    block, waiting = counts.block, counts.shown.keys() & changed
    while waiting and not known.gone & known.kept:
        cubes = block.lines[line := waiting.pop()]
        if not len(cubes & known.kept) <= counts.shown[line] <= len(cubes - known.gone):
            return None
        for step in line_steps(counts, known, [line]):
            known = known.after(step)
            waiting |= counts.shown.keys() & (it for c in step.cubes for it in block.through[c])
    return None if known.gone & known.kept else known
