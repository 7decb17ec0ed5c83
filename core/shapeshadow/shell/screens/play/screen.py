"""Applies inputs and commands to the run on the game screen."""

from dataclasses import replace
from typing import Any

from shapeshadow.play.replay import Replay
from shapeshadow.play.run import MOST_RESTARTS_KEPT, Run
from shapeshadow.play.turns import Turn, focus_after, take_turn
from shapeshadow.protocol import AnyGame, AnyPage, Look, Scene, Turnable
from shapeshadow.protocol.boards import DAILY
from shapeshadow.protocol.inputs import Input, Key, Press, SecondaryPress, command_of
from shapeshadow.text import Label, Message, Sentences, Spoken, Text
from shapeshadow.ui.markup import Markup
from shapeshadow.ui.widgets import CURSOR

from ... import opening, sounds
from ...results import record_result
from ...routes import Route
from ...saving import keep, to_save, try_resume, with_lasting_ui
from ...session import Session
from ..screen import Screen, StillRequest
from .chooser import chooser_dialog
from .dialogs import DIALOGS, grown_ups_dialog
from .for_children import GATE_WAITS_MS, GUIDE_WAITS_MS, Gate, is_beginner
from .guide import SHORTCUTS
from .labels import PRACTICE_NOTES, board_title
from .result_card import Ending
from .view import PlayView

_REPLAY_PAUSE_MS = 1400
_FOR_GROWN_UPS = {*DIALOGS, "undo", "redo"}
"""On a child's screen, no key gives these commands."""
_NEW_BOARD = Message("Here is a new one.")
_NOT_THE_DAILY = Message("A new board, which is not the daily.")
_RESTARTED = Message("Restarted.")
_RELAXED = Message("Relaxed play has undo, and no move limit. Settings turns it off.")
_STOPPED_SHORT = Message(
    "The moves that you made while the page was loading stop here, because the next would have "
    "cost you."
)


def _put_before_other_games(session: Session, game: AnyGame) -> None:
    """The home screen offers to continue the games that were open last."""
    store = session.store
    others = (store.saves(other) for other in session.games_with_saves() if other is not game)
    store.put_saves(game, store.saves(game).later_than(others))


