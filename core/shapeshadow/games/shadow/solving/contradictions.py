"""Why no solid fits a drawing. Where none of these applies, the minimum rule gives one."""

from ....kit.words import place
from ..drawing import Drawing, lines_through


def contradiction(drawing: Drawing) -> str | None:
    front, side = max(drawing.front), max(drawing.side)
    if front != side:
        return (
            f"The tallest stack is {front} in the front view but {side} in the side view. "
            "Both views must show the same tallest stack."
        )
    for cell in sorted(drawing.top or ()):
        for line in lines_through(cell):
            if drawing.bars[line] == 0:
                return (
                    f"The top view has blocks at {place(cell)}, "
                    f"but the {line.view} view shows {line} empty."
                )
    for line, bar in drawing.bars.items():
        reach = max((drawing.caps[cell] for cell in drawing.squares[line]), default=0)
        if reach < bar:
            needs = f"The {line.view} view needs a stack of {bar} in {line}"
            if reach == 0:
                return f"{needs}, but the top view shows that {line.kind} empty."
            other = "side" if line.view == "front" else "front"
            return f"{needs}, but on the top view’s squares the {other} view allows only {reach}."
    return None
