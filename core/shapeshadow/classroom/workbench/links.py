"""A workbench address is like `views-f322-s232-t001.101.111-b10`, or spells out a solid.

For free cubes each view is rows of 0 and 1, as in `free-f11.01-s1.1-t11`.

Words may follow: `joined` or what to ask of a solid, `third` or `row`, `right`, the words of a
style, and `covered` while the answer is hidden. An address that ends in `hidden` opens as a
question, and one that ends in `sculpture` with the part that makes one open. A link for sharing has
a check on all the rest as its second word.
"""

from dataclasses import replace

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.kinds import TASKS
from shapeshadow.kit.codes import confirm_whole, link_check
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.protocol import Moved, Services
from shapeshadow.solids.directions import SIDES, Side
from shapeshadow.solids.figures import side_as_seen
from shapeshadow.solids.free.views import FreeViews
from shapeshadow.solids.layouts import ARRANGEMENTS, FIRST_ANGLE, Layout
from shapeshadow.solids.seeing.camera import CORNER_YAW
from shapeshadow.solids.solving.conditions import Conditions
from shapeshadow.solids.stacks import spell_heights
from shapeshadow.solids.styles import STYLE_WORDS, style_of
from shapeshadow.solids.views import spell_top
from shapeshadow.text import Message
from shapeshadow.turntable import Pose

from ..layouts import look_in_settings
from .bench import EXAMPLE_BUILDER, Bench
from .builder import Builder
from .own_solids import latest_solid
from .own_views import with_own_views
from .sculpture_controls import reopened
from .solid_text import read_address, write_address
from .tracing import Tracing

_OWN_VIEWS = "views"
"""With no clues after it, this address opens the views that were last entered here."""

TASK_WORDS = {
    "": TASKS["draw-views/"],
    "cubes": TASKS["count/"],
    "area": TASKS["surface/"],
    "nobase": TASKS["surface/without-base"],
}
"""A word in an address names what is asked of its solid, as in `solid-321.100-area`."""
_SCULPTURE = "sculpture"
_CLUES = {"views": "fstb", "free": "fst"}
_WORDS = {*ARRANGEMENTS, *STYLE_WORDS, *SIDES, "joined", "covered", "hidden", _SCULPTURE}
_WORDS |= TASK_WORDS.keys() - {""}


def open_bench(detail: str, services: Services) -> Bench:
    bench = read_bench(detail, services)
    if "hidden" in detail.split("-") and (route := _exercise_route(bench)):
        raise Moved(route)
    return replace(bench, is_question=bench.is_hidden)


def read_bench(detail: str, services: Services) -> Bench:
    return replace(_bench_at(detail, services), settings_seen=services.look)


def _bench_at(detail: str, services: Services) -> Bench:
    if detail == _SCULPTURE:
        return replace(_bench_at("", services), source="solid", sculpting=reopened(services))
    if detail in {"", _OWN_VIEWS}:
        layout, style = look_in_settings(services)
        bench = Bench(layout, "views" if detail else "solid", style=style)
        return retraced(facing_its_side(_as_left_off(bench, services)))
    source, *rest = detail.split("-")
    if rest and rest[0].startswith("k"):
        confirm_whole("-".join([source, *rest[1:]]), rest.pop(0))
    words, rest = _WORDS.intersection(rest), [part for part in rest if part not in _WORDS]
    arrangement = next((it for it in ARRANGEMENTS if it in words), FIRST_ANGLE.arrangement)
    layout = Layout(arrangement, "right" if "right" in words else "left")
    bench = Bench(layout, joined="joined" in words, style=style_of(words))
    if source in {"solid", "cubes"}:
        task = next((task for word, task in TASK_WORDS.items() if word in words), bench.task)
        builder, is_by_layers = Builder(read_address(source, rest)), source == "cubes"
        bench = replace(
            bench, source="solid", builder=builder, is_by_layers=is_by_layers, task=task
        )
        if _SCULPTURE in words:
            bench = replace(bench, sculpting=reopened(services))
        bench = with_own_views(bench, services)
    else:
        bench = _with_views(bench, source, rest, detail)
    is_hidden = bool(words & {"covered", "hidden"})
    return retraced(facing_its_side(replace(bench, is_hidden=is_hidden)))


