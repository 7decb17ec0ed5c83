"""This page previews and prints a question set. Its address is the set's link, then any `/v2`."""

from typing import NamedTuple

from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input
from shapeshadow.text import Message
from shapeshadow.text.regions import PaperSize
from shapeshadow.ui.local_links import local_link_warning
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import link_button

from ..dealing import Dealing
from ..released.worksheet_links import PREFIX, read_worksheet
from ..sets.links import set_to_show, write_link
from ..sets.question_set import QuestionSet
from ..sets.words import title_of
from .fields import VERSIONS, paper_fields, print_button
from .printing import PrintedQuestion, printed_set, read_versions
from .sheets import PAPERS, sheets


class PrintedSet(NamedTuple):
    question_set: QuestionSet
    versions: int
    paper: PaperSize
    dealing: Dealing[PrintedQuestion]
    address: str | None
    """This is `None` for a link of an earlier format, which stays as it was typed."""


def open_set(detail: str, services: Services) -> PrintedSet:
    if detail.startswith(PREFIX):
        question_set, later, versions, paper = read_worksheet(detail)
        questions = printed_set(question_set, later, services.site)
        dealing = Dealing(question_set.length * versions, questions)
        return PrintedSet(question_set, versions, paper, dealing, None)
    link, _, number = detail.partition("/v")
    question_set, versions = set_to_show(link), read_versions(number or 1)
    return _in_versions(question_set, versions, services.paper, services.site)


def _in_versions(
    question_set: QuestionSet, versions: int, paper: PaperSize, site: str
) -> PrintedSet:
    questions = printed_set(question_set, question_set.later_versions(versions), site)
    dealing = Dealing(question_set.length * versions, questions)
    address = write_link(question_set) + (f"/v{versions}" if versions > 1 else "")
    return PrintedSet(question_set, versions, paper, dealing, address)


def reply(shown: PrintedSet, event: Input, services: Services) -> Reply[PrintedSet]:
    match event:
        case Edit("paper", paper) if paper in PAPERS:
            services.choose_paper(paper)
            return Reply(shown._replace(paper=paper))
        case Edit("versions", number) if number in VERSIONS:
            return Reply(_in_versions(shown.question_set, int(number), shown.paper, services.site))
    return Reply(shown)


def draw(shown: PrintedSet, services: Services) -> Markup:
    question_set, versions, paper, dealing, _ = shown
    title = title_of(question_set)
    pages = None if dealing.progress else sheets(title, dealing.questions, versions, paper)
    codes = Message("Each question has a code that opens it in the app, with its answer.")
    if question_set.is_test:
        codes = Message("This is a test, so it has no codes that lead to the answers.")
    stays = Message("Your own questions, and those that you reworded, are in every version.")
    edit = link_button(f"#/assign/{write_link(question_set)}", Message("Edit the set"), "pencil")
    fields = el(
        "section.flat",
        el("h2", title),
        el("p.note", codes, " ", Message("The answers follow, on pages of their own.")),
        paper_fields(versions, paper),
        el("p.note", stays) if versions > 1 else None,
        el("div.button-row", print_button(pages is not None), edit),
        None if question_set.is_test else local_link_warning(services.site),
    )
    return el("div.worksheets", fields, el("div.sheets", pages))
