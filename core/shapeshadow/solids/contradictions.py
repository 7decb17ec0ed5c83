"""Why no solid fits a drawing. Where none of these applies, the minimum rule gives one."""

from shapeshadow.kit.words import place

from .views import Views, lines_through


def contradiction(views: Views) -> str | None:
    front, side = max(views.front), max(views.side)
    if front != side:
        return (
            f"The tallest stack is {front} in the front view but {side} in the side view. "
            "Both views must show the same tallest stack."
        )
    for cell in sorted(views.top or ()):
        for line in lines_through(cell):
            if views.bars[line] == 0:
                return (
                    f"The top view has blocks at {place(cell)}, "
                    f"but the {line.view} view shows {line} empty."
                )
    for line, bar in views.bars.items():
        reach = max((views.caps[cell] for cell in views.squares[line]), default=0)
        if reach < bar:
            needs = f"The {line.view} view needs a stack of {bar} in {line}"
            if reach == 0:
                return f"{needs}, but the top view shows that {line.kind} empty."
            other = "side" if line.view == "front" else "front"
            return f"{needs}, but on the top view’s squares the {other} view allows only {reach}."
    return None
