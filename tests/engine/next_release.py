"""A pretend next release: a copy of the engine with one more kind, and better dealers.

Run as a program, with that copy on the path, it prints what the copy gives.
"""

import json
import shutil

from tools.project import CORE

from .pinned import PINS, given_now, printed_at, questions_of
from .solving import shared_route
from .tab import Tab
from .teaching import assignment

FIRST_DAY = "2040-01-01"

_NEW_DEALERS = """
    Dealer(1500, "exercises", "tower/easy", edition=3, looks=6),
    Dealer(1506, "exercises", "tower/medium", edition=3, looks=6),
    Dealer(1512, "exercises", "tower/hard", edition=3, looks=6),
    Dealer(1518, "exercises", "count/easy", edition=3, looks=6),
    Dealer(1524, "mirror-fold", "classic/medium", edition=3),
"""
_NEW_KIND = """
from shapeshadow.protocol import Name
KINDS = (COUNT._replace(name=Name("tower", COUNT.name.title)), *reversed(KINDS))
"""
_ONE_STACK = "lambda _kind, _grade, seed, side, _: ask_count(Picture(((seed % 9 + 1,),)), side)"
_NEXT_SEED = "lambda level, rng: boards.deal(level, type(rng)(rng.next64()))"
# In each file, the second text goes in after the first.
_EDITS = [
    ("editions.py", "2: date(2027, 3, 1),", f"3: date.fromisoformat({FIRST_DAY!r}),"),
    ("editions.py", "The gaps above stay empty.", _NEW_DEALERS),
    ("exercises/kinds/__init__.py", "in part.kinds)", _NEW_KIND),
    ("exercises/sources.py", "2: second_edition.deal", f", 3: {_ONE_STACK}"),
    ("games/mirror_fold/__init__.py", "1: boards.deal", f", 3: {_NEXT_SEED}"),
]


def write_to(folder):
    package = shutil.copytree(CORE / "shapeshadow", folder / "shapeshadow")
    for name, place, addition in _EDITS:
        before, after = (package / name).read_text(encoding="utf-8").split(place)
        (package / name).write_text(before + place + addition + after, encoding="utf-8")


def dailies_around_the_first_day():
    days = ("2039-12-31", FIRST_DAY)
    return [Tab("#/mirror-fold/daily", date=day).game["board"] for day in days]


def _report():
    link = assignment(12)
    sheet = Tab("#/worksheets/mirror-fold-classic-medium-1-a4-c1").press("redeal").frame["route"]
    codes = [*questions_of(link), printed_at(sheet).split()[0]]
    return {
        "pins": {kind: given_now(kind) for kind in PINS},
        "dailies": dailies_around_the_first_day(),
        "links": [link, sheet],
        "unchanged": Tab("#/worksheets").frame["route"],
        "shared daily": shared_route(Tab("#/mirror-fold/daily", date=FIRST_DAY)),
        "printed": printed_at(sheet).split()[1],
        "opened": {code: Tab(f"#/code/{code}").game["board"] for code in codes},
    }


if __name__ == "__main__":
    print(json.dumps(_report()))
