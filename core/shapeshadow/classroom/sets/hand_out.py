"""This page fills the screen with a set's QR code, and has its link to copy or send."""

from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Input, command_of
from shapeshadow.text import Message
from shapeshadow.ui.ink import as_file, scaled
from shapeshadow.ui.local_links import local_link_warning
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.qr import fits_a_qr_code, qr_code, qr_on_screen
from shapeshadow.ui.widgets import button, icon_button, link_button

from ..folds import fold
from .links import set_to_show, write_link
from .question_set import QuestionSet
from .saved import note_given_out
from .words import NO_PROOF, size_of, title_of

_PIXELS_A_MODULE = 16


def open_set(detail: str, services: Services) -> QuestionSet:
    note_given_out(question_set := set_to_show(detail), services)
    return question_set


def _route(question_set: QuestionSet) -> str:
    return f"#/assignment/{write_link(question_set)}"


def reply(shown: QuestionSet, event: Input, services: Services) -> Reply[QuestionSet]:
    if command_of(event) == "share":
        lines = [title_of(shown), size_of(shown)]
        services.share(Message("Share this set"), lines, _route(shown))
    if command_of(event) == "save" and fits_a_qr_code(link := services.site + _route(shown)):
        services.save_file("question-set.png", as_file(scaled(qr_code(link), _PIXELS_A_MODULE)))
    return Reply(shown)


def draw(shown: QuestionSet, services: Services) -> Markup:
    link = services.site + _route(shown)
    save = button("save", Message("Save the QR code"), "download")
    changes = Message(
        "This link keeps the set as it is now. If you mend its title or a wording, hand-ins from "
        "the old link and the new one go into one table."
    )
    title = el("div", el("h2", title_of(shown)), el("p.note", size_of(shown)))
    beside = el(
        "section.flat",
        el(
            "div.panel-top",
            title,
            icon_button("full-screen", Message("Full screen"), "full-screen"),
        ),
        button("share", Message("Copy or send"), "share", cls="primary"),
        el(
            "div.other-ways",
            link_button(_route(shown), Message("Try it"), "play"),
            save if fits_a_qr_code(link) else None,
            link_button(f"#/results/{write_link(shown)}", Message("Results"), "records"),
        ),
        local_link_warning(link),
        fold(
            "link",
            Message("About this link"),
            el("p.share-text", link, tabindex=0),
            el("p.note", changes, " ", NO_PROOF),
        ),
    )
    return el("div.handout", qr_on_screen(link), beside)
