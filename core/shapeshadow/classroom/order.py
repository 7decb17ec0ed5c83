"""The form in which a teacher makes a selection."""

from typing import NamedTuple

from shapeshadow.games import EXERCISES
from shapeshadow.games.exercises import exhibits
from shapeshadow.games.exercises.boards import GRADES
from shapeshadow.games.exercises.rules import Attempt
from shapeshadow.kit.codes import SEEDS
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.protocol import Name, Services
from shapeshadow.protocol.inputs import Edit, Input, Press
from shapeshadow.solids.conventions import CONVENTIONS, Convention, chosen_or_usual
from shapeshadow.text import Message, Text
from shapeshadow.ui.dialog import confirmation
from shapeshadow.ui.fields import text_field, ticks
from shapeshadow.ui.ink import on_screen
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import icon_button

from . import own
from .layouts import layout_field
from .selection import MIXED, Mix, Selection, read_count, read_title

_INCLUDE = "include-"
_REMOVE = Message("Remove")


class Order(NamedTuple):
    """A selection as it is typed, which may not make sense yet."""

    mix: Mix
    number: str
    seed: int
    convention: Convention
    own: tuple[Attempt, ...] = ()
    title: str = ""
    has_codes: bool = True

    @classmethod
    def of_exercises(cls, number: int, services: Services) -> "Order":
        mix, convention = Mix.named(EXERCISES, MIXED, None), chosen_or_usual(services.layout)
        return cls(mix, str(number), services.rng.below(SEEDS), convention, own.newest(services))

    def read(self) -> Selection:
        ours = self.own if self.mix.game is EXERCISES else ()
        own.check_room(len(ours))
        dealt = read_count(self.number, fewest=0 if ours else 1)
        if dealt and not (self.mix.modes and self.mix.grades):
            raise PuzzleError(Message("Tick at least one kind of question, and one level."))
        title, has_codes = read_title(self.title), self.has_codes or self.mix.game is EXERCISES
        return Selection(self.mix, dealt, self.seed, self.convention, ours, title, has_codes)


def edited(order: Order, event: Input, services: Services) -> Order:
    match event:
        case Edit("title", title):
            return order._replace(title=title)
        case Edit("count", number):
            return order._replace(number=number)
        case Edit("layout", layout) if layout in CONVENTIONS:
            return order._replace(convention=CONVENTIONS[layout])
        case Edit(field, value) if field.startswith(_INCLUDE):
            chosen = field.removeprefix(_INCLUDE)
            ours = (
                each
                for each in _on_offer(order, services)
                if (value if _code(each) == chosen else each in order.own)
            )
            return order._replace(own=tuple(ours))
        case Edit(field, value) if order.mix.game is EXERCISES:
            mix = order.mix
            modes = _ticked(mix.modes, tuple(EXERCISES.boards.modes), field, bool(value))
            grades = _ticked(mix.grades, GRADES, field, bool(value))
            return order._replace(mix=mix._replace(modes=modes, grades=grades))
        case Press({"command": "redeal"}):
            return order._replace(seed=services.rng.below(SEEDS), has_codes=True)
        case Press({"command": "remove", "own": code}):
            question = Message("Remove this exercise?")
            consequence = Message("It will go from your list, for good.")
            services.ask(
                confirmation(question, consequence, "remove-confirmed", _REMOVE, data_own=code)
            )
        case Press({"command": "remove-confirmed", "own": code}):
            gone = [each for each in _on_offer(order, services) if _code(each) == code]
            for exercise in gone:
                own.forget(services, exercise)
            return order._replace(own=tuple(each for each in order.own if each not in gone))
    return order


def _on_offer(order: Order, services: Services) -> list[Attempt]:
    """Those kept on this device, and any others that came with a link."""
    return list(dict.fromkeys((*own.kept(services), *order.own)))


def _code(exercise: Attempt) -> str:
    return EXERCISES.boards.id_of(exercise)


def _ticked(
    chosen: tuple[Name, ...], every: tuple[Name, ...], field: str, is_on: bool
) -> tuple[Name, ...]:
    return tuple(
        name for name in every if (is_on if field == f"tick-{name.slug}" else name in chosen)
    )


def title_field(order: Order) -> Markup:
    note = Message("Optional")
    return text_field("title", Message("Title"), order.title, note)


def count_field(order: Order, note: Text) -> Markup:
    label = Message("Number of questions")
    return text_field("count", label, order.number, note, inputmode="numeric")


def exercise_fields(order: Order, services: Services) -> Markup:
    mix = order.mix
    return fragment(
        ticks(Message("Kinds of question"), dict(EXERCISES.boards.modes), dict(mix.modes)),
        ticks(Message("Levels"), dict(GRADES), dict(mix.grades)),
        layout_field(order.convention.slug),
        _own_list(order, services),
    )


def _own_list(order: Order, services: Services) -> Markup:
    def item(exercise: Attempt) -> Markup:
        drawing, code = exhibits.draw(exercise.question.given, order.convention), _code(exercise)
        tick = el("input", type="checkbox", name=_INCLUDE + code, checked=exercise in order.own)
        return el(
            "li",
            el("label", tick, on_screen(drawing, None), el("span", exercise.question.task)),
            icon_button("remove", _REMOVE, "bin", data_own=code),
        )

    offered, words = _on_offer(order, services), Message("Add your own exercises in the workbench.")
    items = el("ul.own-exercises", map(item, offered), aria_label=Message("Your own exercises"))
    link = el("a", words, href="#/workbench", data_command="to-workbench")
    room = Message("One set takes up to {most} of your own.", most=own.MOST_OWN)
    return fragment(
        el("p.note", room) if len(offered) > own.MOST_OWN else None,
        items if offered else None,
        el("p.note", link),
    )
