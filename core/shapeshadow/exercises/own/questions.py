"""Makes the question that a teacher chose, if it suits their solid."""

from dataclasses import replace

from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cubes, box_around, overhanging
from shapeshadow.solids.draw.picture import camera_at
from shapeshadow.solids.facts import pieces
from shapeshadow.solids.free.answer import FreeAnswer, solve_free
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.reading.layers import stacks_of
from shapeshadow.solids.seeing.deciding import one_decides, two_decide
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.styles import Style
from shapeshadow.solids.views import views_of
from shapeshadow.text import Message, Sentences, Text

from ..exhibits import Pictures, Plans, SharedViews
from ..kinds.build import ask_to_build
from ..kinds.count import ask_count
from ..kinds.draw_views import ask_views
from ..kinds.fewest_most import ask_range, ask_range_between
from ..kinds.lines import ask_lines
from ..kinds.plan import ask_plan
from ..kinds.shared import JOINED_FREELY, overhang_rule
from ..kinds.surface import ask_area
from ..question import Question
from ..released.second_edition.setting import Setting
from . import options
from .source import KINDS_THAT_PICTURE, OwnQuestion

_LONGEST_SIDE_TO_DRAW = 5
"""A larger solid is too fine to build, or to draw in lines, with a finger on a phone."""
_MOST_CUBES_IN_AN_OPTION = 16
_LONGEST_SIDE_TO_SOLVE_FREELY = 3
_MOST_CUBES_TO_JUDGE = 125


def ask_own(own: OwnQuestion, side_from: str, style: Style) -> Question:
    setting = Setting("", side_from, style._replace(picture=own.picture))
    question = _from_picture(own, setting) or _from_views(own, setting)
    if question is None:
        refusal = Message("That kind of question does not suit this solid.")
        raise PuzzleError(Sentences(refusal, _what_it_needs(own)))
    usual = overhang_rule(own.cubes)
    if usual is None or own.kind not in KINDS_THAT_PICTURE:
        return question
    # The usual rule on overhangs promises that no cube is hidden.
    rule = Message("Some cubes overhang.") if is_in_doubt(own) else usual
    return question._replace(
        rule=Sentences(None if question.rule == usual else question.rule, rule)
    )


def _what_it_needs(own: OwnQuestion) -> Text:
    match own.kind:
        case "turned" | "pick-solid":
            return Message(
                "It needs a few joined cubes, {most} at most, that one picture shows in full.",
                most=_MOST_CUBES_IN_AN_OPTION,
            )
        case "plan" | "lines" | "hidden-lines" if not own.corners:
            return Message("It needs a picture, and not a plan.")
        case "build" | "lines" | "hidden-lines":
            return Message("It needs a solid of up to {most} each way.", most=_LONGEST_SIDE_TO_DRAW)
        case "surface" | "fewest-most":
            return Message("It needs a solid with no overhang.")
    return Message("It needs joined cubes, and a view that has three wrong lookalikes.")


def is_in_doubt(own: OwnQuestion) -> bool:
    """Tells whether the chosen pictures may hide something, so that another solid looks alike."""
    if not own.corners:
        return False
    if len(own.cubes) > _MOST_CUBES_TO_JUDGE:
        return True
    cameras = [camera_at(corner, own.picture) for corner in own.corners]
    is_decided = any(one_decides(own.cubes, camera) for camera in cameras)
    return not (is_decided or (len(cameras) > 1 and two_decide(own.cubes, *cameras)))


def _from_picture(own: OwnQuestion, setting: Setting) -> Question | None:
    cubes, side_from = own.cubes, setting.side_from
    given = Pictures(cubes, own.picture, own.corners) if own.corners else Plans(cubes)
    match own.kind, given:
        case "count", _:
            return ask_count(given, side_from)
        case "draw-views", _:
            return ask_views(given, side_from)
        case "surface", _ if not (own.detail and overhanging(cubes)):
            return ask_area(given, with_base=not own.detail)
        case "pick-view", _:
            return options.pick_view(given, own.detail, setting.style.lines, _rng(own))
        case "plan", Pictures() as pictures:
            return ask_plan(pictures)
        case "lines" | "hidden-lines", Pictures() as pictures if _can_be_drawn(cubes):
            block, with_hidden = replace(pictures, finish="block"), own.kind == "hidden-lines"
            question = ask_lines(block, own.detail, has_outline=False, has_tunnel=with_hidden)
            dashed = Message("Draw hidden edges dashed.")
            return question._replace(rule=dashed) if with_hidden else question
    return None


def _from_views(own: OwnQuestion, setting: Setting) -> Question | None:
    """These kinds choose their own pictures, if they have any."""
    cubes, side_from = own.cubes, setting.side_from
    is_joined, has_few_cubes = len(pieces(cubes)) == 1, len(cubes) <= _MOST_CUBES_IN_AN_OPTION
    # The options are pictured from one side in every layout, so that no layout can change them.
    in_one_look = setting._replace(side_from="left")
    match own.kind:
        case _ if own.corners:
            return None
        case "turned" if is_joined and has_few_cubes:
            return options.same_solid(cubes, in_one_look, _rng(own))
        case "pick-solid" if has_few_cubes:
            sides = (in_one_look._replace(side_from=side) for side in ("left", "right"))
            tries = (options.pick_solid(cubes, it, side_from, _rng(own)) for it in sides)
            return next(filter(None, tries), None)
        case "missing-view" if is_joined:
            return options.missing_view(cubes, own.detail, side_from, _rng(own))
        case "build" if _can_be_drawn(cubes):
            return ask_to_build(_with_no_needless_overhang(cubes), side_from)
        case "fewest-most":
            return _fewest_and_most(cubes, side_from)
    return None


def _rng(own: OwnQuestion) -> Rng:
    return Rng(f"own {own.kind} {own.detail} {sorted(own.cubes)}")


def _can_be_drawn(cubes: Cubes) -> bool:
    return max(box_around(cubes)) <= _LONGEST_SIDE_TO_DRAW


def _with_no_needless_overhang(cubes: Cubes) -> Cubes:
    """The question says that cubes must overhang, so stacks are taken if they have these views."""
    box = box_around(cubes)
    stacks = frozenset((row, column, z) for row, column, level in cubes for z in range(level + 1))
    return stacks if FreeViews.of(stacks, box) == FreeViews.of(cubes, box) else cubes


def _fewest_and_most(cubes: Cubes, side_from: str) -> Question | None:
    box = box_around(cubes)
    if stacks := stacks_of(cubes, box):
        return ask_range(Conditions(views_of(stacks)))
    if max(box) > _LONGEST_SIDE_TO_SOLVE_FREELY:
        return None
    views = FreeViews.of(cubes, box, side_from)
    found = solve_free(views, joined=True)
    if not isinstance(found, FreeAnswer) or found.largest != views.allowed():
        return None
    return ask_range_between(found.smallest, found.largest, SharedViews(views), JOINED_FREELY)
