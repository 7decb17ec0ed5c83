"""A hint is one step of reasoning from what is on screen, or else a slip of the player's."""

from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from shapeshadow.protocol import Action
from shapeshadow.solids.cubes import Box, Cube, Cubes
from shapeshadow.solids.directions import VIEWS

from .attention import CarvingUi, depth_of
from .counts import Layer
from .rules import Carving
from .steps import Step, layer_steps, line_steps

Verb: TypeAlias = Literal["remove", "keep", "restore", "release"]


class Hint(NamedTuple):
    verb: Verb
    step: Step
    """For a slip, this has the wrong cubes and no lines."""
    layer: Layer
    """The block is peeled to this layer, which holds all that the hint speaks of."""
    box: Box
    is_veiled: bool = False


def find(carving: Carving) -> Hint:
    (gone, kept), answer, box = carving.known, carving.puzzle.answer, carving.block.box
    slips: dict[Verb, Cubes] = {"restore": gone & answer, "release": kept - answer}
    for verb, wrong in slips.items():
        if wrong:
            layers = (_nearest_layer([cube], box) for cube in sorted(wrong))
            layer = min(layers, key=lambda it: depth_of(it, box))
            return Hint(verb, Step(frozenset(filter(layer.holds, wrong)), False, ()), layer, box)
    step = _next_step(carving)
    layer = step.layer or _nearest_layer(carving.block.lines[step.lines[0]], box)
    return Hint("keep" if step.keeps else "remove", step, layer, box)


def _next_step(carving: Carving) -> Step:
    """It removes cubes if it can, near the surface. Otherwise it keeps some that lead to that."""
    counts, known, block = carving.counts, carving.known, carving.block

    def effort(step: Step) -> tuple[bool, int, int]:
        layer = _nearest_layer(block.lines[step.lines[0]], block.box)
        return counts.shown[step.lines[0]] > 0, depth_of(layer, block.box), -len(step.cubes)

    steps = sorted(line_steps(counts, known), key=effort)
    if not steps:
        return min(layer_steps(counts, known), key=lambda it: len(it.lines) + len(it.crossing))
    if removal := next((step for step in steps if not step.keeps), None):
        return removal
    # Of the removals that all this keeping would allow, aim for the one that needs fewest marks.
    removals = (it for it in line_steps(counts, known.after(*steps)) if not it.keeps)
    marks = (known.open_in(block.lines[it.lines[0]]) - it.cubes for it in removals)
    to_mark = min(marks, key=len, default=frozenset())
    return next((step for step in steps if step.cubes & to_mark), steps[0])


def _nearest_layer(cubes: Collection[Cube], box: Box) -> Layer:
    """Of the layers that hold all the cubes, finds the one that takes the least peeling."""
    layers = (Layer(view, place) for view, place in zip(VIEWS, min(cubes), strict=True))
    holding = (layer for layer in layers if all(map(layer.holds, cubes)))
    return min(holding, key=lambda layer: depth_of(layer, box))


def cubes_to_change(carving: Carving, hint: Hint) -> Cubes:
    (gone, kept), cubes = carving.known, hint.step.cubes
    to_change = {"remove": cubes - gone, "keep": cubes - kept, "restore": cubes & gone}
    return to_change.get(hint.verb, cubes & kept)


def actions(carving: Carving, hint: Hint) -> list[Action]:
    """A step on one line is one action, so that one Undo takes it back."""
    cubes = sorted(cubes_to_change(carving, hint))
    if cubes and len(hint.step.lines) == 1:
        return [("finish", *cubes[0], VIEWS.index(hint.step.lines[0].view))]
    return [(hint.verb, *cube) for cube in cubes]


def outlasts(hint: Hint, action: Action) -> bool:
    """A hint stays while the player carries it out, one cube at a time."""
    return action[0] == hint.verb and action[1:] in hint.step.cubes


def point(ui: CarvingUi, hint: Hint) -> CarvingUi:
    """A slip, or a step on a whole layer, is far easier to see in the flat layer."""
    is_flat = ui.is_flat or len(hint.step.lines) != 1 or bool(hint.step.crossing)
    return ui.peeled_to(hint.layer, hint.box)._replace(touched="", is_flat=is_flat)


def veiled(hint: Hint) -> Hint:
    return hint._replace(is_veiled=True)
