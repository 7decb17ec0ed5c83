"""For teaching and learning three views: the lesson, the workbench and worksheets."""

from shapeshadow.protocol import Shelf
from shapeshadow.text import Message

from .lesson import LESSON
from .workbench_view import WORKBENCH
from .worksheet_page import WORKSHEETS

SHELF = Shelf(Message("Learn and teach three views"), (LESSON, WORKBENCH, WORKSHEETS))
