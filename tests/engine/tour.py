"""A walk through every screen, ending and error that the engine has."""

import json
import random
from pathlib import Path

from shapeshadow import deal
from shapeshadow.classroom.assignments.hand_in import read_hand_in
from shapeshadow.games.matching.artwork import OBJECTS, SHAPES
from shapeshadow.games.mirror_fold.pictures import PICTURES, SIZE
from shapeshadow.games.mirror_fold.rules import reflections
from shapeshadow.kit.ids import write_cells
from tools.bench.school import years_of_results

from .monkey import poke
from .solving import answer, attempt_in, give, question_route
from .tab import (
    BY_SLUG,
    CLASSIC,
    CLASSIC_WIN,
    EVERY_LEVEL,
    EXERCISE_LEVELS,
    FEWEST,
    MATCHING_WIN,
    Tab,
    left_by_earlier_release,
    win_matching,
)
from .teaching import (
    SITE,
    add_own,
    assignment,
    choose_files,
    follow,
    hand_in_of,
    link_of,
    new_set,
    paste,
    restyle,
    route_in,
    set_routes,
    sit,
)
from .tour_course import course, nets
from .tour_painting import painting
from .tour_sculptures import sculptures

SPOILT_STORAGE = {
    "play.settings/": "{",
    **left_by_earlier_release({"shapeshadow.3.own.02p76a0j": '{"version": 3}'}),
}

_EXPORT = (Path(__file__).parent.parent / "fixtures/export-v1.json").read_text(encoding="utf-8")
_BAD_IDS = {
    "shape-matching": "1" * 1001
    + """ 1 12345-11111 mixed-x-1 mixed-arch-1 first-circle.square.star-123
        turned-1-1 turned-17.17.17.17.17-17.17.17.17.17
        turned-117.57.272.632.f1-117.117.117.117.117
        daily/x daily/2999-01-01 daily/1999-01-01""",
    "shadow-match": """x f310-s231 s231-t1 f310-t1 f410-s231-t1 f31-s231-t1 f310-s231-t2
        f310-s231-t1
        f322-s232-t001101111 f000-s000-t000000000 f300-s200-t100000000 totals-f1-s1-t1-r1
        totals-f1-s1-t1-c1 totals-f111-s111-t111111111-c1-r1
        totals-f111-s111-t111111111-c1.1.1-r1.1.1
        totals-f222-s222-t111111111-c4.4.4-r4.4.4""",
    "mirror-fold": """x-3x3-100 axis-x-100 axis-1x1-1 axis-4x4-0001 diag-3x5-0001 axis-3x3-010
        axis-3x3-zzz axis-3x3-1 axis-3x3-fff""",
    "block-fit": """x-2x2-f-3.3 fixed-2x2-f-3.3 fixed-2x2-f-11.3 fixed-2x2-f-5.3 fixed-2x2-f-3
        fixed-2x2-f-1.1.1.1.1.1.1.1""",
    "grid-paint": "3x3-x-1ef 3x3-r1c1-1ff 3x3-r2c2-1ef 2x2-r1c1-8",
    "tilt-maze": "2x2-r1c1-f-4-0-2",
}
_PAGES = """records calendar/x calendar/2999-01-01 records/x x lesson/9
    workbench/x workbench/solid-1.22 workbench/solid-11111111111
    workbench/views-f1-t1.1.1.1.1.1.1.1.1
    worksheets/x worksheets/classic-any-99-a4-1 workbench/views-f32-s22 workbench/views-f1-s1-b5
    workbench/views-f20-s22-t11.10 workbench/views-f22-s20-t11.10 workbench/views-f21-s21-t01.10
    workbench/views-f22-s21-t11.00 workbench/views-f22-s22-t10.10 workbench/views-f21-s22-t10.01
    workbench/views-f22-s22-b1 workbench/views-f1-s2-right workbench/views-f22-s22
    workbench/views-f101-s1-joined workbench/views-f99999-s9999-joined workbench/views-f1
    workbench/views-f21-s12 workbench/views-f21-s12-joined workbench/solid-101-hidden
    workbench/views-f54321-s12345 workbench/views-f1-s1
    code/005zzz9 worksheets/classic-any-1-a4-c1/e99
    code/uuuuuu code/000001 code/1 course/x assignment worksheets/classic-any-1-a4-c1/v9"""
