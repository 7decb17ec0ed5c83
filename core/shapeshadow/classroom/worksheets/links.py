"""A worksheet's address, such as `classic-any-6-a4-kx7p2c123` or `exercises-plan-easy-6-a4-c123`.

The `c` before the seed asks for printed codes. Before that may stand a check on all the rest.
After it, each behind a slash, may come `v2`, a layout, `title-<code>` and `own-<ID>-<ID>`.
"""

import re
from typing import NamedTuple

from shapeshadow.games import EXERCISES, PUZZLES, SHADOW_MATCH
from shapeshadow.kit.codes import confirm_whole, cut_short, link_check, read_text, write_text
from shapeshadow.solids.conventions import FIRST_ANGLE, read_layout

from ..order import Order
from ..own import read_own
from ..selection import MIXED, Mix
from .proof import read_versions
from .sheets import PAPERS

_CHECKED = re.compile(f"(?P<head>[^/]+-(?:{'|'.join(PAPERS)})-)(?P<check>k.{{0,4}})(?P<tail>.*)")


class Job(NamedTuple):
    order: Order
    paper: str = "a4"
    versions: int = 1


def write_link(job: Job) -> str:
    order = job.order
    selection = order.read()
    head = f"{_spell(order.mix)}-{selection.dealt}-{job.paper}-"
    parts = [f"c{order.seed}" if selection.has_codes else str(order.seed)]
    if job.versions > 1:
        parts.append(f"v{job.versions}")
    if order.mix.game is EXERCISES and order.convention != FIRST_ANGLE:
        parts.append(order.convention.slug)
    if selection.title:
        parts.append(f"title-{write_text(selection.title)}")
    if selection.own:
        parts.append("-".join(["own", *map(EXERCISES.boards.id_of, selection.own)]))
    tail = "/".join(parts)
    return head + (link_check(head + tail) if selection.has_codes else "") + tail


def read_link(detail: str) -> Job:
    if checked := _CHECKED.fullmatch(detail):
        detail = checked["head"] + checked["tail"]
        confirm_whole(detail, checked["check"])
    first, *extras = detail.split("/")
    found = re.fullmatch(r"(.+)-([^-]+)-([^-]+)-(c?)(\d{1,18})", first)
    if not found or found[3] not in PAPERS or not (mix := _read_mix(found[1])):
        raise cut_short()
    order, versions = Order(mix, found[2], int(found[5]), FIRST_ANGLE, has_codes=bool(found[4])), 1
    for extra in extras:
        match extra.split("-"):
            case ["title", code]:
                order = order._replace(title=read_text(code))
            case ["own", *codes]:
                order = order._replace(own=read_own(codes))
            case [word] if word.startswith("v"):
                versions = read_versions(word[1:])
            case _:
                order = order._replace(convention=read_layout(extra))
    order.read()  # To refuse a bad number now.
    return Job(order, found[3], versions)


def _spell(mix: Mix) -> str:
    """Shadow Match goes without saying."""
    prefix = "" if mix.game is SHADOW_MATCH else f"{mix.game.slug}-"
    is_mixed = mix.game is EXERCISES and list(mix.modes) == EXERCISES.boards.modes
    modes = "" if is_mixed else ".".join(dict(mix.modes))
    return f"{prefix}{modes or MIXED}-{'.'.join(dict(mix.grades)) or MIXED}"


def _read_mix(text: str) -> Mix | None:
    if found := re.fullmatch(f"{EXERCISES.slug}-(.+)-([^-]+)", text):
        return Mix.named(EXERCISES, *found.groups())
    mixes = (Mix.of(game, level) for game in PUZZLES for level in game.boards.levels if level.dealt)
    return next((mix for mix in mixes if _spell(mix) == text), None)
