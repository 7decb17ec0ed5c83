"""Holds where a student's attention is: the cursor, the tool, and how the solid is turned."""

from typing import NamedTuple

from shapeshadow.kit.pose import Pose
from shapeshadow.solids.directions import View
from shapeshadow.turntable.editing import Editor, Tool

from .grids import Cursor
from .question import FULL_LINE


class ExerciseUi(NamedTuple):
    view: View = "front"
    row: int = 0
    column: int = 0
    """In a question with options or boxes, this says which one has the cursor."""
    level: int = 0
    tool: Tool = "add"
    shows_cursor: bool = False
    pen: int = FULL_LINE
    is_drawing: bool = False
    """While this is true, a drag carries its line on from the cursor."""
    pointer_row: int = 0
    pointer_column: int = 0
    """The pointer was last at this place, which may be off the cursor's line."""
    is_turned: bool = False
    """The next three numbers count only once the student has turned or folded the solid."""
    yaw: int = 0
    pitch: int = 0
    percent_folded: int = 0
    showing: int = 0
    """This counts how often the explanation was played again."""
    example_step: int = 0
    """This step of the worked example is on show, counted from 1. At 0 the question is."""

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.view, self.row, self.column)

    def with_cursor(self, cursor: Cursor) -> "ExerciseUi":
        return self._replace(**cursor._asdict())

    @property
    def editor(self) -> Editor:
        return Editor(self.row, self.column, self.level, self.tool, self.shows_cursor)

    def with_editor(self, editor: Editor) -> "ExerciseUi":
        return self._replace(**editor._asdict())

    def pose_or(self, usual: Pose) -> Pose:
        turned = usual._replace(yaw=self.yaw, pitch=self.pitch, folded=self.percent_folded / 100)
        return turned if self.is_turned else usual

    def turned_to(self, pose: Pose) -> "ExerciseUi":
        yaw, pitch, percent = round(pose.yaw), round(pose.pitch), round(100 * pose.folded)
        return self._replace(is_turned=True, yaw=yaw, pitch=pitch, percent_folded=percent)
