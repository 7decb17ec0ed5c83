"""The classroom teaches solids. It has a course, a workbench, question sets and results."""
