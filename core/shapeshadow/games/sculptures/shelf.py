"""The shelf shows each sculpture that has been found, and those to come as plain blocks."""

from typing import NamedTuple

from shapeshadow.protocol import Collected, Level, Moved, Page, Reply, Services
from shapeshadow.protocol.inputs import Input
from shapeshadow.protocol.standing import FULL_SCORE
from shapeshadow.text import Label, Message, Text
from shapeshadow.turntable import Pose, Turntable, pose_in_words, turn
from shapeshadow.turntable.widget import turning_buttons
from shapeshadow.ui.icons import icon
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import icon_link, link_button, unseen

from .controls import DIRECTIONS, FOUND_POSE
from .ids import read_box
from .journey import CHAPTER_LEVELS, STOPS, Stop, open_boards, stops_in
from .view.block import on_show
from .view.pictures import in_colour, uncarved

GAME = "sculptures"
CARVE_THE_NEXT = Message("Carve the next")

_TITLE = Label("where found sculptures are kept", "Shelf")
_NO_HINTS = Message("Carved without hints")


class Shelf(NamedTuple):
    held: Stop | None = None
    """This sculpture has been picked up."""
    pose: Pose = FOUND_POSE


def _open(detail: str, services: Services) -> Shelf:
    """Nobody can pick up a sculpture that they have not found."""
    held = next((it for it in _found(services.collected(GAME)) if str(it.number) == detail), None)
    if detail and not held:
        raise Moved(_route())
    return Shelf(held)


def _found(collected: Collected) -> list[Stop]:
    return [stop for stop in STOPS.values() if stop.board in collected]


def _route(stop: Stop | None = None) -> str:
    return f"#/{SHELF.slug}/{stop.number}" if stop else f"#/{SHELF.slug}"


def _reply(shelf: Shelf, event: Input, _: Services) -> Reply[Shelf]:
    if shelf.held and (pose := turn(shelf.pose, event, DIRECTIONS)):
        return Reply(shelf._replace(pose=pose), say=pose_in_words(pose))
    return Reply(shelf)


def _turntable(shelf: Shelf, _: Services) -> Turntable | None:
    it = shelf.held and shelf.held.sculpture
    return on_show(it.cubes, it.painting, it.box, it.name, shelf.pose) if it else None


def _draw(shelf: Shelf, services: Services) -> Markup:
    collected = services.collected(GAME)
    if shelf.held and (solid := _turntable(shelf, services)):
        return _in_hand(shelf.held, solid, collected)
    on_offer = open_boards(collected)
    chapters = (_chapter(level, collected, on_offer) for level in CHAPTER_LEVELS)
    if not on_offer:
        return el("div.shelf", _ending(collected), chapters)
    return el("div.shelf", _heading(collected), chapters, _make_your_own(""))


def _make_your_own(cls: str) -> Markup:
    return link_button("#/workbench/sculpture", Message("Make your own"), cls=cls)


def _heading(collected: Collected) -> Markup:
    found = Message("{found} of {total} found", found=len(_found(collected)), total=len(STOPS))
    go_on = link_button(f"#/{GAME}", CARVE_THE_NEXT, cls="primary")
    return el("header.shelf-top", el("p", found), go_on)


def _ending(collected: Collected) -> Markup:
    *_, last = STOPS.values()
    stars = sum(collected[board] == FULL_SCORE for board in STOPS)
    words = (
        el("h2", Message("The shelf is full")),
        el("p", Message("Every one of these was a plain block, until you let the light through.")),
        el(
            "p.stars",
            icon("star"),
            Message("Without hints: {stars} of {total}", stars=stars, total=len(STOPS)),
        ),
        _make_your_own("primary"),
    )
    return el("header.shelf-end", in_colour(last.sculpture), el("div", words))


def _chapter(level: Level, collected: Collected, on_offer: list[str]) -> Markup:
    places = (
        _place(stop, collected.get(stop.board), stop.board in on_offer) for stop in stops_in(level)
    )
    is_complete = all(stop.board in collected for stop in stops_in(level))
    note = el("p.chip", Message("Chapter complete")) if is_complete else el("p.note", level.note)
    heading = el("h2", level.name.title), note
    return el("section.chapter", el("header", heading), el("ol", places))


def _place(stop: Stop, score: int | None, is_open: bool) -> Markup:
    if score is not None:
        star = (icon("star"), unseen(" ", _NO_HINTS)) if score == FULL_SCORE else None
        name = el("span", stop.sculpture.name)
        return el("li", el("a", in_colour(stop.sculpture), name, star, href=_route(stop)))
    block = uncarved(read_box(stop.board))
    if is_open:
        tag = el("span", icon("chisel"), stop.number, aria_hidden=True)
        label = unseen(Message("Carve {number}", number=stop.number))
        return el("li.open", el("a", block, tag, label, href=f"#/{GAME}/{stop.board}"))
    return el(
        "li.to-come",
        el("div", block, el("span", stop.number, unseen(" ", Message("Still to come")))),
    )


def _in_hand(stop: Stop, solid: Turntable, collected: Collected) -> Markup:
    found = _found(collected)
    place = found.index(stop) if stop in found else 0
    neighbours: dict[str, tuple[Text, list[Stop]]] = {
        "back": (Message("Previous sculpture"), found[max(0, place - 1) : place]),
        "forward": (Message("Next sculpture"), found[place + 1 : place + 2]),
    }
    earlier, later = (
        icon_link(_route(stops[0]), label, symbol) if stops else el("span")
        for symbol, (label, stops) in neighbours.items()
    )
    star = fragment(icon("star"), _NO_HINTS) if collected.get(stop.board) == FULL_SCORE else None
    return el(
        "div.in-hand",
        el("div.sculpture-stage.on-show", solid.draw(buttons=turning_buttons((), None))),
        el("div.name-plate", earlier, el("h2", stop.sculpture.name), later),
        el("p.note", star or stop.level.name.title),
        link_button(f"#/{GAME}/{stop.board}", Message("Open its board"), cls="quiet"),
    )


SHELF: Page[Shelf] = Page(
    slug="shelf",
    title=_TITLE,
    game=GAME,
    open=_open,
    address=lambda shelf: str(shelf.held.number) if shelf.held else "",
    reply=_reply,
    draw=_draw,
    turntable=_turntable,
    way_back=lambda shelf: (_route(), _TITLE) if shelf.held else None,
)
