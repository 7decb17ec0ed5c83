"""The game's stage: the plan and, beside or behind it, the solid."""

from shapeshadow.game import Scene
from shapeshadow.solids.draw.isometric import isometric
from shapeshadow.solids.views import Solid
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, icon_button

from ..controls import shows_solid
from ..rules import Build, standing
from ..words import solid_label
from .plan import PlanView


def draw(scene: Scene[Build]) -> Markup:
    build, cursor, hint = scene.state, scene.cursor, scene.hint
    puzzle, result = build.puzzle, standing(build)
    plan = PlanView(
        puzzle.clues,
        build.solid,
        cursor.cell,
        lit=hint.marks | {hint.cell} if hint else frozenset(),
        answer=puzzle.answer if result.status == "lost" else None,
    )
    solid, name = (puzzle.answer, "The answer") if result.over else (build.solid, "Your build")
    return el(
        "div.shadow-stage",
        el("div.plan-frame", plan.draw()),
        turntable(solid, cursor.angle, puzzle.clues.tallest, name, shadows=result.over),
        data_flipped=shows_solid(build, cursor),
    )


def turntable(solid: Solid, angle: int, tallest: int, name: str, shadows: bool) -> Markup:
    caption = el(
        "figcaption",
        icon_button("turn-left", "Turn left", "restart"),
        el("span", name),
        icon_button("turn-right", "Turn right", "turn"),
    )
    picture = isometric(solid, angle, tallest, f"{name} in 3D: {solid_label(solid)}", shadows)
    return el("figure.turntable", el("div", picture), caption)


def buttons(scene: Scene[Build]) -> list[Markup]:
    return [
        button("lower", "Lower one", "lower", disabled=standing(scene.state).over),
        button("flip", "3D", "cube", aria_pressed=shows_solid(scene.state, scene.cursor)),
    ]


def picture() -> Markup:
    solid = ((1, 2), (1, 1))
    return el("div.cover-solid", isometric(solid, 0, 2, "", shadows=True))
