"""The two collections of pictures. Their IDs are in links and saves, so they never change."""

from typing import NamedTuple

from .animals import ANIMALS
from .food import FOOD
from .garden import GARDEN
from .home import HOME
from .picture import Picture, Theme
from .shapes import FIRST_SHAPES, MORE_SHAPES
from .things import THINGS
from .travel import TRAVEL


class Collection(NamedTuple):
    standard: Theme
    """The five of the standard game, in the order that layout IDs number them."""
    themes: tuple[Theme, ...]
    """A mixed board is dealt from one of these."""

    @property
    def pictures(self) -> dict[str, Picture]:
        return {name: picture for theme in self.themes for name, picture in theme.items()}


SHAPES = Collection(FIRST_SHAPES, (FIRST_SHAPES | MORE_SHAPES,))
OBJECTS = Collection(THINGS, (ANIMALS, FOOD, GARDEN, HOME | THINGS, TRAVEL))
