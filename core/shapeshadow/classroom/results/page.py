"""The results page takes in hand-ins, one from its address or many from a paste."""

from typing import NamedTuple

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import File, Input, Press, Upload
from shapeshadow.protocol.page import Task
from shapeshadow.text import Message
from shapeshadow.ui.dialog import confirmation

from ..assignments.hand_in import PREFIX, read_hand_in
from ..long_lists import AT_FIRST, reply_on_list
from ..sets.checking import checking_link
from ..sets.links import name_of, read_link, write_link
from ..sets.saved import save
from .answers import DELETE_ROW, answers_dialog
from .arrival import Arrival, News, Outcome, take_in
from .follow_up import follow_up, often_missed
from .inbox import NEWS
from .pasted import read_address, read_paste
from .spreadsheet import as_csv, copy_dialog, file_name
from .table import Table
from .unread import UNREAD, forget_table

DELETE_ALL = Message("Delete these results")


class Results(NamedTuple):
    table: Table | None = None
    """With no table, the page lists all that there are."""
    news: News | None = None
    tables_shown: int = AT_FIRST
    arrival: Arrival | None = None
    files: tuple[File, ...] = ()
    """The arrival reads these."""

    @property
    def task(self) -> Task | None:
        return self.arrival if self.arrival and self.arrival.progress else self.table


def prepare(detail: str, services: Services) -> Task | None:
    try:
        is_hand_in = detail.startswith(PREFIX)
        link = read_hand_in(detail.removeprefix(PREFIX)).link if is_hand_in else detail
    except PuzzleError:
        return None
    return checking_link(link, services)


def open_results(detail: str, services: Services) -> Results:
    if not detail.startswith(PREFIX):
        return Results(Table(read_link(detail), services) if detail else None)
    pasted = read_address(detail.removeprefix(PREFIX))
    return _showing(take_in(pasted, None, services), Results(), services)


def reply(results: Results, event: Input, services: Services) -> Reply[Results]:
    match event:
        case Upload(files) if results.news and not any(it.name or it.content for it in files):
            pass  # A paste is taken in at once, so Add may follow it with nothing left to add.
        case Upload(files):
            return Reply(_begin_to_read(files, results, services), focus=f"#{NEWS}")
        case Press({"command": "dismiss-unread", "entry": name}) if services.entry(UNREAD, name):
            services.keep(UNREAD, name, None)
            return Reply(results, focus=f"#{NEWS}")
        case Press({"command": "older"}):
            listed = reply_on_list(results.tables_shown, event)
            return Reply(results._replace(tables_shown=listed.ui), focus=listed.focus)
        case Press(target) if results.table and results.task and not results.task.progress:
            return _on_table(
                results, results.table, target.get("command"), target.get("row"), services
            )
    return Reply(results)


def caught_up(results: Results, services: Services) -> Results:
    """An arrival may end in any step."""
    outcome = results.arrival and results.arrival.outcome
    is_new = outcome and outcome.news is not results.news
    return _showing(outcome, results, services) if outcome and is_new else results


def _begin_to_read(files: tuple[File, ...], results: Results, services: Services) -> Results:
    if results.arrival and not results.arrival.outcome:
        files = results.files + files
    on_show = results.table.question_set if results.table else None
    arrival = Arrival(read_paste(files, services.site), on_show, services)
    return Results(results.table, News(), arrival=arrival, files=files)


def _showing(outcome: Outcome, results: Results, services: Services) -> Results:
    """A table that is on show stays, so that its rows need not be marked again."""
    table = Table(outcome.to_show, services) if outcome.to_show else None
    is_on_show = table and results.table and table.question_set == results.table.question_set
    return results._replace(table=results.table if is_on_show else table, news=outcome.news)


def _on_table(
    results: Results, table: Table, command: str | None, entry: str | None, services: Services
) -> Reply[Results]:
    row = next((row for row in table.rows() if row.hand_in.key == entry), None)
    comes_back = Message("Opening a student’s link again brings their row back.")
    match command:
        case "save":
            services.save_file(file_name(table), as_csv(table, services.locale))
        case "copy-table":
            services.ask(copy_dialog(table))
        case "follow-up" if often_missed(table):
            save(question_set := follow_up(table, services), services)
            services.go(f"#/assign/{write_link(question_set)}")
        case "answers" if row:
            services.ask(answers_dialog(row, table.questions))
        case "delete-row" if row:
            confirm = "delete-row-confirmed"
            services.ask(
                confirmation(DELETE_ROW, comes_back, confirm, DELETE_ROW, data_row=row.hand_in.key)
            )
        case "delete-row-confirmed" if row:
            table.delete([row])
            return Reply(Results(table, News(Message("The row is deleted."))), focus=f"#{NEWS}")
        case "delete":
            services.ask(confirmation(DELETE_ALL, comes_back, "delete-confirmed", DELETE_ALL))
        case "delete-confirmed":
            table.delete(table.rows())
            forget_table(name_of(table.question_set), services)
            return Reply(Results(news=News(Message("The results are deleted."))), focus=f"#{NEWS}")
    return Reply(results)
