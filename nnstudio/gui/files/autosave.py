"""Keeps a copy of unsaved work, for as long as it is unsaved. It belongs to the session, not to a window."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from nnstudio.gui.files.project_transfer import project_builder
from nnstudio.gui.files.recovery import RecoverySlot, recovery_folder
from nnstudio.gui.session.session import Session
from nnstudio.support.error_log import error_message
from nnstudio.support.messages import Message, Problem

LEAST_SECONDS = 5.0
# A large project is kept less often, so that keeping it takes no more than this share of one core.
_SHARE = 0.03


class Autosave(QObject):
    # With the Future of the seconds of processor time that it took.
    _ended = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._view: Callable[[], dict[str, Any]] | None = None
        self._slot: RecoverySlot | None = None
        self._cost = 0.0
        self._is_writing = self._is_stale = self._has_complained = False
        # One thread, so that a slot is never cleared ahead of a write to it.
        self._executor = ThreadPoolExecutor(1, "nnstudio-autosave")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._keep)
        self._ended.connect(self._finish)

    def follow(self, view: Callable[[], dict[str, Any]]) -> None:
        """For each new window, since the one before it has cut the session's signals."""
        session, self._view = self._session, view
        for signal in (
            session.framed,
            session.status_changed,
            session.undo_stack.indexChanged,
            session.undo_stack.cleanChanged,
        ):
            signal.connect(self._note_change)

    def take_over(self, slot: RecoverySlot) -> None:
        """Work that has been recovered stays in its slot, in case of a second crash."""
        if slot.take():
            self._clear()
            self._slot = slot
            self._note_change()

    def close(self) -> None:
        """The work has been saved, or given up on purpose."""
        self._view = None
        self._clear()
        self._executor.shutdown()

    def _note_change(self) -> None:
        if not (self._view and self._session.has_unsaved_work):
            self._clear()
            return
        self._is_stale = True
        if not (self._is_writing or self._timer.isActive()):
            self._timer.start(round(1000 * max(LEAST_SECONDS, self._cost / _SHARE)))

    def _clear(self) -> None:
        self._timer.stop()
        self._is_stale, self._cost = False, 0.0
        if self._slot:
            self._executor.submit(self._slot.clear)
            self._slot = None

    def _keep(self) -> None:
        assert self._view
        session, origin = self._session, self._session.path
        slot = self._slot = self._slot or RecoverySlot()
        build, training = project_builder(session, self._view), session.training()
        lesson, origin_digest = session.lesson, session.digests.get(origin.resolve(), "") if origin else ""
        name = origin.name if origin else lesson.shown(lesson.title) if lesson else ""
        name = name or session.experiment.table.name

        def write() -> float:
            began = time.thread_time()
            slot.put(build(training.result()), name, origin, origin_digest)
            return time.thread_time() - began

        self._is_writing, self._is_stale = True, False
        self._executor.submit(write).add_done_callback(self._ended.emit)

    def _finish(self, future: Future[float]) -> None:
        self._is_writing = False
        if (error := future.exception()) is None:
            self._cost = future.result()
        elif not self._has_complained:
            self._has_complained = True
            unwritable = Message(
                "Autosave cannot write to {folder}, so a crash would lose unsaved work. Save works as usual.",
                folder=str(recovery_folder()),
            )
            is_the_disk = isinstance(error, OSError | Problem)
            self._session.complained.emit(unwritable if is_the_disk else error_message(error))
        if self._is_stale:
            self._note_change()
