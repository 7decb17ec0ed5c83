"""Defines the results page."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from . import page, view

RESULTS = Page(
    slug="results",
    title=Message("Results"),
    game=EXERCISES.slug,
    card=("records", Message("Paste what students hand in, and see what they missed")),
    open=page.open_results,
    address=lambda ui: ui.table.link if ui.table else "",
    reply=page.reply,
    draw=view.draw,
    task=lambda ui: ui.table,
    way_back=lambda ui: ("#/results", Message("Results")) if ui.table else None,
)
