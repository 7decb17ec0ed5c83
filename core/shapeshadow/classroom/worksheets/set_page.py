"""This page previews and prints a question set. Its address is the set's link, then any options."""

from collections.abc import Iterable
from typing import NamedTuple

from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.vocabulary import is_one_of
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input
from shapeshadow.protocol.page import Task
from shapeshadow.text import Label, Message
from shapeshadow.text.regions import PaperSize
from shapeshadow.ui.fields import choices, switch
from shapeshadow.ui.local_links import local_link_warning
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import link_button

from ..dealing import Dealing
from ..released.versions import as_first_printed
from ..released.worksheet_links import PREFIX, read_worksheet, worksheet_recipe
from ..sets.checking import checking_link
from ..sets.links import set_to_show, write_link
from ..sets.question_set import QuestionSet
from ..sets.words import title_of
from .examples import worked_examples
from .fields import VERSIONS, paper_fields, print_button
from .options import SheetOptions
from .printing import PrintedQuestion, printed_set, read_versions
from .sheets import PAPERS, PARTS, sheets

_EXAMPLES = Message("Worked examples"), Message("The sheet begins with the method for each kind.")
_CODES = Message("Codes"), Message("Each opens its question in the app, with its answer.")
_BOTH = "both"
_PAGES = {
    "questions": Label("pages to print", "Questions"),
    "answers": Label("pages to print", "Answers"),
    _BOTH: Label("pages to print", "Both"),
}


class PrintedSet(NamedTuple):
    question_set: QuestionSet
    options: SheetOptions
    paper: PaperSize
    dealing: Dealing[PrintedQuestion]
    address: str | None
    """This is `None` for a link of an earlier format, which stays as it was typed."""


def prepare(detail: str, services: Services) -> Task | None:
    if detail.startswith(PREFIX):
        return worksheet_recipe(detail).dealing_ahead()
    return checking_link(detail, services)


def open_set(detail: str, services: Services) -> PrintedSet:
    link, _, words = detail.partition("/")
    later: Iterable[Attempt]
    if detail.startswith(PREFIX):
        question_set, later, versions, paper = read_worksheet(detail)
    elif words.startswith("v"):
        question_set, versions, paper = set_to_show(link), read_versions(words[1:]), services.paper
        later = as_first_printed(question_set, versions)
    else:
        return _with_options(set_to_show(link), SheetOptions.read(words), services.paper, services)
    dealing = Dealing(
        question_set.length * versions, printed_set(question_set, later, services.site)
    )
    return PrintedSet(question_set, SheetOptions(versions), paper, dealing, None)


def _with_options(
    question_set: QuestionSet, options: SheetOptions, paper: PaperSize, services: Services
) -> PrintedSet:
    later = question_set.later_versions(options.versions)
    questions = printed_set(question_set, later, services.site, options.has_codes)
    dealing = Dealing(question_set.length * options.versions, questions)
    return PrintedSet(question_set, options, paper, dealing, options.address(question_set))


def reply(shown: PrintedSet, event: Input, services: Services) -> Reply[PrintedSet]:
    match event:
        case Edit("paper", paper) if paper in PAPERS:
            services.choose_paper(paper)
            return Reply(shown._replace(paper=paper))
        case Edit("versions", number) if number in VERSIONS:
            options = shown.options._replace(versions=int(number))
        case Edit("pages", chosen):
            options = shown.options._replace(only=chosen if is_one_of(chosen, PARTS) else None)
        case Edit("examples", on):
            options = shown.options._replace(has_examples=bool(on))
        case Edit("codes", on):
            options = shown.options._replace(has_codes=bool(on))
        case _:
            return Reply(shown)
    return Reply(_with_options(shown.question_set, options, shown.paper, services))


def draw(shown: PrintedSet, services: Services) -> Markup:
    question_set, options, paper, dealing, _ = shown
    title, pages = title_of(question_set), None
    if not dealing.progress:
        examples = list(worked_examples(question_set)) if options.has_examples else []
        pages = sheets(title, dealing.questions, options.versions, paper, examples, options.only)
    no_codes = Message("This is a test, so it has no codes that lead to the answers.")
    stays = Message("Your own questions, and those that you reworded, are in every version.")
    edit = link_button(f"#/assign/{write_link(question_set)}", Message("Edit the set"), "pencil")
    has_codes = options.has_codes and not question_set.is_test
    fields = el(
        "section.flat",
        el("h2", title),
        el("div.button-row", print_button(pages is not None), edit),
        choices("pages", Message("Pages to print"), _PAGES, options.only or _BOTH),
        switch("examples", *_EXAMPLES, options.has_examples),
        el("p.note", no_codes) if question_set.is_test else switch("codes", *_CODES, has_codes),
        paper_fields(options.versions, paper),
        el("p.note", stays) if options.versions > 1 else None,
        local_link_warning(services.site) if has_codes else None,
    )
    return el("div.worksheets", fields, el("div.sheets", pages))
