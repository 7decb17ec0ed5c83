"""The commands of build.py.

This module loads before our virtual environment exists, so whatever needs an installed package is
imported late.
"""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from shapeshadow import PuzzleError
from shapeshadow.cli.server import add_server_options, serve

from .environment import VENV_PYTHON, ensure_node_packages, ensure_python_packages, in_venv
from .project import DIST, ROOT, StepError

_PACKAGE_GROUPS = {"bench": ["test"], "lint": ["test", "lint"]}
_INTERRUPTED = 130
_BENCH_PARTS = (
    "size",
    "command",
    "start",
    "throttled",
    "network",
    "input",
    "screens",
    "longest",
    "dealing",
    "turning",
    "sculptures",
    "results",
    "storage",
    "memory",
)


def main() -> int:
    parser = _parser()
    arguments, for_pytest = parser.parse_known_args()
    if for_pytest and arguments.command != "test":
        parser.error(f"unrecognized arguments: {' '.join(for_pytest)}")
    try:
        ensure_python_packages("build", *_PACKAGE_GROUPS.get(arguments.command, []))
        if arguments.command == "serve":
            # Serving needs no packages. Staying in this process lets a signal stop the server.
            return _rerun_in_venv(["build"]) or _serve(arguments)
        return _carry_out(arguments, for_pytest) if in_venv() else _rerun_in_venv(sys.argv[1:])
    except (StepError, PuzzleError) as error:
        print(f"\n{error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Each command does its own set-up.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("build", help="build dist/ (the default)")
    add_server_options(commands.add_parser("serve", help="build, then open the app"))
    test = commands.add_parser("test", help="run the tests; other arguments go to pytest")
    test.add_argument("--all-browsers", action="store_true", help="add two Firefoxes and WebKit")
    test.add_argument("--thorough", action="store_true", help="run every sweep at full length")
    commands.add_parser("lint", help="run the linters and type checkers")
    messages = commands.add_parser("messages", help="collect the text to translate into locales/")
    messages.add_argument(
        "--add", metavar="CODE", help="also begin a language, such as it or pt-BR"
    )
    commands.add_parser("sculptures", help="make and grade the boards of new sculptures")
    bench = commands.add_parser("bench", help="measure start-up, input, dealing and size")
    bench.add_argument("--rounds", type=int, default=5, help="rounds of each start (default: 5)")
    bench.add_argument("--only", nargs="+", choices=_BENCH_PARTS, default=_BENCH_PARTS)
    return parser


def _rerun_in_venv(arguments: list[str]) -> int:
    return subprocess.call([VENV_PYTHON, ROOT / "build.py", *arguments])


def _serve(arguments: argparse.Namespace) -> int:
    serve(DIST, arguments)
    return 0


def _carry_out(arguments: argparse.Namespace, for_pytest: list[str]) -> int:
    if arguments.command == "test":
        return _test(arguments, for_pytest)
    if arguments.command == "sculptures":
        from .sculptures import write_boards

        write_boards()
        return 0
    ensure_node_packages()
    if arguments.command == "lint":
        from .lint import lint

        return lint()
    if arguments.command == "messages":
        from .locales import update_locales

        update_locales(arguments.add)
        return 0
    _build()
    if arguments.command == "bench":
        from .bench.report import benchmark

        benchmark(arguments.rounds, arguments.only)
    return 0


def _build() -> None:
    from .site import build_site

    build_site()
    print(f"Built {DIST}", flush=True)


def _test(arguments: argparse.Namespace, for_pytest: list[str]) -> int:
    with ThreadPoolExecutor() as pool:  # The tests' tools are installed during the build.
        installing = pool.submit(_install_test_tools, arguments.all_browsers)
        ensure_node_packages()
        _build()
        installing.result()
    wanted = {"--all-browsers": arguments.all_browsers, "--thorough": arguments.thorough}
    flags = [flag for flag, is_wanted in wanted.items() if is_wanted]
    return subprocess.call([sys.executable, "-m", "pytest", *flags, *for_pytest], cwd=ROOT)


def _install_test_tools(all_browsers: bool) -> None:
    ensure_python_packages("test")
    from .browsers import ensure_browsers

    ensure_browsers(all_browsers)
