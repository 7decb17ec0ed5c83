"""Each icon is a line drawing on a square of 24 units."""

from functools import cache

from .markup import Markup, el, svg

_OVER_AN_ARC = "M12 2l5 2.8v5.7l-5 2.8-5-2.8V4.8zM7 4.8l5 2.8 5-2.8M12 7.6v5.7M3 16c4 6 14 6 18 0"
_SPEAKER = "M3 9.5h3.5L12 5v14l-5.5-4.5H3z"
_STROKES = {
    "back": "M14 5l-7 7 7 7",
    "bin": "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
    "boss": "M3 8h18v11H3zM9 8V5h6v3M3 13h18M12 12v3",
    "brush": "M21 3c-4 2-8 6-11 9l2 2c3-3 7-7 9-11zM9 15c-4-1-3 4-6 5 4 1 9 0 8-3z",
    "calendar": "M4 6h16v14H4zM8 3v5M16 3v5M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1",
    "chisel": "M20 4l-7 7M17 2.5L21.5 7M11 9l4 4-6 6-5.5 1.5L5 15z",
    "close": "M6 6l12 12M18 6L6 18",
    "cross": "M7 7l10 10M17 7L7 17",
    "cube": "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
    "dash": "M7 12h10",
    "down": "M12 5v14M6 13l6 6 6-6",
    "download": "M12 4v11M7 10l5 5 5-5M5 20h14",
    "enlarge": "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
    "erase": "M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .1 0",
    "forward": "M10 5l7 7-7 7",
    "flame": "M12 21c-8 0-8.5-8-5-11 0 2 1 3 2.5 3C8.5 8 10 5 13 3c0 4 6 6 6 11.5 0 4-3 6.5-7 6.5z",
    "full-screen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "help": "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 2.7M12 19v.1",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "layers": "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
    "left": "M19 12H5M11 6l-6 6 6 6",
    "line": "M2 9h20v6H2zM8.7 9v6M15.3 9v6",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    "lock": "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
    "lower": "M6 4h12v7H6zM12 14v7M8.5 17.5L12 21l3.5-3.5",
    "more": "M7 10l5 5 5-5",
    "net": "M2 9.5h20v5H2zM7 4.5h5v15H7zM17 9.5v5",
    "new": "M12 5v14M5 12h14",
    "pen-cross": "M7.5 5.5c2.5 5.5 5 9.5 9.5 13M18.5 5C13 9.5 8.5 14 5 20",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "plan": "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
    "play": "M8 5l11 7-11 7z",
    "present": "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "records": "M5 20v-7M12 20V4M19 20V9",
    "practised": "M7 12.5l3.5 3.5 6.5-8M4.5 5C1 9 1 15 4.5 19M19.5 5c3.5 4 3.5 10 0 14",
    "redo": "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
    "restart": "M5 13a7 7 0 1 0 2-6L4 10M4 5v5h5",
    "right": "M5 12h14M13 6l6 6-6 6",
    "settings": "M3 7h3m6 0h9M3 17h9m6 0h3M9 4a3 3 0 1 0 .1 0M15 14a3 3 0 1 0 .1 0",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "shelf": "M3 20h18M5 20v-7h6v7M14 20l3-11 3 11M3 5h18",
    "shuffle": "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
    "smile": "M12 3a9 9 0 1 0 .1 0M9 9.5v.5M15 9.5v.5M8 14c2 3 6 3 8 0",
    "sound-off": f"{_SPEAKER}M16 9.5l5 5M21 9.5l-5 5",
    "sound-on": f"{_SPEAKER}M15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
    "star": "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
    "steps": "M3 20h6v-6h6V8h6M18 5l3 3-3 3",
    "tick": "M5.5 12.5l4.5 4.5 8.5-10",
    "today": "M4 6h16v14H4zM8 3v5M16 3v5M12 12.5a1 1 0 1 0 .1 0",
    "turn": "M9.5 9.5h5v5h-5zM21 12a9 9 0 1 1-3.5-7.1M18 1.5v4h-4",
    "turn-left": f"{_OVER_AN_ARC}M2.5 21l.5-5 5 .5",
    "turn-right": f"{_OVER_AN_ARC}M21.5 21l-.5-5-5 .5",
    "undo": "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
    "up": "M12 19V5M6 11l6-6 6 6",
}


@cache
def icon(name: str) -> Markup:
    return svg("0 0 24 24", el("path", d=_STROKES[name]), cls=f"icon {name}-icon")