_TYPING = [
    *(("front", text) for text in ("x", "", "1" * 9, "10 1", "1" * 5000, "322")),
    *(("side", text) for text in ("x", "2,,2", "2,3 2", "1/1", "23/11", "11/01", "232")),
    *(("top", text) for text in ("2", "1", "11/1", "10 10/10 10", "")),
    *(("blocks", text) for text in ("999", "10")),
]
_DAMAGE = [
    ('"version": 1', '"version": 99'),
    ('"version": 1', '"version": 0'),
    ('"version": 1', '"version": "1"'),
    ('"version": 1,', ""),
    ('"app"', '"x"'),
    ('"dark"', "7"),
    ('"shortcuts": true', '"shortcuts": 7'),
    ('"seen": []', '"seen": 7'),
    ('"seen": []', '"seen": [7]'),
    ('"dailies": {}', '"dailies": 7'),
    ('"dailies": {}', '"dailies": {"x": 1}'),
    ('"boards": [', '"boards": [7,'),
    ('"best": 1000', '"best": 5000'),
    ('"undone": 0', '"undone": 400'),
    ("slide ", "skate "),
    ("tilt-maze", "/"),
]
_RARE_HINTS = {
    "shadow-match/custom-f21-s12-b3": "",
    "shadow-match/custom-f033-s313-t011010001-b9": "",
    "shadow-match/totals-f3443-s3431-t1100111111011000-c8.9.4.6-r5.12.9.1": "3d3",
    "shadow-match/totals-f3444-s4434-t1111110110111101-c9.7.7.12-r7.11.8.9": "d4s4",
    "shadow-match/totals-f445554-s545555-t111011100111101001010100000111000111"
    "-c12.6.6.16.14.15-r18.10.13.7.7.14": "d1",
    "block-fit/turn-6x5-30e3ffff-1311.2322.2231.63.311": "1rhhu",
    "shadow-match/totals-f545554-s355555-t000111101111111110110111100111011000"
    "-c20.10.15.20.22.15-r6.24.23.23.19.7": "ssddd1",
    "shadow-match/fewest-f322-s232-t001101111": "dd1s1aa1s1d1d1",
    "shadow-match/totals-f322-s232-t001101111-c5.2.4-r2.4.5": "dd2s1aa3s1d2d1",
    "shadow-match/custom-f43-s43-t1101-b9": "",
    "shadow-match/custom-f22-s22-b8": "",
    "shadow-match/totals-f4343-s4444-t1111101110100111-c11.4.11.5-r12.8.5.6": "",
    "mirror-fold/axis-3x3-001": "",
    "block-fit/turn-2x2-f-33": "1r",
}
_RARE_MISTAKES = {
    "ps00yc00s2": "0 3",
    "54hhqm800ww": "0",
    "b0jdssh000mz": "0",
    "dgfbbav": "2",
    "071bw2t": "1311 2200",
    "2v3t9qf0avdr0054": "1",
    "b0jd8000000s": "1",
    "54h000000b9": "1",
    "prza95g000035": "1",
    "52anv3m005z": "11",
    "2tckdk7yr00fr": "11100111110111001 22200222220222002 22200122220122002",
}
_BAD_FILES = [b"", b"\xff\xfe\xff", b"[" * 99, b"9" * 5000, b"[]" * 2_000_001, b" " * 105_000_000]


def everything(tab, is_brief=False):
    """A brief tour leaves out the parts that play every level and every mistake."""
    long_parts = {_levels, _hints, _course, course} if is_brief else set()
    for part in (
        _bad_links,
        _levels,
        _endings,
        _aids,
        _hints,
        _classroom,
        _figures,
        _building,
        painting,
        _presenting,
        _free_cubes,
        _course,
        course,
        nets,
        _handouts,
        _sets,
        _students_and_results,
        sculptures,
        _files,
    ):
        if part not in long_parts:
            part(tab)


def _bad_links(tab):
    """It begins at home, whose main button changes as a newcomer goes on."""
    tab.go("#/").go(CLASSIC).go("#/shadow-match/custom-f1-s1-t1")
    tab.go("#/").go("#/shadow-match/daily").follow_hints().go("#/")
    for slug, boards in _BAD_IDS.items():
        for board in (*boards.split(), "%ff é-1"):
            tab.go(f"#/{slug}/{board}")
    for page in _PAGES.split():
        tab.go(f"#/{page}")


def _levels(tab):
    rng = random.Random(1)
    for game, level in EVERY_LEVEL:
        tab.go(f"#/{game.slug}/daily").go(f"#/{game.slug}").press("level", level=level.key)
        for command in ("help", "levels", "share"):
            tab.press(command).press("close")
        for _ in range(10):
            poke(tab, rng)
        tab.press("close").press("clues").press("new").follow_hints().press("clues")
        tab.go("#/worksheets/classic-any-1-a4-1").edit("game", game.slug)
        tab.edit("mode", level.mode.slug).edit("level", level.name.slug)


