"""Applies an input to the views that are being entered, or to the solids that fit them."""

from dataclasses import replace

from shapeshadow.exercises.grids import SHADES, Cursor, drag_over, steer_over
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Drag, Edit, Input, Key, Press, command_of, is_held_key
from shapeshadow.solids.cube_words import cube_count, layers_in_words
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.stacks import block_count
from shapeshadow.solids.views import spell_top
from shapeshadow.solids.words import heights_in_words
from shapeshadow.text import Plural, Sentences
from shapeshadow.ui.widgets import CURSOR, square_holding

from .bench import Bench
from .links import retraced
from .tracing import Tracing
from .words import GAP, short_answer


def reply_on_views(bench: Bench, event: Input) -> Reply[Bench]:
    match event:
        case Edit("joined", value):
            return asked_anew(replace(bench, joined=bool(value)))
        case Edit("free", value):
            return asked_anew(retraced(_with_free_cubes(bench, bool(value))))
        case Press({"command": "free"}):
            return _take_offer(bench)
        case Edit(field, value) if field in bench.typed:
            typed = {**bench.typed, field: value}
            is_top_tapped = bench.is_top_tapped and field != "top"
            return asked_anew(retraced(replace(bench, typed=typed, is_top_tapped=is_top_tapped)))
    return _trace(bench, event)


def asked_anew(bench: Bench) -> Reply[Bench]:
    bench = replace(bench, rank=0)
    return Reply(
        bench, say=None if isinstance(bench.question, PuzzleError) else short_answer(bench)
    )


def _with_free_cubes(bench: Bench, is_free: bool) -> Bench:
    """A top view that was typed as one long row is cut up first, since free cubes never do that."""
    typed, question = bench.typed, bench.question
    if isinstance(question, Conditions) and question.views.top:
        typed = {**typed, "top": spell_top(question.views, "/")}
    return replace(bench, typed=typed, tracing=bench.tracing._replace(is_free=is_free))


def _take_offer(bench: Bench) -> Reply[Bench]:
    """Frees the cubes, and then makes the gap that the last tap asked for."""
    freed = _with_free_cubes(bench, True)
    freed = _tapped(freed, bench.tracing.cursor) if bench.tracing.wants_gap else retraced(freed)
    return asked_anew(freed)._replace(focus="[name=free]")


def browse(bench: Bench, way: str) -> Reply[Bench]:
    question = bench.question
    if bench.is_hidden or not bench.shown:
        return Reply(bench)
    if not isinstance(question, Conditions):
        return _browse_free_cubes(replace(bench, rank=int(way == "most")))
    ranks = {"fewest": 0, "previous": bench.rank - 1, "next": bench.rank + 1, "most": -1}
    bench = replace(bench, rank=ranks[way] % question.solids)
    solid = bench.solid_on_show
    assert solid
    said = Plural(
        "{count} cube: {heights}.",
        "{count} cubes: {heights}.",
        block_count(solid),
        heights=heights_in_words(solid),
    )
    return Reply(bench, say=said)


def _browse_free_cubes(bench: Bench) -> Reply[Bench]:
    assert bench.shown
    cubes, box = bench.shown
    return Reply(bench, say=Sentences(cube_count(cubes), layers_in_words(cubes, box)))


def _trace(bench: Bench, event: Input) -> Reply[Bench]:
    tracing = bench.tracing
    if command_of(event) == "clear":
        cleared = Tracing(is_free=bench.is_free)
        return asked_anew(replace(bench, typed=dict.fromkeys(bench.typed, ""), tracing=cleared))
    if command_of(event) == "grow" and tracing.can_grow:
        return Reply(replace(bench, tracing=tracing._replace(side=tracing.side + 1)))
    if isinstance(event, Drag):
        cursor, cells = drag_over(tracing.sizes, tracing.cursor, event)
        for cell in cells:
            if bench.tracing.is_shaded(cursor.view, cell) != ("shades" in event.source):
                bench = _tapped(bench, Cursor(cursor.view, *cell))
        bench = replace(bench, tracing=bench.tracing._replace(cursor=cursor, wants_gap=False))
        return Reply(bench, say=short_answer(bench) if event.released else None)
    cursor, is_chosen = steer_over(tracing.sizes, bench.layout, tracing.cursor, event)
    focus = CURSOR if isinstance(event, Key) else ""
    if not is_chosen or is_held_key(event):
        wants_gap = tracing.wants_gap and cursor == tracing.cursor
        moved = tracing._replace(cursor=cursor, wants_gap=wants_gap)
        return Reply(replace(bench, tracing=moved), focus=focus)
    bench = _tapped(bench, cursor)
    if bench.tracing.wants_gap:
        return Reply(bench, say=GAP, focus=focus)
    change = square_holding(cursor.cell, SHADES[bench.tracing.is_shaded(cursor.view, cursor.cell)])
    return Reply(bench, say=Sentences(change, short_answer(bench)), focus=focus)


def _tapped(bench: Bench, square: Cursor) -> Bench:
    tracing = bench.tracing._replace(cursor=square).tapped(square.view, square.cell)
    if tracing.wants_gap:
        return replace(bench, tracing=tracing)
    typed = {**bench.typed, square.view: tracing.spelled(square.view)}
    is_top_tapped = bench.is_top_tapped or square.view == "top"
    return replace(bench, tracing=tracing, typed=typed, is_top_tapped=is_top_tapped, rank=0)
