"""Draws the worked examples with which a sheet may begin: three steps side by side."""

from collections.abc import Iterator

from shapeshadow.exercises.example import Step
from shapeshadow.exercises.exhibits import Flat
from shapeshadow.exercises.measured import Measured
from shapeshadow.exercises.worked import WORKED_EXAMPLE, Worked
from shapeshadow.kit.grid import Size
from shapeshadow.solids.cubes import box_around, turned, turned_with
from shapeshadow.solids.draw.picture import camera_at, picture
from shapeshadow.solids.nets.drawing import folding_picture
from shapeshadow.solids.nets.net import Folding
from shapeshadow.text import Message, Sentences, Verbatim
from shapeshadow.turntable.net_table import resting_pose
from shapeshadow.ui.ink import Diagram, in_a_row, padded, paragraph, placed, scaled, stroke, write
from shapeshadow.ui.markup import el

from ..sets.question_set import QuestionSet

_WIDTH, _GAP, _FIGURES, _LETTERS = 1860, 45, 270, 30


def worked_examples(question_set: QuestionSet) -> Iterator[Diagram]:
    """Gives each example that a question of the set has, in the order in which they first come."""
    every = (Worked.beside(question_set.attempt(it)) for it in question_set.questions)
    return map(_example, {(it.kind, it.make): it for it in every}.values())


def _example(worked: Worked) -> Diagram:
    width = (_WIDTH - 2 * _GAP) / 3
    title = Message("{name}: {value}.", name=WORKED_EXAMPLE, value=worked.kind.name.title)
    steps = [_step(worked, number, it, width) for number, it in enumerate(worked.example.steps, 1)]
    height = 70 + max(step.height for step in steps) + 30
    content = el(
        "g.printed-example",
        write(Sentences(title, worked.example.task), 0, 40, 34, font_weight="bold"),
        (placed(n * (width + _GAP), 70, step.content) for n, step in enumerate(steps)),
        stroke(f"M0 {height:.0f}h{_WIDTH}", 2),
    )
    return Diagram(_WIDTH, height + 30, content)


def _step(worked: Worked, number: int, step: Step, width: float) -> Diagram:
    figure = [step.figure.draw(worked.layout)] if step.figure else []
    room = (width - _GAP) / 2
    fitted = (
        padded(scaled(it, min(room / it.width, _FIGURES / it.height, 0.6)), room, _FIGURES)
        for it in (_model(worked, step), *figure)
    )
    sum_ = Verbatim(step.working) if step.working else None
    words = paragraph(Sentences(Verbatim(f"{number}."), step.words), width, _LETTERS)
    working = paragraph(sum_, width, _LETTERS) if sum_ else None
    top = _FIGURES + 16
    content = el(
        "g",
        in_a_row(*fitted, gap=_GAP).content,
        placed(0, top, words.content),
        working and el("g", placed(0, top + words.height, working.content), font_weight="bold"),
    )
    return Diagram(width, top + words.height + (working.height if working else 0), content)


def _model(worked: Worked, step: Step) -> Diagram:
    """A solid is drawn face-on only where its figure shows it from a corner."""
    if isinstance(step.model, Folding):
        yaw, pitch, _, folded = resting_pose(step.model)
        frame, content = folding_picture(step.model, yaw, pitch, folded)
        return Diagram(frame.width, frame.height, placed(-frame.left, -frame.top, content))
    if step.direction and isinstance(step.figure, Measured):
        return Flat.of(step.model, step.direction, "grid").draw(worked.layout)
    example = worked.example
    turns = example.quarter_turns[: step.turns_made]
    cubes, lit = turned(step.model, *turns), turned_with(step.lit, step.model, *turns)
    camera = camera_at(example.corner_for(step, worked.book), worked.style.picture)
    return picture(cubes, Size(*box_around(cubes)[:2]), camera, example.finish, lit)