def _endings(tab):
    tab.go("#/shape-matching/default").press("restart").keys("6166").press(target="x")
    tab.keys(f"{MATCHING_WIN[:2]}1{MATCHING_WIN}").press("restart").keys(MATCHING_WIN)
    tab.press("restart").keys("1617").press("restart").send("key", name="1", repeat=False)
    tab.send("key", name="6", repeat=False, early=True)
    win_matching(win_matching(tab.go("#/shape-matching/classic/mixed")).press("new")).go(
        "#/records"
    )
    tab.go("#/shadow-matching/default").press("clues").go("#/shadow-matching/daily")
    first, *others = (piece["data-source"] for piece in tab.press("restart").having("data-source"))
    tab.press(source=first).press(target=others[0]).press(target=others[1])
    for piece in tab.press("restart").having("data-source"):
        tab.press(source=piece["data-source"]).press(target=piece["data-source"])
    tab.go("#/grid-paint/daily").keys("wasd" * 12)
    tab.go("#/shadow-match/daily").follow_hints().press("share").go("#/").go(
        "#/tilt-maze/daily"
    ).keys("h")
    tab.go(CLASSIC).keys("tttt").keys(CLASSIC_WIN).press("share")
    for what in ("copied", "not-copied", "not-sent", "input-dropped"):
        tab.send("report", what=what, storage="failing")
    tab.go(CLASSIC).press("restart").keys(["Enter"] * 10).press("new").keys(["Enter"]).press(
        "restart"
    ).keys("u")
    tab.go(FEWEST).keys("uy119uyc").go("#/records")
    tab.press("discard", of="shadow-match", save=FEWEST.split("/")[-1]).press(
        "discard-confirmed"
    ).go(FEWEST)
    tab.go("#/mirror-fold/axis-3x3-100").keys(["Enter", "s", "d", "Enter", "h"]).press(cell="0,2")
    tab.press("restart").keys(["s", "Enter", "h", "d", *["Enter"] * 5])
    tab.go("#/tilt-maze/3x2-r1c2-3a-00-00-02").keys("wadadad")
    tab.go("#/block-fit/turn-3x2-3f-33.11").keys(
        ["Enter", "1", "r", "Enter", "2", "a", "Enter", "1"]
    )
    tab.go("#/block-fit/fixed-5x5-079cf7f-17.1111.722.2232").keys("2").press(cell="1,3").keys("h")
    tab.go("#/block-fit/fixed-5x4-3ffff-447.311.133.232").keys("2").press(cell="1,0").keys(
        "h1"
    ).press(cell="0,0")


def _aids(tab):
    tab.go("#/settings").edit("relaxed", "on").edit("sound", "on")
    for slug in ("tilt-maze", "mirror-fold"):
        start = BY_SLUG[slug].boards.parse(board := deal(slug, seed=77)[0])
        tab.go(f"#/{slug}/{board}")
        for _, *where in BY_SLUG[slug].rules.solve(start):
            tab.press("slide", direction=where[0], cell=",".join(map(str, where)))
        tab.press("share").go("#/records")
    tab.go("#/tilt-maze/3x2-r1c2-3a-00-00-02").press("restart").keys("a").press("help")
    tab.go(CLASSIC).go("#/settings").edit("relaxed", "").go(CLASSIC).press("restart")
    tab.keys(["Enter"] * 10).press("watch").press("watch").press("relax")
    tab.go("#/settings").edit("relaxed", "")
    tab.go(f"#/tilt-maze/{deal('tilt-maze', seed=78)[0]}")
    tab.keys("wasd" * 12).press("watch").go("#/shadow-match/challenge").keys(
        ["p", "Enter", *"12sd1p1p1p"]
    )
    for _ in range(2):  # The pencil changes what the pad says.
        tab.press("number", number="1").press("number", number="1").keys("fp")
    tab.go("#/shape-matching/first-arch.star.ring-231").send(
        "secondary-press", target={"command": "grown-ups"}
    )
    for _ in range(9):
        tab.send("secondary-press", target={"command": "grown-ups"})
    for number in tab._app._screen._gate.numbers:  # The words may be in any language.
        tab.press("gate", number=number)
    tab.press("close").keys("182637").go("#/calendar").press("share-day").go("#/calendar")
    for _ in range(12):
        tab.press("earlier-month")
    for name in (*OBJECTS.pictures, *SHAPES.pictures):
        slug, others = (
            ("shape", "arch.star.ring") if name in SHAPES.pictures else ("shadow", "cat.dog.duck")
        )
        three = ".".join(list(dict.fromkeys([name, *others.split(".")]))[:3])
        tab.go(f"#/{slug}-matching/first-{three}-123")
    for fold, pictures in PICTURES.items():
        for _, marks in pictures[: 14 if fold == "axis" else 8]:
            gap = next(cell for cell in sorted(marks) if len(reflections(fold, SIZE, cell)) > 1)
            tab.go(f"#/mirror-fold/{fold}-7x7-{write_cells(marks - {gap}, SIZE)}").press(
                "clues"
            ).press(cell="{},{}".format(*gap))


