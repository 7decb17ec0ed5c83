"""A question's ID is its printed code, which shows nothing of the answer.

A dealt question's code names its dealer and its seed. A teacher's own spells out its solid or
views, and has eight characters or more. Both hold the layout of the views. From the second edition
on, a dealt code holds the style of its figures too.
"""

from shapeshadow.editions import look_up
from shapeshadow.kit.codes import (
    DEALT_CODE_LENGTHS,
    Unpacker,
    mistyped,
    pack,
    plain_code,
    read_code,
    write_code,
)
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Size
from shapeshadow.solids.conventions import NUMBERED, VIEWS, Convention
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.stacks import LARGEST_SIDE, TALLEST_STACK, size_of, stacks_from, trimmed
from shapeshadow.solids.styles import LINES, NUMBERED_STYLES, PLAIN, Style
from shapeshadow.solids.views import Views
from shapeshadow.text import Message

from .own import OwnQuestion
from .sources import OWN_TASKS, Dealt, OwnSolid, Source

SLUG = "exercises"

_MISSING = (None, *VIEWS)
_OWN_FORMS = len(OWN_TASKS) + 2 * len(_MISSING)
"""An own exercise is a solid with one of its tasks, or views that may lack one and be joined."""
_OWN_WIDTH, _OWN_CHECKS = 6, 2
_ROOM_FOR_LINES = 4
_ANY_CUBES = _OWN_FORMS * LARGEST_SIDE**2 * TALLEST_STACK * 2
"""A multiple of this would spell a plan of one empty square, so it marks an `OwnQuestion`."""


def write_id(source: Source, convention: Convention, style: Style) -> str:
    layout = NUMBERED.index(convention)
    if isinstance(source, Dealt):
        return source.dealer.code(
            source.seed, layout + len(NUMBERED) * NUMBERED_STYLES.index(style)
        )
    if isinstance(source, OwnQuestion):
        fields = [(0, _ANY_CUBES), (LINES.index(style.lines), _ROOM_FOR_LINES), *source.fields()]
    else:
        fields = _own_fields(source)
    return write_code(pack((layout, len(NUMBERED)), *fields), _OWN_WIDTH, _OWN_CHECKS)


def read_id(text: str) -> tuple[Source, Convention, Style]:
    code = plain_code(text)
    if len(code) in DEALT_CODE_LENGTHS:
        dealer, seed, look = look_up(code)
        if dealer.game != SLUG:
            raise mistyped()
        number, layout = divmod(look, len(NUMBERED))
        return Dealt(dealer, seed), NUMBERED[layout], NUMBERED_STYLES[number]
    if len(code) < _OWN_WIDTH + _OWN_CHECKS:
        raise PuzzleError(
            Message("A code has at least 6 characters, as in {example}.", example="3M5-G6J")
        )
    fields = Unpacker(read_code(code, _OWN_CHECKS))
    convention = fields.choose(NUMBERED)
    source, style = _read_own(fields)
    if write_id(source, convention, style) != code:
        raise mistyped()
    return source, convention, style


def _own_fields(source: OwnSolid | Conditions) -> list[tuple[int, int]]:
    squares: list[bool] = []
    if isinstance(source, OwnSolid):
        form, size = OWN_TASKS.index(source.task), size_of(source.solid)
        heights = [height for row in source.solid for height in row]
    else:
        views = source.views
        form = len(OWN_TASKS) + 2 * _MISSING.index(views.missing) + source.joined
        size, heights = views.size, list(views.bars.values())
        squares = [] if views.top is None else [cell in views.top for cell in size.cells()]
    return [
        (form, _OWN_FORMS),
        *((side - 1, LARGEST_SIDE) for side in size),
        (max(heights) - 1, TALLEST_STACK),
        *((height, max(heights) + 1) for height in heights),
        *((is_filled, 2) for is_filled in squares),
    ]


def _read_own(fields: Unpacker) -> tuple[Source, Style]:
    if fields.rest % _ANY_CUBES:
        return _read_stacks_or_views(fields), PLAIN
    fields.take(_ANY_CUBES)
    lines, source = fields.choose(LINES, _ROOM_FOR_LINES), OwnQuestion.read(fields)
    return source, Style(source.picture, lines)


def _read_stacks_or_views(fields: Unpacker) -> OwnSolid | Conditions:
    form = fields.take(_OWN_FORMS)
    size = Size(fields.take(LARGEST_SIDE) + 1, fields.take(LARGEST_SIDE) + 1)
    tallest = fields.take(TALLEST_STACK) + 1
    if form < len(OWN_TASKS):
        solid = stacks_from(size, lambda _: fields.take(tallest + 1))
        if not any(map(any, solid)):
            raise mistyped()
        return OwnSolid(trimmed(solid), OWN_TASKS[form])
    which, joined = divmod(form - len(OWN_TASKS), 2)
    missing = _MISSING[which]
    front, side = (
        tuple(0 if view == missing else fields.take(tallest + 1) for _ in range(length))
        for view, length in (("front", size.columns), ("side", size.rows))
    )
    if not any(front + side):
        raise mistyped()
    top = frozenset(cell for cell in size.cells() if missing != "top" and fields.take(2))
    views = Views(front, side, top)
    return Conditions(views.without(missing) if missing else views, joined=bool(joined))
