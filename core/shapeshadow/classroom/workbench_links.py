"""The workbench's addresses: `views-f322-s232-t001.101.111-b10-right`, or `solid-002.301.121`."""

import re

from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.solid import LARGEST_SIDE, Solid, spell_heights, spell_solid
from shapeshadow.solids.views import spell_top
from shapeshadow.text import Message

from .workbench import Bench


def open_bench(detail: str, _: Rng) -> Bench:
    if not detail:
        return Bench()
    source, *rest = detail.split("-")
    if source == "solid" and len(rest) == 1:
        return Bench("solid", solid=_read_solid(rest[0]))
    parts = {part[:1]: part[1:] for part in rest}
    if source != "views" or not set(parts) <= set("fstbr"):
        raise PuzzleError(Message("{part} is neither views nor a solid.", part=quoted(detail)))
    typed = {
        "front": " ".join(parts.get("f", "")),
        "side": " ".join(parts.get("s", "")),
        "top": parts.get("t", "").replace(".", "/"),
        "blocks": parts.get("b", ""),
    }
    return Bench("views", typed, side_from="right" if "r" in parts else "left")


def address(bench: Bench) -> str | None:
    if bench.source == "solid":
        return f"solid-{spell_solid(bench.solid, '.')}"
    if isinstance(bench.question, PuzzleError):
        return None
    views, blocks = bench.question
    from_right = bench.side_from == "right"
    side = views.side[::-1] if from_right else views.side
    parts = ["views", f"f{spell_heights(views.front)}", f"s{spell_heights(side)}"]
    if views.top is not None:
        parts.append(f"t{spell_top(views, '.')}")
    if blocks is not None:
        parts.append(f"b{blocks}")
    if from_right:
        parts.append("right")
    return "-".join(parts)


def _read_solid(text: str) -> Solid:
    rows = text.split(".")
    if not re.fullmatch("[0-9.]+", text) or len({len(row) for row in rows}) > 1:
        raise PuzzleError(Message("A solid is rows of digits, all of one length."))
    if not rows[0] or max(len(rows), len(rows[0])) > LARGEST_SIDE:
        raise PuzzleError(Message("A plan has 1 to {most} rows and columns.", most=LARGEST_SIDE))
    return tuple(tuple(map(int, row)) for row in rows)
