"""The player's choices."""

from dataclasses import dataclass
from typing import Any

from .documents import field, one_of, salvage, short_text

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
    lessons = field(document, "lessons_offered", list)[:_MOST_LESSONS]
    return Settings(
        one_of(document, "theme", THEMES),
        field(document, "lone_shift", bool),
        field(document, "shortcuts", bool),
        tuple(salvage(lessons, lambda name: short_text(name, "A lesson", 40), problems)),
    )
