"""Catches what nothing else has caught, on any thread, and tells it in the window's banner."""

import sys
import threading
import traceback

from PySide6.QtCore import QObject, Qt, Signal

from nnstudio.gui.session.session import Session
from nnstudio.support.error_log import Repeats, error_message
from nnstudio.support.messages import Problem


class SafetyNet(QObject):
    _caught = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._repeats = session, Repeats()
        # Queued, because the error may come from another thread or from the middle of a paint.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda details: self._catch(details.exc_value)

    def _catch(self, error: BaseException | None) -> None:
        if error is None:
            return
        # Python keeps the last error's variables. A painter among them, still active, would crash Qt.
        traceback.clear_frames(error.__traceback__)
        message = error_message(error)
        # A paint that fails does so again at each frame, and when the banner is dismissed.
        if isinstance(error, Problem) or self._repeats.is_news(error):
            self._caught.emit(message)

    def _tell(self, message: object) -> None:
        self._session.complained.emit(message)
