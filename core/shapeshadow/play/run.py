"""A run is one board being played, with its history. It is pure, like the rules under it."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any, Literal, TypeAlias

from shapeshadow.protocol import Action, AnyGame, Level, Scene, Standing

MOST_ACTIONS = 500
UNDO_AFTER_CONDENSING = 200
MOST_RESTARTS_KEPT = 3

PracticeReason: TypeAlias = Literal["", "restarted", "hinted", "replayed"]
"""This says why a run sets no record. It is "" if the run does count."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Run:
    game: AnyGame
    board: str
    level: Level
    states: tuple[Any, ...]
    """The unplayed board comes first, and then the state after each action."""
    actions: tuple[Action, ...] = ()
    undone: int = 0
    ui: Any
    hints: int = 0
    hint: Any = None
    hint_age: int = 0
    """The hint was asked for this many actions ago."""
    is_hint_veiled: bool = False
    before_restart: "Run | None" = None
    """Undo can bring back the run before a Restart, until a move that it cannot take back."""
    practice: PracticeReason = ""
    daily: str = ""
    """If the board is a daily, this is its key."""

    @classmethod
    def start(cls, game: AnyGame, board: object, level: Level) -> "Run":
        ui = game.controls.settle(board, game.controls.first_ui)
        return cls(game=game, board=game.boards.id_of(board), level=level, states=(board,), ui=ui)

    @property
    def made(self) -> int:
        """Counts the actions that are not undone."""
        return len(self.actions) - self.undone

    @property
    def state(self) -> Any:  # noqa: ANN401 - each game has its own
        return self.states[self.made]

    @property
    def scene(self) -> Scene[Any, Any, Any]:
        """Gives what a view shows, where there is no hint and no move to animate."""
        return Scene(self.state, self.ui, self.state)

    @cached_property
    def standing(self) -> Standing:
        return self.game.rules.standing(self.state).after_hints(self.hints)

    @property
    def is_begun(self) -> bool:
        return bool(self.actions or self.hints)

    @property
    def shown_hint(self) -> Any:  # noqa: ANN401 - each game has its own
        veil = self.game.hints and self.game.hints.veil
        return veil(self.hint) if veil and self.is_hint_veiled else self.hint

    @property
    def can_undo(self) -> bool:
        return self.standing.undoable and not self.standing.over and self.made > 0

    @property
    def can_redo(self) -> bool:
        return self.undone > 0

    @property
    def earlier_try(self) -> "Run | None":
        """Once every move is undone, Undo leads to this run. It pays for the hints taken since."""
        earlier = None if self.made else self.before_restart
        return earlier and replace(earlier, hints=earlier.hints + self.hints)

    def is_restart_of(self, other: "Run") -> bool:
        """Tells whether this try has moves to redo, and Undo leads from it to just that run."""
        earlier = self.earlier_try
        return bool(
            earlier
            and self.can_redo
            and earlier.states is other.states
            and (earlier.undone, earlier.hints) == (other.undone, other.hints)
        )

    def play(self, action: Action) -> "Run":
        state = self.game.rules.reduce(self.state, action)
        if state is self.state:
            return self
        run = replace(
            self,
            states=(*self.states[: self.made + 1], state),
            actions=(*self.actions[: self.made], action),
            undone=0,
            hint_age=self.hint_age + 1,
        )._without_lost_way_back()
        if not run._hint_outlasts(action):
            run = run._without_hint()
        return run._condensed() if len(run.actions) > MOST_ACTIONS else run

    def undo(self) -> "Run":
        return replace(self._without_hint(), undone=self.undone + 1) if self.can_undo else self

    def redo(self) -> "Run":
        return replace(self._without_hint(), undone=self.undone - 1) if self.can_redo else self

    def restart(self) -> "Run":
        if not self.is_begun:
            return self
        fresh = Run.start(self.game, self.states[0], self.level)
        earlier = None if self.standing.over else self._keeping_restarts(MOST_RESTARTS_KEPT - 1)
        fresh = replace(fresh, daily=self.daily, before_restart=earlier)
        if self.game.rules.is_marked_once and not self.standing.over:
            return fresh.as_practice(self.practice)
        if self.level.has_practice or (self.hints and not self.standing.over):
            return fresh.as_practice(self.practice or "restarted")
        return fresh.as_practice("replayed" if self.standing.status == "won" else self.practice)

    def relaxed_if(self, wanted: bool) -> "Run":
        """Lifts or restores the move budget, but only on a board that is not begun."""
        if self.is_begun or wanted == self.standing.is_relaxed:
            return self
        return replace(self, states=(self.game.rules.relax(self.states[0], wanted),))

    def with_ui(self, ui: object) -> "Run":
        settled = self.game.controls.settle(self.state, ui)
        return self if settled == self.ui else replace(self, ui=settled)

    def with_hint(self) -> "Run":
        """Finds a new hint or, if a veiled one is on show, reveals the whole of it."""
        hints = self.game.hints
        assert hints, f"{self.game.slug} has no hints"
        if self.hint is None:
            # Where there is no budget, a hint costs points instead.
            run = replace(
                self if self.standing.budget is None else self.as_practice("hinted"),
                hint=hints.find(self.state),
                hint_age=0,
                hints=self.hints + 1,
                is_hint_veiled=hints.veil is not None,
            )._without_lost_way_back()
        else:
            run = replace(self, is_hint_veiled=False)
        return run.with_ui(hints.point(self.ui, run.shown_hint))

    def with_hint_recalled(self, age: int, is_veiled: bool) -> "Run":
        """Brings back the hint asked for `age` actions ago, if it could have lasted until now."""
        if (
            self.game.hints is None
            or age > self.made
            or self.standing.over
            or self.standing.hopeless
        ):
            return self
        hint = self.game.hints.find(self.states[self.made - age])
        run = replace(self, hint=hint, hint_age=age, is_hint_veiled=is_veiled)
        return (
            run if all(map(run._hint_outlasts, self.actions[self.made - age : self.made])) else self
        )

    def as_practice(self, reason: PracticeReason) -> "Run":
        return replace(self, practice=self.practice or reason)

    def _hint_outlasts(self, action: Action) -> bool:
        hints = self.game.hints
        if self.hint is None or hints is None or self.standing.over or self.standing.hopeless:
            return False
        return hints.outlasts(self.shown_hint, action) and bool(
            hints.actions(self.state, self.hint)
        )

    def _without_lost_way_back(self) -> "Run":
        if self.before_restart is None or (self.standing.undoable and not self.standing.over):
            return self
        return replace(self, before_restart=None)

    def _keeping_restarts(self, most: int) -> "Run":
        earlier = self.before_restart if most else None
        return replace(self, before_restart=earlier and earlier._keeping_restarts(most - 1))

    def _without_hint(self) -> "Run":
        return replace(self, hint=None, hint_age=0, is_hint_veiled=False)

    def _condensed(self) -> "Run":
        """Swaps the oldest actions for a short route, so that neither memory nor saves grow."""
        route = self.game.rules.retrace(self.states[-1 - UNDO_AFTER_CONDENSING])
        unplayed = replace(self._without_hint(), states=self.states[:1], actions=())
        return reduce(Run.play, (*route, *self.actions[-UNDO_AFTER_CONDENSING:]), unplayed)
