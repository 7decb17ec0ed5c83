"""A run: one board being played, with its history. Pure, like the reducers under it."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from shapeshadow.game import Action, AnyGame, Hint, Level
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.inputs import Cursor
from shapeshadow.kit.standing import Standing

from .storage.saves import MOST_ACTIONS, Save, read_actions, write_actions

UNDO_AFTER_CONDENSING = 200


@dataclass(frozen=True, kw_only=True)
class Run:
    game: AnyGame
    board: str
    level: Level
    states: tuple[Any, ...]
    """The unplayed board, then the state after each action."""
    actions: tuple[Action, ...] = ()
    undone: int = 0
    cursor: Cursor
    hints: int = 0
    hint: Hint | None = None
    practice: str = ""
    daily: str = ""

    @classmethod
    def start(cls, game: AnyGame, board: object, level: Level) -> "Run":
        cursor = game.settle_cursor(board, Cursor())
        return cls(
            game=game, board=game.board_id(board), level=level, states=(board,), cursor=cursor
        )

    @property
    def made(self) -> int:
        """How many of the actions are in force."""
        return len(self.actions) - self.undone

    @property
    def state(self) -> Any:  # noqa: ANN401 - each game has its own
        return self.states[self.made]

    @property
    def standing(self) -> Standing:
        return self.game.standing(self.state).after_hints(self.hints)

    @property
    def can_undo(self) -> bool:
        return self.standing.undoable and not self.standing.over and self.made > 0

    @property
    def can_redo(self) -> bool:
        return self.undone > 0

    def play(self, action: Action) -> "Run":
        state = self.game.reduce(self.state, action)
        if state is self.state:
            return self
        run = replace(
            self,
            states=(*self.states[: self.made + 1], state),
            actions=(*self.actions[: self.made], action),
            undone=0,
            hint=self._hint_after(state),
        )
        return run._condensed() if len(run.actions) > MOST_ACTIONS else run

    def undo(self) -> "Run":
        return replace(self, undone=self.undone + 1, hint=None) if self.can_undo else self

    def redo(self) -> "Run":
        return replace(self, undone=self.undone - 1, hint=None) if self.can_redo else self

    def restart(self) -> "Run":
        fresh = replace(Run.start(self.game, self.states[0], self.level), daily=self.daily)
        if self.standing.undoable and not self.standing.over:
            # Rewound, not wiped: after a slip of the finger, Redo brings the work back.
            fresh = replace(
                fresh, states=self.states, actions=self.actions, undone=len(self.actions)
            )
        return fresh.as_practice(self.practice or ("restarted" if self.actions else ""))

    def with_cursor(self, cursor: Cursor) -> "Run":
        return replace(self, cursor=self.game.settle_cursor(self.state, cursor))

    def with_hint(self) -> "Run":
        if self.game.hint is None or self.standing.over:
            return self
        hint = self.game.hint(self.state)
        run = replace(self, hint=hint).with_cursor(self.cursor.at(hint.cell or self.cursor.cell))
        # Hearing that nothing can be done costs nothing.
        return replace(run, hints=self.hints + 1).as_practice("hinted") if hint.actions else run

    def as_practice(self, reason: str) -> "Run":
        return replace(self, practice=self.practice or reason) if self.game.has_practice else self

    def to_save(self) -> Save:
        begun = self.actions or self.hints
        return Save(
            board=self.board,
            level=self.level.key,
            stage="over" if self.standing.over else "playing" if begun else "fresh",
            actions=write_actions(self.actions),
            undone=self.undone,
            cursor=self.cursor,
            hints=self.hints,
            hinting=self.hint is not None,
            practice=self.practice,
            daily=self.daily,
        )

    def _hint_after(self, state: object) -> Hint | None:
        """A hint stays, at no further cost, while the player is still working on its square."""
        if not (self.hint and self.hint.cell and self.game.hint) or self.game.standing(state).over:
            return None
        hint = self.game.hint(state)
        return hint if hint.cell == self.hint.cell else None

    def _condensed(self) -> "Run":
        """Swap the oldest actions for a short route, so that neither memory nor saves grow."""
        assert self.game.retrace, f"{self.game.slug} can go on for ever, so it needs `retrace`"
        route = self.game.retrace(self.states[-1 - UNDO_AFTER_CONDENSING])
        unplayed = replace(self, states=self.states[:1], actions=(), hint=None)
        run = reduce(Run.play, (*route, *self.actions[-UNDO_AFTER_CONDENSING:]), unplayed)
        return replace(run, hint=self.hint)


def resume(game: AnyGame, save: Save) -> Run:
    """Replay a save through the real reducer, which is also what proves it sound."""
    board, actions = game.parse(save.board), read_actions(save.actions)
    if game.board_id(board) != save.board:
        raise PuzzleError("Its board ID is not in the standard spelling.")
    most_undone = len(actions) if game.standing(board).undoable else 0
    if len(actions) > MOST_ACTIONS or save.undone > most_undone:
        raise PuzzleError("Its list of moves has an impossible length.")
    run = replace(
        Run.start(game, board, next(level for level in game.levels if level.key == save.level)),
        states=_replay(game, board, actions),
        actions=actions,
        undone=save.undone,
        hints=save.hints,
        practice=save.practice,
        daily=save.daily,
    ).with_cursor(save.cursor)
    return replace(run, hint=run.with_hint().hint) if save.hinting else run


def _replay(game: AnyGame, board: object, actions: tuple[Action, ...]) -> tuple[Any, ...]:
    states = [board]
    for number, action in enumerate(actions, 1):
        states.append(game.reduce(states[-1], action))
        if states[-1] is states[-2]:
            raise PuzzleError(f"Move {number} is not possible on its board.")
    return tuple(states)
