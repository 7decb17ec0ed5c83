"""Messages as the bridge would send them, for driving the engine without a page."""

import json

CONTEXT = {"date": "2030-01-01", "seed": 0, "site": "", "stored": {}, "unsaved": False}


def message(kind: str, **fields: object) -> str:
    return json.dumps({**CONTEXT, "type": kind, **fields})


def route_message(route: str) -> str:
    return message("route", route=route)


def endless_play(moves: int) -> list[str]:
    """Moves that never finish a board, on a mode with no budget: the worst case for memory."""
    keys = ("Enter", "ArrowRight", "2", "ArrowLeft", "Enter", "ArrowRight", "1", "ArrowLeft")
    presses = (message("key", name=keys[n % len(keys)], repeat=False) for n in range(2 * moves))
    return [route_message("#/shadow-match/fewest-f322-s232-t001101111"), *presses]
