"""What every screen can reach: the games, the store, and the event being answered."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..game import AnyGame
from ..kit.markup import Markup
from ..kit.rng import Rng
from .stored.store import Store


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
class Visit:
    games: Mapping[str, AnyGame]
    store: Store = field(default_factory=Store)
    dialog: Markup | None = None

    # These four are renewed with each event.
    today: str = ""
    site: str = ""
    rng: Rng = field(default_factory=lambda: Rng(0))
    reply: Reply = field(default_factory=Reply)
