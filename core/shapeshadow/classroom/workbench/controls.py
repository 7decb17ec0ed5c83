"""Passes each input to the part of the workbench that it is for."""

from dataclasses import replace

from shapeshadow.exercises.kinds import TASKS
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.text import Sentences
from shapeshadow.turntable import pose_in_words, turn

from ..layouts import look_in_settings
from . import in_class
from .bench import Bench
from .builder import Builder, reply_on_builder
from .links import TASK_WORDS, facing_its_side, retraced, with_latest_solid
from .own_solids import keep_solid, own_solids
from .own_views import keep_views, with_own_views
from .sculpture_controls import news_of_sculpture, reply_on_sculpture
from .solid_answer import with_its_views_entered
from .views_controls import asked_anew, browse, reply_on_views
from .words import answer_in_words


def reply(bench: Bench, event: Input, services: Services) -> Reply[Bench]:
    if taken := turn_solid(bench, event) or _on_folds(bench, event, services):
        return taken
    match event:
        case Edit("source", "solid"):
            return Reply(replace(with_latest_solid(bench, services), source="solid"))
        case Edit("source", "views"):
            return asked_anew(_on_views_tab(bench, services))
        case Edit("own-solid", link) if solid := own_solids(services).get(link):
            keep_solid(solid, solid, services)
            return Reply(replace(bench, builder=Builder(solid, brush=bench.builder.brush)))
        case Press({"command": "match-settings"}):
            after = _matching_settings(bench, services)
            if bench.source == "solid":
                return Reply(after)
            return asked_anew(keep_views(bench, after, services) if bench.has_own_views else after)
        case Edit("task", slug) if TASKS.get(slug) in TASK_WORDS.values():
            return Reply(replace(bench, task=TASKS[slug]))
        case Press({"command": "hide" | "reveal" as command}):
            bench = replace(bench, is_hidden=command == "hide", rank=0)
            return Reply(bench, say=answer_in_words(bench), focus="#answer-title")
        case Press({"command": "fewest" | "previous" | "next" | "most" as way}):
            return Reply(bench) if bench.source == "solid" else browse(bench, way)
        case Press({"command": "share"}) if bench.has_cubes:
            return in_class.share(bench, services)
        case Press({"command": "same-views"}) if entered := with_its_views_entered(bench):
            return asked_anew(retraced(entered))._replace(focus="#answer-title")
    if bench.source == "solid":
        return reply_on_sculpture(bench, event, services) or build(
            bench, event, services, tells_count=not bench.is_hidden
        )
    traced = reply_on_views(bench, event)
    return traced._replace(ui=keep_views(bench, traced.ui, services))


def _on_folds(bench: Bench, event: Input, services: Services) -> Reply[Bench] | None:
    match event:
        case Press({"command": "unfold", "fold": name}):
            return Reply(replace(bench, unfolded=bench.unfolded | {name}))
    panel = bench.figure_panel.reply(event, services)
    return panel and Reply(replace(bench, figure=panel.choice))


def following_settings(bench: Bench, services: Services) -> Bench:
    """A built solid takes a new look at once. Entered views might change meaning, so they wait."""
    if bench.settings_seen == services.look:
        return bench
    bench = replace(bench, settings_seen=services.look)
    is_free_to_follow = bench.source == "solid" and not bench.is_question
    return _matching_settings(bench, services) if is_free_to_follow else bench


def _matching_settings(bench: Bench, services: Services) -> Bench:
    layout, style = look_in_settings(services)
    return retraced(facing_its_side(replace(bench, layout=layout, style=style)))


def turn_solid(bench: Bench, event: Input) -> Reply[Bench] | None:
    pose = turn(bench.pose, event, bench.directions)
    builder = bench.builder._replace(refusal=None)
    return pose and Reply(replace(bench, pose=pose, builder=builder), say=pose_in_words(pose))


def build(bench: Bench, event: Input, services: Services, tells_count: bool) -> Reply[Bench]:
    built = reply_on_builder(bench.builder, event, tells_count)
    if built.ui.solid != bench.builder.solid:
        keep_solid(bench.builder.solid, built.ui.solid, services)
    after = replace(bench, builder=built.ui)
    news = news_of_sculpture(bench, after)
    return Reply(after, say=Sentences(built.say, news) if news else built.say, focus=built.focus)


def _on_views_tab(bench: Bench, services: Services) -> Bench:
    """One's own views are read afresh, as they may bring a layout or have changed elsewhere."""
    bench = replace(bench, source="views")
    if not bench.has_own_views:
        return bench
    return retraced(facing_its_side(with_own_views(bench, services)))
