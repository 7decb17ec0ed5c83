"""Explains how to install the app, for browsers that have no prompt of their own."""

from shapeshadow.text import Message
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button

_STEPS = {
    Message("iPhone and iPad"): Message("Open the Share menu and choose Add to Home Screen."),
    Message("Android"): Message(
        "Open the browser’s menu and choose Install or Add to Home screen."
    ),
    Message("Chrome and Edge"): Message("Use the install icon at the end of the address bar."),
    Message("Safari on a Mac"): Message("Choose File, then Add to Dock."),
    Message("Anywhere else"): Message("Bookmark this page. It works offline just the same."),
}


def install_button() -> Markup:
    return button("install", Message("Install"), "download", cls="quiet unless-installed")


def install_dialog() -> Dialog:
    steps = (fragment(el("dt", where), el("dd", how)) for where, how in _STEPS.items())
    note = Message(
        "An installed app may start empty. Export and Import, in Settings, move your data."
    )
    return Dialog(Message("Install Shape & Shadow"), fragment(el("dl.steps", steps), el("p", note)))
