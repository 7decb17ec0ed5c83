"""Draws the game's stage, which has the plan and, beside or behind it, the room."""

from typing import Literal, TypeAlias

from shapeshadow.kit.grid import Cell
from shapeshadow.protocol import Scene
from shapeshadow.solids.cubes import cubes_of
from shapeshadow.solids.stacks import block_count
from shapeshadow.solids.views import views_of
from shapeshadow.text import Label, Message, Text, Verbatim, cached_per_language
from shapeshadow.turntable import ROOM_ID, Pose, Tour, Turntable, face_on
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, icon_button, unseen

from ..controls import DIRECTIONS, PlanUi
from ..hints import Hint
from ..puzzle import CLASSIC_TALLEST, Clues
from ..rules import Build, standing
from .plan import PlanView
from .room import in_room

PlanScene: TypeAlias = Scene[Build, PlanUi, Hint]

Shown: TypeAlias = Literal["plan", "room", "room-alone", "both"]
"""Where there is space for both, "plan" and "room" show both too."""

LOWER_ONE = Message("Lower one")
_ENLARGE = Message("Enlarge the room")


def board(scene: PlanScene) -> Markup:
    return staged(plan_of(scene), turntable(scene).draw(_caption(scene)), _shown(scene))


def staged(plan: PlanView, room: Markup, shown: Shown) -> Markup:
    frame = el("div.plan-frame", plan.draw())
    return el("div.shadow-stage", frame, room, data_shown=shown, data_crowded=plan.is_dense)


def turntable(scene: PlanScene) -> Turntable:
    """A solid that has just won turns to meet each of its shadows."""
    result = standing(scene.state)
    has_just_won = result.status == "won" and scene.before is not scene.state
    plan = plan_of(scene)
    solid = in_room(plan, scene.ui.pose)
    return solid._replace(
        is_pressable=not (result.over or scene.is_replay),
        cursor=solid.cursor if plan.has_chosen or scene.is_replay else None,
        tour=Tour(tuple(map(face_on, DIRECTIONS))) if has_just_won else None,
        dropped=solid.cubes - cubes_of(scene.before.solid) if scene.ui.just_built else frozenset(),
    )


def plan_of(scene: PlanScene) -> PlanView:
    build = scene.state
    changed = _square_just_changed(scene) if scene.is_replay else None
    return PlanView(
        build.clues,
        build.solid,
        changed or scene.ui.cursor,
        scene.hint,
        build.puzzle.answer if standing(build).status == "lost" else None,
        build.notes,
        just_changed=changed,
        has_chosen=scene.ui.has_chosen and not standing(build).over,
    )


def _caption(scene: PlanScene) -> Text | None:
    build = scene.state
    if scene.is_replay:
        return Message("Best route")
    if standing(build).status == "lost":
        return Message("The answer")
    if (wanted := build.clues.blocks) is None:
        return None
    return Message("Cubes {built} of {wanted}", built=block_count(build.solid), wanted=wanted)


def _square_just_changed(scene: PlanScene) -> Cell | None:
    cells = scene.state.size.cells()
    return next((it for it in cells if scene.state.height(it) != scene.before.height(it)), None)


def _shown(scene: PlanScene) -> Shown:
    """A loss shows the plan, which alone has the player's heights beside the answer's."""
    status = standing(scene.state).status
    if status == "won" and not scene.is_replay:
        return "room-alone"
    return "room" if scene.ui.flipped and status != "lost" else "plan"


def tools(scene: PlanScene) -> list[Markup]:
    build, ui = scene.state, scene.ui
    is_over = standing(build).over
    return [
        *([] if build.is_classic else [_pad(build.clues.tallest, ui.number, ui.pencil, is_over)]),
        _peek(ui.flipped),
        button("lower", LOWER_ONE, "lower", disabled=is_over or scene.is_replay),
    ]


@cached_per_language(2)
def _peek(is_flipped: bool) -> Markup:
    """Where only the plan or the room fits, this button is a small picture of the other."""
    live_room = el("svg.live-room", el("use", href=f"#{ROOM_ID}"), aria_hidden=True)
    return el(
        "button.peek",
        icon("plan") if is_flipped else (live_room, icon("enlarge")),
        el("span", Label("of a solid", "Plan")) if is_flipped else unseen(_ENLARGE),
        type="button",
        data_command="flip",
    )


@cached_per_language(16)
def _pad(tallest: int, chosen: int, has_pencil: bool, is_over: bool) -> Markup:
    numbers = (
        button("number", Verbatim(n), aria_pressed=n == chosen, disabled=is_over, data_number=n)
        for n in range(tallest + 1)
    )
    pencil = icon_button(
        "pencil", Message("Pencil marks"), "pencil", aria_pressed=has_pencil, disabled=is_over
    )
    cls = "long" if tallest > CLASSIC_TALLEST else None
    return el(
        "div.strip.pad", numbers, pencil, cls=cls, role="group", aria_label=Message("Number pad")
    )


def cover() -> Markup:
    solid = ((1, 2, 3), (0, 1, 2), (0, 1, 1))
    plan = PlanView(Clues("custom", views_of(solid)), solid, (-1, -1))
    small = in_room(plan, Pose())._replace(label=None)
    return el("div.cover-solid", small.picture(small.pose))
