"""Draws the field that takes what students sent, and the news of what came of it."""

from collections.abc import Mapping, Sequence

from shapeshadow.protocol import Services
from shapeshadow.text import Label, Message, Plural, Text
from shapeshadow.ui.fields import file_button, text_field
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, icon_button, submit_button

from .arrival import MOST_LINES, News
from .pasted import LARGEST_PASTE
from .unread import unread_before

NEWS = "news"


def inbox(news: News | None, services: Services) -> Markup:
    label = Message("Paste what your students sent")
    note = Message("A whole chat, many mails, or their saved files. Or just open each link.")
    field = text_field("pasted", label, "", note, data_limit=LARGEST_PASTE)
    files = file_button(Message("Choose files"), multiple=True, data_limit=LARGEST_PASTE)
    return el(
        "div.one-column.on-screen",
        el("form.opener", field, submit_button("add", Label("verb", "Add"))),
        el("div.button-row", files),
        el("div.one-column", _news(news), id=NEWS, tabindex=-1) if news else None,
        _earlier(unread_before(news.named if news else (), services)),
    )


def _news(news: News) -> Markup:
    """Whatever may mean a missing student comes first. With a note, nothing is a success."""
    notes = el("ul.remarks", _items(news.notes))
    is_success = not (news.refusal or news.unread or news.notes)
    return fragment(
        alert(news.refusal),
        _unread(news) if news.unread else None,
        el("p", news.done, cls="done" if is_success else None) if news.done else None,
        notes if news.notes else None,
    )


def _unread(news: News) -> Markup:
    missing = Plural(
        "{count} student may be missing.", "{count} students may be missing.", len(news.unread)
    )
    ask = Message("Ask them to press “Copy or send” on their summary, and to send you that link.")
    lines = el("ul", _items([it.line for it in news.unread]))
    return el("div.alert", el("p", el("strong", missing), " ", ask), lines, role="alert")


def _earlier(lines: Mapping[str, str]) -> Markup | None:
    missing = Plural(
        "{count} student may still be missing.",
        "{count} students may still be missing.",
        len(lines),
    )
    items = [
        fragment(
            el("span", line),
            icon_button("dismiss-unread", Message("Dismiss"), "close", "quiet", data_entry=name),
        )
        for name, line in lines.items()
    ]
    heading = el("p", el("strong", missing))
    return el("div.alert.earlier", heading, el("ul", _items(items))) if lines else None


def _items(lines: Sequence[Text | Markup]) -> list[Markup]:
    items = [el("li", line) for line in lines[:MOST_LINES]]
    if (more := len(lines) - MOST_LINES) > 0:
        items.append(el("li", Message("More links that could not be read: {more}.", more=more)))
    return items
