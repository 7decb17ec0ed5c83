"""Defines the page on which a student does an assignment."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from . import assignment, student, student_view
from .work import ANSWERS

ASSIGNMENT: Page[assignment.Assignment | None] = Page(
    slug="assignment",
    title=Message("Assignment"),
    game=EXERCISES.slug,
    open=assignment.open_assignment,
    address=assignment.address,
    reply=student.reply,
    draw=student_view.draw,
    folders=(ANSWERS,),
    turntable=student_view.turntable,
    task=lambda ui: ui.dealing if ui else None,
)
