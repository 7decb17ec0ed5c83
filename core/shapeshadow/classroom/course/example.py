"""This page opens a kind with its worked example, and leads on to a first question."""

from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.path import STOPS, Stop
from shapeshadow.exercises.ui_state import ExerciseUi
from shapeshadow.exercises.worked import Worked
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Moved, Reply, Services
from shapeshadow.protocol.inputs import Input
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import BOARD_KEYS

from ..layouts import look_in_settings
from ..ways import COURSE_ROUTE


class Shown(NamedTuple):
    stop: Stop
    worked: Worked
    ui: ExerciseUi = ExerciseUi(example_step=1)

    @property
    def route_on(self) -> str:
        return f"#/{EXERCISES.slug}/{self.stop.key}"


def open_example(detail: str, services: Services) -> Shown:
    """The address is a kind, such as "count", and any level that is to follow."""
    if not detail:
        raise Moved(COURSE_ROUTE)
    kind, _, grade = detail.partition("/")
    stop = STOPS[EXERCISES.boards.find_level(kind, grade or None).key]
    assert stop.kind, "only a check has no kind"
    if grade == "hard":
        # Hard may set another task than the kind's own example does.
        return Shown(stop, Worked.beside(EXERCISES.deal(stop.level, Rng(0), look=services.look)))
    return Shown(stop, Worked(stop.kind, *look_in_settings(services)))


def reply(shown: Shown, event: Input, services: Services) -> Reply[Shown]:
    ui, _, said, focus = shown.worked.reply(shown.ui, event)
    if not ui.example_step:
        services.go(shown.route_on)
        return Reply(shown)
    return Reply(shown._replace(ui=ui), say=said, focus=focus)


def draw(shown: Shown, _: Services) -> Markup:
    return el("div.example-page", shown.worked.draw(shown.ui, shown.route_on), data_keys=BOARD_KEYS)
