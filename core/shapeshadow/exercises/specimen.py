"""Once a question is answered, its solid can be turned, and acts out any explanation."""

from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Input, Key, Press
from shapeshadow.solids.cube_words import cubes_in_words
from shapeshadow.solids.cubes import box_around
from shapeshadow.solids.directions import Corner, Direction, side_of
from shapeshadow.solids.nets.net import Folding
from shapeshadow.solids.nets.words import net_in_words
from shapeshadow.solids.styles import PictureKind, usual_corner
from shapeshadow.text import Message, Spoken, Text
from shapeshadow.turntable import Pose, Tour, Turntable, face_on, pose_in_words, turn
from shapeshadow.turntable.controls import direction_faced
from shapeshadow.turntable.net_table import CLOSED, FLAT, NetTable, fold_or_turn, resting_pose
from shapeshadow.turntable.widget import turning_buttons
from shapeshadow.ui.markup import Markup, fragment
from shapeshadow.ui.widgets import icon_button

from .exhibits import Pictures
from .measured import Measured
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
    if isinstance(question.given, Measured):
        return pose_like(question.given.corner, kind)
    corners = (exhibit.corners[0] for exhibit in shown if isinstance(exhibit, Pictures))
    return pose_like(next(corners, usual_corner(kind, attempt.layout.side_from)), kind)


def pose_like(corner: Corner, kind: PictureKind) -> Pose:
    """Gives the pose that is most like a picture from a corner."""
    like = _FROM_FRONT_RIGHT[kind]
    yaw = like.yaw if corner.startswith("front") else 180 - like.yaw
    return like._replace(yaw=yaw if side_of(corner) == "right" else -yaw)


def specimen(attempt: Attempt, ui: ExerciseUi) -> Turntable | NetTable:
    question, explanation, start = attempt.question, attempt.explanation, first_pose(attempt)
    if explanation and explanation.folding:
        return _net_table(explanation.folding, explanation.words, ui)
    if question.folding:
        folding = question.folding(attempt.entries)
        return _net_table(folding, net_in_words(folding.net), ui)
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


def _net_table(folding: Folding, words: Text, ui: ExerciseUi) -> NetTable:
    """The net starts as it was drawn, closes, and only then turns to the corner in question."""
    rest = resting_pose(folding)
    tour = Tour(
        () if rest.yaw == CLOSED.yaw else (CLOSED._replace(folded=rest.folded),), FLAT, ui.showing
    )
    return NetTable(folding, ui.pose_or(rest), words, tour)


def draw_specimen(attempt: Attempt, ui: ExerciseUi, verdict: Markup | None) -> Markup:
    """A loose solid has no front, and so no buttons for its views."""
    solid, explanation = specimen(attempt, ui), attempt.explanation
    caption = fragment(verdict, explanation and explanation.caption)
    if isinstance(solid, NetTable):
        return solid.draw(caption)
    views = () if solid.finish == "loose" else _VIEW_BUTTONS
    again = icon_button("show-again", SHOW_AGAIN, "play") if explanation else None
    buttons = turning_buttons(views, direction_faced(solid.pose), last=again)
    return solid.draw(caption, buttons)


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
    return move(specimen(attempt, ui), ui, event)


def move(solid: Turntable | NetTable, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi] | None:
    """Answers an input that turns the solid or folds the net."""
    if isinstance(solid, NetTable):
        moved = fold_or_turn(solid.pose, event, resting_pose(solid.folding))
        return moved and Reply(ui.turned_to(moved.ui), say=moved.say, focus=moved.focus)
    if pose := turn(solid.pose, event):
        said = Spoken(Message("It is turned.")) if solid.finish == "loose" else pose_in_words(pose)
        return Reply(ui.turned_to(pose), say=said)
    return None
