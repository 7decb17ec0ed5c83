"""This page previews and prints a question set. Its address is the set's link, then any `/v2`."""

from collections.abc import Iterator
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input
from shapeshadow.text import Message
from shapeshadow.ui.local_links import local_link_warning
from shapeshadow.ui.markup import Markup, el

from ..dealing import Dealing, DealtQuestion, what_is_asked
from ..sets.choosing import another_like
from ..sets.links import read_set, write_link
from ..sets.question_set import QuestionSet
from ..sets.words import no_set, title_of
from .fields import VERSIONS, paper_fields, print_button
from .printing import PrintedQuestion, printed, read_versions
from .sheets import PAPERS, sheets


class PrintedSet(NamedTuple):
    question_set: QuestionSet
    versions: int
    dealing: Dealing[PrintedQuestion]


def open_set(detail: str, services: Services) -> PrintedSet | None:
    if not detail:
        return None
    link, _, versions = detail.partition("/v")
    question_set = read_set(link).checked()
    return _dealing(question_set, read_versions(versions or 1), services.site)


def _dealing(question_set: QuestionSet, versions: int, site: str) -> PrintedSet:
    questions = _questions(question_set, versions, site)
    return PrintedSet(question_set, versions, Dealing(question_set.length * versions, questions))


def _questions(question_set: QuestionSet, versions: int, site: str) -> Iterator[PrintedQuestion]:
    """A later version has other questions at the same levels. What the teacher wrote stays."""
    rng, asked = Rng(question_set.number), list[object]()
    for version in range(versions):
        for chosen in question_set.questions:
            attempt = question_set.attempt(chosen)
            if version and not chosen.wording:
                attempt = another_like(attempt, question_set.look, asked, rng)
            asked.append(what_is_asked(attempt))
            code = EXERCISES.boards.id_of(attempt)
            dealt = DealtQuestion(attempt, code, f"#/{EXERCISES.slug}/{code}")
            if question_set.is_test:
                yield printed(EXERCISES, dealt, "").without_codes()
            else:
                yield printed(EXERCISES, dealt, site)


def address(shown: PrintedSet | None) -> str | None:
    if shown is None:
        return None
    return write_link(shown.question_set) + (f"/v{shown.versions}" if shown.versions > 1 else "")


def reply(shown: PrintedSet | None, event: Input, services: Services) -> Reply[PrintedSet | None]:
    match event:
        case Edit("paper", paper) if paper in PAPERS:
            services.choose_paper(paper)
        case Edit("versions", versions) if shown and versions in VERSIONS:
            return Reply(_dealing(shown.question_set, int(versions), services.site))
    return Reply(shown)


def draw(shown: PrintedSet | None, services: Services) -> Markup:
    if shown is None:
        return no_set()
    question_set, versions, dealing = shown
    title, paper = title_of(question_set), services.paper if services.paper in PAPERS else "a4"
    pages = None if dealing.progress else sheets(title, dealing.questions, versions, paper)
    codes = Message("Each question has a code that opens it in the app, with its answer.")
    if question_set.is_test:
        codes = Message("This is a test, so it has no codes that lead to the answers.")
    stays = Message("Your own questions, and those that you reworded, are in every version.")
    fields = el(
        "section.panel",
        el("h2", title),
        el("p", codes, " ", Message("The answers follow, on pages of their own.")),
        paper_fields(versions, paper),
        el("p.note", stays) if versions > 1 else None,
        None if question_set.is_test else local_link_warning(services.site),
        print_button(pages is not None),
    )
    return el("div.worksheets", fields, el("div.sheets", pages))
