"""Names the course and Teach. Home has a door to each, and their pages lead back to them."""

from shapeshadow.text import Label, Text

COURSE_ROUTE = "#/course"
TEACH_ROUTE, TEACH_TITLE = "#/teach", Label("verb; the page for teachers", "Teach")


def back_to_teach(_ui: object) -> tuple[str, Text]:
    return TEACH_ROUTE, TEACH_TITLE
