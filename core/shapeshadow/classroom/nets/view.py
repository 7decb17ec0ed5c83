"""Draws the squared paper, its tools, and the net on its turntable."""

from shapeshadow.exercises.grids import SHADES
from shapeshadow.kit.grid import Cell
from shapeshadow.protocol import Services
from shapeshadow.solids.nets.drawing import flat_net
from shapeshadow.solids.nets.net import Net
from shapeshadow.solids.nets.rolling import Shape
from shapeshadow.solids.nets.words import design_in_words, net_in_words, verdict_on, why_not_a_cube
from shapeshadow.text import Label, Message, Text, cached_per_language
from shapeshadow.turntable.net_table import NetTable
from shapeshadow.ui.fields import choices, text_field
from shapeshadow.ui.markup import Markup, el, svg
from shapeshadow.ui.widgets import (
    BOARD_KEYS,
    alert,
    grid_square,
    icon_button,
    link_button,
    square_grid,
    square_holding,
)

from ..clicker import CLICKER_KEYS, blank_screen
from ..workbench.in_class import PRESENT_TITLE
from ..workbench.palette import draw_palette
from ..workbench.tabs import tabs_beside_net
from .drawn_net import PAPER, DrawnNet, Tool
from .links import write_net

TOOLS: dict[Tool, Text] = {
    "draw": Label("verb; a tool for nets", "Draw"),
    "label": Label("verb; a tool for nets", "Label"),
    "paint": Label("verb; a tool for nets", "Colour"),
}
_HOW = Message("Tap a square to add it to the net, and again to take it away.")
_PREDICT = Message("Will it fold into a cube?")


def turntable(drawn: DrawnNet, _: Services) -> NetTable | None:
    folding = drawn.folding
    return (
        NetTable(folding, drawn.pose, net_in_words(drawn.net, folding.lit))
        if drawn.net.squares
        else None
    )


def square_in_words(net: Net, cell: Cell) -> Text:
    design = net.designs.get(cell)
    return square_holding(cell, design_in_words(design) if design else SHADES[0])


def draw(drawn: DrawnNet, services: Services) -> Markup:
    link, net = write_net(drawn.net), drawn.net
    present = link_button(f"#/present-net/{link}", PRESENT_TITLE, "present", cls="primary")
    to_paper = link_button(f"#/cut-out/{link}", Message("Print it, to cut out"), "print")
    drawing = el(
        "section.net-drawing",
        el("div.net-tools", choices("tool", Message("Tool"), TOOLS, drawn.tool), _history(drawn)),
        _paper(drawn),
        alert(drawn.problem),
        el("div.tool-in-hand", _tool_in_hand(drawn)),
    )
    showing = el(
        "section.net-showing",
        _gist(drawn, verdict_on(net) if net.squares else None),
        _table(drawn, services),
        el("div.button-row", to_paper if net.squares else None),
    )
    return el(
        "div.workbench.with-net", el("div.bench-top", tabs_beside_net(), present), drawing, showing
    )


def draw_presented(drawn: DrawnNet, services: Services) -> Markup:
    """The verdict waits until the net is closed."""
    full_screen = icon_button("full-screen", Message("Full screen"), "full-screen")
    gist = _gist(drawn, verdict_on(drawn.net) if drawn.pose.folded == 1 else None)
    return el(
        "div.presented-net",
        _table(drawn, services),
        el(
            "section.net-drawing",
            gist,
            _paper(drawn),
            el("div.net-tools", _history(drawn), full_screen),
            alert(drawn.problem),
        ),
        blank_screen() if drawn.is_blank else None,
        data_keys=" ".join([BOARD_KEYS, *CLICKER_KEYS]),
    )


def _gist(drawn: DrawnNet, verdict: Text | None) -> Markup:
    tone = "open" if verdict is None else "unanswered" if why_not_a_cube(drawn.net) else None
    return el("div.gist", el("p", verdict or _PREDICT), cls=tone)


def _table(drawn: DrawnNet, services: Services) -> Markup:
    table = turntable(drawn, services)
    keys = None if drawn.is_presented else BOARD_KEYS
    return el("div.net-stage", table and table.draw(has_room=True), data_keys=keys)


def _paper(drawn: DrawnNet) -> Markup:
    grid = _grid(drawn.net, drawn.cursor, drawn.folding.lit)
    keys = None if drawn.is_presented else BOARD_KEYS
    return el("div.squared.net-paper.drawn", grid, cls=f"to-{drawn.tool}", data_keys=keys)


@cached_per_language(2)
def _grid(net: Net, cursor: Cell, lit: Shape) -> Markup:
    def square(cell: Cell) -> Markup:
        picture = None
        if design := net.designs.get(cell):
            alone = flat_net(Net.of({(0, 0): design}), frozenset({(0, 0)} if cell in lit else ()))
            picture = svg("0 0 100 100", alone.content, cls="drawing")
        return grid_square(cell, square_in_words(net, cell), cell == cursor, picture)

    return square_grid(PAPER, Message("Squared paper"), square)


def _history(drawn: DrawnNet) -> Markup:
    return el(
        "div",
        icon_button("undo", Label("verb", "Undo"), "undo", aria_disabled=not drawn.past),
        icon_button("redo", Label("verb", "Redo"), "redo", aria_disabled=not drawn.undone),
        icon_button("clear", Label("verb", "Clear"), "bin", aria_disabled=not drawn.net.squares),
    )


def _tool_in_hand(drawn: DrawnNet) -> Markup:
    if drawn.tool == "paint":
        return draw_palette(drawn.paint)
    if drawn.tool == "label" and (design := drawn.net.designs.get(drawn.cursor)):
        name, note = Label("noun; on a square", "Label"), Message("Tap a square, and type.")
        # Each square has a field of its own, so that the text of the last one does not stay.
        field = text_field("label", name, design.label, note, data_selects=True)
        return el("div", field, id=f"label-{drawn.cursor[0]}-{drawn.cursor[1]}")
    return el("p.note", _HOW if drawn.tool == "draw" else Message("Tap a square, and type."))