def _hints(tab):
    """Enough boards, right and wrong, to meet every reason for a row and for a column."""
    for mode in ("fewest", "totals"):
        for board in deal("shadow-match", mode=mode, level="expert", count=2, seed=1):
            tab.go(f"#/shadow-match/{board}").keys("d5s5sd5ds5ds5wa5h").follow_hints()
    for board, keys in _RARE_HINTS.items():
        tab.go(f"#/{board}").keys(keys).keys("c").follow_hints()
    tab.go(FEWEST).press("restart").keys("dd2s2aa3s2d2d2").follow_hints()
    tab.press("restart").keys("hh1")
    for board in deal("tilt-maze", level="hard", count=4):
        tab.go(f"#/tilt-maze/{board}").follow_hints()


def _classroom(tab):
    tab.go("#/lesson").keys("21").press("next").keys("2sa1").press("next").keys("1d1sa12")
    tab.press("next").keys("1ff3df")
    tab.go("#/workbench/views").press("next")
    for field, text in _TYPING:
        tab.edit(field, text)
    tab.edit("source", "solid").keys("1").press("resize", change="more-rows")
    tab.go("#/workbench/views-f9999-s9999").press("most").go("#/worksheets").press("redeal")


def _figures(tab):
    tab.go("#/workbench/solid-121.232.121-dashed")
    for figure in ("six-views", "solid", "layers"):
        tab.edit("figure", figure)


def _building(tab):
    tab.go("#/workbench/cubes-10-11").press(cube="0,0,0", face="bottom")
    tab.keys(["Enter", "Backspace", "Enter", "e", "Enter"]).edit("plan", "1" * 11)
    tab.press("tool", tool="remove").press("tool", tool="add").turn(0, -999).press("clear")
    tab.keys("3").go("#/workbench/solid-1")


def _presenting(tab):
    tab.go("#/present/solid-21").press("flip-all").press("flip-all").keys("b")
    hollow = "cubes-111.111.111-111.101.111-111.111.111"
    tab.go(f"#/present/{hollow}").go(f"#/workbench/{hollow}")
    for question in ("cubes-10-11", f"{hollow}-area", "views-f1-s1-b1", "views-f2-s1"):
        tab.go(f"#/workbench/{question}-hidden").press("reveal")


def _free_cubes(tab):
    tab.go("#/workbench/views-f322-s232-t001.101.111").press(view="front", cell="3,0").press(
        "free"
    ).edit("joined", "on")
    block = ".".join(["1" * 6] * 6)
    tab.go(f"#/workbench/free-f{block}-s{block}-t{block}-joined").edit("joined", "on")


def _course(tab):
    tab.go("#/course").press("share").go("#/").press("show-opener").edit("code", "").press("open")
    for layout in ("third-right", "first-left"):
        tab.go("#/settings").edit("layout", layout)
        for level in EXERCISE_LEVELS:
            for _ in range(1 if level.mode.slug in {"draw-views", "plan"} else 4):
                answer(tab.go(f"#/exercises/{level.key}").press("check"), rightly=False)
    _drawing_and_building(tab)
    tab.go(question_route("draw-views", "hard", seed=1)).keys(["Enter"]).go("#/course/first-right")
    tab.go(f"#/shadow-match/daily/2999-01-01/{CLASSIC.split('/')[-1]}")
    for _ in range(3):
        answer(tab.go("#/exercises/count/easy"))
    levels = {level.key: {"played": 3, "won": 3} for level in EXERCISE_LEVELS}
    tab.storage["play.records/exercises"] = json.dumps({"levels": levels})
    tab.go("#/course")


