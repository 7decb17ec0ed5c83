"""Once a question is answered, its solid can be turned, and acts out any explanation."""

from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Input, Key, Press
from shapeshadow.solids.cube_words import cubes_in_words
from shapeshadow.solids.cubes import box_around
from shapeshadow.solids.directions import Direction, side_of
from shapeshadow.solids.styles import PictureKind, usual_corner
from shapeshadow.text import Message, Spoken
from shapeshadow.turntable import Pose, Tour, Turntable, face_on, pose_in_words, turn
from shapeshadow.turntable.controls import direction_faced
from shapeshadow.turntable.widget import turning_buttons
from shapeshadow.ui.markup import Markup, fragment
from shapeshadow.ui.widgets import icon_button

from .exhibits import Pictures
from .question import Building, Choice, Explanation
from .rules import Attempt
from .ui_state import ExerciseUi

SHOW_AGAIN = Message("Show it again")

_VIEW_BUTTONS: tuple[Direction, ...] = ("front", "back", "left", "right", "top")
_FROM_FRONT_RIGHT: dict[PictureKind, Pose] = {"isometric": Pose(45, 39), "oblique": Pose(22, 22)}


def first_pose(attempt: Attempt) -> Pose:
    """The solid starts much as the question's first picture shows it."""
    question, kind = attempt.question, attempt.style.picture
    shown = question.given, *(question.form.options if isinstance(question.form, Choice) else ())
    corners = (exhibit.corners[0] for exhibit in shown if isinstance(exhibit, Pictures))
    corner = next(corners, usual_corner(kind, attempt.layout.side_from))
    like = _FROM_FRONT_RIGHT[kind]
    yaw = like.yaw if corner.startswith("front") else 180 - like.yaw
    return like._replace(yaw=yaw if side_of(corner) == "right" else -yaw)


def specimen(attempt: Attempt, ui: ExerciseUi) -> Turntable:
    question, explanation, start = attempt.question, attempt.explanation, first_pose(attempt)
    finish = question.given.finish if isinstance(question.given, Pictures) else "cubes"
    form = question.form
    if explanation is None:
        cubes = form.cubes(attempt.entries) if isinstance(form, Building) else question.solid
        box = box_around(cubes)
        return Turntable(cubes, box, ui.pose_or(start), cubes_in_words(cubes, box), finish=finish)
    *stops, rest = _poses(explanation, start)
    return Turntable(
        explanation.solid,
        form.box if isinstance(form, Building) else box_around(explanation.solid),
        ui.pose_or(rest),
        explanation.words,
        tour=Tour(tuple(stops), start, ui.showing),
        finish=finish,
        shining=explanation.lit,
        shining_edges=explanation.lit_edges,
        quarter_turns=explanation.quarter_turns,
    )


def draw_specimen(attempt: Attempt, ui: ExerciseUi, verdict: Markup | None) -> Markup:
    """A loose solid has no front, and so no buttons for its views."""
    solid, explanation = specimen(attempt, ui), attempt.explanation
    views = () if solid.finish == "loose" else _VIEW_BUTTONS
    again = icon_button("show-again", SHOW_AGAIN, "play") if explanation else None
    buttons = turning_buttons(views, direction_faced(solid.pose), last=again)
    return solid.draw(fragment(verdict, explanation and explanation.caption), buttons)


def _poses(explanation: Explanation, start: Pose) -> list[Pose]:
    """Lists the stops of the solid's tour. It rests at the last."""
    if turns := len(explanation.quarter_turns):
        return [start._replace(quarter_turns=made) for made in range(1, turns + 1)]
    views = list(map(face_on, explanation.directions)) or [start.moved(150, 0)]
    return [*views, start] if explanation.turns_back or not explanation.directions else views


def reply_on_specimen(attempt: Attempt, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi] | None:
    match event:
        case Key("p", repeat=False) | Press({"command": "show-again"}) if attempt.explanation:
            again = ui._replace(is_turned=False, showing=ui.showing + 1)
            return Reply(again, say=attempt.explanation.words)
    solid = specimen(attempt, ui)
    if pose := turn(solid.pose, event):
        said = Spoken(Message("It is turned.")) if solid.finish == "loose" else pose_in_words(pose)
        return Reply(ui.turned_to(pose), say=said)
    return None
