"""The lesson opens with a solid that turns to each view, beside the bars that show the same."""

from typing import NamedTuple

from shapeshadow.games import SHADOW_MATCH
from shapeshadow.games.shadow_match.puzzle import Clues
from shapeshadow.games.shadow_match.view.plan import PlanView
from shapeshadow.games.shadow_match.view.room import in_room
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Input, command_of
from shapeshadow.solids.directions import VIEWS, Direction, Side, View, direction_of
from shapeshadow.solids.figures import figure_of
from shapeshadow.solids.layouts import Layout, chosen_layout
from shapeshadow.solids.seeing.camera import CORNER_YAW
from shapeshadow.solids.stacks import mirrored
from shapeshadow.solids.views import views_of
from shapeshadow.solids.words import figures_in_words, view_caption
from shapeshadow.text import Message, Sentences, Text
from shapeshadow.turntable import Pose, Tour, Turntable, face_on, pose_in_words, turn
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button

_SOLID = ((2, 2, 3), (0, 1, 1))
_EXPLANATIONS: dict[Direction, Text] = {
    "front": Message(
        "From the front you see each column’s tallest stack. Shadow Match draws the same squares "
        "as bars above the plan."
    ),
    "left": Message(
        "From the left you see each row’s tallest stack, back row first. Shadow Match lays these "
        "squares down as bars beside their rows."
    ),
    "right": Message(
        "From the right you see each row’s tallest stack, front row first. Shadow Match lays these "
        "squares down as bars beside their rows."
    ),
    "top": Message(
        "From above you see which squares carry cubes, with the front at the bottom. Shadow Match "
        "shows this in the corner."
    ),
}


class Opening(NamedTuple):
    view: View
    pose: Pose

    @classmethod
    def at_start(cls, services: Services) -> "Opening":
        return cls(VIEWS[0], Pose(yaw=CORNER_YAW[_layout(services).side_from]))

    @property
    def is_at_last_view(self) -> bool:
        return self.view == VIEWS[-1]


def reply(opening: Opening, event: Input, services: Services) -> Reply[Opening]:
    if pose := turn(opening.pose, event, _layout(services).directions):
        return Reply(opening._replace(pose=pose), say=pose_in_words(pose))
    step = {"next": 1, "previous": -1}.get(command_of(event), 0)
    if (view := VIEWS[max(0, VIEWS.index(opening.view) + step)]) == opening.view:
        return Reply(opening)
    return Reply(opening._replace(view=view), say=_explanation(view, _layout(services).side_from))


def _layout(services: Services) -> Layout:
    return chosen_layout(services.look.layout_slug)


def _explanation(view: View, side_from: Side) -> Text:
    return _EXPLANATIONS[direction_of(view, side_from)]


def _plan(side_from: Side) -> PlanView:
    solid = _SOLID if side_from == "left" else mirrored(_SOLID)  # No stack must be hidden.
    return PlanView(Clues("custom", views_of(solid)), solid, (-1, -1), follows_solid=True)


def turntable(opening: Opening, services: Services) -> Turntable:
    """The solid turns to meet the view in question, whose shadow is lit."""
    view, side_from = opening.view, _layout(services).side_from
    plan = _plan(side_from)
    solid = in_room(plan, opening.pose)
    assert solid.room
    shadow = getattr(solid.room, view)
    seen = figures_in_words({view: figure_of(plan.clues.views, view, side_from)}, side_from)
    return solid._replace(
        label=Sentences(solid.label, seen),
        directions=_layout(services).directions,
        room=solid.room._replace(**{view: shadow._replace(lit=shadow.wanted)}),
        tour=Tour((face_on(direction_of(view, side_from)),)),
    )


def draw(opening: Opening, services: Services) -> Markup:
    view, side_from = opening.view, _layout(services).side_from
    stage = el(
        "div.shadow-stage",
        el("div.plan-frame", _plan(side_from).draw(), inert=True, data_looking=view),
        turntable(opening, services).draw(),
    )
    ways = (
        button("previous", Message("Back"), aria_disabled=view == VIEWS[0]),
        button("next", Message("Next"), "forward", cls="primary"),
        link_button(f"#/{SHADOW_MATCH.slug}", Message("Skip"), cls="quiet"),
    )
    return el(
        "div.lesson",
        el("h2", view_caption(view, side_from)),
        el("p", _explanation(view, side_from)),
        el("div.stage", stage),
        el("div.button-row", ways),
    )
