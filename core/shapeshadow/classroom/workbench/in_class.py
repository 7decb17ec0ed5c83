"""Hands the exercise on to a class: as a link, in a question set, or on a projector."""

from shapeshadow.protocol import Reply, Services
from shapeshadow.text import Label, Message
from shapeshadow.ui.fields import menu
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button

from .asking import TOO_LARGE_TO_ASK
from .bench import Bench
from .links import TASK_WORDS, address, route_without_answer

PRESENT_TITLE = Label("verb: show on a projector", "Present")


def present_button(bench: Bench) -> Markup:
    route = f"#/present/{address(bench.as_presented())}"
    return link_button(route, PRESENT_TITLE, "present")


def way_to_a_set(bench: Bench) -> Markup:
    how = Message("Build a solid, or enter its views. Then add it to your set.")
    return el("div.done.panel-top", el("p", how), _ask_button(bench, "primary"))


def _ask_button(bench: Bench, cls: str | None = None) -> Markup | None:
    label = Message("Add to a question set")
    return (
        link_button(f"#/ask/{address(bench)}", label, "new", cls=cls)
        if bench.can_be_asked
        else None
    )


def class_panel(bench: Bench) -> Markup:
    is_built = bench.source == "solid"
    tasks = {task.slug: task.title for task in TASK_WORDS.values()}
    return el(
        "section.panel",
        el("h2", Message("Use it in class")),
        menu("task", Message("Ask for"), tasks, bench.task.slug) if is_built else None,
        None if bench.can_be_asked else el("p.note", TOO_LARGE_TO_ASK),
        el(
            "div.button-row",
            _ask_button(bench),
            button("share", Message("Link without the answer"), "share"),
            None if is_built else present_button(bench),
        ),
    )


def share(bench: Bench, services: Services) -> Reply[Bench]:
    line = Message("An exercise on three views, with its answer hidden:")
    services.share(Message("Share this exercise"), [line], route_without_answer(bench))
    return Reply(bench)
