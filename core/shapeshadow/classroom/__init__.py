"""The classroom teaches three views. It has a course, a workbench, question sets and results."""

from shapeshadow.protocol import Classroom
from shapeshadow.text import Message

from .assignments.begun import recent_work
from .assignments.pages import ASSIGNMENT
from .assignments.work import ANSWERS
from .codes import open_code
from .course import COURSE
from .layouts import layout_fields
from .left_off import LEFT_OFF
from .lesson import LESSON
from .results.pages import RESULTS
from .results.stored import HAND_INS
from .sets.pages import HAND_OUT, PROJECTOR, SET_EDITOR, SET_LIST
from .sets.saved import OWN, SETS
from .workbench import ASKING, PRESENT, WORKBENCH
from .worksheets.pages import PRINTED_SET, WORKSHEETS

CLASSROOM = Classroom(
    title=Message("Learn and teach three views"),
    pages=(
        *(COURSE, LESSON, WORKBENCH, PRESENT, ASKING),
        *(SET_LIST, SET_EDITOR, HAND_OUT, PRINTED_SET, PROJECTOR),
        *(ASSIGNMENT, RESULTS, WORKSHEETS),
    ),
    folders=(ANSWERS, SETS, HAND_INS, OWN, LEFT_OFF),
    layout_fields=layout_fields,
    begun=recent_work,
    open_code=open_code,
)
