"""Makes the board of each sculpture: checks its drawing, chooses what to cover, and grades it."""

from collections.abc import Iterator
from typing import NamedTuple

from shapeshadow.games.sculptures.counts import LONGEST_SIDE, Counts
from shapeshadow.games.sculptures.ids import read_counts, write_counts
from shapeshadow.games.sculptures.journey import boards
from shapeshadow.games.sculptures.journey.chapters import CHAPTERS
from shapeshadow.games.sculptures.journey.sculpture import Sculpture
from shapeshadow.games.sculptures.steps import Known, deduce, in_doubt, rounds
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Box, Cube, Cubes, in_corner
from shapeshadow.solids.facts import pieces
from shapeshadow.solids.paints import PAINTS

from .project import CORE, StepError

_FILE = CORE / "shapeshadow" / "games" / "sculptures" / "journey" / "boards.py"
_HEAD = """\
\"\"\"The ID of each sculpture's board. `python3 build.py sculptures` adds those that are missing.

Shelves and links hold these IDs, so a released one never changes.
\"\"\"
# ruff: noqa: E501

"""
_WIDTH_AND_DEPTH, _IN_ALL = 12, 25
"""On a small phone, a block within these limits has faces 24 px wide. Its height counts twice."""
_FRESH_TRIES, _CHANGES, _MOST_CHANGES = 6, 150, 600
_LAYER_STEP = 10
"""A step on a layer is as hard to see as this many cubes."""


class _Aim(NamedTuple):
    """A chapter's first and last boards aim for these, and the others for what lies between."""

    covered: tuple[float, float]
    rounds: tuple[int, int]
    layer_steps: tuple[int, int] = (0, 0)


_AIMS = {
    "covers": _Aim(covered=(0.15, 0.35), rounds=(3, 6)),
    "chains": _Aim(covered=(0.45, 1), rounds=(8, 16)),
    "layers": _Aim(covered=(0.4, 1), rounds=(10, 26), layer_steps=(1, 3)),
}


def write_boards() -> None:
    """Keeps each board that still hides its sculpture, and lists the grades."""
    lines = []
    for chapter in CHAPTERS:
        for place, sculpture in enumerate(chapter.sculptures):
            if faults := list(faults_of(sculpture, chapter.slug)):
                raise StepError(f"The sculpture {sculpture.slug} {', and '.join(faults)}.")
            counts = _kept(sculpture) or _covered(sculpture, chapter.slug, min(1, place / 9))
            lines.append(f'    "{sculpture.slug}": "{write_counts(counts)}",\n')
            covered = 1 - len(counts.shown) / len(counts.block.lines)
            print(
                f"{chapter.slug:8} {sculpture.slug:20} grade {grade(counts):4}, "
                f"{len(list(rounds(counts))):2} rounds, {covered:3.0%} covered, "
                f"{count_layer_steps(counts)} on layers",
                flush=True,
            )
    _FILE.write_text(f"{_HEAD}BOARDS = {{\n{''.join(lines)}}}\n", encoding="utf-8")


def grade(counts: Counts) -> int:
    """Adds up the work of carving. A line of light counts 1, since it glows.

    Any other cube counts the round that removes it, and the layers that lie over it in the block.
    """
    total, known = 0, Known()
    for number, steps in enumerate(rounds(counts), 1):
        before, known = known, known.after(*steps)
        light = [step for step in steps if counts.shown[step.lines[0]] == 0 and not step.layer]
        reasoned = known.gone - before.after(*light).gone
        total += len(light) + sum(number + _depth(cube, counts.box) for cube in reasoned)
        total += _LAYER_STEP * number * (steps[0].layer is not None)
    return total


def _depth(cube: Cube, box: Box) -> int:
    return min(min(at, side - 1 - at) for at, side in zip(cube, box, strict=True))


def count_layer_steps(counts: Counts) -> int:
    return sum(steps[0].layer is not None for steps in rounds(counts))


