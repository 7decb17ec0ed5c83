"""Makes what a busy teacher stores over the years, as an export in format 3, its bulkiest form."""

from datetime import date, timedelta
from typing import Any

from shapeshadow.classroom.assignments.hand_in import HandIn
from shapeshadow.classroom.assignments.work import STUDENT_KEYS
from shapeshadow.classroom.sets.links import write_link
from shapeshadow.classroom.sets.question_set import QuestionSet, SetQuestion
from shapeshadow.editions import NEWEST_EDITION, dealer_for
from shapeshadow.exercises.sources import Dealt
from shapeshadow.kit.codes import pack
from shapeshadow.kit.rng import Rng
from shapeshadow.solids.layouts import FIRST_ANGLE
from shapeshadow.solids.styles import PLAIN

CLASSES, STUDENTS, QUESTIONS = 6, 35, 12
TEN_YEARS = 400
"""A school year has 40 weeks."""

_OPTIONS = 4
_DEALER = dealer_for("exercises", "pick-view/easy", NEWEST_EDITION)


def years_of_results(weeks: int = TEN_YEARS, title: str = "Class {}, week {}") -> dict[str, Any]:
    """Each class has a set of its own each week, and every student hands in a guess at it."""
    rng, sets, hand_ins = Rng(weeks), {}, {}
    for number in range(weeks * CLASSES):
        week, form = divmod(number, CLASSES)
        sources = (Dealt(_DEALER, rng.below(_DEALER.seeds)) for _ in range(QUESTIONS))
        named, questions = title.format(form + 1, week + 1), tuple(map(SetQuestion, sources))
        link = write_link(QuestionSet(number, FIRST_ANGLE, PLAIN, named, questions=questions))
        day = str(date(2015, 9, 1) + timedelta(weeks=week))
        sets[f"{number:016x}"] = {"link": link, "changed": day, "place": number, "replaced": []}
        for student in range(STUDENTS):
            guesses = [it for _ in questions for it in ((1, 2), (rng.below(_OPTIONS), _OPTIONS))]
            name, key = f"Student {student + 1} of class {form + 1}", rng.below(STUDENT_KEYS)
            code = HandIn(link, name, key, 1, pack(*guesses)).code
            hand_ins[f"{number:016x}.{key:x}.{student:08x}"] = {"code": code, "day": day}
    folders = {"sets": sets, "hand-ins": hand_ins}
    return {"app": "shapeshadow", "version": 3, "settings": {}, "games": {}, "folders": folders}
