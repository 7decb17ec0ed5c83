"""The engine in a pretend tab: messages in, frames out, and a dict for storage."""

import base64
import json
from functools import lru_cache

from bs4 import BeautifulSoup
from selectolax.lexbor import LexborHTMLParser

from shapeshadow.all_games import GAMES
from shapeshadow.classroom import CLASSROOM
from shapeshadow.exercises import EXERCISES
from shapeshadow.games import PUZZLES
from shapeshadow.shell.app import App
from shapeshadow.text import ENGLISH
from shapeshadow.text.catalogues import LANGUAGES
from tools.messages import CONTEXT

BY_SLUG = {game.slug: game for game in GAMES}
PUZZLE_LEVELS = [(game, level) for game in PUZZLES for level in game.boards.levels if level.dealt]
EXERCISE_LEVELS = [level for level in EXERCISES.boards.levels if level.dealt]
# The shell cannot tell one level of a kind from another, so one of each will do for its tests.
EVERY_LEVEL = [*PUZZLE_LEVELS, *((EXERCISES, level) for level in EXERCISE_LEVELS[1::3])]
LEVEL_NAMES = [f"{game.slug}-{level.mode.slug}-{level.name.slug}" for game, level in EVERY_LEVEL]

CLASSIC = "#/shadow-match/f310-s231-t110100010"
CLASSIC_WIN = ["Enter", "Enter", "d", "Enter", "s", "a", "f", "s", "d", "Enter"]
FEWEST = "#/shadow-match/fewest-f322-s232-t001101111"
MATCHING_WIN = "1928364057"


def key_of(*parts):
    return ".".join(["shapeshadow.3", *parts])


def soup(markup):
    return BeautifulSoup(markup, "html.parser")


_remembered_tree = lru_cache(maxsize=4)(LexborHTMLParser)
_remembered_soup = lru_cache(maxsize=2)(soup)


class Tab:
    def __init__(self, route="#/", storage=None, date="2030-01-01", seed=0, language=ENGLISH):
        self.storage = {} if storage is None else storage
        self.date, self.seed = date, seed
        self.context = {"site": "https://example.test/", "language": language.code}
        self.log, self.replies = [], []
        self._app, self._seen = App(GAMES, CLASSROOM, [*LANGUAGES, language]), {}
        self.go(route)

    def send(self, kind, **fields):
        """A message, and then as many steps as the engine asks for."""
        self.send_alone(kind, **fields)
        while self.is_working:
            self.send_alone("step")
        return self

    def send_alone(self, kind, **fields):
        keys = sorted({*self._seen, *self.storage})
        changes = {k: self.storage.get(k) for k in keys if self.storage.get(k) != self._seen.get(k)}
        self.seed += 1
        context = {**CONTEXT, **self.context, "date": self.date, "seed": self.seed}
        self.log.append(json.dumps({**context, "type": kind, "stored": changes, **fields}))
        self.replies.append(self._app.handle(self.log[-1]))
        self.motion = json.loads(self.replies[-1])
        if "markup" not in self.motion:  # Only the solid has moved.
            return self
        self.frame = self.motion
        for key, text in self.frame["writes"].items():
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text
        self._seen = dict(self.storage)
        return self

    def go(self, route):
        return self.send("route", route=route)

    def keys(self, names, repeat=False):
        for name in names:
            self.send("key", name=name, repeat=repeat)
        return self

    def press(self, command=None, **target):
        return self.send("press", target={"command": command, **target} if command else target)

    def turn(self, dx, dy, released=True):
        return self.send("turn", dx=dx, dy=dy, released=released)

    def edit(self, field, value):
        return self.send("edit", field=field, value=value)

    def upload(self, content):
        return self.go("#/settings").send("upload", base64=base64.b64encode(content).decode())

    def export(self):
        return self.go("#/settings").press("export").frame["effects"][0]["text"]

    def follow_hints(self):
        for _ in range(200 if self.tree.css("[data-command=hint]") else 0):
            if self.game["status"] != "playing":
                break
            self.press("hint")
        return self

    @property
    def tree(self):
        """The page again, with fewer comforts than `page` has, but many times faster to read."""
        return _remembered_tree(self.frame["markup"])

    @property
    def text(self):
        return self.tree.root.text()

    @property
    def game(self):
        (main,) = self.having("data-game")
        return {name[5:]: value for name, value in main.items() if name.startswith("data-")}

    @property
    def heights(self):
        return "".join(square["data-height"] for square in self.having("data-height"))

    @property
    def has_alert(self):
        return bool(self.tree.css("[role=alert]"))

    @property
    def is_working(self):
        return self.frame["stepAfter"] is not None

    @property
    def said(self):
        return self.frame["say"]

    @property
    def message(self):
        return self.tree.css_first(".message p").text()

    @property
    def dialog(self):
        return soup(self.frame["dialog"])

    @property
    def page(self):
        return _remembered_soup(self.frame["markup"])

    def select(self, selector):
        return self.page.select(selector)

    def saves(self, slug):
        stored = (kind for kind in ("latest", "saves") if key_of(kind, slug) in self.storage)
        return [save for kind in stored for save in self.stored(kind, slug)["boards"]]

    def having(self, attribute):
        return [element.attributes for element in self.tree.css(f"[{attribute}]")]

    def stored(self, kind, slug):
        return json.loads(self.storage[key_of(kind, slug)])

    def record(self, slug):
        text = self.storage.get(key_of("records", slug), '{"levels": {}}')
        return next(iter(json.loads(text)["levels"].values()), None)


def relaxed(route):
    return Tab("#/settings").edit("relaxed", "on").go(route)


def win_matching(tab):
    game = BY_SLUG[tab.game["game"]]
    for verb, shape in game.rules.solve(game.boards.parse(tab.game["board"])):
        tab.press(**{"source" if verb == "select" else "target": shape})
    assert tab.game["status"] == "won"
    return tab


def play(game, state, actions):
    for action in actions:
        state = game.rules.reduce(state, action)
    return state
