"""Plays a kind's worked example, on its own page or in place of a question."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from shapeshadow.protocol import Reply
from shapeshadow.protocol.inputs import Input, Key, Press, index_of
from shapeshadow.solids.cube_words import cubes_in_words
from shapeshadow.solids.cubes import box_around
from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.nets.net import Folding
from shapeshadow.solids.nets.words import net_in_words
from shapeshadow.solids.styles import Style
from shapeshadow.text import Message, Sentences, Spoken, Verbatim
from shapeshadow.turntable import Tour, Turntable, face_on
from shapeshadow.turntable.net_table import FLAT, NetTable, resting_pose
from shapeshadow.turntable.widget import turning_buttons
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import CURSOR, button, link_button

from .example import Example, Step
from .exhibits import labelled
from .kind import Kind
from .rules import Attempt
from .specimen import move, pose_like
from .textbook import Textbook
from .titles import kind_of
from .ui_state import ExerciseUi

WORKED_EXAMPLE = Message("Worked example")
STEPS = range(1, 4)

_ONWARD = ".worked .primary"
_BACK = Message("To the question")
_STEPS_BY_KEY = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}


class Worked(NamedTuple):
    kind: Kind
    layout: Layout
    style: Style
    make: Callable[[Textbook], Example] | None = None
    """This makes the example, if it is not the kind's own."""

    @classmethod
    def beside(cls, attempt: Attempt) -> "Worked":
        return cls(kind_of(attempt), attempt.layout, attempt.style, attempt.question.example)

    @property
    def book(self) -> Textbook:
        return Textbook(self.layout.side_from, self.style)

    @property
    def example(self) -> Example:
        return _made(self.make or self.kind.example, self.book)

    def step(self, ui: ExerciseUi) -> Step:
        return self.example.steps[ui.example_step - 1]

    def at_step(self, ui: ExerciseUi, number: int) -> Reply[ExerciseUi]:
        ui = ui._replace(example_step=number, is_turned=False)
        step = self.step(ui)
        working = Verbatim(step.working) if step.working else None
        return Reply(ui, say=Spoken(Sentences(step.words, working)), focus=_ONWARD)

    def reply(self, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]:
        match event:
            case Press({"command": "example-step"} as target):
                if (index := index_of(target, "step", len(STEPS))) is not None:
                    return self.at_step(ui, index + 1)
            case Key(name) if ui.example_step + _STEPS_BY_KEY.get(name, len(STEPS)) in STEPS:
                return self.at_step(ui, ui.example_step + _STEPS_BY_KEY[name])
            case Press({"command": "close-example"}) | Key("x" | "Escape", repeat=False):
                back = ui._replace(example_step=0, is_turned=False)
                return Reply(back, focus=CURSOR)
        return move(self.turntable(ui), ui, event) or Reply(ui)

    def turntable(self, ui: ExerciseUi) -> Turntable | NetTable:
        example, step = self.example, self.step(ui)
        if isinstance(step.model, Folding):
            rest = resting_pose(step.model)
            label = net_in_words(step.model.net, step.model.lit)
            return NetTable(step.model, ui.pose_or(rest), label, Tour((), FLAT))
        rest = pose_like(example.corner_for(step, self.book), self.style.picture)
        rest = face_on(step.direction) if step.direction else rest
        models = (it.model for it in example.steps if not isinstance(it.model, Folding))
        box = box_around(frozenset().union(*models))
        return Turntable(
            step.model,
            box,
            ui.pose_or(rest._replace(quarter_turns=step.turns_made)),
            cubes_in_words(step.model, box),
            finish=example.finish,
            lit=step.lit,
            quarter_turns=example.quarter_turns,
        )

    def draw(self, ui: ExerciseUi, route: str = "") -> Markup:
        """It leads on to the route, or else back to the question whose place it has taken."""
        step, solid, index = self.step(ui), self.turntable(ui), ui.example_step - 1
        is_last = ui.example_step == STEPS[-1]
        cls = "primary" if is_last else "quiet"
        way_out = button("close-example", _BACK, cls=cls, data_on_back=True)
        if route:
            label = Message("Try one") if is_last else Message("Skip")
            way_out = link_button(route, label, cls=cls)
        onward = button("example-step", Message("Next"), cls="primary", data_step=index + 1)
        figure = el("div.shown", labelled(step.figure, self.layout)) if step.figure else None
        beside = el("div.beside", figure, el("p.working", step.working))
        no_views = turning_buttons((), None)
        table = solid.draw() if isinstance(solid, NetTable) else solid.draw(None, no_views)
        return el(
            "section.worked",
            el("header", el("p.note", self.kind.name.title), el("h2", self.example.task)),
            el("div.showing", table, beside if figure else None, cls=None if figure else "alone"),
            el("ol", (_sentence(n, it, n == index) for n, it in enumerate(self.example.steps))),
            el("div.button-row", way_out, None if is_last else onward),
            aria_label=WORKED_EXAMPLE,
        )


@lru_cache(maxsize=2)
def _made(make: Callable[[Textbook], Example], book: Textbook) -> Example:
    return make(book)


def _sentence(index: int, step: Step, is_on_show: bool) -> Markup:
    sentence = el(
        "button",
        el("b", index + 1),
        " ",
        el("span", step.words),
        type="button",
        data_command="example-step",
        data_step=index,
        aria_current="step" if is_on_show else None,
    )
    return el("li", sentence)
