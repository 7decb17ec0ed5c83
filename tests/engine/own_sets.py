"""Writes the link of a set of own questions about one block."""

from shapeshadow.classroom.sets.links import write_link
from shapeshadow.classroom.sets.question_set import QuestionSet, SetQuestion
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.solids.cubes import places_in
from shapeshadow.solids.layouts import FIRST_ANGLE
from shapeshadow.solids.styles import PLAIN


def link_asking(*tasks, box=(6, 6, 6)):
    own = (OwnQuestion(frozenset(places_in(box)), TASKS[it], PLAIN.picture, ()) for it in tasks)
    return write_link(
        QuestionSet(1, FIRST_ANGLE, PLAIN, "Blocks", False, (*map(SetQuestion, own),))
    )
