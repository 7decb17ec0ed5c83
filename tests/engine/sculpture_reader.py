"""Reads a block and its hint from what is drawn. Nothing here imports the engine.

A sentence that no check knows is a failure.
"""

import re
from itertools import pairwise

from .carver import answers_to

_DIGITS = {"mcc": 0, "mccl": 2, "mlll": 4, "mllcc": 5, "mccc": 6}
_PEELED = " The block was peeled to show it, and − puts a layer back."


def _classes(element):
    return set(element.attrs.get("class", "").split())


def _numbers(text):
    return [float(it) for it in re.findall(r"-?[\d.]+", text)]


def _points(path):
    """Lists where the pen is after each command, of a path that is relative after its start."""
    x = y = 0
    for command, values in re.findall(r"([Mmlc])([^a-zA-Z]*)", path):
        steps = list(zip(*[iter(_numbers(values))] * 2, strict=True))
        for dx, dy in steps[-1:] if command == "c" else steps:
            x, y = x + dx, y + dy
            yield x, y


def _digit(path):
    """Knows a digit by its strokes. An 8 ends where it began, and a 1 ends straight down."""
    strokes, (_, _, first, *_, last) = "".join(re.findall("[mlc]", path)[1:]), _points(path)
    if strokes == "mcccc":
        return 8 if abs(first[1] - last[1]) < 4 else 3
    return _DIGITS.get(strokes, 1 if _numbers(path)[-2] == 0 else 7)


def _holds(corners, point):
    turns = [
        (x1 - x0) * (point[1] - y0) > (y1 - y0) * (point[0] - x0)
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
    ]
    return len(set(turns)) == 1


def faces_on(page):
    """Gives the classes of each face of the block, with its digit and that digit's classes."""
    found = {}
    for run in page.css("[data-solid] .cubes > g"):
        faces = {
            (tuple(map(int, it.attrs["data-cube"].split(","))), it.attrs["data-face"]): it
            for it in run.css("[data-cube]")
        }
        found |= {face: (_classes(it), None, set()) for face, it in faces.items()}
        for numerals in run.css(".numeral"):
            for path in re.findall("M[^M]*", numerals.attrs["d"]):
                _, *pen = _points(path)
                middle = [sum(values) / len(pen) for values in zip(*pen, strict=True)]
                (face,) = (
                    k for k, it in faces.items() if _holds([*_points(it.attrs["d"])], middle)
                )
                found[face] = found[face][0], _digit(path), _classes(numerals)
    return found


class Layer:
    """The flat layer as it is drawn: its squares, and the lit counts in its margins."""

    def __init__(self, page):
        squares, self.is_shown = page.css(".flat-layer .square"), bool(page.css("[data-flat]"))
        self.looks = {self._cube(it): _classes(it) for it in squares}
        rows = [[self._cube(it) for it in row.css(".square")] for row in page.css("[role=row]")]
        self.lit = [
            [
                (set(line), int(count.text()))
                for line, count in zip(lines, page.css(f".{margin}-counts span"), strict=True)
                if "lit" in _classes(count)
            ]
            for margin, lines in (("row", rows), ("column", zip(*rows, strict=True)))
        ]

    @staticmethod
    def _cube(square):
        return tuple(int(it) - 1 for it in re.findall(r"\d", square.attrs["aria-label"])[:3])

    def all(self, look):
        return {cube for cube, looks in self.looks.items() if look in looks}

    def pink_and_blue(self):
        """The pink lines run one way, and any blue ones run the other."""
        pink = self.all("pink")
        return sorted(self.lit, key=lambda lines: set().union(*(it for it, _ in lines)) != pink)

    def to_keep(self, lines):
        return sum(count - len(cubes & self.all("kept")) for cubes, count in lines)

    def to_lose(self, lines):
        return sum(len(cubes - self.all("gone")) - count for cubes, count in lines)

    def open_in(self, lines):
        return set().union(*(cubes for cubes, _ in lines)) & self.all("cube")


def check_hint(page, board, text):
    """Gives the kind of hint, and the cubes that it says to keep or to remove."""
    layer, faces = Layer(page), faces_on(page)
    for (cube, _), (looks, _, _) in faces.items():
        assert ("pink" in looks) == (cube in layer.all("pink"))
    pink, blue = layer.pink_and_blue()
    if text.startswith("Look at"):
        assert text.endswith(_PEELED) == bool(page.css(".is-peeled"))
        text = text.removesuffix(_PEELED)
    if text in {"Look at the pink line.", "Play the pink lines against those that cross them."}:
        assert ((len(pink) == 1) == text.startswith("Look"), blue) == (True, [])
        return "look", set()
    if found := re.fullmatch(r"The pink line’s count is (\d), (.*)", text):
        return _on_line(layer, faces, int(found[1]), found[2])
    if found := re.fullmatch(
        r"The pink lines must (keep|lose) (\d+) more, all on blue lines\. (.*)", text
    ):
        verb, number = found[1], int(found[2])
        left, ringed = layer.to_keep if verb == "keep" else layer.to_lose, layer.all("ringed")
        assert left(pink) == number == left(blue)
        assert layer.open_in(pink) <= layer.open_in(blue)
        assert ringed == layer.open_in(blue) - layer.open_in(pink)
        ends = {"keep": "more, so remove", "lose": "so keep"}
        assert re.fullmatch(
            rf"The blue lines can {verb} only {number},? {ends[verb]} their ringed cubes?\.",
            found[3],
        )
        assert found[3].endswith("cube.") == (len(ringed) == 1)
        return "layer, remove" if verb == "keep" else "layer, keep", ringed
    return _slip(layer, answers_to(board)[0], text)


def _on_line(layer, faces, count, reason):
    ((cubes, shown),), blue = layer.pink_and_blue()
    on_faces = {digit for looks, digit, _ in faces.values() if "pink" in looks} - {None}
    assert (shown, on_faces, blue) == (count, {count}, [])
    left, kept = cubes - layer.all("gone"), cubes & layer.all("kept")
    noun = f"{count} cube{'s' * (count != 1)}"
    if reason == f"and it has just {noun} left. Keep {'it' if count == 1 else 'them all'}.":
        assert len(left) == count
        return "keep", left - kept
    assert reason in {
        "so light must pass. Clear it.",
        f"and you have kept {noun} of it. Clear the rest.",
    }
    assert (len(kept), reason.startswith("so light")) == (count, count == 0)
    return "remove" if count else "light", left - kept


def _slip(layer, answer, text):
    lost, spare, ringed = (
        layer.all("gone") & answer,
        layer.all("kept") - answer,
        layer.all("ringed"),
    )
    assert layer.is_shown
    veiled = {
        "You have removed a cube that must stay. Its layer is shown flat.": lost,
        "You have kept a cube that must go. Its layer is shown flat.": spare,
    }
    if text in veiled:
        assert veiled[text]
        return "look", set()
    gone, wrong = "wrongly removed. Put {} back in the flat layer.", "not part of the sculpture."
    kind, is_one = {
        f"The ringed cube was {gone.format('it')}": ("restore", True),
        f"The ringed cubes were {gone.format('them')}": ("restore", False),
        f"The ringed cube is {wrong} Take its mark off.": ("release", True),
        f"The ringed cubes are {wrong} Take their marks off.": ("release", False),
    }[text]
    assert (ringed, len(ringed) == 1) == (lost if kind == "restore" else spare, is_one)
    return kind, ringed
