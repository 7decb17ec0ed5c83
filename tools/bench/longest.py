"""The longest single message on every page, each at its limits."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice

from shapeshadow.classroom.sets.links import write_link
from shapeshadow.classroom.sets.question_set import MOST_QUESTIONS, QuestionSet
from shapeshadow.classroom.teach.lessons import LESSONS
from shapeshadow.classroom.typed import MOST_BOARDS
from shapeshadow.classroom.worksheets.links import write_link as write_sheet_link
from shapeshadow.classroom.worksheets.printing import MOST_VERSIONS
from shapeshadow.classroom.worksheets.recipe import Recipe
from shapeshadow.cli.server import SiteFile
from shapeshadow.exercises.kinds import PARTS, TASKS
from shapeshadow.games.sculptures.counts import LONGEST_SIDE, Counts
from shapeshadow.games.sculptures.ids import write_counts
from shapeshadow.games.sculptures.steps import in_doubt
from shapeshadow.kit.rng import Rng
from shapeshadow.play.run import MOST_ACTIONS
from shapeshadow.puzzles import PUZZLES
from shapeshadow.solids.cubes import in_corner
from shapeshadow.solids.free.views import FreeViews

from . import limits
from .largest import TO_ASK, TO_BUILD, address_of, dealt_set, large_solids, own_set, scattered
from .results import chat_about
from .school import years_of_results
from .session import ready_page
from .visit import SITE, Visit, new_visit

_HINTS = 12
_CASES = 12


def longest(files: Mapping[str, SiteFile]) -> Iterator[str]:
    with ready_page(files) as (driver, _):
        for name, tour in tours().items():
            with new_visit(driver, files) as visit:
                tour(visit)
            ms, doing = max(visit.times)
            verdict = limits.LONGEST_MESSAGE_MS.judge(ms)
            yield f"{name}: {ms:.0f} ms ({verdict}), for {doing}, n={len(visit.times)}"


def tours() -> dict[str, Callable[[Visit], None]]:
    with_a_set: dict[str, Callable[[QuestionSet, Visit], None]] = {
        "editor": _edit,
        "hand-out and projector": _project,
        "student": _sit,
        "printing": _print,
        "results of 40": partial(_mark, 40),
    }
    sets = {"60 dealt questions": dealt_set(), "60 own questions of 8x8x9": own_set()}
    return {
        **{
            f"{page}, {name}": partial(tour, question_set)
            for name, question_set in sets.items()
            for page, tour in with_a_set.items()
        },
        "results of 400, 60 dealt questions": partial(_mark, 400, dealt_set()),
        "making own questions of 8x8x9": _ask,
        "the course and ready lessons": _learn,
        "the longest links of earlier releases": _open_earlier_links,
        "worksheets": _worksheets,
        "solids of 10x10x10": _build,
        "solving stacks": _solve_stacks,
        "solving free cubes": _solve_free,
        "sculptures of 8x8x8": _sculpt,
        "hints, and the longest saves": _play,
        "a year's import and export, and the lists": _transfer,
    }


def _edit(question_set: QuestionSet, visit: Visit) -> None:
    visit.go(f"#/assign/{write_link(question_set)}").edit("title", "Solids")
    visit.press("swap", question=7).press("change-confirmed")
    visit.press("move-up", question=30).press("remove", question=0)
    visit.edit("count", "1").press("add").press("undo").press("duplicate")
    link = visit.route
    visit.go("#/settings").edit("layout", "third-right").go(link).press("match-settings")


def _project(question_set: QuestionSet, visit: Visit) -> None:
    link = write_link(question_set)
    visit.go(f"#/hand-out/{link}").press("share").press("save").go(f"#/projector/{link}")
    for _ in question_set.questions:
        visit.press("reveal").press("next")


def _sit(question_set: QuestionSet, visit: Visit) -> None:
    test = question_set._replace(is_test=True, shows_marks=True)
    visit.go(f"#/assignment/{write_link(test)}").edit("name", "Ada").press("next")
    for _ in test.questions:
        visit.key("1").press("next")
    summary = visit.press("hand-in").press("hand-in-confirmed").press("share").route
    for index in range(test.length):
        visit.press("review", question=index)
    visit.go("#/").go(summary)


def _print(question_set: QuestionSet, visit: Visit) -> None:
    visit.go(f"#/print/{write_link(question_set)}/{MOST_VERSIONS}-examples").edit("paper", "letter")


def _mark(students: int, question_set: QuestionSet, visit: Visit) -> None:
    visit.go("#/results").upload(chat_about(question_set, SITE, students))
    visit.press("save").press("copy-table").press("close").press("follow-up")


def _ask(visit: Visit) -> None:
    visit.may_be_refused = True
    for cubes in islice(large_solids(TO_ASK, Rng(3)), 4):
        visit.go(f"#/ask/{address_of(cubes, TO_ASK)}")
        for task in TASKS:
            visit.edit("task", task)
        visit.press("add")


def _learn(visit: Visit) -> None:
    for route in ("#/course", "#/teach", "#/example/fold", "#/worksheets/exercises"):
        visit.go(route)
    for part in PARTS:
        visit.go(f"#/check/{part.slug}/hard")
    for lesson in LESSONS:
        visit.go(f"#/ready/{lesson.slug}").go(f"#/ready/{lesson.slug}/print")
    visit.go("#/assign").edit("count", str(MOST_QUESTIONS)).press("add")


def _open_earlier_links(visit: Visit) -> None:
    """Such a link holds one seed, from which all its questions are dealt."""
    for edition in (1, 2):
        visit.go(f"#/print/exercises-mixed-hard-{MOST_BOARDS}-a4-c9/e{edition}/v{MOST_VERSIONS}")


def _worksheets(visit: Visit) -> None:
    for game in PUZZLES:
        *_, level = (level for level in game.boards.levels if level.dealt)
        recipe = Recipe(game, level, MOST_BOARDS, seed=4, versions=MOST_VERSIONS)
        visit.go(f"#/worksheets/{write_sheet_link(recipe, '', 'a4')}").edit("title", "Puzzles")


def _build(visit: Visit) -> None:
    for cubes in islice(large_solids(TO_BUILD, Rng(5)), 4):
        address = address_of(cubes, TO_BUILD, is_painted=True)
        visit.go(f"#/workbench/{address}").key("Enter").press("undo")
        for fold in ("facts", "figure", "typed-solid"):
            visit.press("unfold", fold=fold)
        for figure in ("solid", "six-views", "layers"):
            visit.edit("figure", figure).press("save", format="svg")
        visit.go(f"#/present/{address}").press("flip-all").key("Enter")


def _solve_stacks(visit: Visit) -> None:
    visit.may_be_refused, rng = True, Rng(6)
    questions = ["f99999999-s99999999", "f9999-s9999"]
    for side in (4, 5, 6, 8) * 3:
        front, bars = ("9" + "".join(str(rng.between(1, 9)) for _ in range(side - 1)) for _ in "fs")
        top = ".".join("1" + "".join(rng.choice("0111") for _ in front[1:]) for _ in bars)
        questions += [f"f{front}-s{bars}", f"f{front}-s{bars}-t{top}", f"f{front}-t{top}"]
    for question in questions:
        for more in ("", "-joined", "-b60"):
            visit.go(f"#/workbench/views-{question}{more}")


def _solve_free(visit: Visit) -> None:
    """The solids run from sparse ones to those that nearly fill each view."""
    visit.may_be_refused = True
    for side in (3, 4, 6, 10):
        rng = Rng(side)
        for _ in range(_CASES):
            cubes = scattered((side, side, side), rng.between(2 * side, 2 * side**2), rng)
            figures = FreeViews.of(in_corner(cubes)).figures.items()
            views = "-".join(view[0] + ".".join(figure.spelled) for view, figure in figures)
            visit.go(f"#/workbench/free-{views}").go(f"#/workbench/free-{views}-joined")


def _sculpt(visit: Visit) -> None:
    box = LONGEST_SIDE, LONGEST_SIDE, LONGEST_SIDE
    for cubes in islice(large_solids(box, Rng(7)), 8):
        visit.go(f"#/workbench/{address_of(cubes, box)}-sculpture").key("Enter")
        counts = Counts.of(cubes, box)
        visit.may_be_refused = bool(in_doubt(counts))
        visit.go(f"#/sculptures/{write_counts(counts)}")
        for _ in range(_HINTS):
            visit.press("hint")


def _play(visit: Visit) -> None:
    rng = Rng(8)
    for game in PUZZLES:
        for mode in dict(game.boards.modes):
            levels = (it for it in game.boards.levels if it.dealt and it.mode.slug == mode)
            for level in list(levels)[-1:]:
                visit.go(f"#/{game.slug}/{game.boards.id_of(game.deal(level, rng))}")
                for _ in range(_HINTS):
                    visit.key(rng.choice("wasd12")).press("hint")
    visit.go("#/settings").edit("relaxed", "on")
    for slug in ("shadow-match", "tilt-maze"):
        game = next(it for it in PUZZLES if it.slug == slug)
        *_, level = (level for level in game.boards.levels if level.dealt)
        visit.go(route := f"#/{slug}/{game.boards.id_of(game.deal(level, rng))}")
        for key in ("12" if slug == "shadow-match" else "wsad") * (MOST_ACTIONS // 2):
            visit.key(key)
        visit.go("#/").go(route).press("undo").press("hint")


def _transfer(visit: Visit) -> None:
    visit.go("#/settings").upload(json.dumps(years_of_results(weeks=40))).press("export")
    for route in ("#/", "#/sets", "#/results", "#/records", "#/calendar", "#/shelf"):
        visit.go(route)
