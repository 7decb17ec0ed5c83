"""Passes keys and taps to the form of answer or, once that is checked, to the solid."""

from shapeshadow.protocol import KeyHelp, Reply
from shapeshadow.protocol.inputs import Input, Key, command_of
from shapeshadow.turntable import TURNING_HELP, Pose
from shapeshadow.turntable.net_table import FOLDING_HELP

from .forms import form_of
from .question import BLANK, Choice, Numbers
from .rules import Attempt
from .specimen import SHOW_AGAIN, reply_on_specimen
from .ui_state import ExerciseUi
from .worked import STEPS, WORKED_EXAMPLE, Worked


def reply(attempt: Attempt, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]:
    if ui.example_step:
        return Worked.beside(attempt).reply(ui, event)
    if (command_of(event) == "example" or event == Key("x")) and not attempt.is_in_test:
        return Worked.beside(attempt).at_step(ui, 1)
    if attempt.is_checked:
        turned = reply_on_specimen(attempt, ui, event)
        # The cursor can still walk over the marked answer, so that a screen reader can read it.
        return turned or Reply(ui.with_cursor(form_of(attempt).reply(ui, event).ui.cursor))
    is_check = command_of(event) == "check" or (isinstance(event, Key) and event.name == "k")
    if is_check and not isinstance(attempt.question.form, Choice):
        if isinstance(attempt.question.form, Numbers) and BLANK in attempt.entries:
            # The next digit belongs in the box that is still empty.
            ui = ui._replace(column=attempt.entries.index(BLANK))
        return Reply(
            ui._replace(is_turned=ui.is_turned and not attempt.is_filled_in), (("check",),)
        )
    return form_of(attempt).reply(ui, event)


def settle(attempt: Attempt, ui: ExerciseUi) -> ExerciseUi:
    pose = Pose(0, 0, folded=max(0, min(ui.percent_folded, 100)) / 100).moved(ui.yaw, ui.pitch)
    step = ui.example_step if ui.example_step in STEPS else 0
    ui = ui.turned_to(pose)._replace(is_turned=ui.is_turned, example_step=step)
    return form_of(attempt).settle(ui)


def keys(attempt: Attempt) -> list[KeyHelp]:
    if not attempt.is_checked:
        return [*form_of(attempt).keys(), KeyHelp(("X",), WORKED_EXAMPLE)]
    again = [KeyHelp(("P",), SHOW_AGAIN)] * bool(attempt.explanation)
    return [*TURNING_HELP, *[FOLDING_HELP] * bool(attempt.question.folding), *again]
