"""Draws a worksheet's questions for print, and reads the options that only worksheets have."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from shapeshadow.exercises import EXERCISES
from shapeshadow.exercises.paper import USUAL_HEIGHT
from shapeshadow.exercises.rules import Attempt
from shapeshadow.kit.errors import PuzzleError, quoted
from shapeshadow.protocol import AnyGame
from shapeshadow.text import Message, Text
from shapeshadow.ui.ink import Diagram
from shapeshadow.ui.qr import qr_code

from ..sets.question_set import QuestionSet

MOST_VERSIONS = 4

_LONGEST_SITE = 200


class PrintedQuestion(NamedTuple):
    code: str
    board_id: str
    """This is empty for an exercise, whose code is its ID."""
    instructions: tuple[Text, ...]
    question: Diagram
    rows: float
    """The question is as tall as this many usual rows of a sheet."""
    answer: Diagram
    qr: Diagram | None
    is_large: bool


def printed(game: AnyGame, board: object, code: str, link: str) -> PrintedQuestion:
    """With no link, the question gets no QR code."""
    question = game.paper.question(board)
    return PrintedQuestion(
        code,
        "" if game is EXERCISES else game.boards.id_of(board),
        game.paper.instructions(board),
        question,
        question.height / USUAL_HEIGHT if game is EXERCISES else 1,
        game.paper.answer(board),
        qr_code(link) if link else None,
        game.paper.is_large,
    )


def printed_set(
    question_set: QuestionSet, later_versions: Iterable[Attempt], site: str, has_codes: bool = True
) -> Iterator[PrintedQuestion]:
    """Each code leads to the answer, so a test has none."""
    for attempt in chain(map(question_set.attempt, question_set.questions), later_versions):
        code = EXERCISES.boards.id_of(attempt) if has_codes and not question_set.is_test else ""
        yield printed(
            EXERCISES, attempt, code, code and site and f"{site}#/{EXERCISES.slug}/{code}"
        )


def read_versions(versions: int | str) -> int:
    if str(versions).strip() not in map(str, range(1, MOST_VERSIONS + 1)):
        raise PuzzleError(
            Message(
                "The number of versions should be 1 to {most}, not {given}.",
                most=MOST_VERSIONS,
                given=quoted(versions),
            )
        )
    return int(versions)


def read_site(address: str) -> str:
    """Drops any route that was copied along with the address."""
    site = address.strip().partition("#")[0]
    is_address = re.fullmatch(rf"https?://\S{{1,{_LONGEST_SITE}}}", site, re.IGNORECASE)
    if address and not (is_address and site.isprintable()):
        raise PuzzleError(
            Message("{address} is not a web address, or is too long.", address=quoted(address))
        )
    return site
