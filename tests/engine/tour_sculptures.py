"""The tour's way through Sculptures: each prompt, refusal and hint, the shelf and the ending."""

import json

from shapeshadow.games.sculptures.ids import read_counts, write_id

from .carver import answers_to
from .carving import CHAIR, JOURNEY, NEEDS_A_GUESS, air_in, carve, tap

_BAD_IDS = f"""x f1-s1-t1 f11.11-s11.11-t11.11 f21.11-s11.11-t11.11 {CHAIR[:-4]} {CHAIR[:-1]}
    f111111111-s9-t1 {NEEDS_A_GUESS}"""


def sculptures(tab):
    (answer,), air = answers_to(CHAIR), air_in(CHAIR)
    for board in (*_BAD_IDS.split(), write_id(read_counts(CHAIR), answer, {}, "7" * 25)):
        tab.go(f"#/sculptures/{board}")
    tab.go(f"#/sculptures/{CHAIR.replace('t5', 'tx')}").keys("cxqxq?").press("close")
    tap(tab.press("tool", tool="line"), (0, 0, 0), (1, 1, 0), (2, 0, 4), (0, 0, 0))
    tap(tap(tab.press("tool", tool="keep"), *air[:2]).keys("hhh"), air[0]).keys("hhh")
    tap(tap(tab, (1, 1, 3), (0, 1, 3)).press("tool", tool="line"), (0, 1, 3), face="front")
    tap(tab.press("tool", tool="carve"), (0, 1, 3), (2, 0, 0), (2, 0, 1)).keys("hhhhhhhhh")
    tab.go(f"#/sculptures/{CHAIR}").press("flip")
    tap(tab.press("tool", tool="line"), (0, 0, 0), (0, 0, 0))
    carve(tab.press("restart").press("tool", tool="carve"))
    for board in (*JOURNEY[:3], *JOURNEY[10::10], JOURNEY[11]):
        tab.go(f"#/sculptures/{board}")
    for board in (JOURNEY[10], *JOURNEY[50:53]):
        tab.go(f"#/sculptures/{board}")
        while tab.game["status"] == "playing":
            tab.keys("h")
    tab.go("#/shelf")
    records = {"levels": {}, "collected": dict.fromkeys(JOURNEY[:9], 1000)}
    tab.storage["play.records/sculptures"] = json.dumps(records)
    carve(tab.go(f"#/sculptures/{JOURNEY[9]}"))
    records = {"levels": {}, "collected": dict.fromkeys(JOURNEY[1:], 1000)}
    tab.storage["play.records/sculptures"] = json.dumps(records)
    carve(tab.go(f"#/sculptures/{JOURNEY[0]}").press("restart")).go("#/shelf").go("#/shelf/2")
    carve(tab.go(f"#/sculptures/{JOURNEY[0]}").press("restart").keys("h"))
    tab.go("#/worksheets").edit("game", "sculptures")
