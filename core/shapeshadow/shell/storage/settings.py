"""The settings hold the player's choices."""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, get_args

from shapeshadow.kit.fields import Problems, salvage_field
from shapeshadow.protocol import Look

Theme: TypeAlias = Literal["auto", "light", "dark"]
THEMES: tuple[Theme, ...] = get_args(Theme)


@dataclass(frozen=True)
class Settings:
    theme: Theme = "auto"
    lone_shift: bool = True
    shortcuts: bool = True
    relaxed: bool = False
    sound: bool = False
    lessons_offered: tuple[str, ...] = ()
    asked_to_persist: bool = False
    """This is true once the browser has been asked to protect its storage."""
    layout: str = ""
    language: str = ""
    paper: str = ""
    style: str = ""
    """These four are slugs, such as "first-left", "de", "a4" and "oblique-grid", or "" until the
    player chooses. They are plain text, so that a slug from a later release is kept."""

    def allows(self, key: str) -> bool:
        if key == "Shift":
            return self.lone_shift
        return self.shortcuts or len(key) > 1

    def with_lessons_offered(self, *games: str) -> "Settings":
        offered = tuple(dict.fromkeys(self.lessons_offered + games))
        return replace(self, lessons_offered=offered)

    def merged(self, other: "Settings") -> "Settings":
        """Keeps each choice that was made on this device, and takes the rest from the other."""
        defaults = vars(Settings())
        made_here = {name: value for name, value in vars(self).items() if value != defaults[name]}
        merged = replace(replace(other, **made_here), asked_to_persist=self.asked_to_persist)
        return merged.with_lessons_offered(*other.lessons_offered)

    @property
    def look(self) -> Look:
        return Look(self.layout, self.style)

    def to_json(self) -> dict[str, Any]:
        return vars(self)


def read_settings(document: object, problems: Problems) -> Settings:
    defaults: dict[str, Any] = {**vars(Settings()), "lessons_offered": []}
    found = {name: salvage_field(document, name, it, problems) for name, it in defaults.items()}
    found["lessons_offered"] = tuple(map(str, found["lessons_offered"]))
    return Settings(**found) if found["theme"] in THEMES else Settings(**{**found, "theme": "auto"})