def faults_of(sculpture: Sculpture, chapter: str) -> Iterator[str]:
    cubes, (rows, columns, levels) = sculpture.cubes, sculpture.box
    drawn = [list(map(len, line.split())) for line in sculpture.drawing.strip().splitlines()]
    if drawn != [[columns] * rows] * levels or in_corner(cubes) != cubes:
        yield "has slices of different sizes, or an empty edge"
    if strays := set("".join(sculpture.drawing.split())) - {".", *PAINTS}:
        yield f"has letters that are no paints: {' '.join(sorted(strays))}"
    across = rows + columns
    if (
        max(sculpture.box) > LONGEST_SIDE
        or across > _WIDTH_AND_DEPTH
        or across + 2 * levels > _IN_ALL
    ):
        yield "is too large for a small phone"
        return
    if len(pieces(cubes)) > 1:
        yield "is in several pieces"
    counts = Counts.of(cubes, sculpture.box)
    if doubt := in_doubt(counts, with_layers=False):
        yield f"leaves these rows, columns and levels in doubt: {sorted(doubt)}"
    unlit = _unlit_air(counts, cubes)
    if bool(unlit) == (chapter == "light"):
        yield "needs more than light" if unlit else "needs only light"
    if chapter == "hollows" and not any(_is_hollow(place, counts, cubes) for place in unlit):
        yield "has no hollow"


def _unlit_air(counts: Counts, cubes: Cubes) -> Cubes:
    lit = (counts.block.lines[line] for line, count in counts.shown.items() if count == 0)
    return counts.block.cubes.difference(cubes, *lit)


def _is_hollow(place: Cube, counts: Counts, cubes: Cubes) -> bool:
    """Tells whether the sculpture lies on both sides of a place, along two of its lines."""
    lines = (counts.block.lines[line] & cubes for line in counts.block.through[place])
    return sum(min(line) < place < max(line) for line in lines) > 1


def _kept(sculpture: Sculpture) -> Counts | None:
    board = boards.BOARDS.get(sculpture.slug)
    counts = read_counts(board) if board else None
    is_sound = counts and counts.box == sculpture.box and deduce(counts).kept == sculpture.cubes
    return counts if is_sound and counts and not in_doubt(counts) else None


def _covered(sculpture: Sculpture, chapter: str, way_through: float) -> Counts:
    """Uncovers some squares and covers others, again and again, while that nears the aim."""
    whole = Counts.of(sculpture.cubes, sculpture.box)
    if chapter not in _AIMS:
        return whole
    share, length, on_layers = (low + (high - low) * way_through for low, high in _AIMS[chapter])
    rng = Rng(sculpture.slug)

    def miss(counts: Counts) -> tuple[bool, float]:
        found = count_layer_steps(counts)
        off = abs(len(list(rounds(counts))) - length) + _LAYER_STEP / 2 * abs(found - on_layers)
        return bool(found) != bool(on_layers), off

    def tried_from(counts: Counts) -> Counts:
        return _cover_more(counts, whole, share, rng, with_layers=on_layers > 0)

    best = min((tried_from(whole) for _ in range(_FRESH_TRIES)), key=miss)
    for number in range(_MOST_CHANGES):
        is_wrong_kind, off = miss(best)
        if not is_wrong_kind and (off < 1 or number > _CHANGES):
            return best
        covered = rng.shuffled(sorted(whole.shown.keys() - best.shown.keys()))
        staying = () if is_wrong_kind else covered[len(covered) // 4 :]
        best = min(tried_from(whole.covering(staying)), best, key=miss)
    raise StepError(f"No covering of {sculpture.slug} needs a layer. Make it less regular.")


def _cover_more(counts: Counts, whole: Counts, share: float, rng: Rng, with_layers: bool) -> Counts:
    """Covers each square in turn, up to a share of them all, unless that leaves a cube in doubt."""
    for line in rng.shuffled(counts.shown):
        if len(counts.shown) <= (1 - share) * len(whole.shown):
            break
        if not in_doubt(fewer := counts.covering([line]), with_layers):
            counts = fewer
    return counts
