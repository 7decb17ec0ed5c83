"""A solid is built on the turntable, or layer by layer."""

from shapeshadow.kit.grid import Size
from shapeshadow.protocol import KeyHelp, Reply
from shapeshadow.protocol.inputs import STEERING_HELP, Input
from shapeshadow.solids.cube_words import cube_count, cubes_in_words
from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.draw.dot_paper import isometric_dots, square_dots
from shapeshadow.solids.draw.picture import picture_from
from shapeshadow.solids.draw.plans import plan_of
from shapeshadow.solids.styles import usual_corner
from shapeshadow.text import Message, Sentences, Spoken, Text
from shapeshadow.turntable import Turntable, pose_in_words, turn
from shapeshadow.turntable.editing import action_in_words, changed, reply_on_cubes
from shapeshadow.turntable.layer_editor import layer_editor, tool_switch
from shapeshadow.ui.ink import Diagram, in_a_column, in_a_row, paragraph
from shapeshadow.ui.markup import Child, Markup, el

from ..exhibits import Plans
from ..question import Building, Entries
from ..specimen import first_pose
from ..ui_state import ExerciseUi
from .base import CHECK_KEY, AnswerForm

_STEEP_ENOUGH_TO_TAP = 43


class Builder(AnswerForm[Building]):
    @property
    def _cubes(self) -> Cubes:
        return self.asked.cubes(self.entries)

    def classes(self) -> str:
        return "with-builder"

    def turntable(self, ui: ExerciseUi) -> Turntable:
        cubes, box = self._cubes, self.asked.box
        return Turntable(
            cubes,
            box,
            ui.pose_or(first_pose(self.attempt)._replace(pitch=_STEEP_ENOUGH_TO_TAP)),
            cubes_in_words(cubes, box),
            is_pressable=True,
            cursor=ui.editor.cursor if ui.shows_cursor else None,
            directions=self.attempt.layout.directions,
        )

    def draw(self, ui: ExerciseUi) -> Child:
        """A checked answer draws no builder, because the question screen then shows the solid."""
        if self.attempt.is_checked:
            return None
        layers = layer_editor(self._cubes, self.asked.box, ui.editor)
        return (
            el("div.by-layer", layers, cls="in-use" if ui.shows_cursor else None),
            self.turntable(ui).draw(cube_count(self._cubes) if self._cubes else None),
        )

    def tools(self, ui: ExerciseUi) -> list[Markup]:
        return [tool_switch(ui.editor), self.last_button()]

    def reply(self, ui: ExerciseUi, event: Input) -> Reply[ExerciseUi]:
        if pose := turn(self.turntable(ui).pose, event, self.attempt.layout.directions):
            return Reply(ui.turned_to(pose), say=pose_in_words(pose))
        cubes, places = self._cubes, self.asked.places
        if (edit := reply_on_cubes(cubes, self.asked.box, ui.editor, event)) is None:
            return Reply(ui)
        ui = ui.with_editor(edit.ui)
        if not edit.actions:
            return Reply(ui, say=edit.say)
        (action,) = edit.actions
        built = changed(cubes, action)
        if not built.issubset(places):
            return Reply(ui, say=Message("That is outside the space to build in."))
        actions = tuple(("set", places.index(it), int(it in built)) for it in sorted(built ^ cubes))
        row, column, level = map(int, action[1:])
        return Reply(ui, actions, Spoken(action_in_words(str(action[0]), (row, column, level))))

    def settle(self, ui: ExerciseUi) -> ExerciseUi:
        editor = ui.editor.at(ui.editor.cursor, self.asked.box)
        return ui.with_editor(editor if editor.tool == "remove" else editor._replace(tool="add"))

    def keys(self) -> list[KeyHelp]:
        return [
            STEERING_HELP,
            KeyHelp(("Enter", "Space"), Message("Add or remove a cube")),
            KeyHelp((f"0–{self.asked.box[2]}",), Message("Set the height")),
            KeyHelp(("E", "Q"), Message("Layer above, layer below")),
            KeyHelp(("T", "V"), Message("Turn the solid")),
            CHECK_KEY,
        ]

    def prompt(self) -> Text:
        return Message("To add a cube, choose Add and tap the floor or a face. Drag to turn.")

    def entry_in_words(self, index: int) -> Text:
        return action_in_words("add" if self.entries[index] else "remove", self.asked.places[index])

    def print_with(self, given: Diagram) -> Diagram:
        is_wide = self.attempt.layout.arrangement == "row"
        size = Size(7, 14) if is_wide else Size(11, 8)
        dot_paper = square_dots if self.attempt.style.picture == "oblique" else isometric_dots
        dots = dot_paper(size)
        room = in_a_column(paragraph(Message("Draw it on the dots."), dots.width, 56), dots, gap=40)
        return in_a_column(given, room) if is_wide else in_a_row(given, room)

    def print_key(self) -> Diagram:
        solid = self.attempt.question.solid
        words = Sentences(cube_count(solid), Message("Other solids may fit too."))
        plans = Plans(solid).draw(self.attempt.layout)
        note = paragraph(words, max(800, plans.width), 56)
        return in_a_column(self._picture(solid), plans, note)

    def print_answer(self, entries: Entries) -> Diagram:
        cubes = self.asked.cubes(entries)
        return in_a_column(self._picture(cubes), plan_of(cubes, self.asked.box, most_in_a_row=2))

    def answer_in_words(self, entries: Entries) -> Text:
        return cubes_in_words(self.asked.cubes(entries), self.asked.box)

    def _picture(self, cubes: Cubes) -> Diagram:
        kind = self.attempt.style.picture
        corner = usual_corner(kind, self.attempt.layout.side_from)
        return picture_from(corner, cubes, self.asked.box, kind)
