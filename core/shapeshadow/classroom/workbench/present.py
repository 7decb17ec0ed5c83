"""Present fills the screen with a solid. Its views and numbers stay covered until pressed."""

from dataclasses import replace
from typing import NamedTuple

from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Input, Key, Press
from shapeshadow.text import Message, Text
from shapeshadow.turntable import Turntable
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import BOARD_KEYS, alert, button, icon_button

from ..clicker import CLICKER_KEYS, blank_screen, blanking
from .bench import Bench
from .builder_view import builder_turntable, draw_layers, draw_solid, draw_tools
from .cards import cards_of, draw_cards
from .controls import build, turn_solid
from .links import address, read_bench
from .words import HIDDEN, short_answer


class Presentation(NamedTuple):
    bench: Bench
    revealed: frozenset[str] = frozenset()
    """These are the names of the cards that are face up."""
    shows_layers: bool = False
    is_blank: bool = False
    problem: Text | None = None
    """This says why an address with views gave no solid to show."""
    origin: Bench | None = None
    """If Present was opened from the workbench, the workbench was in this state."""


def open_presentation(detail: str, services: Services) -> Presentation:
    bench = replace(read_bench(detail, services), is_hidden=False)
    return Presentation(bench.as_presented(), problem=None if bench.shown else short_answer(bench))


def presentation_address(shown: Presentation) -> str | None:
    return None if shown.problem else address(shown.bench)


def brought_from_workbench(opened: Presentation, left: object) -> Presentation:
    """The solid keeps its pose and its history, which its address does not hold."""
    if isinstance(left, Bench):
        bench = _with_cursor(left.as_presented(), is_shown=False)
        if address(bench) == presentation_address(opened):
            return Presentation(bench, origin=left)
    return opened


def back_in_workbench(opened: Bench, left: object) -> Bench:
    """The page's own arrow and the browser's Back both bring what was built in Present."""
    if not isinstance(left, Presentation):
        return opened
    bench = _bench_after(left)
    return bench if address(opened) in {address(bench), address(left.origin or bench)} else opened


def _bench_after(shown: Presentation) -> Bench:
    origin, bench = shown.origin, shown.bench
    if origin is None:
        return bench
    if origin.source == "views" and origin.as_built().builder.solid == bench.builder.solid:
        return origin
    builder = bench.builder._replace(brush=origin.builder.brush)
    return replace(bench, builder=builder, is_hidden=origin.is_hidden, sculpting=origin.sculpting)


def way_back(shown: Presentation) -> tuple[str, Text]:
    return f"#/workbench/{address(_bench_after(shown))}", Message("Workbench")


def presented_turntable(shown: Presentation, _: Services) -> Turntable:
    return builder_turntable(shown.bench.builder, shown.bench.pose)


def reply(shown: Presentation, event: Input, services: Services) -> Reply[Presentation]:
    if blank := blanking(shown.is_blank, event):
        return Reply(shown._replace(is_blank=blank.ui), say=blank.say)
    shown, bench = shown._replace(problem=None), shown.bench
    match event:
        case Key("PageDown"):
            covered = [name for name in cards_of(bench) if name not in shown.revealed]
            return _flip(shown, covered[0]) if covered else Reply(shown)
        case Key("PageUp"):
            face_up = [name for name in cards_of(bench) if name in shown.revealed]
            return _flip(shown, face_up[-1]) if face_up else Reply(shown)
        case Press({"command": "flip", "card": name}) if name in cards_of(bench):
            return _flip(shown, name)
        case Press({"command": "flip-all"}):
            return _flip_all(shown)
        case Press({"command": "layers"}):
            return _flip_layers(shown)
    built = turn_solid(bench, event) or build(
        bench, event, services, tells_count="cubes" in shown.revealed
    )
    # The keys work in the layer editor, so it opens when they are used.
    shows_layers = shown.shows_layers or (isinstance(event, Key) and bool(built.focus))
    shown = shown._replace(bench=built.ui, shows_layers=shows_layers)
    return Reply(shown, say=built.say, focus=built.focus)


def _flip(shown: Presentation, name: str) -> Reply[Presentation]:
    shown = shown._replace(revealed=shown.revealed ^ {name})
    return Reply(shown, say=cards_of(shown.bench)[name].in_words(name in shown.revealed))


def _flip_all(shown: Presentation) -> Reply[Presentation]:
    if shown.revealed:
        return Reply(shown._replace(revealed=frozenset()), say=HIDDEN)
    everything = frozenset(cards_of(shown.bench))
    return Reply(shown._replace(revealed=everything), say=Message("All the cards are face up."))


def _flip_layers(shown: Presentation) -> Reply[Presentation]:
    is_open = not shown.shows_layers
    return Reply(shown._replace(bench=_with_cursor(shown.bench, is_open), shows_layers=is_open))


def _with_cursor(bench: Bench, is_shown: bool) -> Bench:
    """The cursor is a dashed cube, which a class could take for hidden edges."""
    editor = bench.builder.editor._replace(shows_cursor=is_shown)
    return replace(bench, builder=bench.builder._replace(editor=editor))


def draw(shown: Presentation, _: Services) -> Markup:
    bench, builder = shown.bench, shown.bench.builder
    tools = draw_tools(
        builder,
        icon_button("layers", Message("Layer by layer"), "layers", aria_pressed=shown.shows_layers),
        icon_button("full-screen", Message("Full screen"), "full-screen"),
    )
    flip_all = Message("Hide all") if shown.revealed else Message("Show all")
    return el(
        "div.presentation",
        el(
            "div.on-stage",
            el("div", alert(shown.problem), tools),
            draw_solid(builder, bench.pose),
            draw_layers(builder) if shown.shows_layers else None,
        ),
        el(
            "div.cards",
            draw_cards(bench, shown.revealed),
            button("flip-all", flip_all, "eye", cls="quiet"),
        ),
        blank_screen() if shown.is_blank else None,
        cls="with-layers" if shown.shows_layers else None,
        data_keys=" ".join([BOARD_KEYS, *CLICKER_KEYS]),
    )
