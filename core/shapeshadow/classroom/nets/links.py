"""A net's address is a sealed code for its squares, with the paint and the label of each."""

from shapeshadow.kit.codes import (
    Unpacker,
    mistyped,
    pack,
    plain_code,
    read_digits,
    sealed,
    text_fields,
    unsealed,
    write_digits,
)
from shapeshadow.kit.grid import Size
from shapeshadow.solids.nets.net import Design, Net
from shapeshadow.solids.paints import PAINTS

from ..typed import on_one_line
from .drawn_net import LONGEST_LABEL, MOST_SQUARES

_CELLS = Size(6, 6).cells()
_PAINTS, _ROOM_FOR_PAINTS = (None, *PAINTS), 16


def write_net(net: Net) -> str:
    fields = [(int(cell in net.shape), 2) for cell in _CELLS]
    for design in net.designs.values():
        fields += [(_PAINTS.index(design.paint), _ROOM_FOR_PAINTS), *text_fields(design.label)]
    return sealed(write_digits(pack(*fields)))


def read_net(link: str) -> Net:
    fields, designs = Unpacker(read_digits(unsealed(plain_code(link)))), {}
    for cell in [cell for cell in _CELLS if fields.take(2)]:
        paint = fields.choose(_PAINTS, _ROOM_FOR_PAINTS)
        designs[cell] = Design(label=on_one_line(fields.take_text()), paint=paint)
    is_too_long = any(len(design.label) > LONGEST_LABEL for design in designs.values())
    if fields.rest or is_too_long or len(designs) > MOST_SQUARES:
        raise mistyped()
    return Net.of(designs)
