"""Draws the game screen around a board: the top bar, the message and the tools."""

from typing import Any, NamedTuple

from shapeshadow.play.frame import UNDO, draw_result, frame, history_buttons, message, tool_row
from shapeshadow.play.replay import Replay
from shapeshadow.play.run import Run
from shapeshadow.play.turns import lasting_message
from shapeshadow.protocol import AnyPage, Scene
from shapeshadow.text import Message, Text
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import button, icon_button, icon_link, link_button

from ...routes import Route
from ...session import Session
from ...storage.records import day_of
from ..screen import top_bar
from .for_children import Gate, childs_top_bar, way_on
from .guide import keyboard_guide
from .labels import best_score, hint_cost
from .result_card import Ending, best_route_button, result_card
from .status import status_row


class PlayView(NamedTuple):
    session: Session
    run: Run
    scene: Scene[Any, Any, Any]
    news: Text | None
    ending: Ending
    replay: Replay | None
    has_way_back: bool
    has_way_on: bool
    offered_lesson: AnyPage | None
    gate: Gate | None

    def draw(self) -> Markup:
        run = self.run
        stage = el("div.stage", run.game.view.board(self.scene))
        if run.level.for_small_children:
            main = frame("main.play.for-children", run, stage, way_on(run, self.gate))
            return fragment(childs_top_bar(run), main)
        settings = self.session.store.settings()
        guide = el("section.guide", el("h2", Message("Keyboard")), keyboard_guide(run, settings))
        board_id = el("p.board-id", Message("Board"), " ", el("code", run.board))
        main = frame(
            "main.play",
            run,
            status_row(run, self.replay, best_score(self.session, run, run.level)),
            stage,
            draw_result(result_card(self.session, run, self.ending, self.replay))
            if run.standing.over or self.replay
            else self._message(),
            tool_row(self._tools()),
            board_id if run.game.boards.shows_id else None,
            button("clues", Message("Read the clues"), cls="until-focused"),
            guide,
        )
        speaker = "sound-on" if settings.sound else "sound-off"
        sound = icon_button("sound", Message("Sound"), speaker, aria_pressed=settings.sound)
        help_button = icon_button("help", Message("How to play"), "help")
        return fragment(top_bar(run.game.title, sound, help_button, back=self._back()), main)

    def _back(self) -> Markup | None:
        """Leads to where the board is listed, if that is not the home screen."""
        if self.run.daily and (day := day_of(self.run.daily)) != self.session.context.today:
            return icon_link(str(Route("calendar", str(day))), Message("Calendar"), "back")
        page = self.session.page_named(self.run.game.page)
        return icon_link(str(Route(page.slug)), page.title, "back") if page else None

    def _message(self) -> Markup:
        run = self.run
        if lasting := lasting_message(run):
            way_out = best_route_button() if run.standing.is_decided else None
            return message(lasting, way_out, tone="warning" if run.standing.hopeless else "hinting")
        if lesson := self.offered_lesson:
            return message(
                Message("Tap a lit square to build. New here? Learn it in a minute."),
                link_button(str(Route(lesson.slug)), Message("Lesson"), cls="primary"),
            )
        words = self.news or run.game.wording.prompt(run.state)
        # Undo goes here and not among the tools, which must not shift under a finger.
        needs_button = self.has_way_back and not run.standing.undoable
        return message(words, button("undo", UNDO, "undo") if needs_button else None)

    def _tools(self) -> list[Markup]:
        run, is_over = self.run, self.run.standing.over or self.scene.is_replay
        tools = list(run.game.view.tools(self.scene))
        if run.game.boards.shuffle:
            tools.append(button("shuffle", Message("Shuffle"), "shuffle", disabled=is_over))
        tools += history_buttons(run, self.has_way_back, self.has_way_on, is_over)
        if run.game.hints:
            label, cost = self._hint_label(), hint_cost(run)
            tools.append(button("hint", label, "hint", disabled=is_over, title=cost))
        return tools

    def _hint_label(self) -> Text:
        if self.run.hint is None:
            return Message("Hint")
        return Message("Why?") if self.run.is_hint_veiled else Message("Do it")
