"""Holds all that the exercises say."""

from shapeshadow.protocol import Action, Tip
from shapeshadow.text import Message, Sentences, Spoken, Text

from .forms import form_of
from .measured import Measured
from .question import Choice, Grids, Placing
from .rules import Attempt
from .titles import kind_of

_ON_CUBES = (
    Message(
        "Each question is about a solid made of cubes. The arrow points at its front. A cube is "
        "hidden only where it holds another up. If cubes overhang, the question says so."
    ),
    Message(
        "A view is what you see from straight ahead, from one side or from above. In the top view "
        "and in a number plan, the front row is at the bottom."
    ),
)
_ONE_TRY = Message("You have one try. Then you can turn the solid, and it explains a wrong answer.")
_NO_TEXT_FORM = Message(
    "A picture of a solid. This question has no text form, because that would be its answer."
)


def how_to_play(attempt: Attempt) -> list[Tip]:
    """Nets and labelled cuboids have no front, no views and no hidden cubes."""
    question = attempt.question
    is_of_cubes = not (question.folding or isinstance(question.given, Measured))
    return list(map(Tip, (*(_ON_CUBES if is_of_cubes else [kind_of(attempt).blurb]), _ONE_TRY)))


def prompt(attempt: Attempt) -> Text:
    then = Message("Then press Check. You have one try.")
    if attempt.is_in_test:
        then = Message("You can change it until you hand in.")
    elif isinstance(attempt.question.form, Choice):
        then = Message("You have one try.")
    return Sentences(form_of(attempt).prompt(), then)


def narrate(before: Attempt, action: Action, after: Attempt) -> Text:
    if action[0] == "check":
        if after is before and isinstance(after.question.form, Placing):
            return form_of(after).prompt()
        return Message("Give your whole answer first.") if after is before else Sentences()
    return Spoken(form_of(after).entry_in_words(int(action[1])))


def given_in_words(attempt: Attempt) -> Text:
    question = attempt.question
    if isinstance(question.form, Grids) and question.form.most > 1 and not attempt.is_checked:
        return _NO_TEXT_FORM
    return question.given.in_words(attempt.layout)


def describe(attempt: Attempt) -> Text:
    question, options = attempt.question, form_of(attempt).in_words()
    return Sentences(question.task, question.rule, given_in_words(attempt), options)


def verdict(attempt: Attempt) -> Text:
    if not (explanation := attempt.explanation):
        return Message("Correct.")
    is_choice = isinstance(attempt.question.form, Choice)
    right = Message("The answer is option {number}.", number=attempt.question.answer[0] + 1)
    return Sentences(right if is_choice else None, explanation.words)
