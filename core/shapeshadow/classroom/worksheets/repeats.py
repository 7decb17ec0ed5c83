"""A teacher's own question is in every version. If its drawing is long, later ones refer to it."""

from collections import Counter
from collections.abc import Sequence

from shapeshadow.ui.ink import Diagram
from shapeshadow.ui.markup import Markup, el

from .printing import PrintedQuestion

_LONG = 6000
"""Markup of fewer characters than this is simply repeated."""


def without_repeats(questions: Sequence[PrintedQuestion]) -> list[PrintedQuestion]:
    drawings = (it for each in questions for it in (each.question, each.answer, each.qr))
    uses = Counter(it.content for it in drawings if it and len(it.content) >= _LONG)
    names: dict[Markup, str] = {}

    def once(drawing: Diagram) -> Diagram:
        if uses[content := drawing.content] < 2:
            return drawing
        if content in names:
            return drawing._replace(content=el("use", href=f"#{names[content]}"))
        names[content] = f"repeated-{len(names)}"
        return drawing._replace(content=el("g", content, id=names[content]))

    return [
        it._replace(question=once(it.question), answer=once(it.answer), qr=it.qr and once(it.qr))
        for it in questions
    ]
