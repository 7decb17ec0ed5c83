"""Plays Sculptures in a pretend tab."""

import json

from shapeshadow import deal

from .carver import answers_to, lines_of
from .tab import Tab

CHAIR = "f111.101.333.202.202-s300.200.333.202.202-t525.111.313"
NEEDS_A_GUESS = "fx21.xxx.xx1-s2xx.21x.xx2-t21x.321.322"
JOURNEY = deal("sculptures", count=60)


def tap(tab, *cubes, face="top", kind="press"):
    for cube in cubes:
        tab.send(kind, target={"cube": ",".join(map(str, cube)), "face": face})
    return tab


def air_in(board):
    return sorted(lines_of(board)[0] - answers_to(board)[0])


def carve(tab):
    tap(tab, *air_in(tab.game["board"]))
    assert tab.game["status"] == "won"
    return tab


def having_found(boards, route="#/", score=1000):
    records = {"levels": {}, "collected": dict.fromkeys(boards, score)}
    return Tab(route, {"play.records/sculptures": json.dumps(records)})
