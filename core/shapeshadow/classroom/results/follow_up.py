"""Makes a set that practises again what a class missed."""

from math import ceil

from shapeshadow.exercises.boards import level_of
from shapeshadow.protocol import Services
from shapeshadow.text import Message

from ..dealing import another_to_practise, subject_of
from ..sets.question_set import QuestionSet, SetQuestion
from ..sets.words import title_of
from ..typed import cut_to_a_title
from .table import Table, first_tries, tally
from .wordings import to_ask_again

_MOST_MISSED = 4
_NEW_QUESTIONS = 6
"""The missed questions share about this many new ones between them."""


def often_missed(table: Table) -> list[int]:
    """Finds the few questions that most of the class missed or, failing that, the worst one.

    Of several at one level, only the worst counts. In a tie, wrong answers outweigh blanks.
    """
    rows = first_tries(table.rows())
    tallies = {index: tally(rows, index) for index in range(len(table.questions))}
    worst: dict[object, int] = {}
    for index in sorted(tallies, key=lambda it: (-tallies[it].missed, tallies[it].blank)):
        level = level_of(table.questions[index])
        if tallies[index].missed:
            worst.setdefault(level if level.dealt else index, index)
    by_most = [index for index in worst.values() if 2 * tallies[index].missed > len(rows)]
    return sorted(by_most[:_MOST_MISSED] or list(worst.values())[:1])


def follow_up(table: Table, services: Services) -> QuestionSet:
    """Each missed question gives new ones at its level. A teacher's own comes again as it was."""
    question_set, questions = table.question_set, []
    shown, missed = set(map(subject_of, table.questions)), often_missed(table)
    for index in missed:
        old = table.questions[index]
        if not level_of(old).dealt:
            questions.append(to_ask_again(question_set, index))
            continue
        for _ in range(ceil(_NEW_QUESTIONS / len(missed))):
            new = another_to_practise(old, question_set.look, shown, services.rng)
            questions.append(SetQuestion(new.source))
    return QuestionSet.new(services)._replace(
        layout=question_set.layout,
        style=question_set.style,
        title=cut_to_a_title(Message("Follow-up: {title}", title=title_of(question_set))),
        questions=tuple(questions),
    )
