"""Dealers of the questions that show one solid, and are answered with numbers or on a grid."""

from shapeshadow.kit.rng import Rng
from shapeshadow.solids.cubes import Cubes, box_around
from shapeshadow.solids.facts import painted_faces
from shapeshadow.solids.reading.layers import stacks_of

from ...exhibits import NumberPlan, Pictures
from ...kinds.count import ask_count, ask_for_box
from ...kinds.draw_views import ask_views
from ...kinds.plan import ask_plan
from ...kinds.surface import ask_area, ask_painted
from ...question import Question
from .setting import Setting, Try
from .shapes import textbook_solid

_CUBES_THAT_HIDE_OTHERS = (10, 14)


def _pictures(solid: Cubes | None, setting: Setting, most: int = 2) -> Pictures | None:
    return setting.pictures(solid, 1 if setting.grade == "easy" else most) if solid else None


def _pictured(setting: Setting, rng: Rng, most: int = 2) -> Pictures | None:
    return _pictures(textbook_solid(setting.grade, rng), setting, most)


def count(setting: Setting, rng: Rng) -> Try:
    def attempt() -> Question | None:
        is_medium = setting.grade == "medium"
        solid = textbook_solid(setting.grade, rng, _CUBES_THAT_HIDE_OTHERS if is_medium else None)
        if not (given := _pictures(solid, setting)):
            return None
        if setting.grade == "hard":
            return ask_for_box(given)
        hides_enough = setting.grade == "easy" or given.buried(setting.side_from)
        return ask_count(given, setting.side_from) if hides_enough else None

    return attempt


def plan(setting: Setting, rng: Rng) -> Try:
    return lambda: ask_plan(given) if (given := _pictured(setting, rng)) else None


def draw_views(setting: Setting, rng: Rng) -> Try:
    """The three grids leave room for only one picture."""

    def from_picture() -> Question | None:
        given = _pictured(setting, rng, most=1)
        return ask_views(given, setting.side_from) if given else None

    def from_plan() -> Question | None:
        solid = textbook_solid(setting.grade, rng)
        stacks = stacks_of(solid, box_around(solid)) if solid else None
        return ask_views(NumberPlan(stacks), setting.side_from) if stacks else None

    return from_plan if setting.grade == "medium" and rng.chance(40) else from_picture


def surface(setting: Setting, rng: Rng) -> Try:
    with_base = setting.grade == "easy" or rng.chance(50)

    def attempt() -> Question | None:
        if not (given := _pictured(setting, rng)):
            return None
        if setting.grade != "hard":
            return ask_area(given, with_base)
        counts = sorted(set(painted_faces(given.cubes, with_base).values()) - {0})
        return ask_painted(given, with_base, rng.choice(counts))

    return attempt
