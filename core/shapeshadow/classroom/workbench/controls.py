"""Passes each input to the part of the workbench that it is for."""

from dataclasses import replace

from shapeshadow.exercises.kinds import TASKS
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.solids.layouts import LAYOUTS
from shapeshadow.turntable import pose_in_words, turn

from . import in_class
from .bench import Bench
from .builder import reply_on_builder
from .links import TASK_WORDS, facing_its_side, keep_solid, retraced
from .solid_answer import with_its_views_entered
from .views_controls import asked_anew, browse, reply_on_views
from .words import answer_in_words


def reply(bench: Bench, event: Input, services: Services) -> Reply[Bench]:
    if turned := turn_solid(bench, event):
        return turned
    if panel := bench.figure_panel.reply(event, services):
        return Reply(replace(bench, style=panel.style, figure=panel.choice))
    match event:
        case Edit("source", "views" | "solid" as source):
            return _changed_over(replace(bench, source=source))
        case Edit("layout", name) if name in LAYOUTS:
            bench = facing_its_side(replace(bench, layout=LAYOUTS[name]))
            return _changed_over(retraced(bench))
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
        return build(bench, event, services, tells_count=not bench.is_hidden)
    return reply_on_views(bench, event)


def turn_solid(bench: Bench, event: Input) -> Reply[Bench] | None:
    pose = turn(bench.pose, event, bench.directions)
    return pose and Reply(replace(bench, pose=pose), say=pose_in_words(pose))


def build(bench: Bench, event: Input, services: Services, tells_count: bool) -> Reply[Bench]:
    built = reply_on_builder(bench.builder, event, tells_count)
    keep_solid(bench, after := replace(bench, builder=built.ui), services)
    return Reply(after, say=built.say, focus=built.focus)


def _changed_over(bench: Bench) -> Reply[Bench]:
    return Reply(bench) if bench.source == "solid" else asked_anew(bench)
