"""A start, and each command, imports only what it needs."""

import os
import subprocess
import sys

import shapeshadow
from shapeshadow.classroom.assignments.stored import ANSWERS
from shapeshadow.classroom.course import COURSE
from shapeshadow.classroom.entrance import ENTRANCE
from shapeshadow.shell.session import Session
from tools.project import CORE, ROOT

from .tab import CLASSIC, CLASSIC_WIN, Tab

OPEN_ROUTES = """
import json
from shapeshadow.browser import PUZZLES, handle
from tools.messages import message, route_message
for route in {routes}:
    assert "markup" in json.loads(handle(route_message(route)))
    handle(message("key", name="Enter"))
"""


def modules_after(script):
    done = subprocess.run(
        [sys.executable, "-c", f"{script}\nimport sys\nprint(*sys.modules, file=sys.stderr)"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (CORE, ROOT)))},
        capture_output=True,
        text=True,
        check=True,
    )
    return set(done.stderr.split())


def test_home_and_the_puzzles_open_without_the_classroom():
    routes = "['#/', '#/lesson', '#/shelf', '#/calendar', *(f'#/{it.slug}' for it in PUZZLES)]"
    assert "shapeshadow.exercises" not in modules_after(OPEN_ROUTES.format(routes=routes))
    assert "shapeshadow.exercises" in modules_after(OPEN_ROUTES.format(routes="['#/exercises']"))


def test_a_puzzles_records_do_not_make_home_load_the_classroom(monkeypatch):
    storage = Tab(CLASSIC).keys(CLASSIC_WIN).storage
    monkeypatch.delattr(Session, "classroom")
    assert Tab("#/", storage).select("main.home")


def test_the_entrance_names_the_course_and_the_folder_of_students_answers():
    assert ENTRANCE.doors[0].route == f"#/{COURSE.slug}"
    assert ENTRANCE.work_section == ANSWERS.section


def test_solve_imports_no_screen_and_no_server():
    solve = "from shapeshadow.cli.main import main\nmain('solve --front 1 --side 1'.split())"
    loaded = modules_after(solve)
    assert "shapeshadow.api.solving" in loaded
    assert not loaded & {"shapeshadow.protocol", "shapeshadow.ui", "http.server"}


def test_every_public_name_is_there_though_it_is_imported_late():
    assert [getattr(shapeshadow, name).__name__ for name in shapeshadow.__all__] == [
        name for name in dir(shapeshadow) if name in shapeshadow.__all__
    ]
    assert not hasattr(shapeshadow, "Conditions")
