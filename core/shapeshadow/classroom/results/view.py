"""Draws the results: a field to paste into, and then one table or the list of them all."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from shapeshadow.exercises.boards import level_of
from shapeshadow.exercises.titles import question_title
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Services
from shapeshadow.text import Message, Plural, Text, all_of
from shapeshadow.text.dates import full_date
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, button, link_card

from ..long_lists import newest_cards
from ..sets.links import name_of, read_link
from ..sets.saved import as_worded_here
from ..sets.words import NO_PROOF, beside, size_of, title_of
from .answers import row_name, tally_card
from .follow_up import often_missed
from .inbox import inbox
from .page import DELETE_ALL, Results
from .spreadsheet import COPY_TABLE, CORRECT, NAME
from .stored import TABLES, StoredTable
from .table import Row, Table, Tally, first_tries, tally

_FEW_QUESTIONS = 20
"""On paper, more than these need smaller marks."""
_ONE_CLASS = 45
"""More rows than these scroll in a box. Fewer all show, so that nobody is overlooked."""
_IN_APP = Message(
    "This page is inside another app, which cannot save or print, and keeps these results to "
    "itself. Copy the table, or move them to your usual browser with Export in Settings."
)
_NOT_SENT = Message("If this is your own link, opening it sends nothing. Send it to your teacher.")
_WITHHELD = Message(
    "This test was taken on this device, so its marks and answers show only if the set is saved "
    "here too. Hand-ins are kept. A teacher can move them, or the set, with Export in Settings."
)
_CELLS = {True: el("td.right", "✓"), False: el("td.wrong", "✗"), None: el("td", "–")}


def draw(results: Results, services: Services) -> Markup:
    if (table := results.table) is None:
        cards = _cards(services.entries(TABLES).values(), services)
        return el(
            "section.panel.narrow",
            inbox(results.news, "", services),
            newest_cards(cards, results.tables_shown),
        )
    rows = [] if table.progress else table.rows()
    heading = el("h2", title_of(table.question_set)), el("span.chip", size_of(table.question_set))
    size = None if table.progress else el("p", _size(rows))
    top = el(
        "section.panel",
        el("div.panel-top", heading),
        alert(_NOT_SENT) if table.is_on_students_device else None,
        el("p.note", _WITHHELD) if table.is_withheld else size,
        _other_versions(table, services),
        inbox(results.news, name_of(table.question_set), services),
    )
    return el("div.results", top, _marked(table, rows) if rows else None)


def _size(rows: list[Row]) -> Text:
    """A teacher compares this with the class list, so later tries must not swell it."""
    count = len(first_tries(rows))
    students = Plural("{count} student", "{count} students", count)
    return beside(students, _hand_ins(len(rows))) if rows else _hand_ins(0)


def _hand_ins(count: int) -> Text:
    return Plural("{count} hand-in", "{count} hand-ins", count)


def _cards(tables: Iterable[StoredTable], services: Services) -> Iterator[Markup]:
    for link, changed, lines, _ in sorted(tables, key=lambda it: it.changed, reverse=True):
        with suppress(PuzzleError):  # An imported table may come from a later release.
            title = title_of(as_worded_here(read_link(link), services))
            note = beside(_hand_ins(len(lines)), full_date(date.fromisoformat(changed)))
            yield link_card(f"#/results/{link}", "records", title, note)


def _other_versions(table: Table, services: Services) -> Markup | None:
    """A set whose questions were changed keeps its number, but has a new table."""
    ours = table.question_set
    versions = {} if table.progress else services.entries(TABLES, f"{ours.number}.")
    others = (stored for name, stored in versions.items() if name != name_of(ours))
    cards = list(_cards(others, services))
    note = Message("This set was also given out in another version, which has its own table:")
    return fragment(el("p", note), el("ul.link-cards.one-column", cards)) if cards else None


def _marked(table: Table, rows: list[Row]) -> Markup:
    counted = first_tries(rows)
    tallies = [tally(counted, index) for index in range(len(table.questions))]
    legend = Message("✓ is correct, ✗ is wrong, and – is no answer.")
    press = Message("Press a name to see what was missed.")
    only_first = Message("The totals count each student’s first try.")
    if any(row.copy > 1 for row in rows):
        only_first = Message(
            "A copy is the same try, finished differently on another device. "
            "The totals count the first copy of each student’s first try."
        )
    cards = (
        tally_card(n, *each) for n, each in enumerate(zip(table.questions, tallies, strict=True))
    )
    return fragment(
        el(
            "section.panel",
            _grid(table, rows, tallies),
            el(
                "p.note",
                legend,
                " ",
                el("span.on-screen", press),
                " ",
                only_first if len(counted) < len(rows) else None,
            ),
            el("div.one-column.on-screen", _actions(table)),
            el("p.note", NO_PROOF),
        ),
        el("h2", Message("Question by question")),
        el("ol.question-cards", cards),
    )


def _grid(table: Table, rows: list[Row], tallies: list[Tally]) -> Markup:
    numbers = (
        el("th", el("span", number), scope="col", title=question_title(attempt))
        for number, attempt in enumerate(table.questions, 1)
    )
    head = el("tr", el("th", NAME, scope="col"), el("th", CORRECT, scope="col"), numbers)
    totals = el(
        "tr",
        el("th", CORRECT, scope="row"),
        el("td"),
        (el("td", el("span", it.right)) for it in tallies),
    )
    parts = el("thead", head), el("tbody", map(_row, rows)), el("tfoot", totals)
    grid = el("table", parts, cls="crowded" if len(tallies) > _FEW_QUESTIONS else None)
    return el(
        "div.marks-table",
        grid,
        cls="long" if len(rows) > _ONE_CLASS or len(tallies) > _FEW_QUESTIONS else None,
        role="region",
        aria_label=Message("Results"),
        tabindex=0,
    )


def _row(row: Row) -> Markup:
    name = el(
        "button",
        row_name(row),
        type="button",
        data_command="answers",
        data_row=row.hand_in.key,
    )
    return el(
        "tr", el("th", name, scope="row"), el("td", el("b", row.right)), map(_CELLS.get, row.marks)
    )


def _actions(table: Table) -> Markup:
    missed = [index + 1 for index in often_missed(table)]
    about = Plural(
        "The follow-up practises what was most missed: question {numbers}.",
        "The follow-up practises what was most missed: questions {numbers}.",
        len(missed),
        numbers=all_of(missed),
    )
    has_own = any(not level_of(table.questions[number - 1]).dealt for number in missed)
    own = Message("Your own questions come again as they are, and the others are new.")
    follow_up = button("follow-up", Message("Make a follow-up set"), "new", cls="primary")
    return fragment(
        el(
            "div.button-row",
            follow_up if missed else None,
            button("save", Message("Save as {format}", format="CSV"), "download", cls="not-in-app"),
            button("copy-table", COPY_TABLE),
            button("delete", DELETE_ALL, cls="quiet danger"),
        ),
        el("p.note.when-in-app", _IN_APP),
        el("p.note", about, " ", own if has_own else None) if missed else None,
    )
