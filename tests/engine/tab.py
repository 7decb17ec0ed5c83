"""The engine in a pretend tab: messages in, frames out, and a dict for storage."""

import base64
import json
from functools import lru_cache

from bs4 import BeautifulSoup
from selectolax.lexbor import LexborHTMLParser

from shapeshadow.all_games import GAMES
from shapeshadow.classroom.entrance import ENTRANCE
from shapeshadow.exercises import EXERCISES
from shapeshadow.puzzles import PUZZLES
from shapeshadow.shell.app import App
from shapeshadow.text import ENGLISH
from shapeshadow.text.catalogues import LANGUAGES
from tools.messages import CONTEXT

BY_SLUG = {game.slug: game for game in GAMES}
PUZZLE_LEVELS = [(game, level) for game in PUZZLES for level in game.boards.levels if level.dealt]
WITH_DAILIES = [game for game in PUZZLES if game.boards.dailies]
EXERCISE_LEVELS = [level for level in EXERCISES.boards.levels if level.dealt]
# The shell cannot tell one level of a kind from another, so one of each will do for its tests.
EVERY_LEVEL = [*PUZZLE_LEVELS, *((EXERCISES, level) for level in EXERCISE_LEVELS[1::3])]
LEVEL_NAMES = [f"{game.slug}-{level.mode.slug}-{level.name.slug}" for game, level in EVERY_LEVEL]

CLASSIC = "#/shadow-match/f310-s231-t110100010"
CLASSIC_WIN = ["Enter", "Enter", "d", "Enter", "s", "a", "f", "s", "d", "Enter"]
FEWEST = "#/shadow-match/fewest-f322-s232-t001101111"
MATCHING_WIN = "1928364057"


def stored_in(storage, section):
    """Reads a section of a pretend database, such as "play.records", by name."""
    keys = (key for key in storage if key.startswith(f"{section}/"))
    return {key.partition("/")[2]: json.loads(storage[key]) for key in keys}


def left_by_earlier_release(local_storage):
    """Gives a pretend database beside these `localStorage` keys of formats 1 to 3."""
    return {f"earlier/{key}": text for key, text in local_storage.items()}


def as_file(content, name=""):
    """Gives a text or some bytes as the bridge sends them."""
    content = content if isinstance(content, bytes) else content.encode()
    return {"name": name, "base64": base64.b64encode(content).decode()}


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
        self._app, self._seen = App(PUZZLES, ENTRANCE, [*LANGUAGES, language]), {}
        self._watched, self._needs, self._dropped = (), ["play.", "earlier/"], ""
        self.drops = []
        """The page drops the next frames' writes, for these reasons in turn."""
        if route is not None:
            self.go(route)

    def send(self, kind, **fields):
        """A message, and then as many steps as the engine asks for."""
        self.send_alone(kind, **fields)
        while self.is_working:
            self.send_alone("step")
        return self

    def send_alone(self, kind, **fields):
        while "again" in (frame := self.exchange(kind, **fields)):
            pass
        self.motion = frame
        # A frame with no markup only moves the solid.
        self.frame = frame if "markup" in frame else self.frame
        return self

    def exchange(self, kind, **fields):
        """One message and its answer, with what the bridge loads before and stores after."""
        loaded, self._watched, self._needs = self._needs, (*self._watched, *self._needs), []
        now = {key: text for key, text in self.storage.items() if key.startswith(self._watched)}
        seen = {key: text for key, text in self._seen.items() if not key.startswith(tuple(loaded))}
        changes = {
            key: now.get(key) for key in sorted({*seen, *now}) if now.get(key) != seen.get(key)
        }
        news = {"stored": changes, "loaded": loaded, "dropped": self._dropped}
        self._watched = tuple(prefix for prefix in self._watched if prefix != "earlier/")
        self.seed += 1
        context = {**CONTEXT, **self.context, "date": self.date, "seed": self.seed}
        self.log.append(json.dumps({**context, "type": kind, **news, **fields}))
        frame = json.loads(reply := self._app.handle(self.log[-1]))
        self.replies.append(reply)
        self._seen = {key: text for key, text in now.items() if key.startswith(self._watched)}
        self._needs = frame.get("needs", [])
        self._dropped = self.drops.pop(0) if self.drops and frame.get("writes") else ""
        for key, text in ({} if self._dropped else frame.get("writes", {})).items():
            for copy in (self.storage, self._seen):
                copy.pop(key, None)
                copy.update({} if text is None else {key: text})
        return frame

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
        return self.go("#/settings").send("upload", files=[as_file(content)])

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
        """A step that is ten seconds off is a time limit, which a quick player never meets."""
        return self.frame["stepAfter"] is not None and self.frame["stepAfter"] < 10_000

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
        saves = stored_in(self.storage, f"play.saves.{slug}").values()
        return sorted(saves, key=lambda save: -save.pop("place"))

    def having(self, attribute):
        return [element.attributes for element in self.tree.css(f"[{attribute}]")]

    def records(self, slug):
        return stored_in(self.storage, "play.records").get(slug, {"levels": {}})

    def record(self, slug):
        return next(iter(self.records(slug)["levels"].values()), None)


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
