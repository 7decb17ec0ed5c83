"""Lists the two typefaces that ship. Each file holds only the Latin letters."""

from pathlib import Path
from typing import NamedTuple

from shapeshadow.ui.markup import Markup, el

from .project import NODE_MODULES


class Typeface(NamedTuple):
    family: str
    weights: str
    package: str
    file: str

    @property
    def path(self) -> Path:
        return NODE_MODULES / self.package / "files" / self.file

    def rule(self, url: str) -> str:
        """A face that comes late is `optional`: it waits for the next load, so no text jumps."""
        return (
            f"@font-face {{ font-family: {self.family}; font-weight: {self.weights};"
            f" font-display: optional; src: url(../../{url}); }}"
        )


TYPEFACES = (
    Typeface(
        "Figtree", "300 900", "@fontsource-variable/figtree", "figtree-latin-wght-normal.woff2"
    ),
    Typeface("Fraunces", "600", "@fontsource/fraunces", "fraunces-latin-600-normal.woff2"),
)


def preload(url: str) -> Markup:
    return el("link", rel="preload", href=url, as_="font", type="font/woff2", crossorigin=True)
