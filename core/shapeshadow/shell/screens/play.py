"""The game screen's behaviour: inputs and commands on one run."""

from collections.abc import Sequence
from dataclasses import replace

from shapeshadow.game import Action, Scene
from shapeshadow.kit.inputs import Input, Key, Press, command_of
from shapeshadow.kit.words import counted, sentences, shown_part, with_aside
from shapeshadow.ui.markup import Markup

from .. import boards
from ..routes import DAILY, Route
from ..run import Run
from ..session import Session
from .dialogs import help_dialog, levels_dialog, share_dialog
from .guide import SHORTCUTS
from .labels import board_label, headline, share_text
from .play_view import PlayView
from .screen import Screen, Still

_CURSOR = "[data-cursor]"
_COPY_OUTCOMES = {"copied": "Copied.", "not-copied": "Could not copy. Select the text instead."}


class PlayScreen(Screen):
    _run: Run
    _message: str

    def __init__(self, session: Session, run: Run) -> None:
        super().__init__(session)
        self.title, self._game = run.game.title, run.game
        self._show(run)
        self._offers_lesson = self._claim_lesson_offer()
        boards.keep(session, run)

    def address(self) -> str:
        return str(Route(self._game.slug, self._run.board))

    def still(self) -> Still:
        waiting = boards.waiting_save(self.session, self._game)
        routes = [self.address()]
        if waiting and waiting.board == self._run.board:
            routes.append(str(Route(self._game.slug)))
        return {"name": self._game.slug, "routes": routes}

    def draw(self) -> Markup:
        run, store = self._run, self.session.store
        return PlayView(
            run=run,
            scene=Scene(run.state, run.cursor, self._before, run.hint),
            message=shown_part(self._message),
            best=store.records(run.game).of(run.level.key).best,
            is_new_best=self._is_new_best,
            lesson=self.session.lesson_for(self._game) if self._offers_lesson else None,
            settings=store.settings(),
        ).draw()

    def catch_up(self) -> None:
        store = self.session.store
        save = store.saves(self._game).find(self._run.board)
        if save != self._run.to_save() and (run := boards.try_resume(store, self._game, save)):
            self._show(run)

    def handle(self, event: Input) -> None:
        run = self._run
        if not self._obey(self._command(event), event):
            self._control(event)
        if self._run is not run:
            boards.keep(self.session, self._run)
        reply = self.session.reply
        on_board = isinstance(event, Key) or (isinstance(event, Press) and "cell" in event.target)
        moved = self._run.cursor != run.cursor or self._run.state is not run.state
        if on_board and moved and not reply.focus:
            reply.focus = _CURSOR

    def _command(self, event: Input) -> str:
        if not isinstance(event, Key) or event.repeat:
            return command_of(event)
        if event.name == "n" and self._run.standing.over:
            return "new"
        return SHORTCUTS.get(event.name, "")

    def _obey(self, command: str, event: Input) -> bool:
        """Carry out one of the shell's commands. False if it is none of them."""
        session, run = self.session, self._run
        match command:
            case "new":
                self._deal_another()
            case "restart":
                self._show(run.restart())
                way_back = "Redo brings your moves back." if self._run.can_redo else ""
                self._tell(sentences("Restarted: the same board, unplayed.", way_back))
            case "undo" | "redo":
                self._travel(command)
            case "hint":
                self._hint()
            case "clues":
                session.reply.say = self._game.describe(run.state)
            case "help":
                session.dialog = help_dialog(
                    run, session.store.settings(), session.lesson_for(self._game)
                )
            case "levels":
                session.dialog = levels_dialog(run, session.pages.values())
            case "level" if isinstance(event, Press):
                for level in self._game.levels:
                    if level.key == event.target.get("level"):
                        self._switch_to(boards.open_level(session, self._game, level))
            case "daily":
                self._switch_to(boards.open_run(session, self._game, DAILY))
            case "skip-lesson":
                self._offers_lesson, session.reply.focus = False, _CURSOR
            case _:
                return self._share(command)
        return True

    def _share(self, command: str) -> bool:
        if not command:
            return False
        session, text = self.session, share_text(self._run)
        link = session.site + self.address()
        match command:
            case "copied" | "not-copied" if not session.dialog:
                pass  # The clipboard answered after the dialog was closed.
            case "share" | "copied" | "not-copied":
                session.reply.say = _COPY_OUTCOMES.get(command, "")
                session.dialog = share_dialog(text, link, session.reply.say)
            case "copy" | "copy-link":
                session.reply.effect("copy", text=f"{text}\n{link}" if command == "copy" else link)
            case "send":
                session.reply.effect("share", text=text, url=link)
            case _:
                return False
        return True

    def _control(self, event: Input) -> None:
        run = self._run
        response = self._game.control(run.state, run.cursor, event)
        if response.actions and isinstance(event, Key) and event.repeat:
            return  # A held key may walk the cursor, but it costs one move.
        if response.wants_new_board and not run.standing.over:
            self._deal_another()
            return
        self._play(response.actions)
        if response.say:
            self._tell(response.say)
        if response.cursor != run.cursor:
            self._run = self._run.with_cursor(response.cursor)

    def _play(self, actions: Sequence[Action]) -> None:
        if not actions or self._run.standing.over:
            return
        self._before, self._offers_lesson = self._run.state, False
        for action in actions:
            before, self._run = self._run.state, self._run.play(action)
            self._tell(self._game.narrate(before, action, self._run.state))
            if self._run.standing.over:
                self._finish()
                return
        standing = self._run.standing
        if standing.budget and standing.moves:
            left = f"{counted(standing.moves_left, 'move')} left."
            self.session.reply.say = sentences(self._message, left)

    def _finish(self) -> None:
        run, reply = self._run, self.session.reply
        self._is_new_best = boards.record_result(self.session, run)
        score = f"{headline(run)}: {counted(run.standing.score, 'point')}."
        reply.say = sentences(self._message, score, self._game.verdict(run.state))
        reply.focus = "#result-title"

    def _hint(self) -> None:
        hint, self._offers_lesson = self._run.hint, False
        if hint and hint.actions:
            self._play(hint.actions)
        else:
            self._run = self._run.with_hint()
            if hint := self._run.hint:
                offer = "Ask again to play it." if hint.actions else ""
                self._tell(with_aside(hint.text, offer))
        self._run = self._run.with_cursor(self._run.cursor)

    def _travel(self, direction: str) -> None:
        run = self._run
        if not run.standing.undoable or run.standing.over:
            return
        moved = run.undo() if direction == "undo" else run.redo()
        if moved is run:
            self._tell(f"Nothing to {direction}.")
            return
        self._before, self._run = run.state, moved.with_cursor(run.cursor)
        step = min(run.made, moved.made)
        told = self._game.narrate(run.states[step], run.actions[step], run.states[step + 1])
        # Only its first sentence: the rest tells of effects that an undo has just reversed.
        deed = shown_part(told).partition(". ")[0].rstrip(".")
        self._tell(f"Undone: {deed}." if direction == "undo" else f"Redone: {told}")

    def _deal_another(self) -> None:
        boards.keep(self.session, self._run, left=True)
        self._switch_to(boards.deal(self.session, self._game, self._run.level))

    def _switch_to(self, run: Run) -> None:
        session = self.session
        if session.dialog or self._run.standing.over:
            session.reply.focus = _CURSOR
        self._show(run)
        session.dialog, session.reply.adds_history = None, True
        session.reply.say = f"New board: {board_label(run)}. {self._game.describe(run.state)}"

    def _show(self, run: Run) -> None:
        self._run, self._before = run, run.state
        self._message = run.hint.text if run.hint else self._game.prompt(run.state)
        self._is_new_best = False

    def _tell(self, sentence: str) -> None:
        self._message = self.session.reply.say = sentence

    def _claim_lesson_offer(self) -> bool:
        settings, slug = self.session.store.settings(), self._game.slug
        if self.session.lesson_for(self._game) is None or slug in settings.lessons_offered:
            return False
        offered = (*settings.lessons_offered, slug)
        self.session.store.put_settings(replace(settings, lessons_offered=offered))
        return True
