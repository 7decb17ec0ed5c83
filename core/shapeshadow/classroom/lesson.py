"""A first lesson: four tiny boards, played with the game's own reducer."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from shapeshadow.game import Page, PageTurn
from shapeshadow.games.shadow_match import controls, rules, words
from shapeshadow.games.shadow_match.ids import read_id
from shapeshadow.games.shadow_match.puzzle import prove
from shapeshadow.games.shadow_match.rules import Build
from shapeshadow.games.shadow_match.view.board import turntable
from shapeshadow.games.shadow_match.view.plan import PlanView
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.inputs import Cursor, Input, Key, command_of
from shapeshadow.kit.rng import Rng
from shapeshadow.kit.words import sentences
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button


class _Stage(NamedTuple):
    title: str
    board: str
    task: str
    moral: str
    most_moves: int | None = None


_STAGES = (
    _Stage(
        "The front view",
        "custom-f21-s2-t11",
        "Each bar above the plan shows how tall its column looks from the front. "
        "Tap a square to add a block.",
        "The bars are the solid’s shadow, seen from the front.",
    ),
    _Stage(
        "The side and the top",
        "custom-f12-s21-t0110",
        "The bars on the right show each row from the side. The small top view shows which "
        "squares carry blocks.",
        "The top view says where to build, and the bars say how high.",
    ),
    _Stage(
        "The minimum rule",
        "custom-f21-s12-t1110",
        "No stack may stick out above its two bars. Make each as tall as the lower of them.",
        "The lower bar wins. That rule solves every classic board.",
    ),
    _Stage(
        "The wrap",
        "custom-f33-s3-t11",
        "Heights go round: Lower one turns an empty outlined square into 3. Tap a bar, or use the "
        "arrows, to move the outline. Build this in two moves.",
        "A stack of 3 costs one move, not three. You are ready to play.",
        most_moves=2,
    ),
)


@dataclass(frozen=True)
class Lesson:
    number: int
    build: Build
    cursor: Cursor
    moves: int = 0

    @classmethod
    def at(cls, number: int) -> "Lesson":
        return cls(number, Build.empty(prove(read_id(_STAGES[number - 1].board))), Cursor())

    @property
    def stage(self) -> _Stage:
        return _STAGES[self.number - 1]

    @property
    def solved(self) -> bool:
        return rules.standing(self.build).over

    @property
    def out_of_moves(self) -> bool:
        return not self.solved and self.moves == self.stage.most_moves

    @property
    def message(self) -> str:
        if self.out_of_moves:
            return "That was two moves. Try again: Lower one, tap the right-hand bar, Lower one."
        return f"Correct. {self.stage.moral}" if self.solved else self.stage.task


def _open(detail: str, _: Rng) -> Lesson:
    if detail not in ("", *(str(number) for number in range(1, len(_STAGES) + 1))):
        raise PuzzleError(f"The lesson has steps 1 to {len(_STAGES)}.")
    return Lesson.at(int(detail or 1))


def _update(lesson: Lesson, event: Input, _: Rng) -> tuple[Lesson, PageTurn]:
    command = command_of(event)
    if command in {"next", "restart"}:
        fresh = Lesson.at(min(lesson.number + (command == "next"), len(_STAGES)))
        return fresh, PageTurn(
            sentences(fresh.message, words.describe(fresh.build)), "[data-cursor]"
        )
    response = controls.control(lesson.build, lesson.cursor, event)
    lesson, said = replace(lesson, cursor=response.cursor), response.say
    held_down = isinstance(event, Key) and event.repeat
    if response.actions and not (held_down or lesson.solved or lesson.out_of_moves):
        before, (action,) = lesson.build, response.actions
        after = rules.reduce(before, action)
        lesson = replace(lesson, build=after, moves=lesson.moves + (after is not before))
        said = words.narrate(before, action, lesson.build)
        if lesson.solved or lesson.out_of_moves:
            return lesson, PageTurn(sentences(said, lesson.message), "#lesson-message")
    return lesson, PageTurn(said, "[data-cursor]" if isinstance(event, Key) else "")


def _draw(lesson: Lesson) -> Markup:
    build = lesson.build
    clues = build.puzzle.clues
    stage = el(
        "div.shadow-stage",
        el("div.plan-frame", PlanView(clues, build.solid, lesson.cursor.cell).draw()),
        turntable(build.solid, lesson.cursor.angle, clues.tallest, "Your build", lesson.solved),
    )
    return el(
        "div.lesson",
        el("h2", el("small", f"{lesson.number} of {len(_STAGES)}"), " ", lesson.stage.title),
        el(
            "p",
            lesson.message,
            id="lesson-message",
            tabindex=-1,
            cls="done" if lesson.solved else None,
        ),
        el("div.stage", stage),
        el("div.button-row", _ways_on(lesson)),
    )


def _ways_on(lesson: Lesson) -> list[Markup]:
    if lesson.solved and lesson.number == len(_STAGES):
        return [link_button("#/shadow-match", "Play Shadow Match", "forward", cls="primary")]
    skip = link_button("#/shadow-match", "Skip", cls="quiet")
    if lesson.solved:
        return [button("next", "Next", "forward", cls="primary"), skip]
    again = button("restart", "Try again", cls="primary" if lesson.out_of_moves else None)
    return [button("lower", "Lower one", "lower"), again, skip]


LESSON = Page(
    slug="lesson",
    title="First lesson",
    blurb="Four tiny boards that teach the three views",
    symbol="hint",
    game="shadow-match",
    is_lesson=True,
    open=_open,
    address=lambda lesson: str(lesson.number),
    update=_update,
    draw=_draw,
)
