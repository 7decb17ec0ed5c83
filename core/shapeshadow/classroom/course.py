"""The course's page shows what comes next, and how far each kind of question has got."""

from functools import partial

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.course import GOAL, next_level
from shapeshadow.exercises.kind import Kind
from shapeshadow.exercises.kinds import PARTS, Part
from shapeshadow.protocol import Level, Look, Page, Reply, Services
from shapeshadow.protocol.inputs import Input, command_of
from shapeshadow.solids.layouts import read_layout
from shapeshadow.solids.styles import STYLE_WORDS, style_of
from shapeshadow.text import Label, Message, Sentences
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button

from .layouts import look_in_settings

_SHARE = Message("Share the course")


def _open(detail: str, services: Services) -> None:
    """A teacher's link brings the class's layout and style with it."""
    if detail:
        words = detail.split("-")
        layout = "-".join(word for word in words if word not in STYLE_WORDS)
        services.choose_look(Look(read_layout(layout).slug, style_of(words).slug))


def _reply(_ui: None, event: Input, services: Services) -> Reply[None]:
    if command_of(event) == "share":
        layout, style = look_in_settings(services)
        route = f"#/{EXERCISES.page}/{'-'.join([layout.slug, *style.words])}"
        services.share(_SHARE, [Message("A course on three views:")], route)
    return Reply(None)


def _draw(_ui: None, services: Services) -> Markup:
    suggested = next_level(partial(services.wins, EXERCISES))
    parts = (_part(number, part, suggested, services) for number, part in enumerate(PARTS, 1))
    rule = el("p.note", Message("{goal} correct answers tick a level off.", goal=GOAL))
    return el("div.course", _next_up(suggested), rule, parts, button("share", _SHARE, "share"))


def _next_up(level: Level | None) -> Markup:
    if level is None:
        words = [
            el("h2", Message("Every level has its tick")),
            el("p", Message("There are always new questions, so pick any kind below.")),
        ]
    else:
        words = [
            el("p.note", Message("Next up")),
            el("h2", level.full_title),
            link_button(_route(level), Label("verb", "Start"), "play", cls="primary"),
        ]
    return el("section.panel.next-up", el("div", words), EXERCISES.view.cover())


def _part(number: int, part: Part, suggested: Level | None, services: Services) -> Markup:
    return el(
        "section.course-part",
        el("h2", el("small", number), " ", part.title),
        el("ul.kinds", (_kind(kind, suggested, services) for kind in part.kinds)),
    )


def _kind(kind: Kind, suggested: Level | None, services: Services) -> Markup:
    def step(level: Level) -> Markup:
        wins = min(services.wins(EXERCISES, level), GOAL)
        tally = Message("{right} of {goal} correct.", right=wins, goal=GOAL)
        dots = (el("i", cls="earned" if n < wins else None) for n in range(GOAL))
        return el(
            "a.course-step",
            level.name.title,
            icon("tick") if wins == GOAL else el("span.dots", dots),
            href=_route(level),
            title=level.note,
            aria_label=Sentences(level.full_title, tally),
            aria_current="step" if level == suggested else None,
        )

    levels = EXERCISES.boards.levels_in(kind.name)
    return el(
        "li",
        el("h3", kind.name.title),
        el("p.note", kind.blurb),
        el("div", map(step, levels)),
    )


def _route(level: Level) -> str:
    return f"#/{EXERCISES.slug}/{level.key}"


COURSE = Page(
    slug=EXERCISES.page,
    title=Message("Course"),
    game=EXERCISES.slug,
    open=_open,
    address=lambda _ui: "",
    reply=_reply,
    draw=_draw,
)