def _as_left_off(bench: Bench, services: Services) -> Bench:
    return with_own_views(with_latest_solid(bench, services), services)


def with_latest_solid(bench: Bench, services: Services) -> Bench:
    """The example is in the builder only for those who have built nothing."""
    if bench.builder is EXAMPLE_BUILDER and (solid := latest_solid(services)):
        return replace(bench, builder=Builder(solid))
    return bench


def _with_views(bench: Bench, source: str, rest: list[str], detail: str) -> Bench:
    parts = {part[:1]: part[1:] for part in rest}
    if source not in _CLUES or not set(parts) <= set(_CLUES[source]):
        raise PuzzleError(Message("{part} is neither views nor a solid.", part=quoted(detail)))
    typed = {name: parts.get(name[0], "").replace(".", "/") for name in bench.typed}
    if source == "views":
        typed |= {view: " ".join(parts.get(view[0], "")) for view in ("front", "side")}
    return replace(bench, source="views", typed=typed, tracing=Tracing(is_free=source == "free"))


def facing_its_side(bench: Bench) -> Bench:
    """Turns the picture to show the front, and the side that the side view is taken from."""
    return replace(bench, pose=Pose(yaw=CORNER_YAW[bench.layout.side_from]))


def route_without_answer(bench: Bench) -> str:
    """What the question screen cannot ask opens in the workbench, with its answer hidden."""
    if route := _exercise_route(bench):
        return route
    # Without the check, a link that is cut short could open another solid, or show its answer.
    whole = address(replace(bench, is_hidden=True)) or ""
    source, _, rest = whole.partition("-")
    return f"#/workbench/{source}-{link_check(whole)}-{rest}"


def _exercise_route(bench: Bench) -> str | None:
    exercise = bench.as_exercise()
    return f"#/{EXERCISES.slug}/{EXERCISES.boards.id_of(exercise)}" if exercise else None


def retraced(bench: Bench) -> Bench:
    """Shades the grids to match the views that are typed."""
    question = bench.question
    top = question.views.top if isinstance(question, Conditions) else None
    return replace(bench, tracing=bench.tracing.following(bench.typed, top))


def workbench_address(bench: Bench) -> str | None:
    """No address can spell half-typed views, but a reload of one with no clues brings them back."""
    if bench.source == "solid" and bench.sculpting.is_open:
        return f"{address(bench)}-{_SCULPTURE}"
    return address(bench) or (_OWN_VIEWS if bench.has_own_views else None)


def address(bench: Bench) -> str | None:
    if bench.source == "solid":
        parts = list(write_address(bench.builder.solid, bench.is_by_layers))
        parts += [word for word, task in TASK_WORDS.items() if word and task is bench.task]
    elif isinstance(bench.question, Conditions):
        parts = ["views", *_clues(bench.question, bench.layout.side_from)]
    elif isinstance(bench.question, FreeViews):
        figures = bench.question.figures.items()
        parts = ["free", *(view[0] + ".".join(figure.spelled) for view, figure in figures)]
    else:
        return None
    parts += ["joined"] if bench.joined and bench.source != "solid" else []
    parts += [word for word in bench.layout if word not in FIRST_ANGLE]
    parts += bench.style.words
    return "-".join([*parts, "covered"] if bench.is_hidden else parts)


def _clues(question: Conditions, side_from: Side) -> list[str]:
    views = question.views
    spelled = {
        "front": f"f{spell_heights(views.front)}",
        "side": f"s{spell_heights(side_as_seen(views.side, side_from))}",
        "top": f"t{spell_top(views, '.')}",
    }
    parts = [spelled[view] for view in views.known]
    return parts if question.blocks is None else [*parts, f"b{question.blocks}"]
