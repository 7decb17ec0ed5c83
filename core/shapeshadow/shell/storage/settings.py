"""The player's choices."""

from dataclasses import dataclass
from typing import Any

from .documents import one_of, salvage, salvage_field, short_text

THEMES = {"auto": "Automatic", "light": "Light", "dark": "Dark"}
_MOST_LESSONS = 50


@dataclass(frozen=True)
class Settings:
    theme: str = "auto"
    lone_shift: bool = True
    shortcuts: bool = True
    lessons_offered: tuple[str, ...] = ()

    def allows(self, key: str) -> bool:
        if key == "Shift":
            return self.lone_shift
        return self.shortcuts or len(key) > 1

    def merged(self, other: "Settings") -> "Settings":
        """A choice made here stays; where none was, the other device's arrives."""
        return Settings(
            other.theme if self.theme == "auto" else self.theme,
            self.lone_shift and other.lone_shift,
            self.shortcuts and other.shortcuts,
            tuple(dict.fromkeys(self.lessons_offered + other.lessons_offered))[:_MOST_LESSONS],
        )

    def to_json(self) -> dict[str, Any]:
        return vars(self)


def read_settings(document: object, problems: list[str]) -> Settings:
    themes = salvage(["theme"], lambda name: one_of(document, name, THEMES), problems)
    lessons: list[object] = salvage_field(document, "lessons_offered", [], problems)
    names = salvage(
        lessons[:_MOST_LESSONS], lambda name: short_text(name, "A lesson", 40), problems
    )
    return Settings(
        themes[0] if themes else Settings.theme,
        salvage_field(document, "lone_shift", Settings.lone_shift, problems),
        salvage_field(document, "shortcuts", Settings.shortcuts, problems),
        tuple(names),
    )
