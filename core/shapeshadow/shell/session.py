"""What every screen can reach: the games, the store, and the event being answered."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from shapeshadow.game import AnyGame, Page
from shapeshadow.kit.rng import Rng
from shapeshadow.ui.markup import Markup

from .storage.store import Store


@dataclass
class Reply:
    """What the page should do besides redrawing."""

    say: str = ""
    focus: str = ""
    """A CSS selector."""
    adds_history: bool = False
    effects: list[dict[str, str]] = field(default_factory=list)

    def effect(self, kind: str, **details: str) -> None:
        self.effects.append({"type": kind, **details})


@dataclass
class Session:
    games: Mapping[str, AnyGame]
    pages: Mapping[str, Page[Any]]
    store: Store = field(default_factory=Store)
    dialog: Markup | None = None

    # These four are renewed with each event.
    today: str = ""
    site: str = ""
    rng: Rng = field(default_factory=lambda: Rng(0))
    reply: Reply = field(default_factory=Reply)

    def lesson_for(self, game: AnyGame) -> Page[Any] | None:
        return next((p for p in self.pages.values() if p.is_lesson and p.game == game.slug), None)
