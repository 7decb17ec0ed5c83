"""Pages for learning and teaching: the lesson, the workbench and worksheets."""

from .lesson import LESSON
from .workbench_view import WORKBENCH
from .worksheet_page import WORKSHEETS

PAGES = (LESSON, WORKBENCH, WORKSHEETS)
