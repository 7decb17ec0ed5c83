"""A teacher's own question is some cubes, what is asked of them, and how they are pictured."""

from typing import NamedTuple

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cubes, overhanging
from shapeshadow.solids.directions import Corner, Side
from shapeshadow.solids.draw.picture import camera_at
from shapeshadow.solids.seeing.deciding import one_decides, two_decide
from shapeshadow.solids.styles import PictureKind, usual_corner
from shapeshadow.text import Message, Sentences

from .exhibits import Pictures, Plans
from .kind import Task
from .kinds.shared import overhang_rule
from .question import Question
from .textbook import Textbook

PICTURINGS: tuple[tuple[Corner, ...], ...] = (
    *(("front-left",), ("front-right",), ("back-right",), ("back-left",)),
    ("front-left", "front-right"),
    ("front-left", "back-right"),
    ("front-right", "back-left"),
    (),
)
"""Each lists the corners from which a solid is pictured. Codes rely on this order."""

_MOST_CUBES_TO_JUDGE = 125
"""A larger solid with overhangs would take too long, so its pictures are taken to leave doubt."""


class OwnQuestion(NamedTuple):
    cubes: Cubes
    """They touch row 0, column 0 and the ground."""
    task: Task
    picture: PictureKind
    corners: tuple[Corner, ...]
    """With none, the solid's plans are shown. A task that does not show the solid has none."""

    @classmethod
    def clearest(
        cls, cubes: Cubes, task: Task, picture: PictureKind, side_from: Side
    ) -> "OwnQuestion":
        """Takes the fewest pictures that hide nothing, the usual one if it can, or else plans."""
        choices = dict.fromkeys(((usual_corner(picture, side_from),), *PICTURINGS))
        fitting = (corners for corners in choices if 0 < len(corners) <= task.most_pictures)
        corners = next((it for it in fitting if _decide(it, picture, cubes)), ())
        return cls(cubes, task, picture, corners)

    def ask(self, book: Textbook) -> Question:
        """Raises a `PuzzleError` if the task does not suit the solid."""
        cubes, task = self.cubes, self.task
        given = Pictures(cubes, self.picture, self.corners) if self.corners else Plans(cubes)
        rng = Rng(f"own {task.slug.replace('/', ' ')} {sorted(cubes)}")
        question, usual = task.ask(given, book, rng), overhang_rule(cubes)
        if usual is None or not task.shows_solid:
            return question
        # The usual rule on overhangs promises that no cube is hidden.
        rule = Message("Some cubes overhang.") if self.is_in_doubt else usual
        return question._replace(
            rule=Sentences(None if question.rule == usual else question.rule, rule)
        )

    @property
    def is_in_doubt(self) -> bool:
        """Tells whether the pictures may hide something, so that another solid looks alike."""
        return bool(self.corners) and not _decide(self.corners, self.picture, self.cubes)


def _decide(corners: tuple[Corner, ...], picture: PictureKind, cubes: Cubes) -> bool:
    if len(cubes) > _MOST_CUBES_TO_JUDGE and overhanging(cubes):
        return False
    cameras = [camera_at(corner, picture) for corner in corners]
    if any(one_decides(cubes, camera) for camera in cameras):
        return True
    return len(cameras) > 1 and two_decide(cubes, *cameras)
