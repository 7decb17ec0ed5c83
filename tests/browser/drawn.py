"""Whether a board is drawn soundly, judged by its boxes and by a screenshot's pixels."""

from itertools import combinations
from pathlib import Path

_MEASURE = Path(__file__).with_name("measure.mjs").read_text(encoding="utf-8")

_SMALLEST_TARGET, _SMALLEST_MARK = 24, 4
_MATCHING = {".slot": _SMALLEST_TARGET, ".slot .figure": _SMALLEST_TARGET}
_SLIDING = {".slide-board .floor": 100, ".mover": 12, ".arrows .button": _SMALLEST_TARGET}
# For each game: the parts that a player must see, and the shortest side that each may have.
PARTS = {
    "shape-matching": _MATCHING,
    "shadow-matching": _MATCHING,
    "shadow-match": {
        ".square": _SMALLEST_TARGET,
        ".pips .solid": _SMALLEST_MARK,
        ".top-view": _SMALLEST_TARGET,
    },
    "sculptures": {".turntable .cubes": 100, ".peeling .stepper": _SMALLEST_TARGET},
    "mirror-fold": {".paper": 100, ".square i.locked": 12},
    "block-fit": {".outline .fill": _SMALLEST_TARGET, ".tray button": _SMALLEST_TARGET},
    "grid-paint": _SLIDING,
    "tilt-maze": _SLIDING,
}
# Parts that may be blank, and so need a place but no paint.
_BLANK = {"shadow-match": ".bar", "mirror-fold": ".square", "block-fit": ".square"}
_LEAST_PAINTED, _LEAST_RULED = 0.05, 0.01


def drawing_faults(page, theme):
    game = page.game["game"]
    sides = PARTS[game] | ({_BLANK[game]: _SMALLEST_TARGET} if game in _BLANK else {})
    seen = page.driver.execute_async_script(
        f"({_MEASURE})(...arguments).then(arguments[2])",
        page.driver.get_screenshot_as_base64(),
        list(sides),
    )
    faults = set(_colour_faults(seen["paper"], theme))
    for selector, boxes in seen["parts"].items():
        found = set(_place_faults(boxes, sides[selector], seen["stage"]))
        if selector in PARTS[game] and any(box["painted"] < _LEAST_PAINTED for box in boxes):
            found.add("is not painted")
        if (
            selector == ".square"
            and game == "mirror-fold"
            and min(box["ruled"] for box in boxes) < _LEAST_RULED
        ):
            found.add("has no edge")
        faults |= {f"{selector} {fault}" for fault in found}
    return sorted(f"{game}, {theme}: {fault}" for fault in faults)


def _colour_faults(paper, theme):
    # Our paper is tinted. A browser that lost its colour shows a plain grey or white.
    is_tinted = max(paper) - min(paper) > 12
    if not (is_tinted and (max(paper) < 80 if theme == "dark" else min(paper) > 200)):
        yield f"the paper is {paper}"


def _place_faults(boxes, shortest_side, stage):
    if not boxes:
        yield "is missing"
    for box in boxes:
        if min(box["width"], box["height"]) < shortest_side:
            yield "is too small"
        elif _shared_area(box, stage) < 0.95 * box["width"] * box["height"]:
            yield "is off the stage"
    for one, other in combinations(boxes, 2):
        if _shared_area(one, other) > 0.05 * one["width"] * one["height"]:
            yield "overlaps another"


def _shared_area(one, other):
    def overlap(start, end):
        return max(0, min(one[end], other[end]) - max(one[start], other[start]))

    return overlap("left", "right") * overlap("top", "bottom")
