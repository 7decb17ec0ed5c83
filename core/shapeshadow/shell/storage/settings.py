"""The settings hold the player's choices."""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, get_args

from shapeshadow.kit.fields import Problems, salvage, salvage_field, short_text
from shapeshadow.protocol import Look

Theme: TypeAlias = Literal["auto", "light", "dark"]
THEMES: tuple[Theme, ...] = get_args(Theme)

LONGEST_CHOICE = 20
_LONGEST_SLUG = 40
_SWITCHES = ("lone_shift", "shortcuts", "relaxed", "sound", "asked_to_persist")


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
    def read_lesson(slug: object) -> str:
        return short_text(slug, "lessons_offered", _LONGEST_SLUG)

    theme = salvage_field(document, "theme", Settings.theme, problems)
    lessons: list[object] = salvage_field(document, "lessons_offered", [], problems)
    switches = {
        name: salvage_field(document, name, getattr(Settings, name), problems) for name in _SWITCHES
    }
    choices: dict[str, Any] = {
        name: salvage_field(document, name, "", problems)[:LONGEST_CHOICE]
        for name in ("layout", "language", "paper", "style")
    }
    settings = Settings(theme if theme in THEMES else Settings.theme, **switches, **choices)
    return settings.with_lessons_offered(*salvage(lessons, read_lesson, problems))
