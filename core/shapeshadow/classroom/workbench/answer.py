"""Draws the workbench's answer: how many solids fit, and the facts of the one on show."""

from shapeshadow.games.shadow_match.game import SHADOW_MATCH
from shapeshadow.games.shadow_match.ids import board_asking
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.solids.cube_words import cubes_in_words
from shapeshadow.solids.directions import Side
from shapeshadow.solids.draw.textbook import flat_with_doubt, number_plan
from shapeshadow.solids.free.answer import FreeAnswer
from shapeshadow.solids.reading.stack_views import ClueError
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.solving.missing_view import bounds
from shapeshadow.solids.stacks import Stacks, block_count
from shapeshadow.solids.words import figure_in_words, solid_in_words
from shapeshadow.text import Message, Plural, Text, Verbatim
from shapeshadow.turntable import Room, Shadow, Turntable
from shapeshadow.ui.ink import on_screen
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, figures, link_button

from .bench import Bench
from .free_answer import free_answer
from .words import HIDDEN, WAYS_TO_BROWSE, other_minimum, rule, short_answer

_LONGEST_RANK_SHOWN = 10**9
_TOO_LARGE_TO_JOIN = Message("Joined cubes may need more. This plan is too large to count them.")


def answer_top(bench: Bench) -> Markup:
    if bench.is_hidden:
        cls = "primary" if bench.is_question else "quiet"
        toggle = button("reveal", Message("Show the answer"), "eye", cls=cls)
    else:
        toggle = button("hide", Message("Hide the answer"), "eye", cls="quiet")
    return el("div.panel-top", el("h2", Message("Answer"), id="answer-title", tabindex=-1), toggle)


def answer_turntable(bench: Bench) -> Turntable | None:
    """Shows the solid that fits the views, with the shadows that it casts."""
    if bench.is_hidden or not bench.shown:
        return None
    cubes, box = bench.shown
    return Turntable(
        cubes,
        box,
        bench.pose,
        cubes_in_words(cubes, box),
        directions=bench.directions,
        room=Room(Shadow(), Shadow(), Shadow()),
    )


def answer_to_views(bench: Bench) -> Markup:
    return fragment(_answer(bench), el("p.note.assumptions", rule(bench)))


def _answer(bench: Bench) -> Markup | None:
    question, solid = bench.question, bench.solid_on_show
    if isinstance(question, ClueError):
        return el("p.note", Message("The answer appears as soon as the views can be read."))
    if bench.is_hidden and not isinstance(question, PuzzleError):
        return el("p", HIDDEN)
    turntable = answer_turntable(bench)
    if turntable and isinstance(bench.free_answer, FreeAnswer):
        return free_answer(bench, bench.free_answer, turntable)
    if solid is None or not isinstance(question, Conditions):
        return alert(short_answer(bench))
    fewest, most = question.fewest_and_most
    counts = [
        (Message("Solids"), Verbatim(question.solids)),
        (Message("Fewest cubes"), Verbatim(fewest)),
        (Message("Most cubes"), Verbatim(most)),
    ]
    other = other_minimum(question)
    picture = turntable and turntable.draw(_caption(bench, solid))
    plan = el("div.illustration", on_screen(number_plan(solid), solid_in_words(solid)))
    ways = (button(way, label, data_repeats=True) for way, label in WAYS_TO_BROWSE.items())
    return fragment(
        el("div.specimen", picture, plan),
        el("div.browse", ways) if question.solids > 1 else None,
        figures(counts),
        el("p", other) if other else None,
        None if question._replace(joined=True).can_be_counted else el("p.note", _TOO_LARGE_TO_JOIN),
        _what_is_missing(question, bench.layout.side_from),
        invitation(question),
    )


def _what_is_missing(question: Conditions, side_from: Side) -> Markup | None:
    view, found = question.views.missing, bounds(question, side_from)
    if not view:
        return None
    if not found:
        return el("p.note", Message("Step through the solids to see what the missing view can be."))
    least, most = (figure_in_words(figure, view) for figure in found)
    label = Message("At least: {least} At most: {most}", least=least, most=most)
    if found.always == found.at_most:
        note = Message("It can only be this.")
    else:
        note = Message("Shaded squares are always there. Those with a question mark may be.")
    title = Message("What the missing view could be")
    words = el("p", el("strong", title), el("small", note))
    return el("div.missing-view", on_screen(flat_with_doubt(*found), label), words)


def _caption(bench: Bench, solid: Stacks) -> Text:
    blocks, number = block_count(solid), bench.rank + 1
    if number > _LONGEST_RANK_SHOWN:
        return Plural("{count} cube", "{count} cubes", blocks)
    return Plural(
        "No. {number}: {count} cube", "No. {number}: {count} cubes", blocks, number=number
    )


def invitation(question: Conditions) -> Markup | None:
    fewest, _ = question.fewest_and_most
    if board := board_asking(question):
        label = Message("Play this drawing")
    elif board := board_asking(question._replace(blocks=fewest)):
        label = Plural("Play it with {count} cube", "Play it with {count} cubes", fewest)
    else:
        return None
    return link_button(f"#/{SHADOW_MATCH.slug}/{board}", label, "forward")
