"""Keeps a teacher's sets. Each is stored as its link, under a name that is made from that link.

So an import can only add sets. Where two devices changed one set, both versions stay.
"""

from binascii import crc32
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.kit.errors import PuzzleError
from shapeshadow.kit.fields import calendar_date, count, field
from shapeshadow.kit.rng import Rng
from shapeshadow.protocol import Folder, Services
from shapeshadow.text import Message

from .links import read_link, write_link
from .question_set import MOST_QUESTIONS, NUMBERS, QuestionSet, SetQuestion

_LINKS_REMEMBERED = 100


class SavedSet(NamedTuple):
    question_set: QuestionSet
    changed: str
    """The set was last changed on this date."""
    place: int
    """Of two sets that were changed on one date, the later has the higher place."""
    replaced: tuple[int, ...] = ()
    """These are checksums of the links that the set had lately, before it was changed here."""

    def to_json(self) -> dict[str, Any]:
        link = write_link(self.question_set)
        return {
            "link": link,
            "changed": self.changed,
            "place": self.place,
            "replaced": self.replaced,
        }


def _read_saved(document: object) -> SavedSet:
    changed = calendar_date(field(document, "changed", str))
    replaced = tuple(
        count({"replaced": it}, "replaced") for it in field(document, "replaced", list, [])
    )
    return SavedSet(
        read_link(field(document, "link", str)), changed, count(document, "place"), replaced
    )


class _OwnEntry(NamedTuple):
    """Release 2 kept own exercises in one list. The entry's name is the exercise's code."""

    place: int

    def to_json(self) -> dict[str, Any]:
        return self._asdict()


SETS = Folder("sets", _read_saved)
OWN = Folder("own", lambda document: _OwnEntry(count(document, "place")))


@lru_cache(maxsize=16)
def name_for(link: str) -> str:
    """Makes the name under which something about a link is stored."""
    return f"{Rng(link).state:016x}"


def saved_sets(services: Services) -> list[SavedSet]:
    """Lists the sets, with the one that was changed last first."""
    _take_in_own_exercises(services)
    return sorted(
        services.entries(SETS).values(), key=lambda it: (it.changed, it.place), reverse=True
    )


def is_saved(question_set: QuestionSet, services: Services) -> bool:
    return services.entry(SETS, name_for(write_link(question_set))) is not None


def save(question_set: QuestionSet, services: Services, replaced: tuple[int, ...] = ()) -> None:
    last = max((saved.place for saved in services.entries(SETS).values()), default=0)
    saved = SavedSet(question_set, str(services.today), last + 1, replaced[-_LINKS_REMEMBERED:])
    services.keep(SETS, name_for(write_link(question_set)), saved)


def forget(question_set: QuestionSet, services: Services) -> None:
    services.keep(SETS, name_for(write_link(question_set)), None)


def save_change(old: QuestionSet, new: QuestionSet, services: Services) -> None:
    saved = services.entry(SETS, name_for(write_link(old)))
    forget(old, services)
    save(new, services, (*saved.replaced, _checksum(old)) if saved else ())


def latest_version(question_set: QuestionSet, services: Services) -> QuestionSet:
    """The browser's Back, or another tab, may still hold a set as it was before a change."""
    if is_saved(question_set, services):
        return question_set
    checksum = _checksum(question_set)
    later = (it.question_set for it in saved_sets(services) if checksum in it.replaced)
    return next((it for it in later if it.number == question_set.number), question_set)


def _checksum(question_set: QuestionSet) -> int:
    return crc32(write_link(question_set).encode()) % 1_000_000


def _take_in_own_exercises(services: Services) -> None:
    """Moves release 2's own exercises into sets, in their order."""
    entries, found = services.entries(OWN), {}
    for code in sorted(entries, key=entries.__getitem__):
        with suppress(PuzzleError):  # An imported file may give an entry any name.
            found[code] = SetQuestion(EXERCISES.boards.read(code).source)
    while codes := list(found)[:MOST_QUESTIONS]:
        own = QuestionSet.new(services)._replace(
            number=Rng(" ".join(codes)).below(NUMBERS),
            title=str(Message("Your own exercises")),
            questions=tuple(map(found.pop, codes)),
        )
        save(own, services)
        for code in codes:
            services.keep(OWN, code, None)
