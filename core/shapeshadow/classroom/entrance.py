"""The little of the classroom that a start needs. The rest is imported when it is entered."""

from shapeshadow.protocol.page import Classroom, Door, Entrance
from shapeshadow.text import Label, Message

from .lesson import LESSON
from .ways import COURSE_ROUTE, TEACH_ROUTE, TEACH_TITLE


def _enter() -> Classroom:
    from .whole import CLASSROOM

    return CLASSROOM


ENTRANCE = Entrance(
    doors=(
        Door(
            COURSE_ROUTE,
            "steps",
            Label("a door at home", "Learn"),
            Message("From counting cubes to technical drawing, step by step"),
        ),
        Door(TEACH_ROUTE, "present", TEACH_TITLE, Message("Lessons, sets and the workbench")),
    ),
    lessons=(LESSON,),
    work_section="pages.answers",
    enter=_enter,
)
