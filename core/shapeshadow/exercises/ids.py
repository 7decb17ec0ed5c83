"""A question's ID is its printed code, which shows nothing of the answer.

A code of six or seven characters names a released dealer and its seed. A longer one spells out its
question: a kind's own numbers, a teacher's cubes, or their views. Each holds the layout of the
views, and most hold the style of the figures too.

The sizes of all fields are written out here, so that a new layout or a higher limit elsewhere
changes no code.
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
from shapeshadow.kit.errors import PuzzleError, TooNewError
from shapeshadow.kit.grid import Size
from shapeshadow.solids.cubes import Cubes, box_around, in_corner, places_in
from shapeshadow.solids.directions import VIEWS
from shapeshadow.solids.layouts import LAYOUTS_IN_CODE_ORDER, Layout
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.styles import LINES, PICTURES, PLAIN, Style
from shapeshadow.solids.views import Views
from shapeshadow.text import Message

from .described import Described
from .kind import Fields
from .kinds import QUESTION_DEALERS, TASKS
from .own import PICTURINGS, OwnQuestion
from .question import GRADE_SLUGS
from .released.own_stacks import STACK_TASKS, read_stacks
from .sources import Dealt, Source

SLUG = "exercises"

_LAYOUTS = LAYOUTS_IN_CODE_ORDER[:6]
_PICTURES, _LINES = PICTURES[:2], LINES[:3]
_STYLES = [Style(picture, lines) for picture in _PICTURES for lines in _LINES]
_LARGEST_BOX = (8, 8, 9)
_WIDTH, _CHECKS = 6, 2

_MISSING = (None, *VIEWS)
_FORMS = len(STACK_TASKS) + 2 * len(_MISSING)
"""After the forms for stacks come those for views, which may lack one and may be joined."""
_NOT_A_PLAN = _FORMS * 8 * 8 * 9 * 2
"""The first fields of a code of stacks have this many values. All 0 would be one empty square,
which nobody can ask, so that marks a code of an own or a described question."""
_ROOM_FOR_LINES, _ROOM_FOR_TASKS, _ROOM_FOR_PICTURES, _ROOM_FOR_PICTURINGS = 4, 64, 4, 16
_DESCRIBED = 3
"""No style of line has this number, so in the field for lines it marks a described question."""
_ROOM_FOR_KINDS, _ROOM_FOR_STYLES = 64, 8

_NUMBERED_KINDS = {dealer.number: kind for kind, dealer in QUESTION_DEALERS.items()}
_NUMBERED_TASKS = {task.number: task for task in TASKS.values()}


def write_id(source: Source, layout: Layout, style: Style) -> str:
    layout_number = _LAYOUTS.index(layout)
    match source:
        case Dealt(dealer, seed):
            return dealer.code(seed, layout_number + len(_LAYOUTS) * _STYLES.index(style))
        case Described():
            fields = _described_fields(source, style)
        case OwnQuestion():
            fields = _own_fields(source, style)
        case Conditions():
            fields = _view_fields(source)
    return write_code(pack((layout_number, len(_LAYOUTS)), *fields), _WIDTH, _CHECKS)


def read_id(text: str) -> tuple[Source, Layout, Style]:
    code = plain_code(text)
    if len(code) in DEALT_CODE_LENGTHS:
        dealer, seed, look_number = look_up(code)
        if dealer.game != SLUG:
            raise mistyped()
        style_number, layout_number = divmod(look_number, len(_LAYOUTS))
        return Dealt(dealer, seed), _LAYOUTS[layout_number], _STYLES[style_number]
    if len(code) < _WIDTH + _CHECKS:
        raise PuzzleError(
            Message("A code has at least 6 characters, as in {example}.", example="3M5-G6J")
        )
    fields = Unpacker(read_code(code, _CHECKS))
    if write_code(fields.rest, _WIDTH, _CHECKS) != code:
        raise mistyped()
    layout = fields.choose(_LAYOUTS)
    source: Source
    if fields.rest % _NOT_A_PLAN == 0:
        fields.take(_NOT_A_PLAN)
        lines = fields.take(_ROOM_FOR_LINES)
        source, style = _read_described(fields) if lines == _DESCRIBED else _read_own(lines, fields)
    elif (form := fields.take(_FORMS)) < len(STACK_TASKS):
        return _own_from_stacks(form, fields, layout), layout, PLAIN
    else:
        source, style = _read_views(form, fields), PLAIN
    if write_id(source, layout, style) != code:
        raise mistyped()
    return source, layout, style


def fits_a_code(cubes: Cubes) -> bool:
    return all(side <= most for side, most in zip(box_around(cubes), _LARGEST_BOX, strict=True))


def _box_fields(*box: int) -> Fields:
    return [(side - 1, most) for side, most in zip(box, _LARGEST_BOX, strict=True)]


def _read_box(fields: Unpacker) -> tuple[Size, int]:
    rows, columns, levels = (fields.take(most) + 1 for most in _LARGEST_BOX)
    return Size(rows, columns), levels


def _described_fields(described: Described, style: Style) -> Fields:
    return [
        (0, _NOT_A_PLAN),
        (_DESCRIBED, _ROOM_FOR_LINES),
        (QUESTION_DEALERS[described.kind].number, _ROOM_FOR_KINDS),
        (GRADE_SLUGS.index(described.grade), len(GRADE_SLUGS)),
        (_STYLES.index(style), _ROOM_FOR_STYLES),
        (described.numbers, described.numbers + 1),
    ]


def _read_described(fields: Unpacker) -> tuple[Described, Style]:
    if not (kind := _NUMBERED_KINDS.get(fields.take(_ROOM_FOR_KINDS))):
        raise TooNewError
    grade, style = fields.choose(GRADE_SLUGS), fields.choose(_STYLES, _ROOM_FOR_STYLES)
    if not fields.rest:
        raise mistyped()
    return Described(kind, grade, fields.rest), style


def _own_fields(own: OwnQuestion, style: Style) -> Fields:
    box = box_around(own.cubes)
    return [
        (0, _NOT_A_PLAN),
        (_LINES.index(style.lines), _ROOM_FOR_LINES),
        (own.task.number, _ROOM_FOR_TASKS),
        (_PICTURES.index(own.picture), _ROOM_FOR_PICTURES),
        (PICTURINGS.index(own.corners), _ROOM_FOR_PICTURINGS),
        *_box_fields(*box),
        *((place in own.cubes, 2) for place in places_in(box)),
    ]


def _read_own(lines: int, fields: Unpacker) -> tuple[OwnQuestion, Style]:
    if not (task := _NUMBERED_TASKS.get(fields.take(_ROOM_FOR_TASKS))):
        raise TooNewError
    picture = fields.choose(_PICTURES, _ROOM_FOR_PICTURES)
    corners = fields.choose(PICTURINGS, _ROOM_FOR_PICTURINGS)
    size, levels = _read_box(fields)
    cubes = [place for place in places_in((*size, levels)) if fields.take(2)]
    if not cubes or (corners and not task.shows_solid):
        raise mistyped()
    return OwnQuestion(in_corner(cubes), task, picture, corners), Style(picture, _LINES[lines])


def _own_from_stacks(form: int, fields: Unpacker, layout: Layout) -> OwnQuestion:
    """A code of stacks names no picture. It gets those that decide the solid, or else a plan."""
    cubes, task = read_stacks(fields, *_read_box(fields)), TASKS[STACK_TASKS[form]]
    return OwnQuestion.clearest(cubes, task, PLAIN.picture, layout.side_from)


def _view_fields(conditions: Conditions) -> Fields:
    views = conditions.views
    form = len(STACK_TASKS) + 2 * _MISSING.index(views.missing) + conditions.joined
    heights = views.bars.values()
    squares = [] if views.top is None else [cell in views.top for cell in views.size.cells()]
    return [
        (form, _FORMS),
        *_box_fields(*views.size, max(heights)),
        *((height, max(heights) + 1) for height in heights),
        *((is_filled, 2) for is_filled in squares),
    ]


def _read_views(form: int, fields: Unpacker) -> Conditions:
    which, joined = divmod(form - len(STACK_TASKS), 2)
    missing, (size, tallest) = _MISSING[which], _read_box(fields)
    front, side = (
        tuple(0 if view == missing else fields.take(tallest + 1) for _ in range(length))
        for view, length in (("front", size.columns), ("side", size.rows))
    )
    if not any(front + side):
        raise mistyped()
    top = frozenset(cell for cell in size.cells() if missing != "top" and fields.take(2))
    views = Views(front, side, top)
    return Conditions(views.without(missing) if missing else views, joined=bool(joined))
