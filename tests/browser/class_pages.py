"""The routes of the teacher's and the student's pages, each with something on it."""

from ..engine.tab import Tab
from ..engine.teaching import assignment, route_in, sit

_ASSIGNMENT = assignment(3, "count", "pick-view", "lines", title="Week 3", purpose="test")

CLASS_PAGES = [
    "#/teach",
    "#/workbench/views",
    "#/present",
    "#/ask/solid-12.31",
    *(
        _ASSIGNMENT.replace("assignment", page)
        for page in ("assign", "hand-out", "print", "projector")
    ),
    _ASSIGNMENT,
    route_in(sit(Tab(_ASSIGNMENT), "Ana", "+-.")),
    "#/results",
]
