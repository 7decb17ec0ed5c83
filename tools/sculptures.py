"""Makes the board of each sculpture: checks its drawing, chooses what to cover, and grades it."""

from collections.abc import Iterator
from typing import NamedTuple

from shapeshadow.games.sculptures.counts import LONGEST_SIDE, Counts, Line
from shapeshadow.games.sculptures.ids import read_counts, write_counts
from shapeshadow.games.sculptures.journey import boards
from shapeshadow.games.sculptures.journey.chapters import CHAPTERS
from shapeshadow.games.sculptures.journey.sculpture import Sculpture
from shapeshadow.games.sculptures.steps import deduce, in_doubt, rounds
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cube, Cubes, in_corner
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
_TRIES = 12
_LAYER_STEP = 10
"""A step on a layer is as hard to see as this many on lines."""


class _Aim(NamedTuple):
    """A chapter's first and last boards aim for these, and the others for what lies between."""

    covered: tuple[float, float]
    rounds: tuple[int, int]
    layer_steps: tuple[int, int] = (0, 0)


_AIMS = {
    "covers": _Aim(covered=(0.15, 0.35), rounds=(3, 6)),
    "chains": _Aim(covered=(0.4, 1), rounds=(8, 16)),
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
    """Adds up the steps that remove cubes. The later its round, the more a step counts."""
    return sum(
        _LAYER_STEP * number if step.layer else 0 if step.keeps else number
        for number, steps in enumerate(rounds(counts), 1)
        for step in steps
    )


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
    """Tries a few orders of covering, and takes the board that comes nearest to the aim."""
    whole = Counts.of(sculpture.cubes, sculpture.box)
    if chapter not in _AIMS:
        return whole
    share, length, on_layers = (low + (high - low) * way_through for low, high in _AIMS[chapter])
    rng = Rng(sculpture.slug)

    def miss(counts: Counts) -> tuple[bool, float]:
        found = count_layer_steps(counts)
        off = abs(len(list(rounds(counts))) - length) + _LAYER_STEP / 2 * abs(found - on_layers)
        return bool(found) != bool(on_layers), off

    tries: list[Counts] = []
    while len(tries) < _TRIES or (miss(min(tries, key=miss))[0] and len(tries) < _TRIES**2):
        order = rng.shuffled(whole.shown)
        tries.append(_cover_in_order(whole, order, share, with_layers=on_layers > 0))
    return min(tries, key=miss)


def _cover_in_order(
    counts: Counts, order: tuple[Line, ...], share: float, with_layers: bool
) -> Counts:
    """Covers each square in turn, up to a share of them all, unless that leaves a cube in doubt."""
    for line in order:
        if len(counts.shown) <= (1 - share) * len(order):
            break
        if not in_doubt(fewer := counts.covering([line]), with_layers):
            counts = fewer
    return counts
