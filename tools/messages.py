"""Messages as the bridge would send them, for driving the engine without a page."""

import json
from itertools import cycle, islice

CONTEXT = {
    "date": "2030-01-01",
    "language": "en",
    "locale": "en",
    "region": "",
    "timeZone": "",
    "seed": 0,
    "site": "",
    "early": False,
    "kept": [],
    "stored": {},
    "loaded": [],
    "dropped": "",
    "storage": "working",
    "persistent": False,
}


def message(kind: str, **fields: object) -> str:
    return json.dumps({**CONTEXT, "type": kind, **fields})


def route_message(route: str, language: str = "en") -> str:
    """Opens a route in a browser that has nothing stored."""
    return message("route", route=route, language=language, loaded=[""])


def endless_play(moves: int) -> list[str]:
    """Moves that never finish a board, on a mode with no budget: the worst case for memory."""
    squares = ({"cell": cell} for cell in cycle(("0,0", "0,1", "1,1")))
    presses = (message("press", target=square) for square in islice(squares, moves))
    return [route_message("#/shadow-match/fewest-f322-s232-t001101111"), *presses]
