"""A net table is a turntable on which a net folds, under a slider or by itself."""

from typing import NamedTuple

from shapeshadow.kit.pose import Pose, Tour
from shapeshadow.protocol import KeyHelp, Reply
from shapeshadow.protocol.inputs import Edit, Input, Key, Press
from shapeshadow.solids.nets.drawing import folding_picture
from shapeshadow.solids.nets.net import Folding
from shapeshadow.solids.seeing.camera import FACE_ON
from shapeshadow.text import Label, Message, Spoken, Text
from shapeshadow.ui.markup import Child, Markup, el, svg
from shapeshadow.ui.widgets import button, icon_button

from .controls import turn

FLAT = Pose(0, 72)
CLOSED = Pose(36, 30, folded=1)
FOLDING_HELP = KeyHelp(("F",), Message("Fold or unfold"))

_FOLD, _UNFOLD = Label("verb: a net", "Fold"), Label("verb: a net", "Unfold")
_SLIDER_STEPS = {str(percent): percent / 100 for percent in range(0, 101, 5)}
_NEAR_DEGREES = 2
_FOLD_BUTTON = "[data-command=fold]"


class NetTable(NamedTuple):
    folding: Folding
    pose: Pose
    label: Text
    tour: Tour | None = None
    lowest_pitch: float = -90

    def draw(self, caption: Child = None, has_room: bool = False) -> Markup:
        """Like any turntable, it fills its parent's grid cell. With room, Fold shows its word."""
        percent, is_closed = round(100 * self.pose.folded), self.pose.folded == 1
        name, symbol = (_UNFOLD, "net") if is_closed else (_FOLD, "cube")
        slider = el(
            "input",
            type="range",
            name="folded",
            max=100,
            step=5,
            value=percent,
            data_value=percent,
            aria_label=Message("How far it is folded"),
        )
        buttons = el(
            "div.folding",
            (button if has_room else icon_button)("fold", name, symbol),
            slider,
            icon_button("turn-right", Message("Turn right"), "turn-right"),
            role="group",
            aria_label=Message("Turn the solid"),
        )
        return el(
            "figure.turntable.net-table.drawn",
            el("div", self.picture(self.pose), data_solid=True),
            buttons,
            el("figcaption", caption) if caption else None,
        )

    def picture(self, pose: Pose, is_held: bool = False) -> Markup:
        frame, content = folding_picture(self.folding, pose.yaw, pose.pitch, pose.folded)
        view_box = " ".join(str(round(number)) for number in frame)
        return svg(
            view_box, content, cls="turntable-picture", label=None if is_held else self.label
        )


def resting_pose(folding: Folding) -> Pose:
    yaw, _ = FACE_ON[folding.front]
    return CLOSED.moved(yaw, 0)._replace(folded=folding.share)


def fold_or_turn(pose: Pose, event: Input, closed: Pose = CLOSED) -> Reply[Pose] | None:
    """Gives the pose in which an input leaves a net, if the input is the table's."""
    match event:
        case Edit("folded", percent) if percent in _SLIDER_STEPS:
            # Unless the net was turned by hand, the eye goes along, from above it to a corner.
            is_on_its_way = pose.degrees_from(FLAT.towards(closed, pose.folded)) < _NEAR_DEGREES
            eye = FLAT.towards(closed, _SLIDER_STEPS[percent]) if is_on_its_way else pose
            return Reply(eye._replace(folded=_SLIDER_STEPS[percent]))
        case Key("f", repeat=False) | Press({"command": "fold"}):
            # The slider shows the new value only once it has lost the focus.
            if pose.folded == 1:
                return Reply(FLAT, say=Spoken(Message("It is flat.")), focus=_FOLD_BUTTON)
            return Reply(
                closed._replace(folded=1), say=Spoken(Message("It is folded.")), focus=_FOLD_BUTTON
            )
        case Press({"command": "turn-right"}) | Key("t", repeat=False):
            turned: Pose | None = pose.moved(90, 0)
        case _:
            turned = turn(pose, event)
    return turned and Reply(
        turned._replace(folded=pose.folded), say=Spoken(Message("It is turned."))
    )
