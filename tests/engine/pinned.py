"""Compares what released codes, links and dailies give with what the fixtures have pinned."""

import json
import re
import zlib
from itertools import product
from pathlib import Path

from shapeshadow.classroom.codes import open_code
from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.codes import for_print
from shapeshadow.solids.cubes import box_around, stacks_of
from shapeshadow.solids.nets.motifs import MOTIFS

from .solving import answer
from .tab import Tab
from .teaching import table_in

RESPELLED = {"03kfpdhm": "dg9ygn2005ta", "2jqfsf1anfw": "dgvhs45z34xew20057t"}
"""Some pinned links hold a code of stacks. Its question is printed with an own question's code."""
_FACTS = rf"\d+|\?|\b(?:[A-F](?=[;.]|$)|pointing \w+|{'|'.join(MOTIFS)})"
_FOR_SCREENS = re.compile(r' class="label (?:above|below)"| x-\d cols-\d n-\d+')
"""These classes draw nothing. They only let a style sheet place the labels."""


def _fixture(name):
    return json.loads((Path(__file__).parent.parent / "fixtures" / name).read_bytes())


def slips_of(code):
    """Lists the code with one character wrong, missing or extra, or with two neighbours swapped."""
    places, alphabet = range(len(code) + 1), "0123456789abcdefghjkmnpqrstvwxyz"
    slips = {code[:at] + other + code[at + 1 :] for at in places for other in [*alphabet, ""]}
    slips |= {code[:at] + extra + code[at:] for at in places for extra in alphabet}
    slips |= {code[: at - 1] + code[at] + code[at - 1] + code[at + 1 :] for at in places[1:-1]}
    return slips - {code}


def _spelled(cubes):
    """Gives a solid's heights, or its cubes if it has an overhang."""
    return stacks_of(cubes, box_around(cubes)) or sorted(cubes)


def meaning(code):
    game, board = open_code(code)
    if game is EXERCISES:
        return f"{board.layout.slug} {_spelled(board.question.solid)} {board.question.answer}"
    return f"{game.slug}/{game.boards.id_of(board)}"


def checksum(codes):
    """Sums up some codes' boards. An exercise's wrong options count too."""
    parts = []
    for code in codes.split():
        game, board = open_code(code)
        options = getattr(board.question.form, "options", ()) if game is EXERCISES else ()
        drawn = [
            sorted(it.figure.filled) if hasattr(it, "figure") else _spelled(it.cubes)
            for it in options
        ]
        parts += [meaning(code), drawn]
    return f"{zlib.crc32(json.dumps(parts).encode()):08x}"


def picture_checksum(codes):
    """Sums up how some exercises' pictures and options are drawn."""
    drawings = []
    for code in codes.split():
        _, attempt = open_code(code)
        exhibits = attempt.question.given, *getattr(attempt.question.form, "options", ())
        drawings += [exhibit.draw(attempt.layout).content for exhibit in exhibits]
    return f"{zlib.crc32(_FOR_SCREENS.sub('', ''.join(drawings)).encode()):08x}"


def told(code):
    """Gives a question as a screen reader is told it, and its answer."""
    _, attempt = open_code(code)
    parts = attempt.question.given, *getattr(attempt.question.form, "options", ())
    words = [str(it.in_words(attempt.layout)) for it in parts]
    sheet = getattr(attempt.question.form, "shape", ())
    # Only the facts are kept, so that a sentence may be reworded.
    facts = re.findall(_FACTS, " ".join(words))
    return f"{' '.join(facts)} {sorted(sheet)} {attempt.question.answer}"


def questions_of(route, seed=0):
    tab, boards = Tab(route, seed=seed).press("next"), []
    while tab.having("data-game"):
        boards.append(tab.game["board"])
        answer(tab).press("next")
    return boards


def printed_at(route):
    lines = Tab(route).select(".sheet :is(.code, .board-id)")
    return " ".join(dict.fromkeys(line.text for line in lines))


def row_of(route):
    return list(*table_in(Tab(route)))


def dailies_of(series):
    tab = Tab(date="2040-01-01")
    return {day: tab.go(f"#/{series}/{day}").game["board"] for day in PINS["dailies"][series]}


def _pins():
    pins = {"dailies": _fixture("dailies.json"), "pictures": _fixture("pictures.json")}
    for name in (
        "codes",
        "edition-1",
        "edition-2",
        "sets",
        "hand-ins",
        "sculptures",
        "nets-and-volume",
    ):
        for kind, more in _fixture(f"{name}.json").items():
            pins.setdefault(kind, {}).update(more)
    for route, codes in pins["assignments"].items():
        pins["assignments"][route] = [RESPELLED.get(code, code) for code in codes]
    sheets = pins["worksheets"]
    for (old, new), route in product(RESPELLED.items(), sheets):
        sheets[route] = sheets[route].replace(for_print(old), for_print(new))
    return pins


PINS = _pins()
_READERS = {
    "codes": meaning,
    "described": told,
    "dealers": checksum,
    "own questions": checksum,
    "pictures": picture_checksum,
    "assignments": questions_of,
    "worksheets": printed_at,
    "hand-ins": row_of,
    "dailies": dailies_of,
}


def given_now(kind):
    return {name: _READERS[kind](name) for name in PINS[kind]}
