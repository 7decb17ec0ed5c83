"""The teacher's page: choose the questions, and get a link and its QR code."""

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Input, Press
from shapeshadow.text import Message, Plural, Text, Verbatim
from shapeshadow.ui.ink import as_file, scaled
from shapeshadow.ui.markup import Markup, el, svg
from shapeshadow.ui.qr import qr_code
from shapeshadow.ui.widgets import alert, button, link_button

from .. import own
from ..drafts import keep_draft, take_draft
from ..order import Order, count_field, edited, exercise_fields, title_field
from ..selection import MOST_BOARDS, Selection
from .links import read_link, write_link

_USUAL_NUMBER = 8
_PIXELS_A_MODULE = 16


def open_order(detail: str, services: Services) -> Order:
    if detail:
        return read_link(detail)
    if draft := take_draft(services, "assign", read_link):
        return draft._replace(own=own.newest(services))
    return Order.of_exercises(_USUAL_NUMBER, services)


def address(order: Order) -> str | None:
    try:
        return write_link(order)
    except PuzzleError:
        return None


def title_of(selection: Selection) -> Text:
    return Verbatim(selection.title) if selection.title else Message("Three views")


def size_of(selection: Selection) -> Text:
    return Plural("{count} question", "{count} questions", selection.dealt + len(selection.own))


def _route(order: Order) -> str:
    return f"#/assignment/{write_link(order)}"


def reply(order: Order, event: Input, services: Services) -> Reply[Order]:
    match event:
        case Press({"command": "share"}) if address(order):
            lines = [title_of(order.read()), size_of(order.read())]
            services.share(Message("Share this assignment"), lines, _route(order))
        case Press({"command": "save"}) if address(order):
            code = scaled(qr_code(services.site + _route(order)), _PIXELS_A_MODULE)
            services.save_picture("assignment.png", as_file(code))
        case Press({"command": "to-workbench"}):
            keep_draft(services, "assign", address(order))
        case Press({"command": "redeal"}):
            return Reply(edited(order, event, services), say=Message("The link has changed."))
    return Reply(edited(order, event, services))


def draw(order: Order, services: Services) -> Markup:
    form = el(
        "section.panel",
        exercise_fields(order, services),
        count_field(order, Message("Up to {most}. Your own come after them.", most=MOST_BOARDS)),
        title_field(order),
    )
    try:
        handout = _handout(order, services.site)
    except PuzzleError as error:
        handout = el("section.panel", alert(error.cause))
    return el("div.assign", form, handout)


def _handout(order: Order, site: str) -> Markup:
    selection, route = order.read(), _route(order)
    code = qr_code(site + route)
    label = Message("The link, as a QR code")
    return el(
        "section.panel.handout",
        el("div.panel-top", el("h2", title_of(selection)), el("span.chip", size_of(selection))),
        svg(f"0 0 {code.width} {code.height}", code.content, cls="qr-code", label=label),
        el("p.share-text", site + route),
        el(
            "div.button-row",
            button("share", Message("Copy or send"), "share", cls="primary"),
            link_button(route, Message("Try it"), "play"),
            button("save", Message("Save the QR code"), "download"),
            button("redeal", Message("Other questions"), "shuffle"),
        ),
        el(
            "p.note",
            Message(
                "Everyone with this link gets the same questions, and ends on a summary to show or "
                "copy. Nothing is sent anywhere, so a summary is not proof."
            ),
        ),
    )
