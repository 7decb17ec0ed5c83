"""Draws the part that makes a sculpture: its verdict, and then its name and link, or the doubt."""

from shapeshadow.games.sculptures.ids import LONGEST_NAME
from shapeshadow.solids.cube_words import layer_name
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.words import under_name
from shapeshadow.text import Label, Message, Sentences, Text, places
from shapeshadow.ui.fields import text_field
from shapeshadow.ui.markup import Child, Markup, el
from shapeshadow.ui.widgets import button, link_button, unseen

from .bench import Bench
from .builder_view import builder_turntable
from .sculpture import Verdict, sculpture_route

SHARE_SCULPTURE = Message("Share the sculpture")

_WHAT_TO_DO = Message(
    "They are outlined in yellow, and some are empty. Try adding or removing a cube there."
)


def sculpture_part(bench: Bench) -> Markup:
    """It looks like a fold, but the engine opens it, and so knows when it need not solve."""
    verdict = bench.verdict
    title = el(
        "button",
        el("span", Message("Make a sculpture")),
        type="button",
        aria_expanded=verdict is not None,
        data_command="sculpture",
    )
    return el("div.fold.sculpting", title, verdict and el("div", _content(bench, verdict)))


def doubt_in_words(doubtful: Cubes) -> Text | None:
    def in_layer(level: int) -> Text:
        squares = places(cube[:2] for cube in doubtful if cube[2] == level)
        return under_name(layer_name(level), Message("In doubt: {squares}.", squares=squares))

    levels = sorted({level for _, _, level in doubtful})
    return Sentences(*map(in_layer, levels)) if levels else None


def _content(bench: Bench, verdict: Verdict) -> Child:
    words = el("p", verdict.words)
    if verdict.doubtful:
        # On a phone the solid is far above, so the doubt has a picture of its own.
        still = builder_turntable(bench.builder, bench.pose, verdict.doubtful)
        picture = still._replace(is_pressable=False, cursor=None, label=None).picture(bench.pose)
        return (
            words,
            el("div.doubt-picture.drawn", picture),
            el("p.note", _WHAT_TO_DO, " ", unseen(doubt_in_words(verdict.doubtful))),
        )
    return words, _name_and_link(bench) if verdict.is_ready else None


def _name_and_link(bench: Bench) -> Child:
    sculpting = bench.sculpting
    name = text_field(
        "sculpture-name",
        Label("of a sculpture", "Name, if you like"),
        sculpting.typed_name,
        Message("Your friend sees the name and the paints on winning."),
        maxlength=LONGEST_NAME,
    )
    route = sculpture_route(bench.builder.solid, sculpting.name)
    return name, el(
        "div.button-row",
        button("share-sculpture", SHARE_SCULPTURE, "share"),
        link_button(route, Label("a sculpture", "Try it"), "chisel"),
    )
