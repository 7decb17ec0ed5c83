"""`pip install` from a git URL into a clean virtual environment."""

import os
import re
import subprocess
import sys
import urllib.request

from tools.project import DIST, run

from ..tree import copy_tree


def test_the_installed_command_serves_the_whole_app_from_anywhere(tmp_path):
    tree, venv = copy_tree(tmp_path), tmp_path / "venv"
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.test"]
    for step in (
        ["init"],
        ["add", "--all"],
        [*author, "commit", "--no-gpg-sign", "--message=Copy"],
    ):
        run("git", ["git", *step], cwd=tree)
    run("venv", [sys.executable, "-m", "venv", venv])
    scripts = venv / ("Scripts" if os.name == "nt" else "bin")
    run("pip", [scripts / "python", "-m", "pip", "install", f"git+{tree.as_uri()}"], cwd=tmp_path)

    no_node = {**os.environ, "PATH": ""}
    solved = run(
        "solve",
        [scripts / "python", "-m", "shapeshadow", "solve", "--front", "1", "--side", "1"],
        cwd=venv,
        env=no_node,
    )
    assert b"Solids: 1" in solved
    command = [scripts / "shapeshadow", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, cwd=venv, env=no_node, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for file in (path for path in DIST.rglob("[!.]*") if path.is_file()):
                assert (
                    direct.open(url + file.relative_to(DIST).as_posix()).read() == file.read_bytes()
                )
        finally:
            server.terminate()
