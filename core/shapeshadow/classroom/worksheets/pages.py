"""Lists the two pages that print."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.games.shadow_match.game import SHADOW_MATCH
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from ..sets.words import back_to_set
from ..ways import back_to_teach
from . import page, set_page

WORKSHEETS = Page(
    slug="worksheets",
    title=Message("Worksheets"),
    game=SHADOW_MATCH.slug,
    open=page.open_sheet,
    address=page.address,
    reply=page.reply,
    draw=page.draw,
    task=lambda sheet: sheet.dealing,
    way_back=back_to_teach,
)
PRINTED_SET = Page(
    slug="print",
    title=Message("On paper"),
    game=EXERCISES.slug,
    prepare=set_page.prepare,
    open=set_page.open_set,
    address=lambda shown: shown.address,
    reply=set_page.reply,
    draw=set_page.draw,
    task=lambda shown: shown.dealing,
    way_back=lambda shown: back_to_set(shown.question_set),
)
