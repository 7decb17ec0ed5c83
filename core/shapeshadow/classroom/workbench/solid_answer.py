"""Draws what there is to know about a built solid: its views, and others like it."""

from dataclasses import replace

from shapeshadow.solids.cube_words import cube_count
from shapeshadow.solids.cubes import Cubes, box_around
from shapeshadow.solids.figures import side_as_seen
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.views import spell_top, views_of
from shapeshadow.text import Message, Plural, Sentences, Text
from shapeshadow.ui.markup import Child, Markup, el, fragment
from shapeshadow.ui.sums import with_whole_sums
from shapeshadow.ui.widgets import button

from ..folds import lazy_fold
from .answer import invitation
from .bench import Bench
from .facts import its_views
from .tracing import Tracing
from .words import HIDDEN, short_answer


def about_the_solid(bench: Bench) -> Markup:
    if bench.is_hidden:
        return el("p", HIDDEN)
    if not bench.has_cubes:
        return el("p.note", Message("Tap a square of the floor to add the first cube."))
    count = Sentences(cube_count(bench.cubes), _to_fill(bench.cubes))
    return fragment(its_views(bench), el("p", with_whole_sums(count)))


def _to_fill(cubes: Cubes) -> Text:
    """The cubes are in the corner, so the box is the smallest around them."""
    depth, width, height = box_around(cubes)
    box = f"{width} × {depth} × {height}"
    if gaps := width * depth * height - len(cubes):
        return Plural(
            "{count} more would fill its box of {box}.",
            "{count} more would fill its box of {box}.",
            gaps,
            box=box,
        )
    return Message("That fills its box of {box}.", box=box)


def with_its_views_entered(bench: Bench) -> Bench | None:
    """Enters the built solid's views as a question, if it is stacks that the solvers take."""
    if (stacks := bench.small_stacks) is None:
        return None
    views = views_of(stacks)
    typed = {
        "front": " ".join(map(str, views.front)),
        "side": " ".join(map(str, side_as_seen(views.side, bench.layout.side_from))),
        "top": spell_top(views, "/"),
        "blocks": "",
    }
    bench = replace(bench, source="views", typed=typed, tracing=Tracing())
    return replace(bench, is_top_tapped=False, has_own_views=False, joined=False, rank=0)


def others_like_it(bench: Bench) -> Markup | None:
    entered = with_its_views_entered(bench)
    if entered is None or not isinstance(question := entered.question, Conditions):
        return None

    def content() -> Child:
        step = button("same-views", Message("Step through them"), "steps")
        buttons = el("div.button-row", step if question.solids > 1 else None, invitation(question))
        return el("p", short_answer(entered)), buttons

    # The solvers know nothing of the lines inside a view.
    title = Message("Stacks whose views fill the same squares")
    return lazy_fold("same-views", title, content, bench.fills_fold("same-views"))