def _drawing_and_building(tab):
    tab.go("#/exercises/lines/hard").press("pen", pen="2").press("pen", pen="1")
    form, right = (question := attempt_in(tab).question).form, question.answer
    for square in tab.having("data-cell"):
        tab.press(cell=square["data-cell"])
    give(tab.press("restart"), [1] * len(form.edges))
    give(tab.press("restart"), [entry or 1 for entry in right]).press("help").press("close")
    squares = list(attempt_in(tab.go("#/exercises/03kfp8v0")).question.answer)
    squares[squares.index(1)] = 0  # One square of a view is missed.
    give(tab, squares)
    answer(tab.go("#/exercises/turned/hard")).keys("t")
    for code, answers in _RARE_MISTAKES.items():
        for entries in answers.split():
            give(tab.go(f"#/exercises/{code}").press("restart"), list(map(int, entries)))
    for seed in range(12):
        tab.go(question_route("build", "hard", seed=seed)).keys("9").press("help").press("close")
        form, right = (question := attempt_in(tab).question).form, question.answer
        for spare in (
            at for at, entry in enumerate(right) if "fewest" in str(question.task) and not entry
        ):
            if seed < 4:
                give(tab.press("restart"), [entry or at == spare for at, entry in enumerate(right)])
    for route in ("exercises-build-easy-1-a4-c1/e2",):
        tab.go(f"#/worksheets/{route}")


def _handouts(tab):
    tab.go("#/workbench/views-f322-s232-t001.101.111").press(view="top", cell="0,0").press(
        "share"
    ).press("close")
    tab.press("clear").edit("front", "11").press(view="top", cell="0,0").press(
        view="top", cell="1,0"
    )
    tab.go("#/worksheets/exercises").edit("versions", "2")
    tab.go("#/worksheets/exercises-count-easy-1-a4-c1/own" + "-02p76a0j" * 13)
    tab.go("#/code/02p76a0j").go("#/assignment/xrftbkv4ph-nvfcdm6a81kj5")


def _sets(tab):
    tab.go(*set_routes(tab)).press("duplicate").press("delete").press("delete-confirmed")
    new_set(61, "-easy", tab=tab).edit("count", "2").press("add").edit("tick-easy", "on")
    tab.go(new_set(0, tab=tab).frame["route"].replace("assign", "print")).go("#/hand-out")
    new_set(3, tab=tab, purpose="test").edit("count", "60").press("add")
    tab.press("swap", question="0").press("remove", question="0").press("undo")
    tab.press("reword", question="1").edit("wording", "7" * 201).edit("wording", "7")
    editor = tab.press("move-up", question="1").frame["route"]
    new_set(1, "missing-view", tab=tab, layout="row-right").press("reword", question="0")
    restyle(tab.edit("wording", "7"), layout="row-left").press("change-confirmed").go(editor)
    follow(tab, "#/print/").edit("versions", "2").go(editor).edit("purpose", "practice")
    editor = tab.frame["route"]
    follow(follow(tab, "#/print/").go(editor), "#/projector/").press("reveal").press("next")
    tab.go("#/ask/cubes-100000001").go("#/ask/solid-1").edit("task", "turned/").press("add")
    add_own(tab, "cubes-11.11-01.11-00.11", corners="front-left", task="hidden-lines/top")
    tab.edit("corners", "plans").edit("task", "surface/without-base").go(
        "#/ask/solid-111111.111111"
    )
    tab.edit("task", "build/").edit("task", "missing-view/top").go("#/ask/solid-101").edit(
        "task", "missing-view/top"
    )
    tab.go("#/ask/free-f11.11-s11.11").go("#/ask/cubes-10-11").edit("task", "surface/without-base")
    add_own(tab, "cubes-11.10-11.11", task="count/", corners="back-left").go(
        "#/ask/cubes-100.001-010.000"
    )
    tab.go(editor.replace("set-", "set-1")).go(editor).press("delete").press("delete-confirmed")
    follow(tab.go(editor), "#/hand-out/").press("share").press("save")
    tab.context["site"] = f"http://127.0.0.1/{'7' * 3000}/"
    tab.send("sync").context["site"] = SITE


