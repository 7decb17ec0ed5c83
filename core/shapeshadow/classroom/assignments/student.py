"""A student works through an assignment: its cover, its questions in any order, and a summary."""

from typing import TypeAlias

from shapeshadow.exercises import EXERCISES
from shapeshadow.play.frame import RESULT
from shapeshadow.play.turns import history_command, take_turn
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Key, Press, command_of, index_of, is_held_key
from shapeshadow.text import Message, Sentences
from shapeshadow.ui.widgets import CURSOR

from .assignment import Assignment, as_seated, new_key
from .sitting import end_sitting, sit_down
from .stored import keep_work, remove_work, students
from .summary import hand_in_dialog, remove_dialog, rename_dialog, share_summary, start_again_dialog
from .work import StudentWork

_Reply: TypeAlias = Reply[Assignment | None]


def reply(shown: Assignment | None, event: Input, services: Services) -> _Reply:
    assignment = shown and as_seated(shown, services)
    if not (shown and assignment) or assignment.is_on_cover != shown.is_on_cover:
        return Reply(assignment)
    question_set, work = assignment.question_set, assignment.work(services)
    if chosen := _on_who(assignment, work, event, services):
        return chosen
    if assignment.dealing.progress:
        return Reply(assignment)
    if assignment.is_on_cover:
        if command_of(event) != "next":
            return Reply(assignment)
        keep_work(question_set, work, services)
        return _to_next(assignment._replace(sitting=sit_down(question_set, work, services)), work)
    if work.is_finished(question_set) and (
        replied := _on_summary(assignment, work, event, services)
    ):
        return replied
    return _on_questions(assignment, work, event, services)


def _to_cover(assignment: Assignment, student: int, focus: str, services: Services) -> _Reply:
    end_sitting(services)
    return Reply(assignment.on_cover_for(student), focus=focus)


def _on_who(
    assignment: Assignment, work: StudentWork, event: Input, services: Services
) -> _Reply | None:
    """Answers the inputs that name the student, or that change to another."""
    keys = {str(other.key): other.key for other in students(assignment.question_set, services)}
    match event:
        case Edit("name", name):
            keep_work(assignment.question_set, work.named(name), services)
            return Reply(assignment._replace(is_naming=True))
        case Press({"command": "rename"}) if assignment.is_visit:
            services.ask(rename_dialog())
            return Reply(assignment)
        case Press({"command": "rename" | "rename-confirmed"}):
            return Reply(assignment._replace(is_naming=True), focus="#name-field")
        case Press({"command": "someone-else"}):
            return _to_cover(assignment, new_key(services), "#name-field", services)
        case Press({"command": "switch", "student": key}) if key in keys:
            return _to_cover(assignment, keys[key], "[data-command=next]", services)
    return None


def _on_summary(
    assignment: Assignment, work: StudentWork, event: Input, services: Services
) -> _Reply | None:
    question_set = assignment.question_set
    match command_of(event):
        case "share":
            share_summary(assignment, work, services)
        case "again" if not assignment.is_sealed:
            services.ask(start_again_dialog())
        case "again-confirmed" if not assignment.is_sealed:
            keep_work(
                question_set, again := work.next_try(students(question_set, services)), services
            )
            return _to_cover(assignment, again.key, "h2", services)
        case "remove" if not assignment.is_sealed:
            services.ask(remove_dialog(work))
        case "remove-confirmed" if not assignment.is_sealed:
            remove_work(question_set, work.key, services)
            return _to_cover(assignment, new_key(services), "h2", services)
    return None


def _on_questions(
    assignment: Assignment, work: StudentWork, event: Input, services: Services
) -> _Reply:
    index, run = assignment.on_show, assignment.run(work)
    is_finished = work.is_finished(assignment.question_set)
    match event:
        case Press({"command": "next"}):
            return _to_next(assignment, work)
        case Key("n", repeat=False) if run:
            return _to_next(assignment, work)
        case Press({"command": "questions"}):
            return _to(assignment, work, None)
        case Press({"command": "review"}):
            return _to(
                assignment, work, index_of(event.target, "question", assignment.question_set.length)
            )
        case Press({"command": "hand-in"}) if not is_finished:
            services.ask(hand_in_dialog(assignment, work))
        case Press({"command": "hand-in-confirmed"}) if not is_finished:
            work = work.handed_in(assignment.attempts(work))
            keep_work(assignment.question_set, work, services)
            return _to(assignment, work, None)
        case _ if run and index is not None:
            is_check = ("check",) in EXERCISES.controls.reply(run.state, run.ui, event).actions
            if is_check and run.state.is_in_test and not is_held_key(event):
                return _to_next(assignment, work)
            turn = take_turn(run, event, history_command(event))
            if turn.run.state is not run.state:
                changed = work.with_attempt(index, turn.run.state, services.rng)
                keep_work(assignment.question_set, changed, services)
            refusal = turn.said if is_check and not turn.run.standing.over else None
            assignment = assignment._replace(played=turn.run, refusal=refusal)
            return Reply(assignment, say=turn.spoken, focus=turn.focus)
    return Reply(assignment)


def _to_next(assignment: Assignment, work: StudentWork) -> _Reply:
    """Goes to the next question, or past the last to their list. Practice skips answered ones."""
    start = 0 if assignment.on_show is None else assignment.on_show + 1
    later = range(0) if work.is_handed_in else range(start, assignment.question_set.length)
    takes_each = assignment.question_set.is_test and start > 0
    index = next((n for n in later if takes_each or not work.answer_to(n).is_given), None)
    return _to(assignment, work, index)


def _to(assignment: Assignment, work: StudentWork, index: int | None) -> _Reply:
    run = (assignment := assignment.at(index)).run(work)
    if run is None or index is None:
        return Reply(assignment.at(None), focus="h2")
    if run.standing.over:
        return Reply(assignment, focus=RESULT)
    where = Message("Question {number}.", number=index + 1)
    return Reply(
        assignment, say=Sentences(where, EXERCISES.wording.describe(run.state)), focus=CURSOR
    )
