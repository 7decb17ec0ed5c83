"""Draws the choices that make a teacher's own question, beside the question and its key."""

from shapeshadow.exercises.kinds import TASKS
from shapeshadow.exercises.own import OwnQuestion
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Services
from shapeshadow.solids.words import CORNER_NAMES
from shapeshadow.text import Label, Message, all_of
from shapeshadow.ui.fields import menu, text_field
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import alert, link_button, submit_button

from ..sets.cards import question_card
from ..sets.links import write_link
from ..sets.words import WORDING, WORDING_NOTE, beside, size_of, title_of
from .asking import NEW_SET, PICTURING_NAMES, Asking, sets_on_offer, way_back

_OF_ONE_SOLID = Message(
    "This asks about the one solid that the workbench showed, "
    "and not about the views that you entered."
)
_ONLY_PLANS = Message("Any one picture may hide a cube or a gap, so the plan is chosen.")
_IN_DOUBT = Message(
    "This picture may hide a cube or a gap, so students may see another solid in it. Try another "
    "corner, two pictures or the plan, or say in your wording what is hidden."
)


def draw(asking: Asking, services: Services) -> Markup:
    is_sound = True
    try:
        card = question_card(asking.goes_to.length - bool(asking.news), asking.preview())
        preview = fragment(alert(_IN_DOUBT) if asking.is_in_doubt else None, el("ol", card))
    except PuzzleError as error:
        preview, is_sound = fragment(alert(error.cause)), False
    return el(
        "div.asking-page",
        _what(asking),
        el("div.one-column", preview),
        _where(asking, is_sound, services),
    )


def _what(asking: Asking) -> Markup:
    tasks = {slug: task.title for slug, task in TASKS.items()}
    picturings = {
        name: all_of(map(CORNER_NAMES.__getitem__, corners))
        if corners
        else Message("The number plan, or the layer plans")
        for name, corners in PICTURING_NAMES.items()
    }
    source = asking.source
    shown = source.corners if isinstance(source, OwnQuestion) else ()
    chosen = next(name for name, corners in PICTURING_NAMES.items() if corners == shown)
    seen_from = menu("corners", Label("a corner follows", "Seen from"), picturings, chosen)
    why_plans = el("p.note", _ONLY_PLANS) if asking.corners is None and not shown else None
    is_of_one_solid = isinstance(source, OwnQuestion) and asking.bench.source != "solid"
    return el(
        "section.flat",
        el("h2.unseen", Message("Question")),
        menu("task", Message("Ask for"), tasks, asking.task.slug),
        (seen_from, why_plans) if asking.task.shows_solid else None,
        el("p.note", _OF_ONE_SOLID) if is_of_one_solid else None,
        text_field("wording", WORDING, asking.typed_wording, WORDING_NOTE),
    )


def _where(asking: Asking, is_sound: bool, services: Services) -> Markup:
    on_offer = sets_on_offer(services)
    sets = {name: beside(title_of(it), size_of(it)) for name, it in on_offer.items()}
    chosen = next((name for name, it in on_offer.items() if it == asking.goes_to), NEW_SET)
    onward = (
        link_button(
            f"#/assign/{write_link(asking.goes_to)}", Message("Open the set"), "list", cls="primary"
        ),
        link_button(*way_back(asking), "cube"),
    )
    added = el("p.done", asking.news, id="news", tabindex=-1), el("div.button-row", onward)
    return el(
        "form.flat",
        menu("set", Message("Question set"), {**sets, NEW_SET: Message("New set")}, chosen),
        alert(asking.problem),
        added
        if asking.news
        else submit_button(
            "add", Message("Add it to the set"), "new", cls="primary", disabled=not is_sound
        ),
    )
