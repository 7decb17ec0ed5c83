"""Each step of the lesson is a tiny board with one point to make. None can be lost."""

from typing import NamedTuple

from shapeshadow.games.shadow_match.game import SHADOW_MATCH as GAME
from shapeshadow.games.shadow_match.levels import CUSTOM
from shapeshadow.games.shadow_match.rules import Build
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.grid import Cell
from shapeshadow.play.frame import RESULT
from shapeshadow.play.run import Run
from shapeshadow.play.turns import take_turn
from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Input, command_of
from shapeshadow.solids.stacks import height_at
from shapeshadow.text import Message, Sentences, Text
from shapeshadow.ui.widgets import CURSOR


class _Step(NamedTuple):
    board: str
    task: Text
    moral: Text
    teaches_wrap: bool = False
    """If true, an empty square refuses to be raised."""


STEPS = (
    _Step(
        "custom-f1-s1-t1",
        Message("Tap the lit square to drop a cube."),
        Message("It casts a shadow on each wall. Your job is to match the shadows."),
    ),
    _Step(
        "custom-f12-s21-t0110",
        Message("The bars are the shadows. They say how tall to build."),
        Message("The top view says where to build, and the bars say how high."),
    ),
    _Step(
        "custom-f21-s12-t1110",
        Message("Each square has two bars. Build up to the lower one."),
        Message("The lower bar wins. That rule solves every Classic board."),
    ),
    _Step(
        "custom-f33-s3-t11",
        Message("Press and hold a lit square, then let go. It wraps round to 3."),
        Message("A stack of 3 costs one move, not three. Now you know it all."),
        teaches_wrap=True,
    ),
)
_TOO_TALL = Message("That sticks out of a shadow. Press and hold a stack to lower it.")
_HELD_AGAIN = Message("Each hold takes one cube off. Tap to put it back.")
_NOT_A_TAP = Message("Hold a little longer, until the square turns red. Or press Lower one.")


class Lesson(NamedTuple):
    number: int
    run: Run
    before: Build
    """The board stood so before the last move."""
    refusal: Text | None = None

    @classmethod
    def at(cls, number: int) -> "Lesson":
        board = GAME.boards.parse(STEPS[number - 1].board)
        run = Run.start(GAME, board, CUSTOM)
        row, column = min(board.clues.views.top or ())
        return cls(number, run.with_ui(run.ui._replace(row=row, column=column)), board)

    @property
    def step(self) -> _Step:
        return STEPS[self.number - 1]

    @property
    def is_solved(self) -> bool:
        return self.run.standing.over

    @property
    def too_tall(self) -> list[Cell]:
        return [cell for cell, spare in self._spare_cubes().items() if spare > 0]

    @property
    def next_square(self) -> Cell | None:
        """A stack that is too tall comes first, and then one that is begun."""
        short = [cell for cell, spare in self._spare_cubes().items() if spare < 0]
        begun = [cell for cell in short if self.run.state.height(cell)]
        return next(iter(self.too_tall or begun or short), None)

    @property
    def message(self) -> Text:
        if self.is_solved:
            return self.step.moral
        if self.too_tall:
            return _TOO_TALL
        square = self.next_square
        is_overdone = self.step.teaches_wrap and square and self.run.state.height(square)
        return self.refusal or (_HELD_AGAIN if is_overdone else self.step.task)

    def _spare_cubes(self) -> dict[Cell, int]:
        build: Build = self.run.state
        answer = build.puzzle.answer
        return {cell: build.height(cell) - height_at(answer, cell) for cell in build.size.cells()}


def open_step(detail: str) -> Lesson:
    if detail not in map(str, range(1, len(STEPS) + 1)):
        raise PuzzleError(Message("The lesson has steps 1 to {last}.", last=len(STEPS)))
    return Lesson.at(int(detail))


def reply(lesson: Lesson, event: Input) -> Reply[Lesson]:
    if command_of(event) == "next" and lesson.is_solved and lesson.number < len(STEPS):
        return _begin(lesson.number + 1)
    run, turn = lesson.run, take_turn(lesson.run, event)
    if turn.run.ui.pencil:  # The lesson has no pencil.
        return Reply(lesson)
    if turn.run.state is run.state:
        return Reply(lesson._replace(run=turn.run), say=turn.said, focus=turn.focus)
    is_first_cube = not run.state.height(turn.run.ui.cursor)
    if lesson.step.teaches_wrap and is_first_cube and turn.run.actions[-1][0] != "lower":
        refused = lesson._replace(run=run.with_ui(turn.run.ui), before=run.state)
        return Reply(refused._replace(refusal=_NOT_A_TAP), say=_NOT_A_TAP, focus=turn.focus)
    after = Lesson(lesson.number, turn.run, run.state)
    advice = after.message if after.is_solved or after.too_tall else None
    focus = RESULT if after.is_solved else turn.focus
    return Reply(after, say=Sentences(turn.said, advice), focus=focus)


def _begin(number: int) -> Reply[Lesson]:
    lesson = Lesson.at(number)
    said = Sentences(lesson.message, GAME.wording.describe(lesson.run.state))
    return Reply(lesson, say=said, focus=CURSOR)
