"""Draws a question for print, with room for its answer."""

from shapeshadow.text import Sentences
from shapeshadow.ui.ink import Diagram, paragraph, placed, scaled
from shapeshadow.ui.markup import el, fragment

from .forms import form_of
from .rules import Attempt

_WIDTH, _HEIGHT = 720, 760
_LETTERS = 33
_LARGEST_SCALE = 0.8


def question(attempt: Attempt) -> Diagram:
    asked = attempt.question
    given = asked.given.draw(attempt.layout)
    work = form_of(attempt).print_with(given._replace(content=el("g.printed-given", given.content)))
    task = paragraph(Sentences(asked.task, asked.rule), _WIDTH, _LETTERS)
    top = task.height + _LETTERS * 0.8
    work = scaled(work, min(_WIDTH / work.width, (_HEIGHT - top) / work.height, _LARGEST_SCALE))
    content = fragment(task.content, placed((_WIDTH - work.width) / 2, top, work.content))
    return Diagram(_WIDTH, _HEIGHT, content)


def answer(attempt: Attempt) -> Diagram:
    return scaled(form_of(attempt).print_key(), 0.5)
