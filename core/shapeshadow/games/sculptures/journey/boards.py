"""The ID of each sculpture's board. `python3 build.py sculptures` adds those that are missing.

Shelves and links hold these IDs, so a released one never changes.
"""
# ruff: noqa: E501

BOARDS = {
    "chair": "f111.101.333.202.202-s300.200.333.202.202-t525.111.313",
}
