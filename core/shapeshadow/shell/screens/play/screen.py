"""The game screen's behaviour: inputs and commands on one run."""

from shapeshadow.play import turns
from shapeshadow.play.run import Run
from shapeshadow.play.turns import Turn
from shapeshadow.protocol import AnyPage, Scene, Standing
from shapeshadow.protocol.inputs import Input, Key, Press, SecondaryPress, command_of
from shapeshadow.text import Message, Sentences, Spoken, Text
from shapeshadow.ui.markup import Markup
from shapeshadow.ui.widgets import CURSOR

from ... import opening
from ...results import record_result
from ...routes import DAILY, Route
from ...saving import keep, to_save, try_resume
from ...session import Session
from ..screen import Screen, Still
from .dialogs import help_dialog, levels_dialog, share_dialog
from .guide import SHORTCUTS
from .labels import board_title, spoken_result
from .result_card import Ending
from .view import PlayView

_NEW_BOARD = Message("A new board.")
_RESTARTED = Message("Restarted: the same board, unplayed.")
_STOPPED_SHORT = Message(
    "The moves that you made while the page was loading stop here, because the next would have "
    "cost you."
)


class PlayScreen(Screen):
    _run: Run
    _said: Text | None
    _ending: Ending
    _way_back: Run | None
    """The board as it was before a Restart or a New board, until the next move."""

    def __init__(self, session: Session, run: Run) -> None:
        super().__init__(session)
        self.title, self._game = run.game.title, run.game
        self._refuses_early_input = False
        self._offered_lesson = self._claim_lesson_offer()
        self._show(run)
        keep(session, run)

    def address(self) -> str:
        return str(Route(self._game.slug, self._run.board))

    def still(self) -> Still:
        waiting = opening.waiting_save(self.session, self._game)
        routes = [self.address()]
        if waiting and waiting.board == self._run.board:
            routes.append(str(Route(self._game.slug)))
        return {"name": self._game.slug, "routes": routes, "date": None}

    def draw(self) -> Markup:
        run = self._run
        return PlayView(
            session=self.session,
            run=run,
            scene=Scene(run.state, run.ui, self._before, run.hint),
            said=self._said,
            ending=self._ending,
            has_way_back=self._way_back is not None,
            offered_lesson=self._offered_lesson,
        ).draw()

    def catch_up(self) -> None:
        store, run = self.session.store, self._run
        save = store.saves(self._game).find(run.board)
        if save != to_save(run):
            # With no save, the board was erased or discarded, and its moves must not come back.
            unplayed = Run.start(self._game, run.states[0], run.level)
            self._show(try_resume(store, self._game, save) or unplayed)

    def handle(self, event: Input) -> None:
        if self._refuses_early_input and self.session.context.is_early:
            return
        before, outbox = self._run, self.session.outbox
        self._obey(self._command(event), event)
        if self._run is before:
            return
        keep(self.session, self._run)
        if _is_on_board(event) and not outbox.focus:
            outbox.focus = CURSOR

    def _command(self, event: Input) -> str:
        is_over = self._run.standing.over
        if isinstance(event, Key) and not event.repeat:
            return "new" if event.name == "n" and is_over else SHORTCUTS.get(event.name, "")
        command = command_of(event)
        return command if is_over else self._game.controls.aliases.get(command, command)

    def _obey(self, command: str, event: Input) -> None:
        session, run = self.session, self._run
        match command:
            case "new":
                keep(session, run, left=True)
                self._start_afresh(opening.deal(session, self._game, run.level), _NEW_BOARD)
            case "restart":
                self._start_afresh(run.restart(), _RESTARTED)
            case "undo" if self._way_back:
                self._go_back_to(self._way_back)
            case "undo" | "redo" if run.standing.undoable and not run.standing.over:
                self._take(turns.undo(run) if command == "undo" else turns.redo(run))
            case "hint":
                self._take(turns.take_hint(run))
            case "clues":
                session.outbox.say = self._game.wording.describe(run.state)
            case "help":
                session.dialog = help_dialog(session, run)
            case "levels":
                session.dialog = levels_dialog(session, run)
            case "share":
                session.dialog = share_dialog(run, session.context.site + self.address())
            case "level" | "daily" if isinstance(event, Press):
                self._choose_board(event)
            case "skip-lesson":
                self._offered_lesson, session.outbox.focus = None, CURSOR
            case _:
                self._take(turns.take_input(run, event))

    def _take(self, turn: Turn) -> None:
        before = self._run
        if self.session.context.is_early and _is_setback(before.standing, turn.run.standing):
            self._refuses_early_input = True
            self._tell(_STOPPED_SHORT)
            return
        self._run = turn.run
        if turn.said:
            self._tell(turn.said)
        if turn.run.state is not before.state:
            self._before = before.state
        if turn.run.is_begun:
            self._way_back = None
        if turn.run.standing.over and not before.standing.over:
            self._finish()

    def _finish(self) -> None:
        run, outbox = self._run, self.session.outbox
        self._ending = Ending.NEW_BEST if record_result(self.session, run) else Ending.JUST_NOW
        outbox.say = Sentences(
            self._said, spoken_result(run), self._game.wording.verdict(run.state)
        )
        outbox.focus = "#result-title"

    def _start_afresh(self, fresh: Run, news: Text) -> None:
        """A finished result is never taken back, and a second slip does not hide the first."""
        old = self._run
        way_back = None if old.standing.over else self._way_back or old
        if fresh.board == old.board and not old.is_begun:
            way_back = self._way_back
        self._switch_to(fresh)
        self._way_back = way_back
        offer = Message("Undo brings the old one back.") if way_back else None
        self._tell(Sentences(news, offer, Spoken(self._game.wording.describe(fresh.state))))

    def _go_back_to(self, run: Run) -> None:
        store = self.session.store
        save = store.saves(self._game).find(run.board)
        if run.board != self._run.board and save and save.stage != "left":
            run = try_resume(store, self._game, save) or run  # Another tab may have played on.
        self._show(run)
        self._tell(Message("Your board is back, as you left it."))

    def _choose_board(self, event: Press) -> None:
        if level := self._game.boards.level_with_key(event.target.get("level")):
            self._switch_to(opening.open_level(self.session, self._game, level))
        elif command_of(event) == DAILY:
            self._switch_to(opening.open_run(self.session, self._game, DAILY))

    def _switch_to(self, run: Run) -> None:
        session = self.session
        if session.dialog or self._run.standing.over:
            session.outbox.focus = CURSOR
        self._show(run)
        session.dialog = None
        opened = Message("Board: {title}.", title=board_title(run))
        session.outbox.say = Sentences(opened, self._game.wording.describe(run.state))

    def _show(self, run: Run) -> None:
        self._run, self._before = run, run.state
        self._said, self._way_back, self._ending = None, None, Ending.EARLIER

    def _tell(self, news: Text) -> None:
        self._said = self.session.outbox.say = news
        self._offered_lesson = None

    def _claim_lesson_offer(self) -> AnyPage | None:
        store, lesson = self.session.store, self.session.lesson_for(self._game)
        if lesson is None or self._game.slug in store.settings().lessons_offered:
            return None
        store.put_settings(store.settings().with_lessons_offered(self._game.slug))
        return lesson


def _is_on_board(event: Input) -> bool:
    is_on_square = isinstance(event, Press | SecondaryPress) and "cell" in event.target
    return is_on_square or isinstance(event, Key)


def _is_setback(before: Standing, after: Standing) -> bool:
    def harm(standing: Standing) -> tuple[bool, bool, int]:
        return standing.status == "lost", standing.hopeless, standing.mistakes or 0

    return harm(after) > harm(before)
