"""The screen around a board: status row, message, result card, tools and guide."""

from dataclasses import dataclass
from typing import Any

from shapeshadow.game import Page, Scene
from shapeshadow.kit.standing import Standing
from shapeshadow.kit.words import shown_part
from shapeshadow.ui.markup import Markup, el, fragment
from shapeshadow.ui.widgets import BOARD_KEYS, button, figures, icon_button, link_button

from ..routes import Route
from ..run import Run
from ..storage.settings import Settings
from .guide import keyboard_guide
from .labels import PRACTICE_NOTES, board_label, headline
from .screen import top_bar


@dataclass(frozen=True, kw_only=True)
class PlayView:
    run: Run
    scene: Scene[Any]
    message: str
    best: int
    is_new_best: bool
    lesson: Page[Any] | None
    settings: Settings

    def draw(self) -> Markup:
        run, game, standing = self.run, self.run.game, self.run.standing
        guide = (el("h2", "Keyboard"), keyboard_guide(run, self.settings))
        main = el(
            "main.play",
            self._status_row(standing),
            el("div.stage", game.draw(self.scene)),
            self._result_card(standing) if standing.over else self._message(),
            el("div.tools", self._tools(standing), role="group", aria_label="Board controls"),
            self._identity(),
            el("section.guide", guide),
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
        return fragment(top_bar(game.title, icon_button("help", "How to play", "help")), main)

    def _status_row(self, standing: Standing) -> Markup:
        shown = []
        if standing.budget is not None:
            shown.append(("Moves", f"{standing.moves} of {standing.budget}"))
        elif standing.mistakes is not None:
            shown += [("Score", f"{standing.score:,}"), ("Mistakes", str(standing.mistakes))]
        else:
            shown.append(("Hints", str(self.run.hints)))
        shown.append(("Best", f"{self.best:,}" if self.best else "–"))
        chooser = button("levels", board_label(self.run), "more", aria_haspopup="dialog")
        return el("div.status-row", chooser, figures(shown))

    def _message(self) -> Markup:
        if lesson := self.lesson:
            return el(
                "div.message.offer",
                el("p", "New here? Learn it in a minute."),
                link_button(str(Route(lesson.slug)), "Lesson", cls="primary"),
                button("skip-lesson", "Skip", cls="quiet"),
            )
        is_hint = self.run.hint and shown_part(self.run.hint.text) == self.message
        tone = "warning" if self.run.standing.hopeless else "hinting" if is_hint else None
        return el("div.message", el("p", self.message), cls=tone)

    def _result_card(self, standing: Standing) -> Markup:
        run = self.run
        score = el("span.points", f"{standing.score:,}", el("small", " points"))
        best = el("span.chip", "New best") if self.is_new_best else None
        return el(
            "section.result",
            el(
                "div.result-top",
                el("h2", headline(run), id="result-title", tabindex=-1),
                best,
                score,
            ),
            el("p", run.game.verdict(run.state)),
            el("p.practice", PRACTICE_NOTES[run.practice]) if run.practice else None,
            el(
                "div.button-row",
                button("new", "Next board", "forward", cls="primary"),
                button("share", "Share result", "share"),
            ),
            aria_labelledby="result-title",
        )

    def _tools(self, standing: Standing) -> list[Markup]:
        run = self.run
        tools = list(run.game.buttons(self.scene))
        if standing.undoable:
            # `aria-disabled` mid-game, because `disabled` would drop the focus.
            for name, able in (("undo", run.can_undo), ("redo", run.can_redo)):
                label = name.capitalize()
                tools.append(
                    button(name, label, name, aria_disabled=not able, disabled=standing.over)
                )
        if run.game.hint:
            label = "Do it" if run.hint and run.hint.actions else "Hint"
            tools.append(button("hint", label, "hint", disabled=standing.over))
        restart = button(
            "restart", "Restart", "restart", cls="primary" if standing.hopeless else None
        )
        return [*tools, el("div.fresh-starts", restart, button("new", "New board", "new"))]

    def _identity(self) -> Markup:
        return el(
            "div.identity",
            el("p", "Board ", el("code", self.run.board)),
            button("clues", "Read the clues", cls="until-focused"),
            button("share", "Share", "share", cls="quiet"),
        )
