"""A pretend kind of question, which asks how many cubes fill a cuboid.

`later_release.py` copies this into the engine, as the one module that a new kind needs.
"""

from shapeshadow.exercises.example import Example, Step
from shapeshadow.exercises.exhibits import Pictures
from shapeshadow.exercises.kind import Kind, QuestionDealer, Task
from shapeshadow.exercises.kinds.samples import small_picture
from shapeshadow.exercises.question import Explanation, Numbers, Question
from shapeshadow.protocol import Name
from shapeshadow.solids.cubes import box_around, places_in
from shapeshadow.text import Verbatim

_CUBE = frozenset(places_in((2, 2, 2)))
_LONGEST = {"easy": 3, "medium": 5, "hard": 8}


def _deal(grade, rng):
    return [(rng.below(_LONGEST[grade]), 8) for _ in range(3)]


def _ask(_grade, numbers, book):
    cuboid = frozenset(places_in(tuple(numbers.take(8) + 1 for _ in range(3))))
    return _ask_about(Pictures(cuboid, book.style.picture, (book.corner,)))


def _ask_about(given, *_):
    box = frozenset(places_in(box_around(given.cubes)))
    task, form = Verbatim("How many cubes fill its box?"), Numbers((Verbatim("Volume"),))
    explanation = Explanation(Verbatim("Multiply its sides."), box)
    return Question(task, given, form, (len(box),), given.cubes, lambda _: explanation)


_TITLE = Verbatim("Cuboids")
CUBOID = Kind(
    Name("cuboid", _TITLE),
    Verbatim("Fill a box."),
    (Verbatim("Up to 3"), Verbatim("Up to 5"), Verbatim("Up to 8")),
    lambda: small_picture(_CUBE),
    lambda _book: Example(_TITLE, (Step(_TITLE, _CUBE),) * 3),
    tasks=(Task(63, "cuboid/", _TITLE, _ask_about),),
    dealer=QuestionDealer(63, _deal, _ask),
)
