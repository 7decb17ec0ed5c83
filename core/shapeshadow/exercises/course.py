"""Decides what an answer earns, when a miss comes back, and where the card after it leads."""

from datetime import date, timedelta

from shapeshadow.protocol import ResultCard, Studies, Study
from shapeshadow.text import Label, Message
from shapeshadow.ui.markup import Markup, el
from shapeshadow.ui.widgets import button, link_button

from .boards import GRADES, board_id, level_of
from .path import STOPS, Stop, next_recency, next_stop, to_review
from .rules import Attempt
from .words import verdict

REVIEW = Label("noun: questions like those that were missed", "Review")
REVIEW_ROUTE = "#/review"
TICKED = Message("Ticked off")

_ANSWERS_BEFORE_REVIEW = 3
_DAYS_BETWEEN_REVIEWS = (2, 7)
_MISSES_FOR_HELP, _AMONG_THE_LAST = 3, 4


def after_answer(attempt: Attempt, studies: Studies, today: date) -> Studies:
    if not (stop := STOPS.get(level_of(attempt).key)):
        return {}
    study = _with_review(stop.study(studies), attempt, today).after(attempt.is_right)
    study = study._replace(is_ticked=study.is_ticked or study.streak >= stop.goal)
    waiting = {key: it._replace(wait=it.wait - 1) for key, it in studies.items() if it.wait}
    return {**waiting, stop.key: study._replace(recency=next_recency(studies))}


def _with_review(study: Study, attempt: Attempt, today: date) -> Study:
    """A miss comes back later that day. Each correct answer to it then puts it off for longer."""
    if not attempt.is_right:
        return study._replace(
            due=str(today), wait=_ANSWERS_BEFORE_REVIEW, reviews=0, missed=board_id(attempt)
        )
    if not study.is_due(today):
        return study
    if study.reviews >= len(_DAYS_BETWEEN_REVIEWS):
        return study._replace(due="", wait=0, reviews=0, missed="")
    due = today + timedelta(_DAYS_BETWEEN_REVIEWS[study.reviews])
    return study._replace(due=str(due), wait=0, reviews=study.reviews + 1)


def needs_help(study: Study) -> bool:
    last = study.recent[-_AMONG_THE_LAST:]
    return last.endswith("0") and last.count("0") >= _MISSES_FOR_HELP


def marked(attempt: Attempt) -> ResultCard:
    """Says whether an answer is correct, and explains one that is not."""
    if attempt.is_right:
        return ResultCard(Message("Correct"), attempt.question.working)
    return ResultCard(Message("Not this time"), verdict(attempt).on_screen())


def result_card(attempt: Attempt, studies: Studies, today: date) -> ResultCard:
    """After several misses the card offers help, and once a level has its tick, the way on."""
    stop, tally, offer = STOPS.get(level_of(attempt).key), None, None
    if stop and attempt.is_right:
        tally = _tally(stop, stop.study(studies))
        offer = way_on(studies, today, stop) if stop.study(studies).is_ticked else None
    elif stop and needs_help(stop.study(studies)):
        offer = _help(stop)
    again = button("new", Message("Next question"), cls=None if offer else "primary")
    return marked(attempt)._replace(badges=tally, buttons=(offer, again))


def _tally(stop: Stop, study: Study) -> Markup | None:
    tally = Message("{right} of {goal}", right=study.streak, goal=stop.goal)
    return el("span.chip", TICKED if study.is_ticked else tally) if study.streak else None


def _help(stop: Stop) -> Markup:
    """Above Easy it offers the level below. The example is then still one press away."""
    if index := GRADES.index(stop.grade):
        easier = stop._replace(grade=GRADES[index - 1])
        label = Message("Try {level} first", level=easier.grade.title)
        return button("level", label, cls="primary", data_level=easier.key)
    return link_button(stop.example_route, Message("See the example"), cls="primary")


def way_on(studies: Studies, today: date, after: Stop | None = None) -> Markup | None:
    """What is due to come back goes before the next stop."""
    if [stop for stop in to_review(studies, today) if stop != after]:
        return link_button(REVIEW_ROUTE, Message("On to: {level}", level=REVIEW), cls="primary")
    return to_next_stop(studies, after)


def to_next_stop(studies: Studies, after: Stop | None = None) -> Markup | None:
    if not (onward := next_stop(studies, after)):
        return None
    label = Message("On to: {level}", level=onward.title)
    if after and after.kind and onward.kind:
        # On the game screen, a command keeps the look that a printed code has brought.
        then = "example" if onward.is_new(studies) else None
        return button("level", label, cls="primary", data_level=onward.key, data_then=then)
    return link_button(onward.route(studies), label, cls="primary")
