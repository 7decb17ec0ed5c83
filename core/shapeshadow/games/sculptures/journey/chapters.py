"""Lists the chapters in order."""

from .animals import ANIMALS
from .home import HOME
from .kitchen import KITCHEN
from .tales import TALES
from .toys import TOYS
from .travel import TRAVEL

CHAPTERS = (HOME, TOYS, KITCHEN, TRAVEL, ANIMALS, TALES)