class PlayScreen(Screen):
    _run: Run
    _news: Text | None
    """These words stand in place of the game's prompt."""
    _ending: Ending
    _replay: Replay | None
    _is_guided: bool
    _left: Run | None
    """The board that New board or Shuffle has just replaced is kept until the next move."""

    def __init__(self, session: Session, run: Run) -> None:
        super().__init__(session)
        self.title, self._game = run.game.title, run.game
        self._refuses_early_input = False
        self._gate: Gate | None = None
        self._undone_restarts: list[Run] = []
        self._offered_lesson = self._claim_lesson_offer(run)
        self._show(run)
        keep(session, self._run)
        _put_before_other_games(session, self._game)

    def address(self) -> str:
        return str(Route(self._game.slug, self._run.board))

    def still_request(self) -> StillRequest:
        waiting = opening.waiting_save(self.session, self._game)
        routes = [self.address()]
        if waiting and waiting.board == self._run.board:
            routes.append(str(Route(self._game.slug)))
        return {"name": self._game.slug, "routes": routes, "date": None}

    def draw(self) -> Markup:
        return PlayView(
            session=self.session,
            run=self._run,
            scene=self._scene,
            news=self._news,
            ending=self._ending,
            replay=self._replay,
            has_way_back=self._way_back is not None,
            has_way_on=self._way_on is not None,
            offered_lesson=self._offered_lesson,
            gate=self._gate,
        ).draw()

    def turntable(self) -> Turnable | None:
        return self._game.view.turntable(self._scene)

    def catch_up(self) -> None:
        run = self._run
        save = self.session.store.saves(self._game).find(run.board)
        if (save or run.is_begun or self._way_back) and save != to_save(run):
            # With no save, the board was erased or discarded, and its moves must not come back.
            self._show(opening.saved_or_new(self.session, self._game, run.states[0], run.level))
        self._run = opening.as_practice_if_tried(self.session, self._run)

    def pause(self) -> int | None:
        if self._gate:
            return GATE_WAITS_MS
        if self._run.level.for_small_children:
            return None if self._is_guided or self._run.standing.score else GUIDE_WAITS_MS
        return _REPLAY_PAUSE_MS if self._replay and not self._replay.is_finished else None

    def advance(self) -> None:
        self._gate, self._is_guided = None, self._run.level.for_small_children
        if self._replay:
            self._replay = self._replay.advanced()
            self.session.outbox.say = self._replay.last_move()

    def handle(self, event: Input) -> None:
        if self._refuses_early_input and self.session.context.input_came_while_loading:
            return
        before = self._run
        if self._run.level.for_small_children:
            self._tend_gate(event)
        command = self._command(event)
        if not self._obey_aside(command, event):
            self._obey(command, event)
        if self._run is not before:
            keep(self.session, self._run)

    @property
    def _scene(self) -> Scene[Any, Any, Any]:
        run, replay = self._run, self._replay
        if replay:
            return Scene(replay.state, run.ui, replay.before, is_replay=True)
        return Scene(run.state, run.ui, self._before, run.shown_hint, is_guided=self._is_guided)

    @property
    def _way_back(self) -> Run | None:
        return self._left or self._run.earlier_try

    @property
    def _way_on(self) -> Run | None:
        """Redo leads to the try that Undo left, from the very place where Undo arrived."""
        return next((it for it in self._undone_restarts if it.is_restart_of(self._run)), None)

    @property
    def _look(self) -> Look:
        """The next board keeps this one's look, which may have come with a printed code."""
        look_of = self._game.boards.look_of
        return look_of(self._run.state) if look_of else Look()

    def _command(self, event: Input) -> str:
        if isinstance(event, Key) and not event.repeat:
            is_next = event.name == "n" and self._run.standing.over
            command = "new" if is_next else SHORTCUTS.get(event.name, "")
            is_in_the_way = command in _FOR_GROWN_UPS and self._run.level.for_small_children
            return "" if is_in_the_way else command
        return command_of(event)

    def _tend_gate(self, event: Input) -> None:
        session = self.session
        match event:
            case SecondaryPress({"command": "grown-ups"}):
                self._gate, session.outbox.focus = Gate.shut(session.context.rng), "#gate-task"
            case Press(target) if self._gate and target.get("command") == "gate":
                self._gate = self._gate.after(target.get("number"))
            case _:
                self._gate = None
        if self._gate and self._gate.is_open:
            self._gate, session.dialog = None, grown_ups_dialog(session, self._way_back is not None)

    def _obey_aside(self, command: str, event: Input) -> bool:
        """Carries out a command that leaves the board alone, and tells whether it was one."""
        session, run = self.session, self._run
        match command, event:
            case "clues", _:
                session.outbox.say = self._game.wording.describe(run.state)
            case "mode", Press(target):
                session.dialog = chooser_dialog(session, run, target.get("mode"))
            case "sound", _:
                self._switch_sound()
                if session.dialog and run.level.for_small_children:
                    session.dialog = grown_ups_dialog(session, self._way_back is not None)
            case _ if command in DIALOGS:
                session.dialog = DIALOGS[command](session, run)
            case _:
                return False
        return True

    def _obey(self, command: str, event: Input) -> None:
        session, run = self.session, self._run
        match command, event:
            case "restart", _:
                self._start_afresh(run.restart(), _RESTARTED, self._left)
            case "new", _:
                self._leave_for(opening.deal_after(session, run, self._look))
            case "shuffle", _ if self._game.boards.shuffle and not run.standing.over:
                self._leave_for(opening.shuffle(session, run))
            case "undo", _ if way_back := self._way_back:
                self._undone_restarts = [run, *self._undone_restarts][:MOST_RESTARTS_KEPT]
                self._go_back_to(way_back, event)
            case "redo", _ if way_on := self._way_on:
                self._go_back_to(way_on, event)
            case "watch", _ if run.standing.is_decided and run.standing.status != "won":
                self._replay = None if self._replay else Replay.of(self._game, run.states[0])
                session.outbox.focus = "[data-command=watch]"
            case "relax", _ if run.standing.budget and run.standing.over:
                session.store.put_settings(replace(session.store.settings(), relaxed=True))
                self._start_afresh(run.restart(), _RELAXED, None)
            case "level" | "daily", Press():
                self._choose_board(event)
            case _ if not self._replay:
                self._take(take_turn(run, event, command))
            case _ if self.turntable():  # The best route can be turned, but not played on.
                reply = self._game.controls.reply(run.state, run.ui, event)
                if not reply.actions:
                    self._run, session.outbox.say = run.with_ui(reply.ui), reply.say

    def _take(self, turn: Turn) -> None:
        before = self._run
        is_early = self.session.context.input_came_while_loading
        if is_early and turn.run.standing.is_setback_from(before.standing):
            self._refuses_early_input = True
            self._tell(_STOPPED_SHORT)
            return
        self._run = turn.run
        if turn.said:
            self._tell(turn.said)
        self.session.outbox.say = turn.spoken
        self.session.outbox.focus = turn.focus or self.session.outbox.focus
        if turn.run.state is not before.state:
            self._before = before.state
        if turn.run.is_begun:
            self._left = None
        if self.session.store.settings().sound and (cue := sounds.cue(before, turn.run)):
            self.session.outbox.effect("sound", notes=sounds.TUNES[cue])
        if turn.run.standing.is_decided and not before.standing.is_decided:
            is_best = record_result(self.session, turn.run)
            self._ending = Ending.NEW_BEST if is_best else Ending.JUST_NOW

    def _switch_sound(self) -> None:
        settings = self.session.store.settings()
        self.session.store.put_settings(replace(settings, sound=not settings.sound))
        if not settings.sound:
            self.session.outbox.effect("sound", notes=sounds.TUNES["score"])

    def _leave_for(self, fresh: Run) -> None:
        """Opens a new board, with a way back to the old one unless that is finished.

        After two New boards in a row, the way back still leads to the one that was played.
        """
        old, journey = self._run, self._game.journey
        collected = self.session.store.records(self._game).collected
        # A board that a journey still needs is only put off, so home goes on offering it.
        is_needed = journey and old.board in journey.levels and old.board not in collected
        keep(self.session, old, left=not is_needed)
        news = _NOT_THE_DAILY if old.daily else _NEW_BOARD
        played = old if old.is_begun else self._way_back or old
        self._start_afresh(fresh, news, None if old.standing.over else played)
        if journey:  # The news is only spoken, so that the prompt can teach the new board.
            self._news = None

    def _start_afresh(self, fresh: Run, news: Text, left: Run | None) -> None:
        self._switch_to(fresh)
        self._left = left
        offer = Message("Undo brings the old one back.") if self._way_back else None
        practice = PRACTICE_NOTES.get(self._run.practice)
        unseen = Sentences(practice, self._game.wording.describe(fresh.state))
        self._tell(Sentences(news, offer, Spoken(unseen)))

    def _go_back_to(self, run: Run, event: Input) -> None:
        store = self.session.store
        save = store.saves(self._game).find(run.board)
        is_left = run.board != self._run.board
        if is_left and save and save.stage in {"playing", "over"}:  # Another tab has played on.
            run = try_resume(store, self._game, save) or run
        self._show(run)
        self._tell(Message("It is back, as you left it."))
        self.session.outbox.focus = CURSOR if self.session.dialog else focus_after(event)
        self.session.dialog = None

    def _choose_board(self, event: Press) -> None:
        if level := self._game.boards.level_with_key(event.target.get("level")):
            self._switch_to(opening.open_level(self.session, self._game, level, self._look))
            if then := event.target.get("then"):  # The button names a first press on that board.
                self._take(take_turn(self._run, Press({"command": then})))
        elif command_of(event) == "daily" and self._game.boards.dailies:
            series = event.target.get("series", DAILY)
            self._switch_to(opening.open_run(self.session, self._game, series))

    def _switch_to(self, run: Run) -> None:
        session = self.session
        if session.dialog or self._run.standing.over:
            session.outbox.focus = CURSOR
        self._show(run)
        session.dialog = self._offered_lesson = None
        opened = Label("a label as a sentence", "{label}.", label=board_title(run))
        session.outbox.say = Sentences(opened, self._game.wording.describe(run.state))

    def _show(self, run: Run) -> None:
        run = with_lasting_ui(self.session, opening.as_practice_if_tried(self.session, run))
        self._run = run.relaxed_if(self.session.store.settings().relaxed)
        self._before = self._run.state
        self._ending = Ending.EARLIER if self._run.standing.over else Ending.JUST_NOW
        self._news = self._left = self._replay = None
        self._is_guided = run.level.for_small_children and is_beginner(
            run, self.session.store.records(self._game)
        )

    def _tell(self, news: Text) -> None:
        self.session.outbox.say = news
        self._news = news if str(news.on_screen()) else None
        self._offered_lesson = None

    def _claim_lesson_offer(self, run: Run) -> AnyPage | None:
        """The lesson teaches a game's first mode, so it is offered only there."""
        store, lesson = self.session.store, self.session.lesson_for(self._game)
        if lesson is None or run.level.mode != self._game.boards.modes[0]:
            return None
        if self._game.slug in store.settings().lessons_offered:
            return None
        store.put_settings(store.settings().with_lessons_offered(self._game.slug))
        return lesson
