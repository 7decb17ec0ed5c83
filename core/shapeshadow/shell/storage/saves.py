"""Saved boards: an ID and the actions taken on it, newest board first."""

import re
from dataclasses import dataclass, replace
from typing import Any

from shapeshadow.game import Action, AnyGame
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.ids import LONGEST_ID
from shapeshadow.kit.inputs import Cursor

from .documents import calendar_date, count, field, one_of, salvage, short_text

MOST_SAVES = 20
MOST_ACTIONS = 500

STAGES = ("fresh", "playing", "left", "over")
"""Unplayed; in progress; given up for a new board; won or lost."""
PRACTICE_REASONS = ("", "restarted", "hinted", "replayed")


@dataclass(frozen=True, kw_only=True)
class Save:
    board: str
    level: str
    stage: str
    actions: str
    undone: int
    cursor: Cursor
    hints: int
    hinting: bool
    practice: str
    daily: str

    def carries_on(self, earlier: "Save") -> bool:
        ours, theirs = self.actions_in_force(), earlier.actions_in_force()
        return len(ours) > len(theirs) and ours[: len(theirs)] == theirs

    def actions_in_force(self) -> tuple[Action, ...]:
        return read_actions(self.actions)[: -self.undone or None]


@dataclass(frozen=True)
class Saves:
    boards: tuple[Save, ...] = ()

    def find(self, board: str) -> Save | None:
        return next((save for save in self.boards if save.board == board), None)

    def in_progress(self) -> list[Save]:
        return [save for save in self.boards if save.stage == "playing"]

    def without(self, board: str) -> "Saves":
        return Saves(tuple(save for save in self.boards if save.board != board))

    def with_latest(self, save: Save) -> "Saves":
        return _trimmed([save, *self.without(save.board).boards])

    def merged(self, other: "Saves") -> "Saves":
        """Both sets. Of two saves of one board ours stays, unless theirs carries on from it."""
        best: dict[str, Save] = {}
        for save in (*self.boards, *other.boards):
            ours = best.setdefault(save.board, save)
            if save.carries_on(ours):
                best[save.board] = replace(
                    save,
                    hints=max(ours.hints, save.hints),
                    practice=ours.practice or save.practice,
                    daily=ours.daily or save.daily,
                )
        return _trimmed(list(best.values()))

    def to_json(self) -> dict[str, Any]:
        return {"boards": [vars(save) for save in self.boards]}


def _trimmed(boards: list[Save]) -> Saves:
    """Over the limit the oldest go, but a board in progress only when nothing else can."""
    while len(boards) > MOST_SAVES:
        expendable = (
            [save for save in boards[1:] if save.stage != "playing"]
            or [save for save in boards[:1] if save.stage == "fresh"]
            or [save for save in boards[1:] if save.daily]
            or boards
        )
        boards.remove(expendable[-1])
    return Saves(tuple(boards))


def read_saves(game: AnyGame, document: object, problems: list[str]) -> Saves:
    entries = field(document, "boards", list)
    if len(entries) > MOST_SAVES:
        problems.append(f"There are more than {MOST_SAVES} saved boards.")
    read = salvage(entries[:MOST_SAVES], lambda entry: _read_save(game, entry), problems)
    return Saves(tuple(read))


def _read_save(game: AnyGame, entry: object) -> Save:
    daily = field(entry, "daily", str)
    return Save(
        board=short_text(field(entry, "board", str), "A board ID", LONGEST_ID),
        level=one_of(entry, "level", (level.key for level in game.levels)),
        stage=one_of(entry, "stage", STAGES),
        actions=short_text(field(entry, "actions", str), "A list of moves", 30 * MOST_ACTIONS),
        undone=count(entry, "undone", MOST_ACTIONS),
        cursor=_read_cursor(field(entry, "cursor", list)),
        hints=count(entry, "hints"),
        hinting=field(entry, "hinting", bool),
        practice=one_of(entry, "practice", PRACTICE_REASONS),
        daily=daily and calendar_date(daily),
    )


def _read_cursor(values: list[object]) -> Cursor:
    match values:
        case [int(row), int(column), int(held), int(angle), bool(flipped)]:
            return Cursor(int(row), int(column), int(held), angle % 4, flipped)
    raise PuzzleError("“cursor” should be four whole numbers, then true or false.")


def write_actions(actions: tuple[Action, ...]) -> str:
    return ";".join([" ".join(map(str, action)) for action in actions])


def read_actions(text: str) -> tuple[Action, ...]:
    return tuple(
        tuple(int(word) if re.fullmatch("-?[0-9]{1,4}", word) else word for word in action.split())
        for action in text.split(";")
        if action
    )
