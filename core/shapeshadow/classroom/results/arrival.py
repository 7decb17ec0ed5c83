"""Puts hand-ins into their tables, and says what became of them."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from shapeshadow.kit.errors import quoted
from shapeshadow.protocol import Progress, Services
from shapeshadow.text import Message, Plural, Sentences, Text

from ..assignments.words import NO_NAME
from ..sets.links import name_of
from ..sets.question_set import QuestionSet
from .finding import CHARACTERS_A_STEP
from .pasted import Pasted
from .stored import MOST_ROWS, Intake, hand_ins_of, receive
from .unread import Unread, forget_arrived, keep_unread, signs_of

MOST_LINES = 100

_READING = Message("Reading…")


class News(NamedTuple):
    done: Text | None = None
    refusal: Text | None = None
    unread: Sequence[Unread] = ()
    notes: Sequence[Text] = ()

    @property
    def named(self) -> Sequence[Unread]:
        """These are on show and are kept. Any more are only counted."""
        return self.unread[:MOST_LINES]


class Outcome(NamedTuple):
    news: News
    to_show: QuestionSet | None
    """This is the set that most of the links are for, unless some are for the one on show."""

    def keep_unread(self, services: Services) -> None:
        keep_unread(self.news.named, name_of(self.to_show) if self.to_show else "", services)


class Arrival:
    """A class's links are read in the first step. A long chat takes more."""

    def __init__(
        self, reading: Generator[int, None, Pasted], on_show: QuestionSet | None, services: Services
    ) -> None:
        self.outcome: Outcome | None = None
        self.progress: Progress | None = None
        self._work = self._read_and_store(reading, on_show, services)
        self._steps = 0
        self.advance()

    def advance(self) -> None:
        self._steps, done = self._steps + 1, 0
        for characters in self._work:
            if (done := done + characters) >= CHARACTERS_A_STEP:
                self.progress = Progress(_READING, self._steps, self._steps + 10)
                return
        self.progress = None

    def _read_and_store(
        self, reading: Generator[int, None, Pasted], on_show: QuestionSet | None, services: Services
    ) -> Iterator[int]:
        pasted = yield from reading
        self.outcome = outcome = take_in(pasted, on_show, services)
        # If another tab is quicker to store, the page drops a step's writes, so they are checked.
        while self._steps > 1:
            yield CHARACTERS_A_STEP
            outcome.keep_unread(services)
            again = receive(pasted.hand_ins, services)
            if not (again.added or again.renamed):
                return


def take_in(pasted: Pasted, on_show: QuestionSet | None, services: Services) -> Outcome:
    intake = receive(pasted.hand_ins, services)
    sets = [hand_in.question_set for hand_in in pasted.hand_ins]
    names = Counter(map(name_of, sets))
    if names and not (on_show and name_of(on_show) in names):
        on_show = max(sets, key=lambda it: names[name_of(it)])
    elsewhere = names.total() - names[name_of(on_show)] if on_show else 0
    full = Message(
        "A table holds {most} rows. Hand-ins that found no room: {refused}.",
        most=MOST_ROWS,
        refused=intake.refused,
    )
    undecided = (
        Message(
            "The row of {name} also came with the name {other}. To use that name, delete the row "
            "and add only that link.",
            name=quoted(name),
            other=quoted(other),
        )
        for name, other in intake.undecided
    )
    refusal = full if intake.refused else pasted.refusal
    unread, known = _not_in_a_table(pasted, on_show, services)
    done = _done(intake._replace(known=intake.known + known), elsewhere)
    outcome = Outcome(News(done, refusal, unread, [*undecided, *pasted.notes]), on_show)
    forget_arrived(pasted.hand_ins, services)
    outcome.keep_unread(services)
    return outcome


def _not_in_a_table(
    pasted: Pasted, on_show: QuestionSet | None, services: Services
) -> tuple[list[Unread], int]:
    """A chat that is pasted again still has the damaged links that have since come whole.

    Gives the other damaged links, and how many rows this paste names only in a damaged one.
    """
    if not pasted.unread:
        return [], 0
    arrived = signs_of(pasted.hand_ins)
    signs = arrived | signs_of(hand_ins_of(on_show, services) if on_show else ())
    rows = [(it, signs.get(it.name) or signs.get(it.row)) for it in pasted.unread]
    known = {row for _, row in rows if row and row not in arrived}
    return [it for it, row in rows if not row], len(known)


def _done(intake: Intake, elsewhere: int) -> Text | None:
    counts = (
        Plural("{count} hand-in was added.", "{count} hand-ins were added.", intake.added),
        Plural(
            "{count} hand-in was here already.", "{count} hand-ins were here already.", intake.known
        ),
        Plural(
            "{count} is for another set, and is in its own table.",
            "{count} are for other sets, and are in their own tables.",
            elsewhere,
        ),
    )
    said: list[Text] = [line for line in counts if line.values["count"]]
    said += (
        Message(
            "The row of {old} now has the name {new}.", old=quoted(old or NO_NAME), new=quoted(new)
        )
        for old, new in intake.renamed
    )
    return Sentences(*said) if said else None
