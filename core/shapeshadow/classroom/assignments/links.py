"""An assignment's link: one code for what to deal, then its title and the teacher's own."""

from collections.abc import Sequence

from shapeshadow.games import EXERCISES
from shapeshadow.games.exercises.boards import GRADES
from shapeshadow.kit.codes import (
    SEEDS,
    Unpacker,
    cut_short,
    mistyped,
    pack,
    read_code,
    read_text,
    write_code,
    write_text,
)
from shapeshadow.protocol import Name
from shapeshadow.solids.conventions import NUMBERED

from ..order import Order
from ..own import MOST_OWN, read_own
from ..selection import MOST_BOARDS, Mix

_KINDS = EXERCISES.boards.modes
_CHECKS = 2


def write_link(order: Order) -> str:
    selection = order.read()
    head = pack(
        (order.seed, SEEDS),
        (selection.dealt, MOST_BOARDS + 1),
        (NUMBERED.index(order.convention), len(NUMBERED)),
        (len(order.own), MOST_OWN + 1),
        (bool(selection.title), 2),
        *((grade in order.mix.grades, 2) for grade in GRADES),
        *((kind in order.mix.modes, 2) for kind in _KINDS),
    )
    title = [write_text(selection.title)] if selection.title else []
    own = map(EXERCISES.boards.id_of, order.own)
    return "-".join([write_code(head, checks=_CHECKS), *title, *own])


def read_link(link: str) -> Order:
    head, *rest = link.split("-")
    fields = Unpacker(read_code(head, _CHECKS))
    seed, dealt = fields.take(SEEDS), fields.take(MOST_BOARDS + 1)
    convention = NUMBERED[fields.take(len(NUMBERED))]
    own, titles = fields.take(MOST_OWN + 1), fields.take(2)
    grades, kinds = _ticked(fields, GRADES), _ticked(fields, _KINDS)
    if fields.rest:
        raise mistyped()
    if len(rest) != titles + own:
        raise cut_short()
    title = read_text(rest[0]) if titles else ""
    mix = Mix(EXERCISES, kinds, grades)
    order = Order(mix, str(dealt), seed, convention, read_own(rest[titles:]), title)
    order.read()  # To refuse nonsense now.
    return order


def _ticked(fields: Unpacker, names: Sequence[Name]) -> tuple[Name, ...]:
    return tuple(name for name in names if fields.take(2))
