"""A worksheet's address is like `classic-any-6-a4-kx7p2c123` or `exercises-plan-easy-6-a4-c123`.

It names the game, unless that is Shadow Match, and then the modes, grades, count, paper and seed.
A `c` before the seed asks for printed codes, and a check on all the rest may stand before that.
Then, each behind a slash, may come `e2` for an edition after the first, `v2` for versions, a
layout, a style, `title-<code>` and `own-<ID>-<ID>`.
"""

import re
from typing import Any

from shapeshadow.editions import known_edition
from shapeshadow.exercises import EXERCISES
from shapeshadow.games import PUZZLES, SHADOW_MATCH
from shapeshadow.kit.codes import confirm_whole, cut_short, link_check, read_text, write_text
from shapeshadow.protocol import AnyGame
from shapeshadow.solids.conventions import FIRST_ANGLE, read_layout
from shapeshadow.solids.styles import PLAIN, STYLES

from ..recipe import BEFORE_CODES, MIXED, Recipe, kinds_in, read_own
from .printing import read_versions
from .sheets import PAPERS

_PAPER = "|".join(PAPERS)
_CHECKED = re.compile(f"(?P<head>[^/]+-(?:{_PAPER})-)(?P<check>k.{{0,4}})(?P<tail>.*)")
_FIRST_PART = re.compile(
    rf"(?P<what>.+)-(?P<count>[^-]+)-(?P<paper>{_PAPER})-(?P<has_codes>c?)(?P<seed>\d{{1,18}})"
)


def write_link(wanted: Recipe, paper: str) -> str:
    head = f"{_spell_levels(wanted)}-{wanted.dealt_count}-{paper}-"
    has_codes = wanted.edition != BEFORE_CODES
    parts = [f"c{wanted.seed}" if has_codes else str(wanted.seed)]
    if wanted.edition > 1:
        parts.append(f"e{wanted.edition}")
    if wanted.versions > 1:
        parts.append(f"v{wanted.versions}")
    if wanted.is_of_exercises and wanted.convention != FIRST_ANGLE:
        parts.append(wanted.convention.slug)
    if wanted.style != PLAIN:
        parts.append(wanted.style.slug)
    if wanted.title:
        parts.append(f"title-{write_text(wanted.title)}")
    if wanted.own:
        parts.append("-".join(["own", *map(EXERCISES.boards.id_of, wanted.own)]))
    tail = "/".join(parts)
    return head + (link_check(head + tail) if has_codes else "") + tail


def read_link(detail: str) -> tuple[Recipe, str]:
    """Gives the recipe and the paper."""
    if checked := _CHECKED.fullmatch(detail):
        detail = checked["head"] + checked["tail"]
        confirm_whole(detail, checked["check"])
    first, *rest = detail.split("/")
    if not (found := _FIRST_PART.fullmatch(first)):
        raise cut_short()
    options = dict(map(_read_option, rest))
    edition = options.get("edition", 1)
    if exercises := re.fullmatch(f"{EXERCISES.slug}-(.+)-([^-]+)", found["what"]):
        chosen = Recipe.named(EXERCISES, exercises[1], exercises[2], edition)
    else:
        chosen = _read_puzzle(found["what"], edition if found["has_codes"] else BEFORE_CODES)
    recipe = chosen._replace(seed=int(found["seed"]), **options)
    return recipe.checked(found["count"]), found["paper"]


def _read_option(part: str) -> tuple[str, Any]:
    """Gives a field of the recipe, and its value."""
    match part.split("-"):
        case ["title", code]:
            return "title", read_text(code)
        case ["own", *codes]:
            return "own", read_own(codes)
        case [word] if word.startswith("v"):
            return "versions", read_versions(word[1:])
        case [word] if re.fullmatch("e[1-9][0-9]?", word):
            return "edition", known_edition(int(word[1:]))
    if part in STYLES:
        return "style", STYLES[part]
    return "convention", read_layout(part)


def _spell_levels(wanted: Recipe) -> str:
    is_mixed = wanted.modes == kinds_in(wanted.edition) and wanted.is_of_exercises
    modes = "" if is_mixed else ".".join(dict(wanted.modes))
    return f"{_prefix(wanted.game)}{modes or MIXED}-{'.'.join(dict(wanted.grades)) or MIXED}"


def _prefix(game: AnyGame) -> str:
    return "" if game is SHADOW_MATCH else f"{game.slug}-"


def _read_puzzle(text: str, edition: int) -> Recipe:
    for game in PUZZLES:
        for level in game.boards.levels:
            if level.dealt and text == f"{_prefix(game)}{level.mode.slug}-{level.name.slug}":
                return Recipe(game, (level.mode,), (level.name,), edition=edition)
    raise cut_short()
