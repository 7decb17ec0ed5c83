"""A worksheet's address is like `classic-any-6-a4-kx7p2c123` or `block-fit-classic-easy-6-a4-c1`.

It names the game, unless that is Shadow Match, and then the mode, grade, count, paper and seed.
A `c` before the seed asks for printed codes, and a check on all the rest may stand before that.
Then, each behind a slash, may come `e2` for an edition, `v2` for versions, and `title-<code>`.
"""

import re
from typing import NamedTuple

from shapeshadow.editions import dealer_for, known_edition
from shapeshadow.games.shadow_match.game import SHADOW_MATCH
from shapeshadow.kit.codes import confirm_whole, cut_short, link_check, read_text, write_text
from shapeshadow.protocol import AnyGame, Level
from shapeshadow.puzzles import PUZZLES
from shapeshadow.text.regions import PAPER_SIZES, PaperSize

from ..typed import read_count, read_title
from .printing import read_versions
from .recipe import BEFORE_CODES, Recipe

_PAPER = "|".join(PAPER_SIZES)
_CHECKED = re.compile(f"(?P<head>[^/]+-(?:{_PAPER})-)(?P<check>k.{{0,4}})(?P<tail>.*)")
_FIRST_PART = re.compile(
    rf"(?P<what>.+)-(?P<count>[^-]+)-(?P<paper>{_PAPER})-(?P<has_codes>c?)(?P<seed>\d{{1,18}})"
)


class Parts(NamedTuple):
    what: str
    """This names the game and its level, as in "block-fit-classic-easy"."""
    typed_count: str
    paper: PaperSize
    has_codes: bool
    seed: int
    edition: int = 1
    versions: int = 1
    title: str = ""
    others: tuple[str, ...] = ()
    """These parts, such as "third-right", belong to a link of exercises."""


def write_link(recipe: Recipe, title: str, paper: PaperSize) -> str:
    head = f"{_spell_level(recipe.game, recipe.level)}-{recipe.length}-{paper}-"
    has_codes = recipe.edition != BEFORE_CODES
    parts = [f"c{recipe.seed}" if has_codes else str(recipe.seed)]
    # The link names the edition that brought its dealer, so that any release with it opens it.
    if (edition := dealer_for(recipe.game.slug, recipe.level.key, recipe.edition).edition) > 1:
        parts.append(f"e{edition}")
    if recipe.versions > 1:
        parts.append(f"v{recipe.versions}")
    if title:
        parts.append(f"title-{write_text(title)}")
    tail = "/".join(parts)
    return head + (link_check(head + tail) if has_codes else "") + tail


def read_link(link: str) -> tuple[Recipe, str, PaperSize]:
    """Gives the recipe, the title and the paper."""
    parts = read_parts(link)
    if parts.what not in _LEVELS or parts.others:
        raise cut_short()
    edition, count = (
        parts.edition if parts.has_codes else BEFORE_CODES,
        read_count(parts.typed_count),
    )
    recipe = Recipe(*_LEVELS[parts.what], count, parts.seed, edition, parts.versions)
    return recipe, parts.title, parts.paper


def read_parts(link: str) -> Parts:
    if checked := _CHECKED.fullmatch(link):
        link = checked["head"] + checked["tail"]
        confirm_whole(link, checked["check"])
    first, *rest = link.split("/")
    if not (found := _FIRST_PART.fullmatch(first)):
        raise cut_short()
    what, count, paper, codes, seed = found.groups()
    assert paper in PAPER_SIZES
    parts = Parts(what, count, paper, bool(codes), int(seed))
    for part in rest:
        if part.startswith("title-"):
            parts = parts._replace(title=read_title(read_text(part.removeprefix("title-"))))
        elif part.startswith("v"):
            parts = parts._replace(versions=read_versions(part[1:]))
        elif re.fullmatch("e[1-9][0-9]?", part):
            parts = parts._replace(edition=known_edition(int(part[1:])))
        else:
            parts = parts._replace(others=(*parts.others, part))
    return parts


def _spell_level(game: AnyGame, level: Level) -> str:
    prefix = "" if game is SHADOW_MATCH else f"{game.slug}-"
    return f"{prefix}{level.mode.slug}-{level.name.slug}"


_LEVELS = {
    _spell_level(game, level): (game, level)
    for game in PUZZLES
    for level in game.boards.levels
    if level.dealt
}
