"""Draws the game's stage, which has the plan and, beside or behind it, the solid."""

from typing import TypeAlias

from shapeshadow.kit.grid import Cell
from shapeshadow.protocol import Scene
from shapeshadow.solids.stacks import block_count
from shapeshadow.solids.views import views_of
from shapeshadow.text import Label, Message, Text, Verbatim, cached_per_language
from shapeshadow.turntable import Pose, Tour, Turntable, face_on
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, icon_button

from ..controls import DIRECTIONS, PlanUi
from ..hints import Hint
from ..puzzle import Clues
from ..rules import Build, standing
from .plan import PlanView
from .room import in_room

PlanScene: TypeAlias = Scene[Build, PlanUi, Hint]

LOWER_ONE = Message("Lower one")


def board(scene: PlanScene) -> Markup:
    return el(
        "div.shadow-stage",
        el("div.plan-frame", _plan(scene).draw()),
        turntable(scene).draw(_caption(scene)),
        data_flipped=_shows_solid(scene),
    )


def turntable(scene: PlanScene) -> Turntable:
    """A solid that has just won turns to meet each of its shadows."""
    result = standing(scene.state)
    has_just_won = result.status == "won" and scene.before is not scene.state
    solid = in_room(_plan(scene), scene.ui.pose)
    return solid._replace(
        is_pressable=not (result.over or scene.is_replay),
        cursor=None if result.over else solid.cursor,
        tour=Tour(tuple(map(face_on, DIRECTIONS))) if has_just_won else None,
    )


def _plan(scene: PlanScene) -> PlanView:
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


def _shows_solid(scene: PlanScene) -> bool:
    """Tells whether a small screen shows the solid, and not the plan."""
    has_won = standing(scene.state).status == "won" and not scene.is_replay
    return not scene.ui.looks_back if has_won else scene.ui.flipped


def tools(scene: PlanScene) -> list[Markup]:
    build, ui = scene.state, scene.ui
    is_over = standing(build).over
    return [
        *([] if build.is_classic else [_pad(build.clues.tallest, ui.number, ui.pencil, is_over)]),
        button("lower", LOWER_ONE, "lower", disabled=is_over or scene.is_replay),
        button("flip", Label("show the solid", "3D"), "cube", aria_pressed=_shows_solid(scene)),
    ]


@cached_per_language(16)
def _pad(tallest: int, chosen: int, has_pencil: bool, is_over: bool) -> Markup:
    numbers = (
        button("number", Verbatim(n), aria_pressed=n == chosen, disabled=is_over, data_number=n)
        for n in range(tallest + 1)
    )
    pencil = icon_button(
        "pencil", Message("Pencil marks"), "pencil", aria_pressed=has_pencil, disabled=is_over
    )
    return el("div.strip.pad", numbers, pencil, role="group", aria_label=Message("Number pad"))


def cover() -> Markup:
    solid = ((1, 2), (1, 1))
    plan = PlanView(Clues("custom", views_of(solid)), solid, (-1, -1))
    small = in_room(plan, Pose(), levels=2)._replace(label=None)
    return el("div.cover-solid", small.picture(small.pose))
