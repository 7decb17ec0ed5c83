"""On the workbench's third tab a teacher draws a net, folds it, presents it and prints it."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Page, Reply
from shapeshadow.text import Message

from ..left_off import LEFT_OFF
from ..ways import back_to_teach
from ..workbench.in_class import PRESENT_TITLE
from . import controls, cut_out, view
from .drawn_net import DrawnNet
from .links import write_net

_TITLE = Message("Workbench")


def _take_over(opened: DrawnNet, left: object) -> DrawnNet:
    """Undo reaches back across Present, which always begins with the net flat."""
    if isinstance(left, DrawnNet) and left.net == opened.net:
        return opened._replace(past=left.past, undone=left.undone)
    return opened


NET = Page(
    slug="net",
    title=_TITLE,
    game=EXERCISES.slug,
    open=controls.open_net,
    # A reload after Clear brings the last net back.
    address=lambda drawn: write_net(drawn.net) if drawn.net.squares else None,
    reply=controls.reply,
    draw=view.draw,
    folders=(LEFT_OFF,),
    turntable=view.turntable,
    fills_screen=True,
    way_back=back_to_teach,
    take_over=_take_over,
)
PRESENTED_NET = NET._replace(
    slug="present-net",
    title=PRESENT_TITLE,
    open=lambda detail, services: controls.open_net(detail, services)._replace(is_presented=True),
    draw=view.draw_presented,
    way_back=lambda drawn: (f"#/net/{write_net(drawn.net)}", _TITLE),
)
CUT_OUT = Page(
    slug="cut-out",
    title=Message("On paper"),
    game=EXERCISES.slug,
    open=lambda detail, services: controls.open_net(detail, services).net,
    address=write_net,
    reply=lambda net, _event, _services: Reply(net),
    draw=cut_out.draw,
    folders=(LEFT_OFF,),
    way_back=lambda net: (f"#/net/{write_net(net)}", _TITLE),
)
