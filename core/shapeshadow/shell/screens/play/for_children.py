"""This screen is for a child who cannot read. No stray press wipes the board or leaves it."""

from typing import NamedTuple

from shapeshadow.kit.rng import Rng
from shapeshadow.play.frame import RESULT_ID
from shapeshadow.play.run import Run
from shapeshadow.text import Label, Message, Verbatim
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, unseen

from ...storage.records import Records

GATE_WAITS_MS = 15_000
"""A gate that nobody touches for this long goes away."""
GUIDE_WAITS_MS = 10_000
"""A child who knows the game is shown what to do only after a pause this long."""

_GUIDED_WINS = 2

_NUMBERS = {
    "1": Label("a number in words, which a small child cannot read", "one"),
    "2": Label("a number in words, which a small child cannot read", "two"),
    "3": Label("a number in words, which a small child cannot read", "three"),
    "4": Label("a number in words, which a small child cannot read", "four"),
    "5": Label("a number in words, which a small child cannot read", "five"),
    "6": Label("a number in words, which a small child cannot read", "six"),
}


class Gate(NamedTuple):
    """A gate opens to three numbers in order. They are written in words, so it takes a reader."""

    numbers: tuple[str, ...]
    pressed: int = 0

    @classmethod
    def shut(cls, rng: Rng) -> "Gate":
        return cls(rng.shuffled(_NUMBERS)[:3])

    @property
    def is_open(self) -> bool:
        return self.pressed == len(self.numbers)

    def after(self, number: str | None) -> "Gate | None":
        """Anything but the next number puts the gate away."""
        is_next = number == self.numbers[self.pressed]
        return self._replace(pressed=self.pressed + 1) if is_next else None


def is_beginner(run: Run, records: Records) -> bool:
    levels = run.game.boards.levels_in(run.level.mode)
    return sum(records.of(level.key).won for level in levels) < _GUIDED_WINS


def childs_top_bar(run: Run) -> Markup:
    hold = button("grown-ups", Message("Grown-ups: hold"), "lock", cls="quiet", data_hold=True)
    return el("header.top-bar.for-children", el("h1.unseen", run.game.title, tabindex=-1), hold)


def way_on(run: Run, gate: Gate | None) -> Markup:
    """Draws the gate and the Next button. Their room is always kept, so the board stays put.

    After a win that room is Next's, and the gate lies over the finished board.
    """
    if not run.standing.over:
        return el("div.way-on", _gate(gate) if gate else unseen(run.game.wording.prompt(run.state)))
    onward = button("new", Message("Next board"), "play", cls="primary next", id=RESULT_ID)
    return fragment(gate and _gate(gate), el("div.way-on", onward))


def _gate(gate: Gate) -> Markup:
    first, second, third = (_NUMBERS[number] for number in gate.numbers)
    task = Message(
        "Press {first}, then {second}, then {third}.", first=first, second=second, third=third
    )
    keys = (
        button("gate", Verbatim(n), aria_pressed=n in gate.numbers[: gate.pressed], data_number=n)
        for n in _NUMBERS
    )
    return el(
        "div.gate",
        el("p", task, id="gate-task", tabindex=-1),
        el("div", keys),
        role="group",
        aria_labelledby="gate-task",
    )
