"""On the workbench a teacher builds a solid, or finds those that fit some views."""

from shapeshadow.exercises import EXERCISES
from shapeshadow.games.shadow_match.game import SHADOW_MATCH
from shapeshadow.protocol import Page
from shapeshadow.text import Message

from ..left_off import LEFT_OFF
from ..sets.saved import SETS
from ..ways import back_to_teach
from . import asking, asking_view, present
from .bench import Bench
from .controls import following_settings, reply
from .in_class import PRESENT_TITLE
from .links import open_bench, workbench_address
from .view import draw, turntable


def _take_over(opened: Bench, left: object) -> Bench:
    """Coming back from Settings or from Present finds all as it was, Undo too."""
    if isinstance(left, Bench) and workbench_address(left) == workbench_address(opened):
        return left
    return asking.for_a_set(present.back_in_workbench(opened, left), left)


WORKBENCH = Page(
    slug="workbench",
    title=Message("Workbench"),
    game=SHADOW_MATCH.slug,
    open=open_bench,
    address=workbench_address,
    reply=reply,
    draw=draw,
    folders=(LEFT_OFF,),
    turntable=turntable,
    fills_screen=True,
    way_back=back_to_teach,
    catch_up=following_settings,
    take_over=_take_over,
)

PRESENT = Page(
    slug="present",
    title=PRESENT_TITLE,
    game=SHADOW_MATCH.slug,
    open=present.open_presentation,
    address=present.presentation_address,
    reply=present.reply,
    draw=present.draw,
    folders=(LEFT_OFF,),
    turntable=present.presented_turntable,
    fills_screen=True,
    way_back=present.way_back,
    take_over=present.brought_from_workbench,
)

ASKING = Page(
    slug="ask",
    title=Message("Your own question"),
    game=EXERCISES.slug,
    open=asking.open_asking,
    address=asking.asking_address,
    reply=asking.reply,
    draw=asking_view.draw,
    folders=(LEFT_OFF, SETS),
    way_back=asking.way_back,
)
