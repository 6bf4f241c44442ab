"""A panel that follows the frames only while it can be seen."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from nnstudio.gui.session.frame import Frame, Wanted
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import empty_note
from nnstudio.support.messages import tr


class LivePanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.framed.connect(self.refresh)
        session.restyled.connect(self.refresh)

    def hold(self, page: QWidget) -> None:
        """A page that gives way to a note while it has nothing to show."""
        self._note, self._stack = empty_note(), QStackedLayout(self)
        self._stack.addWidget(self._note)
        self._stack.addWidget(page)

    def show_page(self, is_ready: bool, note: str) -> None:
        self._stack.setCurrentIndex(is_ready)
        self._note.setText(note)

    def wanted(self) -> Wanted:
        """The parts of a frame that are made only on request."""
        return {}

    def show_frame(self, frame: Frame | None) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if self.isVisible():
            self.show_frame(self.session.frame)
            self.session.want(self, self.wanted())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.want(self, {})

    def why_empty(self) -> str:
        """What to do next, when there is no trained network to show."""
        frame = self.session.frame
        if self.session.design.problem:
            return tr("Fix the problem shown on the left, and the network appears here.")
        if frame is None or frame.snapshot is None:
            return tr("Getting the network ready. The very first time, this takes a few seconds.")
        if frame.playing:
            return tr("Training. This fills in when it ends, or when you pause.")
        return tr("Press Train first.")
