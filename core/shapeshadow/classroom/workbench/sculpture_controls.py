"""Answers the inputs of the part that makes a sculpture, and keeps the name that was typed."""

from dataclasses import replace
from urllib.parse import quote, unquote

from shapeshadow.games.sculptures.ids import LONGEST_NAME
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.text import Message, Sentences, Spoken, Text

from ..left_off import LEFT_OFF, leave_off, left_off
from .bench import Bench
from .sculpture import Sculpting, sculpture_route
from .sculpture_view import SHARE_SCULPTURE, doubt_in_words

_NAME = "workbench-name"
"""The name is stored, so that it is still there after its maker has tried the sculpture."""


def reply_on_sculpture(bench: Bench, event: Input, services: Services) -> Reply[Bench] | None:
    """Gives `None` if the input is not for this part."""
    sculpting = bench.sculpting
    match event:
        case Press({"command": "sculpture"}):
            bench = _with(bench, sculpting._replace(is_open=not sculpting.is_open), services)
            verdict = bench.verdict
            say = verdict and Sentences(verdict.words, doubt_in_words(verdict.doubtful))
            return Reply(bench, say=say and Spoken(say))
        case Edit("sculpture-name", name):
            return Reply(_with(bench, sculpting._replace(typed_name=name[:LONGEST_NAME]), services))
        case Press({"command": "share-sculpture"}) if bench.verdict and bench.verdict.is_ready:
            line = Message("I made a sculpture. Carve the block to find out what it is:")
            route = sculpture_route(bench.builder.solid, sculpting.name)
            services.share(SHARE_SCULPTURE, [line], route)
            return Reply(bench)
    return None


def news_of_sculpture(before: Bench, after: Bench) -> Text | None:
    """Gives the verdict, if a change to the cubes has changed it."""
    old, new = before.verdict, after.verdict
    return new.words if old and new and old.words != new.words else None


def reopened(services: Services) -> Sculpting:
    name = left_off(services, _NAME, unquote) or ""
    return Sculpting(is_open=True, typed_name=name[:LONGEST_NAME])


def _with(bench: Bench, sculpting: Sculpting, services: Services) -> Bench:
    if sculpting.typed_name:
        leave_off(services, _NAME, quote(sculpting.typed_name, errors="replace"))
    elif services.entry(LEFT_OFF, _NAME):
        services.keep(LEFT_OFF, _NAME, None)
    return replace(bench, sculpting=sculpting)
