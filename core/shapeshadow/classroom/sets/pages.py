"""Lists the pages that keep, edit and give out question sets."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from ..ways import back_to_teach
from . import editor, editor_view, hand_out, projector
from .checking import checking_link
from .links import write_link
from .saved import SETS
from .words import back_to_set

SET_EDITOR = Page(
    slug="assign",
    title=Message("Question set"),
    game=EXERCISES.slug,
    prepare=editor.prepare,
    open=editor.open_editor,
    address=lambda ui: write_link(ui.draft.question_set),
    reply=editor.reply,
    draw=editor_view.draw,
    folders=(SETS,),
    catch_up=editor.caught_up,
    task=lambda ui: ui.draft,
    way_back=back_to_teach,
)
HAND_OUT = Page(
    slug="hand-out",
    title=Message("Link and QR code"),
    game=EXERCISES.slug,
    prepare=checking_link,
    open=hand_out.open_set,
    address=write_link,
    reply=hand_out.reply,
    draw=hand_out.draw,
    folders=(SETS,),
    fills_screen=True,
    way_back=back_to_set,
)
PROJECTOR = Page(
    slug="projector",
    title=Message("On a projector"),
    game=EXERCISES.slug,
    prepare=checking_link,
    open=projector.open_slide,
    address=projector.address,
    reply=projector.reply,
    draw=projector.draw,
    turntable=projector.turntable,
    fills_screen=True,
    way_back=lambda slide: back_to_set(slide.question_set),
)
