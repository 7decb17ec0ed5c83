"""Defines the results page."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from ..assignments.stored import ANSWERS
from ..sets.links import write_link
from ..sets.saved import SETS
from ..ways import back_to_teach
from . import page, view
from .stored import TABLES
from .unread import UNREAD

RESULTS = Page(
    slug="results",
    title=Message("Results"),
    game=EXERCISES.slug,
    prepare=page.prepare,
    open=page.open_results,
    address=lambda ui: write_link(ui.table.question_set) if ui.table else "",
    reply=page.reply,
    draw=view.draw,
    folders=(TABLES, UNREAD, SETS, ANSWERS),
    catch_up=page.caught_up,
    task=lambda ui: ui.task,
    way_back=lambda ui: ("#/results", Message("Results")) if ui.table else back_to_teach(ui),
)
