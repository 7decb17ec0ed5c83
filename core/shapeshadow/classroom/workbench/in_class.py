"""Hands the solid on to a class: as a link, in a question set, or on a projector."""

from shapeshadow.protocol import Reply, Services
from shapeshadow.text import Label, Message, Text
from shapeshadow.ui.fields import menu
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button

from ..folds import fold
from .asking import TOO_LARGE_TO_ASK
from .bench import Bench
from .links import TASK_WORDS, address, route_without_answer

PRESENT_TITLE = Label("verb: show on a projector", "Present")
_SHARE = Message("Share it as a question")


def main_button(bench: Bench) -> Markup:
    """It is in its place even while it has no solid, so that nothing moves when one comes."""
    cls = None if bench.is_question else "primary"
    return (_ask_button if bench.is_for_a_set else _present_button)(bench, cls)


def other_buttons(bench: Bench) -> Markup | None:
    if not bench.has_cubes:
        return None
    return el(
        "div.button-row",
        (_present_button if bench.is_for_a_set else _ask_button)(bench, None),
        None if bench.can_be_asked else el("p.note", TOO_LARGE_TO_ASK),
    )


def share_fold(bench: Bench) -> Markup:
    tasks = {task.slug: task.title for task in TASK_WORDS.values()}
    asks_for = menu("task", Message("Ask for"), tasks, bench.task.slug)
    return fold(
        "share",
        _SHARE,
        asks_for if bench.source == "solid" else None,
        button("share", Message("Link without the answer"), "share"),
    )


def _present_button(bench: Bench, cls: str | None) -> Markup:
    route = f"#/present/{address(bench.as_presented())}" if bench.shown else None
    return _link(route, PRESENT_TITLE, "present", cls)


def _ask_button(bench: Bench, cls: str | None) -> Markup:
    route = f"#/ask/{address(bench)}" if bench.can_be_asked else None
    return _link(route, Message("Add to a question set"), "new", cls)


def _link(route: str | None, label: Text, symbol: str, cls: str | None) -> Markup:
    if route is None:
        return button("", label, symbol, cls=cls, disabled=True)
    return link_button(route, label, symbol, cls=cls)


def share(bench: Bench, services: Services) -> Reply[Bench]:
    line = Message("A question on three views, with its answer hidden:")
    services.share(_SHARE, [line], route_without_answer(bench))
    return Reply(bench)
