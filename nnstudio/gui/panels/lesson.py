"""The open lesson: its question, the things to try with their buttons, and what to notice."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QToolButton, QWidget

from nnstudio.gui.filing import Filing
from nnstudio.gui.panels.lesson_player import Player
from nnstudio.gui.session import Session
from nnstudio.gui.widgets import STRETCH, button, clear, column, label, named, of_kind, row, scrolled
from nnstudio.lesson import Lesson, Try
from nnstudio.messages import tr
from nnstudio.samples import sample_after


class LessonPanel(QWidget):
    def __init__(self, session: Session, player: Player, filing: Filing) -> None:
        super().__init__()
        self._session, self._player, self._filing = session, player, filing
        self.buttons: list[QToolButton] = []
        self._box = column(spacing=12)
        self._area = scrolled(self._box)
        self.setLayout(column(self._area))
        session.lesson_changed.connect(self._show_lesson)
        player.began.connect(self._mark)
        self._show_lesson()

    def _show_lesson(self) -> None:
        clear(self._box)
        self.buttons = []
        self._area.ensureVisible(0, 0)
        if not (lesson := self._session.lesson):
            return
        self._box.addWidget(label(lesson.shown(lesson.title), "title", wrap=True))
        self._box.addWidget(label(lesson.shown(lesson.question), wrap=True))
        for number, thing in enumerate(lesson.tries, 1):
            self._box.addLayout(self._numbered(lesson, number, thing))
        if lesson.notice:
            heading = label(tr("What to notice"), "subheading")
            self._box.addLayout(column(heading, label(lesson.shown(lesson.notice), wrap=True), spacing=4))
        self._box.addStretch(1)
        self._box.addWidget(label(lesson.shown(lesson.source), "muted", wrap=True))
        sample = self._session.sample
        if sample and lesson.is_bundled and (following := sample_after(sample)):
            link = button(tr("Next lesson"), partial(self._filing.open_sample, following), "link")
            self._box.addLayout(row(named(link, link.text(), following.title), STRETCH))

    def _numbered(self, lesson: Lesson, number: int, thing: Try) -> QLayout:
        badge = label(str(number), "badge")
        badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        badge.setFixedSize(22, 22)
        text = lesson.shown(thing.text)
        self.buttons.append(button(lesson.shown(thing.button), partial(self._player.play, thing)))
        self.buttons[-1].setAccessibleDescription(text)
        self.buttons[-1].setMinimumWidth(self.fontMetrics().height() * 5)
        line = row(badge, column(label(text, wrap=True), row(self.buttons[-1], STRETCH)), spacing=8)
        line.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
        return line

    def _mark(self, pressed: Try) -> None:
        assert self._session.lesson
        for thing, made in zip(self._session.lesson.tries, self.buttons, strict=True):
            of_kind(made, "primary" if thing is pressed else "")
