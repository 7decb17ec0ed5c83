"""Draws the answer for free cubes, which may overhang or float: the fewest and the most."""

from shapeshadow.solids.cube_words import layers_in_words
from shapeshadow.solids.draw.plans import layer_plans
from shapeshadow.solids.free.answer import FreeAnswer
from shapeshadow.text import Message, Plural, Verbatim
from shapeshadow.turntable import Turntable
from shapeshadow.ui.ink import UNIT, on_screen
from shapeshadow.ui.markup import Markup, el, fragment, numbers
from shapeshadow.ui.widgets import button, figures

from .bench import Bench
from .words import WAYS_TO_BROWSE, what_is_not_known

_WIDEST_PLANS = 10
"""Layer plans that are more squares across than this are drawn smaller."""


def free_answer(bench: Bench, answer: FreeAnswer, turntable: Turntable) -> Markup:
    cubes, box = turntable.cubes, turntable.box
    is_known, found, most = answer.fewest is not None, len(answer.smallest), len(answer.largest)
    fewest = found if is_known else f"{answer.at_least}\N{EN DASH}{found}"
    counts = [(Message("Fewest cubes"), Verbatim(fewest)), (Message("Most cubes"), Verbatim(most))]
    ways = (
        button(way, WAYS_TO_BROWSE[way], aria_pressed=cubes == solid)
        for way, solid in (("fewest", answer.smallest), ("most", answer.largest))
    )
    plans = layer_plans(cubes, box)
    layers = on_screen(plans, layers_in_words(cubes, box))
    squares_across = min(_WIDEST_PLANS, round(plans.width / UNIT))
    return fragment(
        el("div.specimen", turntable.draw(Plural("{count} cube", "{count} cubes", len(cubes)))),
        el("div.browse", ways) if found < most else None,
        figures(counts),
        None if is_known else el("p", what_is_not_known(answer, bench.joined)),
        el("div.layer-plans", layers, cls=numbers(n=squares_across)),
    )
