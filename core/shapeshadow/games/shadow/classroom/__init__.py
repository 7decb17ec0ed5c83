"""Pages for learning and teaching: the lesson, the workbench and worksheets."""
