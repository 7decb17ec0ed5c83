"""The course's page shows the one next step, and then the path at one grade."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.boards import GRADES
from shapeshadow.exercises.course import REVIEW, REVIEW_ROUTE, TICKED
from shapeshadow.exercises.kinds import PARTS, Part
from shapeshadow.exercises.path import (
    CHECK_LENGTH,
    PASS_MARK,
    STOPS,
    Stop,
    next_recency,
    next_stop,
    to_review,
)
from shapeshadow.protocol import Begun, Look, Name, Reply, Services, Studies
from shapeshadow.protocol.inputs import Edit, Input, command_of
from shapeshadow.solids.layouts import read_layout
from shapeshadow.solids.styles import STYLE_WORDS, style_of
from shapeshadow.text import Label, Message, Plural, Text
from shapeshadow.ui.fields import choices
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button, unseen

from .. import pictures
from ..layouts import look_in_settings
from ..left_off import leave_off, left_off
from ..ways import COURSE_ROUTE

_SHARE = Message("Share the course")
_GRADES = {grade.slug: grade for grade in GRADES}


def open_course(detail: str, services: Services) -> Name:
    """Opens at the next stop's grade. A teacher's link brings the class's layout and style."""
    if detail:
        words = detail.split("-")
        layout = "-".join(word for word in words if word not in STYLE_WORDS)
        services.choose_look(Look(read_layout(layout).slug, style_of(words).slug))
    coming = next_stop(services.studies(EXERCISES))
    chosen = left_off(services, EXERCISES.page, {_choice(it, services): it for it in GRADES}.get)
    return chosen or (coming.grade if coming else GRADES[-1])


def _choice(grade: Name, services: Services) -> str:
    """A grade that the student has chosen is remembered until they next work at a stop."""
    return f"{grade.slug}/{next_recency(services.studies(EXERCISES))}"


def reply(grade: Name, event: Input, services: Services) -> Reply[Name]:
    if isinstance(event, Edit) and event.field == "level" and event.value in _GRADES:
        leave_off(services, EXERCISES.page, _choice(_GRADES[event.value], services))
        return Reply(_GRADES[event.value])
    if command_of(event) == "share":
        layout, style = look_in_settings(services)
        route = f"{COURSE_ROUTE}/{'-'.join([layout.slug, *style.words])}"
        services.share(_SHARE, [Message("A course on solids:")], route)
    return Reply(grade)


def draw(grade: Name, services: Services) -> Markup:
    studies = services.studies(EXERCISES)
    coming, due = next_stop(studies), to_review(studies, services.today)
    return el(
        "div.course",
        _review_next(due) if due else _next_up(coming, studies),
        choices("level", Message("Level"), dict(GRADES), grade.slug),
        el("ol.course-parts", (_part(part, grade, coming, studies) for part in PARTS)),
        button("share", _SHARE, "share", cls="quiet"),
    )


def _next_up(stop: Stop | None, studies: Studies) -> Markup:
    if stop is None:
        more = Message("There are always new questions, so pick any kind below.")
        words = el("div", el("h2", Message("Every level has its tick")), el("p", more))
        return el("section.panel.next-up", words, pictures.marks())
    rule = Message("Get {goal} correct in a row to tick it off.", goal=stop.goal)
    if stop.kind is None:
        rule = Message(
            "{total} questions from this part, with no timer. Get {goal} correct to tick it off.",
            total=CHECK_LENGTH,
            goal=PASS_MARK,
        )
    return _leading_to(stop.route(studies), stop.title, rule, _picture(stop))


def due_review(services: Services) -> list[Begun]:
    """Gives the home screen a card, while a review is due."""
    due = to_review(services.studies(EXERCISES), services.today)
    return [Begun(REVIEW_ROUTE, REVIEW, _about_review(due), EXERCISES.slug)] if due else []


def _review_next(due: list[Stop]) -> Markup:
    return _leading_to(REVIEW_ROUTE, REVIEW, _about_review(due), _picture(due[0]))


def _about_review(due: list[Stop]) -> Text:
    return Plural(
        "{count} fresh question on what you missed.",
        "{count} fresh questions on what you missed.",
        len(due),
    )


def _leading_to(route: str, title: Text, about: Text, picture: Markup) -> Markup:
    words = el(
        "div",
        el("p.note", Message("Next up")),
        el("h2", title),
        el("p.note", about),
        link_button(route, Label("verb", "Start"), "play", cls="primary"),
    )
    return el("section.panel.next-up", words, picture)


def _part(part: Part, grade: Name, coming: Stop | None, studies: Studies) -> Markup:
    stops = (stop for stop in STOPS.values() if stop.part is part and stop.grade == grade)
    path = el("ol.path", (_stop(stop, stop == coming, studies) for stop in stops))
    return el("li.course-part", el("h2", part.title), path)


def _stop(stop: Stop, is_next: bool, studies: Studies) -> Markup:
    study, note = stop.study(studies), stop.level.note if stop.kind else None
    progress = None
    if study.is_ticked:
        progress = el("span.ticked", icon("tick"), unseen(" ", TICKED))
    elif stop.kind and study.streak:
        dots = (el("i", cls="earned" if n < study.streak else None) for n in range(stop.goal))
        tally = Message("{right} of {goal}", right=study.streak, goal=stop.goal)
        progress = el("span.dots", dots, unseen(" ", tally))
    link = el(
        "a.course-step",
        el("span.stop-picture", _picture(stop)),
        el("span.stop-words", el("strong", stop.name), " ", el("small", note), progress),
        href=stop.route(studies),
        title=stop.kind.blurb if stop.kind else None,
        aria_current="step" if is_next else None,
    )
    return el("li", link, cls="passed" if study.is_ticked else None)


def _picture(stop: Stop) -> Markup:
    return pictures.of_kind(stop.kind) if stop.kind else pictures.marks()
