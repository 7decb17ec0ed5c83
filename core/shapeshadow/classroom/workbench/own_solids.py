"""Stores the solids that were built here. An edit changes only the solid that it was made on.

Each stands on a shelf, from which a menu brings it back. The builder opens on the latest. To be rid
of a solid, one clears it.
"""

from contextlib import suppress
from functools import lru_cache

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Services
from shapeshadow.solids.building import Solid
from shapeshadow.solids.cube_words import cube_count, paints_used
from shapeshadow.solids.figures import spell_layers
from shapeshadow.text import Message, Sentences, Text, Verbatim
from shapeshadow.ui.fields import menu
from shapeshadow.ui.markup import Markup

from ..left_off import LEFT_OFF, leave_off, left_off
from .solid_text import read_address, spell_plan, write_address

_LATEST = "workbench"
_SHELF = "solid/"
"""A solid on the shelf is stored under this and its address."""
_LONGEST_SPELLING = 40


def latest_solid(services: Services) -> Solid | None:
    return left_off(services, _LATEST, _read)


def keep_solid(before: Solid, after: Solid, services: Services) -> None:
    """The latest is shelved too, because earlier formats store it only as the latest."""
    latest = services.entry(LEFT_OFF, _LATEST)
    is_another = latest and latest.link != _link(before)
    for solid in (latest_solid(services) if is_another else None, after):
        if solid and solid.cubes:
            leave_off(services, _SHELF + _link(solid), _link(solid))
    if before != after:
        services.keep(LEFT_OFF, _SHELF + _link(before), None)
    leave_off(services, _LATEST, _link(after))


def own_solids(services: Services, but: str = "") -> dict[str, Solid]:
    """Gives each solid that has cubes, under its address. One address may be left out."""
    shelved = services.entries(LEFT_OFF, _SHELF).values()
    solids = {}
    for entry in filter(None, [services.entry(LEFT_OFF, _LATEST), *shelved]):
        with suppress(PuzzleError):
            if entry.link != but:
                solids[entry.link] = _read(entry.link)
    return {link: solid for link, solid in solids.items() if solid.cubes}


def solids_menu(on_show: Solid, services: Services) -> Markup | None:
    """There is no menu while it would hold only the solid on show."""
    link = _link(on_show)
    solids = own_solids(services, but=link) | {link: on_show}
    if len(solids) == 1:
        return None
    names = {it: _name(solids[it]) for it in sorted(solids)}
    return menu("own-solid", Message("Go back to a solid that you built"), names, link)


@lru_cache(maxsize=64)
def _name(solid: Solid) -> Text:
    spelled = spell_plan(solid) or " ".join(spell_layers(solid.cubes, solid.box))
    if len(spelled) > _LONGEST_SPELLING:
        spelled = f"{spelled[:_LONGEST_SPELLING]}…"
    return Sentences(cube_count(solid.cubes), paints_used(solid.painting), Verbatim(spelled))


def _link(solid: Solid) -> str:
    return "-".join(write_address(solid, by_layers=False))


@lru_cache(maxsize=64)
def _read(link: str) -> Solid:
    form, *parts = link.split("-")
    return read_address(form, parts)
