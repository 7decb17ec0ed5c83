"""Has the pretend student answer a question from its printed form, and checks the key."""

from dataclasses import replace

from shapeshadow.exercises import EXERCISES

from . import net_reader, student
from .solving import BOARDS
from .view_reader import check_layout, figures_in


def printed(attempt):
    return student.parse(EXERCISES.paper.question(attempt).content)


def check_on_paper(attempt):
    page, question = printed(attempt), attempt.question
    task, given, others, grids = student.read_page(page)
    try:
        if not student.with_class(page, "given-lines"):
            check_layout(student.captioned(page), attempt.layout)
        found = student.answer(task, given, others, grids, attempt.style.lines)
        if task.startswith("Shade"):
            assert len(set(grids.values())) == 1, "the grids give the sizes away"
            key = figures_in(question.answer, (size for _, size in question.form.sizes))
            assert figures_in(found, grids.values()) == key
        elif task.startswith("Build"):
            assert replace(attempt, entries=found).is_right
        elif task.startswith("Add one square"):
            sheet = net_reader.read_sheet(given)
            assert question.form.places == sheet.places
            accepted = {at for n, at in enumerate(sheet.places) if question.accepts((n,))}
            assert accepted == sheet.working, "other places are accepted than those that work"
        else:
            assert found == question.answer
    except AssertionError as error:
        raise AssertionError(f"{BOARDS.id_of(attempt)}: {error}") from error
    return task
