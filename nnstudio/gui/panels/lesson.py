"""A sample's question, and the things to try."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from nnstudio.gui.session import Session
from nnstudio.gui.widgets import clear, column, label, row, scrolled


class LessonPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._box = column(spacing=14)
        self.setLayout(column(scrolled(self._box)))
        session.opened.connect(self._show_sample)

    def _show_sample(self) -> None:
        clear(self._box)
        if not (sample := self._session.sample):
            return
        self._box.addWidget(label(sample.title, "title", wrap=True))
        self._box.addWidget(label(sample.question, wrap=True))
        for number, text in enumerate(sample.tries, 1):
            badge = label(str(number), "badge")
            badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
            badge.setFixedSize(22, 22)
            line = row(badge, label(text, wrap=True), spacing=8)
            line.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
            self._box.addLayout(line)
        self._box.addStretch(1)
        self._box.addWidget(label(sample.source, "muted", wrap=True))
