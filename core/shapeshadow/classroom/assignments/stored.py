"""Stores students' answers to an assignment. They are read afresh for each input."""

from collections.abc import Sequence

from shapeshadow.kit.fields import Problems, count, field, items, salvage, short_text
from shapeshadow.protocol import Folder, Services
from shapeshadow.text import Plural

from ..sets.links import name_of, write_link
from ..sets.question_set import QuestionSet
from .copies import merged
from .work import LONGEST_NAME, Answer, ClassWork, StudentWork, with_free_key

_LARGEST_KEY = 10**12 - 1


def _read_class_work(document: object, problems: Problems) -> ClassWork:
    students: list[StudentWork] = []
    for work in salvage(field(document, "students", list), _read_work, problems):
        students.append(with_free_key(work, students))
    link, changed = field(document, "link", str, ""), field(document, "changed", str, "")
    return ClassWork(tuple(students), link, changed)


def _read_work(document: object) -> StudentWork:
    return StudentWork(
        count(document, "key", _LARGEST_KEY),
        short_text(field(document, "name", str, ""), "name", LONGEST_NAME),
        max(1, count(document, "round")),
        tuple(map(_read_answer, field(document, "answers", list, []))),
        field(document, "handed_in", bool, False),
        count(document, "namings"),
    )


def _read_answer(document: object) -> Answer:
    is_given, trail = field(document, "checked", bool, False), field(document, "trail", str, "")
    return Answer(items(document, "entries", int), is_given, trail)


ANSWERS = Folder(
    "answers",
    _read_class_work,
    merged,
    lambda count: Plural(
        "Answers to {count} set were added or updated.",
        "Answers to {count} sets were added or updated.",
        count,
    ),
)


def students(question_set: QuestionSet, services: Services) -> tuple[StudentWork, ...]:
    return (services.entry(ANSWERS, name_of(question_set)) or ClassWork()).students


def was_taken_here(question_set: QuestionSet, services: Services) -> bool:
    """Tells whether the set was begun on this device. Of a test, that outlasts its answers."""
    return services.entry(ANSWERS, name_of(question_set)) is not None


def keep_work(question_set: QuestionSet, work: StudentWork, services: Services) -> None:
    keep_all(question_set, [work, *_all_but(work.key, question_set, services)], services)


def remove_work(question_set: QuestionSet, key: int, services: Services) -> None:
    keep_all(question_set, _all_but(key, question_set, services), services)


def keep_all(
    question_set: QuestionSet, everyone: Sequence[StudentWork], services: Services
) -> None:
    class_work = ClassWork(tuple(everyone), write_link(question_set), str(services.today))
    is_kept = everyone or question_set.is_test  # See `was_taken_here`.
    services.keep(ANSWERS, name_of(question_set), class_work if is_kept else None)


def _all_but(key: int, question_set: QuestionSet, services: Services) -> list[StudentWork]:
    return [work for work in students(question_set, services) if work.key != key]
