"""The first lesson teaches Shadow Match by touch, on four tiny boards."""

from shapeshadow.games.shadow_match.game import SHADOW_MATCH
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from . import steps, view

LESSON = Page(
    slug="lesson",
    title=Message("First lesson"),
    game=SHADOW_MATCH.slug,
    open=lambda detail, _services: steps.open_step(detail or "1"),
    address=lambda lesson: str(lesson.number),
    reply=lambda lesson, event, _services: steps.reply(lesson, event),
    draw=lambda lesson, _services: view.draw(lesson),
    turntable=lambda lesson, _services: view.turntable(lesson),
)
