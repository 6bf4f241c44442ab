"""Does what a lesson's button says. The outcome never depends on what was pressed or changed before."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from nnstudio.engine.experiment import Experiment
from nnstudio.engine.figures.interactions import Pressed
from nnstudio.engine.training.weight_edits import kept_as_start
from nnstudio.gui.session.document import Version
from nnstudio.gui.session.session import Session
from nnstudio.lessons.lesson import Move, Press, Try
from nnstudio.support.messages import Problem

_POLL_MILLISECONDS = 10
# A script yields wherever it must wait for the worker.
Script = Iterator[None]


class Player(QObject):
    # Each with its Try: the button is pressed, its experiment is the document, and its moves are over.
    began, prepared, ended = Signal(object), Signal(object), Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._script: Script = iter(())
        self._version: Version | None = None
        self._was_clean = False
        # The speed to go back to, and the one that stands in for it.
        self._speeds: tuple[float, float] | None = None
        # Runs that nothing has disturbed since their start, by the settings and presses that began them.
        self._runs: dict[str, Version] = {}
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._go_on)
        session.lesson_changed.connect(self._forget)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def play(self, thing: Try) -> None:
        self._stop()
        session = self._session
        self._version = session.version
        self._was_clean = session.undo_stack.isClean() and session.path is None
        self._script = self._whole(thing)
        self.began.emit(thing)
        self._timer.start()
        self._advance()

    def _forget(self) -> None:
        self._was_clean, self._runs = False, {}
        self._stop()
        version = self._session.version
        if version and version.restarts and not version.training.record:
            is_start = version.experiment is self._session.lesson_start
            self._runs = {_recipe(Move()): version} if is_start else {}

    def _stop(self) -> None:
        self._timer.stop()
        self._keep_clean()
        if self._speeds and self._session.speed == self._speeds[1]:
            self._session.set_speed(self._speeds[0])
        self._speeds, self._was_clean = None, False

    def _keep_clean(self) -> None:
        """Following a lesson is no work to be asked about: the button can be pressed again."""
        if self._was_clean and self._session.version is self._version:
            self._session.undo_stack.setClean()

    def _go_on(self) -> None:
        session = self._session
        if session.version is not self._version or (session.is_idle and session.design.problem):
            self._stop()
        elif session.is_idle:
            self._advance()

    def _advance(self) -> None:
        try:
            next(self._script)
        except StopIteration:
            self._stop()
        except Problem as problem:
            self._stop()
            self._session.complained.emit(problem.message)
        self._version = self._session.version

    def _whole(self, thing: Try) -> Script:
        session, lesson, start = self._session, self._session.lesson, self._session.lesson_start
        assert lesson and start and session.version
        # The edits of one press undo together.
        text, gesture = lesson.shown(thing.button), object()
        is_plain = thing.train and not thing.then
        known = self._runs.get(_recipe(thing)) if is_plain else None
        if known is None:
            fresh = Version(start.with_values(thing.settings), session.version.source, restarts=True)
            session.swap(fresh, text, gesture=gesture)
        elif known is not session.version:
            session.revisit(known, text, gesture=gesture)
        elif session.is_playing:
            session.toggle_training()
        yield
        self.prepared.emit(thing)
        self._set_speed(thing)
        for move in thing.moves:
            if move is not thing and (move.settings or move.keep):
                now = self._with_kept_weights() if move.keep else session.experiment
                session.edit(now.with_values(move.settings), text, gesture=gesture)
                yield
            for press in () if known else move.press:
                self._press(press, text, gesture)
                yield
            if is_plain:
                self._runs[_recipe(thing)] = session.version
            if move is thing.moves[-1]:
                self._keep_clean()
            self._run(move)
            yield
            if move.train and not (session.frame and session.frame.finished):
                return  # The user has paused it.
        if thing.last and session.frame:
            session.seek(session.frame.furthest)
        self.ended.emit(thing)

    def _with_kept_weights(self) -> Experiment:
        if (network := self._session.network) is None:
            raise Problem("This lesson keeps the weights of a network that has not been trained.")
        return kept_as_start(self._session.experiment, network.snapshot)

    def _set_speed(self, thing: Try) -> None:
        """Training that nobody can watch goes at full speed."""
        speed = thing.speed if thing.tab == "train" else 0
        if speed is not None:
            self._speeds = self._session.speed, speed or math.inf
            self._session.set_speed(self._speeds[1])

    def _press(self, press: Press, text: str, gesture: object) -> None:
        session = self._session
        view = next((each for each in session.design.views if each.key == press.view), None)
        if not (view and view.interact and press.button < len(view.buttons)):
            raise Problem("This lesson presses a button that its network does not have.")
        assert session.snapshot
        experiment = session.experiment.after(view, session.snapshot, Pressed(press.button))
        session.edit(experiment, text, gesture=gesture)

    def _run(self, move: Move) -> None:
        session, frame = self._session, self._session.frame
        assert frame and frame.snapshot
        if move.steps:
            session.move(move.steps, move.unit)
        elif move.train and frame.finished and frame.snapshot.stop and session.speed == math.inf:
            session.seek(frame.snapshot.stop.kept_step)
        elif move.train:
            session.play()


def _recipe(move: Move) -> str:
    return move.model_dump_json(include={"settings", "press"})
