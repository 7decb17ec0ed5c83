"""Draws a question, its key and any answer to it as small still pictures, for a teacher."""

from shapeshadow.text import Sentences, cached_per_language
from shapeshadow.ui.ink import on_screen
from shapeshadow.ui.markup import Markup

from .forms import form_of
from .question import Choice, Entries, Placing
from .rules import Attempt


@cached_per_language(128)
def question_picture(attempt: Attempt) -> Markup:
    """It has what the question shows, and any options, but not its task."""
    given, form = attempt.question.given, form_of(attempt)
    drawing = given.draw(attempt.layout)
    if isinstance(attempt.question.form, Choice | Placing):
        drawing = form.print_with(drawing)
    return on_screen(drawing, Sentences(given.in_words(attempt.layout), form.in_words()))


@cached_per_language(256)
def answer_picture(attempt: Attempt, entries: Entries) -> Markup:
    form = form_of(attempt)
    return on_screen(form.print_answer(entries), form.answer_in_words(entries))
