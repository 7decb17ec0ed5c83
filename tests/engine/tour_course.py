"""The tour's way through nets, volume, the examples, the checks and the ready lessons."""

import json
from itertools import count

from shapeshadow.exercises.path import STOPS
from shapeshadow.kit.rng import Rng

from .solving import BOARDS, KINDS, answer, attempt_in, give, question_route
from .teaching import follow


def course(tab):
    for kind in KINDS:
        tab.go(f"#/example/{kind}").press("example-step", step="2")
    for kind in KINDS[-3:]:
        for level in ("easy", "medium", "hard"):
            _every_mistake(tab, kind, level)
    _opposite_on_a_net(tab)
    tab.go("#/example/count/hard").go("#/example/surface/hard").go("#/example/pick-view/hard")
    for style in ("isometric-grid", "isometric-hidden", "isometric-outline"):
        tab.go("#/settings").edit("style", style).go("#/example/pick-view")
    tab.go(question_route("nets", "hard", seed=99)).keys("c?").press("close").keys("xx")
    for square in tab.having("data-cell"):
        tab.press(cell=square["data-cell"])
    answer(tab).keys("fft")
    del tab.storage["play.records/exercises"]
    for _ in range(3):
        answer(tab.go("#/exercises/plan/easy"), rightly=False)
    for rightly in (False, True):
        tab.go("#/check/see/easy")
        for _ in range(6):
            answer(tab, rightly).press("next")
    answer(tab.go("#/exercises/volume/easy"), rightly=False)
    for _ in range(3):
        answer(tab.go("#/exercises/plan/easy"))
    tab.go("#/course").go("#/review")
    for unticked in (3, -1):
        study = {"answered": 5, "recent": "", "due": "", "wait": 0, "reviews": 0}
        studies = {key: study | {"is_ticked": at != unticked} for at, key in enumerate(STOPS)}
        tab.storage["play.records/exercises"] = json.dumps({"studies": studies})
        tab.go("#/course")
    for route in [it["href"] for it in tab.go("#/teach").select(".lessons a")][:-1]:
        tab.go(route)


def _every_mistake(tab, kind, level):
    for seed in {"easy": [0], "medium": range(12), "hard": [*range(12), _with_a_joint()]}[level]:
        route = question_route(kind, level, seed=seed)
        question = attempt_in(tab.go(route)).question
        slips = range(1200) if kind == "volume" else question.allowed
        wrong = [(it,) for it in slips if not question.accepts((it,))]
        for entries in {str(question.explain(it).words): it for it in wrong}.values():
            give(tab.press("restart"), entries)
        answer(tab.press("restart")).press("example")


def _opposite_on_a_net(tab):
    """Makes a rare mistake: it picks a net on which two faces of the picture are opposite."""
    level = BOARDS.find_level("fold", "hard")
    for seed in range(500):
        attempt = BOARDS.deal(level, Rng(seed), None, None)
        wrong = [(it,) for it in attempt.question.allowed if not attempt.question.accepts((it,))]
        for entries in wrong:
            if "Your net puts the two" in str(attempt.question.explain(entries).words):
                return give(tab.go(f"#/exercises/{BOARDS.id_of(attempt)}"), entries)
    raise AssertionError("No question offers that mistake.")


def _with_a_joint():
    """Finds a seed at which Hard asks for the area of two joined cuboids."""
    level = BOARDS.find_level("volume", "hard")
    dealt = ((seed, BOARDS.deal(level, Rng(seed), None, None).question) for seed in count())
    return next(seed for seed, it in dealt if it.form.unit == "cm²" and not it.given.guides)


def nets(tab):
    tab.go("#/workbench/solid-11").go("#/net").press("undo").press("redo").press("fold")
    tab.edit("tool", "label").edit("label", "1" * 17).edit("label", "").press("undo").press("redo")
    follow(follow(tab.edit("tool", "paint").press(cell="1,2"), "#/cut-out/"), "#/net/")
    tab.edit("tool", "draw").press(cell="1,2").press(cell="5,5")
    for column in range(6):
        tab.press(cell=f"0,{column}")
    follow(tab, "#/present-net/").press("clear")
    tab.go("#/net").press("clear").edit("tool", "draw")
    for cell in ("0,0", "0,1", "0,2", "0,3", "1,0", "1,1"):
        tab.press(cell=cell)
    tab.press(cell="1,0").press(cell="0,4").press("clear")
