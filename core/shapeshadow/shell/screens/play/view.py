"""The screen around a board: status row, message, tools and guide."""

from dataclasses import dataclass
from typing import Any

from shapeshadow.play.run import Run
from shapeshadow.play.turns import lasting_message
from shapeshadow.protocol import AnyPage, Scene
from shapeshadow.text import Label, Message, Text, Verbatim
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import BOARD_KEYS, button, figures, icon_button, link_button

from ...routes import Route
from ...session import Session
from ..screen import top_bar
from .guide import keyboard_guide
from .labels import PRACTICE_NOTES, board_title
from .result_card import Ending, result_card

_UNDO = Label("verb", "Undo")
_PRACTICE_WARNING = Message("After a hint or Restart, no record is set.")


@dataclass(frozen=True, kw_only=True)
class PlayView:
    session: Session
    run: Run
    scene: Scene[Any, Any, Any]
    said: Text | None
    ending: Ending
    has_way_back: bool
    offered_lesson: AnyPage | None

    def draw(self) -> Markup:
        run, game, standing = self.run, self.run.game, self.run.standing
        guide = keyboard_guide(run, self.session.store.settings())
        main = el(
            "main.play",
            self._status_row(),
            el("div.stage", game.view.board(self.scene)),
            result_card(self.session, run, self.ending) if standing.over else self._message(),
            el("div.tools", self._tools(), role="group", aria_label=Message("Board controls")),
            self._identity(),
            el("section.guide", el("h2", Message("Keyboard")), guide),
            id="game",
            cls=f"theme-{game.slug}",
            data_game=game.slug,
            data_board=run.board,
            data_status=standing.status,
            data_score=standing.score,
            data_mistakes=standing.mistakes,
            data_moves=standing.moves,
            data_budget=standing.budget,
            data_rating=standing.rating,
            data_keys=BOARD_KEYS,
        )
        return fragment(
            top_bar(game.title, icon_button("help", Message("How to play"), "help")), main
        )

    def _status_row(self) -> Markup:
        run, standing = self.run, self.run.standing
        shown: list[tuple[Text, Text]] = []
        if standing.budget is not None:
            moves = Label(
                "moves", "{made} of {budget}", made=standing.moves or 0, budget=standing.budget
            )
            shown.append((Message("Moves"), moves))
        elif standing.mistakes is not None:
            shown.append((Message("Score"), Verbatim(standing.score)))
            shown.append((Message("Mistakes"), Verbatim(standing.mistakes)))
        else:
            shown.append((Message("Hints"), Verbatim(run.hints)))
        best = self.session.store.records(run.game).of(run.level.key).best
        shown.append((Label("record", "Best"), Verbatim(best or "–")))
        chooser = button("levels", board_title(run), "more", aria_haspopup="dialog")
        return el("div.status-row", chooser, figures(shown))

    def _message(self) -> Markup:
        run = self.run
        if lasting := lasting_message(run):
            tone = "warning" if run.standing.hopeless else "hinting"
            return el("div.message", el("p", lasting.on_screen()), cls=tone)
        if lesson := self.offered_lesson:
            return el(
                "div.message.offer",
                el("p", Message("New here? Learn it in a minute.")),
                link_button(str(Route(lesson.slug)), Message("Lesson"), cls="primary"),
                button("skip-lesson", Message("Skip"), cls="quiet"),
            )
        news = self.said.on_screen() if self.said else run.game.wording.prompt(run.state)
        # Here and not among the tools, which must not shift under a finger.
        needs_button = self.has_way_back and not run.standing.undoable
        return el(
            "div.message", el("p", news), button("undo", _UNDO, "undo") if needs_button else None
        )

    def _tools(self) -> list[Markup]:
        run, standing = self.run, self.run.standing
        tools = list(run.game.view.tools(self.scene))
        if standing.undoable:
            # `aria-disabled` mid-game, because `disabled` would drop the focus.
            history = (
                ("undo", _UNDO, run.can_undo or self.has_way_back),
                ("redo", Label("verb", "Redo"), run.can_redo),
            )
            tools += [
                button(name, label, name, aria_disabled=not able, disabled=standing.over)
                for name, label, able in history
            ]
        warning = "practice-note" if self._practice_note() else None
        if run.game.hints:
            label = Message("Hint") if run.hint is None else Message("Do it")
            tools.append(
                button(
                    "hint",
                    label,
                    "hint",
                    disabled=standing.over,
                    aria_describedby=warning,
                    data_once=True,
                )
            )
        urged = "primary" if standing.hopeless else None
        restart = button(
            "restart", Message("Restart"), "restart", cls=urged, aria_describedby=warning
        )
        return [*tools, el("div.fresh-starts", restart, button("new", Message("New board"), "new"))]

    def _practice_note(self) -> Markup | None:
        run = self.run
        if run.standing.over or not run.game.rules.has_practice:
            return None
        if run.practice:
            return el("p.is-practice", PRACTICE_NOTES[run.practice], id="practice-note")
        return el("p", _PRACTICE_WARNING, id="practice-note")

    def _identity(self) -> Markup:
        board = el("p.board-id", Message("Board"), " ", el("code", self.run.board))
        return el(
            "div.identity",
            el("div", self._practice_note(), board),
            button("clues", Message("Read the clues"), cls="until-focused"),
            button("share", Label("verb", "Share"), "share", cls="quiet"),
        )
