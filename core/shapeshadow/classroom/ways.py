"""Names Teach, to which each of a teacher's pages leads back."""

from shapeshadow.text import Label, Text

TEACH_ROUTE, TEACH_TITLE = "#/teach", Label("verb; the page for teachers", "Teach")


def back_to_teach(_ui: object) -> tuple[str, Text]:
    return TEACH_ROUTE, TEACH_TITLE