def _students_and_results(tab):
    for _ in range(4):
        link = link_of(new_set(11, tab=tab, purpose="test"))
        answer(tab.go(link).press("next")).press("someone-else").press("next").keys("1")
        tab.go("#/")
    tab.go("#/assignment").go(link).press("someone-else")
    links = [sit(tab, "", "-" * 11), sit(tab.press("someone-else"), "7", "-" * 10 + ".")]
    links.append(sit(tab.press("again").press("again-confirmed"), "7", "+" * 11))
    links.append(hand_in_of(tab.press("rename").edit("name", "8")))
    tab.press("share").press("close").press("remove").go(link).press("next").press("rename")
    elsewhere = assignment(1, "fewest-most", purpose="test", **{"shows-marks": "on"})
    tab.go(elsewhere).press("next").keys("1").press("questions").press("hand-in")
    tab.go(route_in(hand_in_of(tab.press("hand-in-confirmed"))))
    other = sit(tab.go(link := link_of(new_set(2, "count", tab=tab))), "1", [(98,), (98,)])
    others = [other, sit(tab.press("someone-else"), "2", [(99,), "."])]
    tab.go(link).press("someone-else").edit("name", "1").press("next").keys("1").press("questions")
    tab.go(route_in(others[1])[:-1]).go(route_in(other)).go("#/results").press("add")
    paste(paste(tab, " ".join(others)), b" " * 5_000_001)
    paste(paste(tab, ""), " " * 400_000)
    keys = (read_hand_in(other.split("from-")[1]).student, 1)
    strays = "\n".join([*(f"{link}/as-{key}" for key in keys), link, link, f"7: {link}", SITE])
    paste(tab, f"{other} {strays} https://7.7")
    choose_files(tab, {"1": link, "2": link, "3": ""}).press("close")
    paste(tab, read_hand_in(other.split("from-")[1])._replace(name="3").route)
    paste(tab, read_hand_in(other.split("from-")[1])._replace(answers=0).route)
    broken = (f"{SITE}#/results/from-{number}" for number in range(110))
    paste(tab.go("#/results"), " ".join([*links, *others, *broken])).press("save").press(
        "copy-table"
    )
    row = tab.having("data-row")[0]["data-row"]
    tab.press("answers", row=row).press("delete-row", row=row)
    tab.press("delete-row-confirmed", row=row).press("follow-up")
    full = (read_hand_in(links[0].split("from-")[1])._replace(student=n) for n in range(1001))
    paste(tab, " ".join(hand_in.route for hand_in in full))
    tab.press("delete").press("delete-confirmed")
    reworded = new_set(1).press("reword", question="0").edit("wording", "7")
    tab.go(route_in(sit(Tab(link_of(reworded)), "1", "-")))
    sit(tab.go(assignment(1)), "1", "+")
    own = link_of(follow(add_own(tab, "solid-21", set="new"), "#/assign/"))
    tab.go(route_in(sit(tab.go(own), "1", "-"))).go(own.replace("assignment", "assign"))
    follow(follow(tab, "#/hand-out/"), "#/results/").go(own.replace("assignment", "assign"))
    follow(tab.edit("purpose", "test").press("change-confirmed"), "#/results/")


def _files(tab):
    exported = tab.export()
    tab.send("report", what="file-waiting").send("report", what="file-saved")
    for what in ("file-sent", "file-in-app", "in-app"):
        tab.send("report", what=what)
    choose_files(tab.press("paste").press("close"), {"1": "", "2": ""})
    tab.send_alone("press", target={"command": "export"}).go("#/").press("install")
    tab.go("#/settings").press("erase").press("erase-confirmed")
    tab.go("#/shape-matching").keys("1").go(FEWEST).keys("dd2sa0a3")
    tab.go(f"#/mirror-fold/{deal('mirror-fold')[0]}").keys("h")
    tab.drops = ["refused"]
    tab.upload(_EXPORT.encode()).upload(_EXPORT.encode()).upload(exported.encode())
    tab.upload(exported.replace('"lines": [', '"lines": ["7",').encode()).upload(exported.encode())
    tab.context["storage"] = "newer"
    tab.press("export").press("erase").press("erase-confirmed").go("#/assign")
    tab.context["storage"] = "working"
    school = years_of_results(weeks=6, title="{}.{}")
    tab.upload(json.dumps(school).encode()).go("#/results").press("older")
    hand_ins = school["folders"]["hand-ins"]
    school["folders"]["hand-ins"] = {f"one.{name}": it for name, it in hand_ins.items()}
    tab.upload(json.dumps(school).encode())
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"):
        small = json.dumps({**json.loads(_EXPORT), "games": {}}).encode(encoding)
        tab.upload(small).upload(small[:49])
    for content in (*_BAD_FILES, *(_EXPORT.replace(*damage).encode() for damage in _DAMAGE)):
        tab.upload(content)
