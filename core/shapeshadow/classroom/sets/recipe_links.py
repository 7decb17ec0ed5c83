"""The first assignments' links have a code for a recipe, then its title and any own exercises."""

from collections.abc import Sequence

from shapeshadow.editions import known_edition
from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import GRADES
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
from shapeshadow.solids.styles import NUMBERED_STYLES

from ..recipe import MOST_BOARDS, MOST_OWN, Recipe, kinds_in, read_own

_CHECKS = 2
_MOST_EDITIONS = 64


def write_recipe(wanted: Recipe) -> str:
    assert isinstance(wanted.seed, int)
    head = pack(
        (wanted.seed, SEEDS),
        (wanted.dealt_count, MOST_BOARDS + 1),
        (NUMBERED.index(wanted.convention), len(NUMBERED)),
        (len(wanted.own), MOST_OWN + 1),
        (bool(wanted.title), 2),
        *((grade in wanted.grades, 2) for grade in GRADES),
        *((kind in wanted.modes, 2) for kind in kinds_in(1)),
        (wanted.edition - 1, _MOST_EDITIONS),
        *((kind in wanted.modes, 2) for kind in _later_kinds(wanted.edition)),
        (NUMBERED_STYLES.index(wanted.style), len(NUMBERED_STYLES)),
    )
    title = [write_text(wanted.title)] if wanted.title else []
    own = map(EXERCISES.boards.id_of, wanted.own)
    return "-".join([write_code(head, checks=_CHECKS), *title, *own])


def read_recipe(link: str) -> Recipe:
    head, *rest = link.split("-")
    fields = Unpacker(read_code(head, _CHECKS))
    seed, dealt = fields.take(SEEDS), fields.take(MOST_BOARDS + 1)
    convention = NUMBERED[fields.take(len(NUMBERED))]
    owns, titles = fields.take(MOST_OWN + 1), fields.take(2)
    grades, kinds = _ticked(fields, GRADES), _ticked(fields, kinds_in(1))
    edition = known_edition(fields.take(_MOST_EDITIONS) + 1)
    kinds += _ticked(fields, _later_kinds(edition))
    style = NUMBERED_STYLES[fields.take(len(NUMBERED_STYLES))]
    if fields.rest:
        raise mistyped()
    if len(rest) != titles + owns:
        raise cut_short()
    title, own = read_text(rest[0]) if titles else "", read_own(rest[titles:])
    linked = Recipe(EXERCISES, kinds, grades, dealt, seed, edition, convention, own, title)
    return linked._replace(style=style).checked(dealt)


def _later_kinds(edition: int) -> tuple[Name, ...]:
    """These come last, since the first edition's links end before them."""
    return kinds_in(edition)[len(kinds_in(1)) :]


def _ticked(fields: Unpacker, names: Sequence[Name]) -> tuple[Name, ...]:
    return tuple(name for name in names if fields.take(2))
