"""Draw the edges in a view of a part, or add those that are missing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from shapeshadow.kit.grid import step
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import cubes_of
from shapeshadow.solids.directions import Direction
from shapeshadow.solids.six_views import Edge, edges_behind_lines, view_from
from shapeshadow.solids.words import LINES_NAMES, VIEW_CAPTIONS
from shapeshadow.text import Message, Sentences, Spoken, Text

from ..example import Example, Step
from ..exhibits import Flat, Pictures, Solid
from ..kind import Kind, Task, unsuited
from ..question import DASHED_LINE, FULL_LINE, NO_LINE, Entries, Explanation, Lines, Question
from ..textbook import Textbook
from .samples import small_block
from .shared import (
    DIRECTIONS_TO_ASK,
    NEEDS_A_PICTURE,
    check_size_to_draw,
    with_detail,
)

_ONLY_VISIBLE = Message("Draw only the edges that you see from there.")
_WITH_HIDDEN = Message("Draw hidden edges dashed. Its one hole goes straight through.")
_NONE_IN_SIGHT = Message("At a cross, you see no edge from there.")
_NO_EDGE = Message("At a cross there is no edge, not even a hidden one.")


def ask_lines(
    given: Pictures, direction: Direction, has_outline: bool, has_tunnel: bool
) -> Question:
    """Where the part has a tunnel, the hidden edges are asked for too."""
    part = given.cubes
    figure, visible, hidden = view_from(direction, part)
    outline = frozenset(edge for edge in visible if not {edge[0], step(*edge)} <= figure.filled)
    most = DASHED_LINE if has_tunnel else FULL_LINE
    form = Lines(direction, figure.size, outline if has_outline else frozenset(), most)
    lines = dict.fromkeys(hidden if has_tunnel else (), DASHED_LINE) | dict.fromkeys(
        visible, FULL_LINE
    )
    answer = tuple(lines.get(edge, NO_LINE) for edge in form.edges)

    def explain(entries: Entries) -> Explanation:
        wrong = [it for it in zip(form.edges, entries, answer, strict=True) if it[1] != it[2]]
        missed = {edge: right for edge, entry, right in wrong if entry == NO_LINE}
        ringed = {edge: right for edge, entry, right in wrong if NO_LINE not in {entry, right}}
        has_extra = any(right == NO_LINE for _, _, right in wrong)
        behind = edges_behind_lines(direction, part)
        # Of the edges behind a full line, only the nearest is seen.
        lit = tuple(
            segment
            for edge, right in (missed or ringed).items()
            for segment in behind[edge][: 1 if right == FULL_LINE else None]
        )
        words = Sentences(
            Message("Each plus marks an edge that you missed.") if missed else _wrong_pen(ringed),
            Message("It is lit on the part.") if lit else None,
            _wrong_pen(ringed) if missed else None,
            (_NO_EDGE if has_tunnel else _NONE_IN_SIGHT) if has_extra else None,
            Spoken(Message("In the grid, each of those places is called corrected.")),
        )
        return Explanation(
            words, part, lit_edges=lit, directions=(direction,), turns_back=bool(lit)
        )

    view = VIEW_CAPTIONS[direction]
    task = Message("{view}: draw its lines.", view=view)
    if has_outline:
        task = Message("{view}: add the missing lines.", view=view)
    rule = _WITH_HIDDEN if has_tunnel else _ONLY_VISIBLE
    return Question(task, given, form, answer, part, explain, rule)


def _wrong_pen(right_pens: dict[Edge, int]) -> Text | None:
    pens = set(right_pens.values())
    if pens == {DASHED_LINE}:
        return Message("A ringed edge is hidden, so it should be dashed.")
    if pens == {FULL_LINE}:
        return Message("A ringed edge is in sight, so it should be full.")
    return Message("A ringed edge needs the other pen: dashed only if hidden.") if pens else None


def _ask_own(
    direction: Direction, with_hidden: bool, given: Solid, _book: Textbook, _rng: Rng
) -> Question:
    if not isinstance(given, Pictures):
        raise unsuited(NEEDS_A_PICTURE)
    check_size_to_draw(given.cubes)
    block = replace(given, finish="block")
    question = ask_lines(block, direction, has_outline=False, has_tunnel=with_hidden)
    return question._replace(rule=Message("Draw hidden edges dashed.")) if with_hidden else question


def _tasks(first: int, slug: str, title: Text, with_hidden: bool) -> Iterator[Task]:
    for number, direction in enumerate(DIRECTIONS_TO_ASK, first):
        ask = partial(_ask_own, direction, with_hidden)
        yield Task(number, f"{slug}/{direction}", with_detail(title, VIEW_CAPTIONS[direction]), ask)


_PART = cubes_of(((2, 2, 2), (2, 1, 1)))


def _example(_book: Textbook) -> Example:
    bare = Flat.of(cubes_of(((2, 2, 2),)), "front", "outline")
    outline = Message("Look straight at the part, and draw its outline.")
    steps = Message("Add a line wherever the depth changes, and none across a flat face.")
    hidden = Message("If hidden edges are asked for, dash them, as in this view from behind.")
    return Example(
        Message("{view}: draw its lines.", view=VIEW_CAPTIONS["front"]),
        (
            Step(outline, _PART, bare, direction="front"),
            Step(steps, _PART, Flat.of(_PART, "front", "outline")),
            Step(hidden, _PART, Flat.of(_PART, "back", "hidden"), direction="back"),
        ),
        "block",
    )


_TITLE = Message("Draw the lines")
LINES = Kind(
    Name("lines", _TITLE),
    Message("Draw a part’s edges, as engineers do."),
    (
        Message("Add the missing lines"),
        Message("Draw the whole view"),
        Message("Tunnels and hidden edges"),
    ),
    lambda: small_block(_PART),
    _example,
    (
        *_tasks(17, "lines", _TITLE, with_hidden=False),
        *_tasks(22, "hidden-lines", with_detail(_TITLE, LINES_NAMES["hidden"]), with_hidden=True),
    ),
    goals=(3, 3, 3),
)
