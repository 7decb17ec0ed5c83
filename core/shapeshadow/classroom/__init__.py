"""The classroom teaches solids. It has a course, a workbench, question sets and results."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Classroom
from shapeshadow.protocol.page import Door
from shapeshadow.text import Label, Message

from .assignments.begun import recent_work
from .assignments.pages import ASSIGNMENT
from .assignments.sitting import SITTING
from .assignments.stored import ANSWERS
from .codes import open_code
from .course import CHECK, COURSE, EXAMPLE, REVIEWING
from .layouts import layout_fields
from .left_off import LEFT_OFF
from .lesson import LESSON
from .nets import CUT_OUT, NET, PRESENTED_NET
from .released.folders import upgrade
from .results.pages import RESULTS
from .results.stored import TABLES
from .sets.pages import HAND_OUT, PROJECTOR, SET_EDITOR
from .sets.saved import SETS
from .teach import READY_LESSON, SET_LIST, TEACH
from .workbench import ASKING, PRESENT, WORKBENCH
from .worksheets.pages import PRINTED_SET, WORKSHEETS

CLASSROOM = Classroom(
    doors=(
        Door(
            f"#/{COURSE.slug}",
            "steps",
            Label("a door at home", "Learn"),
            EXERCISES.blurb,
        ),
        Door(
            f"#/{TEACH.slug}",
            "present",
            TEACH.title,
            Message("Lessons, sets and the workbench"),
        ),
    ),
    pages=(
        *(COURSE, EXAMPLE, CHECK, REVIEWING, LESSON),
        *(WORKBENCH, PRESENT, ASKING, NET, PRESENTED_NET, CUT_OUT),
        *(TEACH, READY_LESSON, SET_LIST, SET_EDITOR, HAND_OUT, PRINTED_SET, PROJECTOR),
        *(ASSIGNMENT, RESULTS, WORKSHEETS),
    ),
    folders=(ANSWERS, SITTING, SETS, TABLES, LEFT_OFF),
    layout_fields=layout_fields,
    begun=recent_work,
    folders_at_home=(ANSWERS,),
    upgrade=upgrade,
    open_code=open_code,
)
