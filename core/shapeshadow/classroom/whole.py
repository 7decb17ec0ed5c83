"""Lists all that the classroom gives the shell. Importing this imports every page."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Classroom

from .assignments.begun import recent_work
from .assignments.pages import ASSIGNMENT
from .assignments.sitting import SITTING
from .assignments.stored import ANSWERS
from .codes import open_code
from .course import CHECK, COURSE, EXAMPLE, REVIEWING
from .course.page import due_review
from .layouts import layout_fields
from .left_off import LEFT_OFF
from .nets import CUT_OUT, NET, PRESENTED_NET
from .released.folders import upgrade
from .results.pages import RESULTS
from .results.stored import TABLES
from .results.unread import UNREAD
from .sets.pages import HAND_OUT, PROJECTOR, SET_EDITOR
from .sets.saved import SETS
from .teach import READY_LESSON, SET_LIST, TEACH
from .workbench import ASKING, PRESENT, WORKBENCH
from .worksheets.pages import PRINTED_SET, WORKSHEETS

CLASSROOM = Classroom(
    course=EXERCISES,
    pages=(
        *(COURSE, EXAMPLE, CHECK, REVIEWING),
        *(WORKBENCH, PRESENT, ASKING, NET, PRESENTED_NET, CUT_OUT),
        *(TEACH, READY_LESSON, SET_LIST, SET_EDITOR, HAND_OUT, PRINTED_SET, PROJECTOR),
        *(ASSIGNMENT, RESULTS, WORKSHEETS),
    ),
    folders=(ANSWERS, SITTING, SETS, TABLES, UNREAD, LEFT_OFF),
    layout_fields=layout_fields,
    begun=lambda services: due_review(services) + recent_work(services),
    upgrade=upgrade,
    open_code=open_code,
)
