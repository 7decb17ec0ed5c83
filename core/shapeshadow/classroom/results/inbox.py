"""Draws the field that takes what students sent, and the news of what came of it."""

from collections.abc import Mapping, Sequence
from datetime import date

from shapeshadow.kit.errors import quoted
from shapeshadow.protocol import Services
from shapeshadow.text import Label, Message, Plural, Sentences, Text
from shapeshadow.text.dates import full_date
from shapeshadow.ui.fields import file_button, text_field
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, icon_button, submit_button

from ..sets.words import beside
from .arrival import MOST_LINES, News
from .pasted import LARGEST_PASTE
from .unread import Kept, kept_for

NEWS = "news"


def inbox(news: News | None, table: str, services: Services) -> Markup:
    """The table is the name of the one on show, or is empty on the list of them all."""
    label = Message("Paste what your students sent")
    note = Message("A whole chat, many mails, or their saved files. Or just open each link.")
    field = text_field("pasted", label, "", note, data_limit=LARGEST_PASTE)
    files = file_button(Message("Choose files"), multiple=True, data_limit=LARGEST_PASTE)
    told = _news(news or News(), kept_for(table, services), table)
    return el(
        "div.one-column.on-screen",
        el("form.opener", field, submit_button("add", Label("verb", "Add"))),
        el("div.button-row", files),
        el("div.one-column", told, id=NEWS, tabindex=-1) if news or told else None,
    )


def _news(news: News, kept: Mapping[str, Kept], table: str) -> Markup:
    """Whatever may mean a missing hand-in comes first. With a note, nothing is a success."""
    notes = _list("ul.remarks", [el("li", it) for it in news.notes[:MOST_LINES]], len(news.notes))
    is_success = not (news.refusal or news.unread or news.notes)
    return fragment(
        alert(news.refusal),
        _missing(news, kept, table),
        el("p", news.done, cls="done" if is_success else None) if news.done else None,
        notes if news.notes else None,
    )


def _missing(news: News, kept: Mapping[str, Kept], table: str) -> Markup | None:
    """The latest links have their whole lines. Of earlier ones, the sender and the day are kept."""
    latest = {it.name: it.line for it in news.named if it.name in kept}
    lines = latest | {name: _in_short(it, table) for name, it in kept.items() if name not in latest}
    if not (count := len(lines) + len(news.unread) - len(news.named)):
        return None
    missing = Plural("{count} hand-in may be missing.", "{count} hand-ins may be missing.", count)
    ask = Message(
        "Ask each sender to press “Copy or send” on their summary, and send you that link."
    )
    items = [_entry(name, line, kept[name]) for name, line in list(lines.items())[:MOST_LINES]]
    return el(
        "div.alert.missing",
        el("p", el("strong", missing), " ", ask),
        _list("ul", items, count),
        role="alert" if latest else None,
    )


def _in_short(kept: Kept, table: str) -> Text:
    day = full_date(date.fromisoformat(kept.day))
    return Sentences(
        Message("{sender}: not read on {date}.", sender=quoted(kept.clue), date=day),
        Message("It may be for another set.") if table != kept.table and table else None,
    )


def _entry(name: str, line: Text, kept: Kept) -> Markup:
    label = beside(Message("Dismiss"), quoted(kept.clue))
    dismiss = icon_button("dismiss-unread", label, "close", "quiet", data_entry=name)
    return el("li", el("span", line), dismiss)


def _list(selector: str, items: Sequence[Markup], count: int) -> Markup:
    more = Message("More links that could not be read: {more}.", more=count - len(items))
    return el(selector, items, el("li", more) if count > len(items) else None)
