"""Defines the page on which a student does an assignment."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from ..sets.checking import checking_link
from . import address, assignment, student, student_view
from .sitting import SITTING
from .stored import ANSWERS

ASSIGNMENT: Page[assignment.Assignment | None] = Page(
    slug="assignment",
    title=Message("Question set"),
    game=EXERCISES.slug,
    prepare=checking_link,
    open=address.open_assignment,
    address=address.address,
    reply=student.reply,
    draw=student_view.draw,
    folders=(ANSWERS, SITTING),
    catch_up=assignment.caught_up,
    leave=assignment.leave,
    turntable=student_view.turntable,
    task=lambda ui: ui.dealing if ui else None,
)
