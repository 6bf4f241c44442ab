"""The open lesson: its question, the things to try with their buttons, and what to notice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QStackedLayout, QToolButton, QWidget

from nnstudio.gui.files.opening_and_saving import ProjectFiles
from nnstudio.gui.lessons.capture import OnShow, present_scene
from nnstudio.gui.lessons.editor import LessonEditor
from nnstudio.gui.lessons.player import Player
from nnstudio.gui.session.authoring import begin_lesson
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import (
    STRETCH,
    boxed,
    button,
    clear,
    column,
    give_up_focus,
    label,
    named,
    of_kind,
    row,
    scrolled,
)
from nnstudio.lessons.lesson import LONGEST_TITLE, Lesson, Try
from nnstudio.lessons.samples import sample_after
from nnstudio.support.messages import tr


class _Badge(QLabel):
    """A number in a square that follows the font."""

    def __init__(self, number: int) -> None:
        super().__init__(str(number), alignment=Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        of_kind(self, "badge")

    def sizeHint(self) -> QSize:
        side = max(self.fontMetrics().height() + 4, 22)
        return QSize(side, side)


class LessonPanel(QWidget):
    editing_changed = Signal()

    def __init__(
        self, session: Session, files: ProjectFiles, player: Player, shown: Callable[[], OnShow]
    ) -> None:
        super().__init__()
        self._session, self._files, self._player, self._shown = session, files, player, shown
        self.buttons: list[QToolButton] = []
        self.editor: LessonEditor | None = None
        self._box = column(spacing=12)
        self._area = scrolled(self._box)
        self._pages = QStackedLayout(self)
        self._foot = column()
        self._pages.addWidget(boxed(column(self._area, self._foot, spacing=4)))
        session.opened.connect(self.stop_editing)
        session.lesson_changed.connect(self._show_lesson)
        player.began.connect(self._mark)
        self._show_lesson()

    def edit(self) -> None:
        session = self._session
        if session.lesson is None:
            begin_lesson(session, session.file_stem[:LONGEST_TITLE], **present_scene(session, self._shown()))
        self.editor = LessonEditor(session, self._files, self._player, self._shown)
        self.editor.finished.connect(self.stop_editing)
        self._pages.setCurrentIndex(self._pages.addWidget(self.editor))
        self.editing_changed.emit()

    def stop_editing(self) -> None:
        if self.editor:
            give_up_focus()
            self._pages.removeWidget(self.editor)
            self.editor.deleteLater()
            self.editor = None
            self._show_lesson()
            self.editing_changed.emit()

    def _show_lesson(self) -> None:
        lesson = self._session.lesson
        if self.editor:
            if lesson is None:
                self.stop_editing()
            return
        clear(self._box)
        clear(self._foot)
        self.buttons = []
        self._area.ensureVisible(0, 0)
        if lesson is None:
            about = tr("Turn this project into a lesson: a question, and buttons that show the answer.")
            self._box.addWidget(label(about, "muted", wrap=True))
            self._box.addLayout(row(button(tr("Write a lesson"), self.edit), STRETCH))
            self._box.addStretch(1)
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
        self._foot.addLayout(self._links(lesson))

    def _numbered(self, lesson: Lesson, number: int, thing: Try) -> QLayout:
        badge, text = _Badge(number), lesson.shown(thing.text)
        made = button(lesson.shown(thing.button), partial(self._player.play, thing))
        made.setAccessibleDescription(text)
        # A long label is shortened, and never widens the panel.
        made.setMinimumWidth(self.fontMetrics().height() * 5)
        self.buttons.append(made)
        line = row(badge, column(label(text, wrap=True), row(made, STRETCH)), spacing=8)
        line.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
        return line

    def _links(self, lesson: Lesson) -> QLayout:
        links, sample = row(button(tr("Edit"), self.edit, "link"), STRETCH), self._session.sample
        if sample and lesson.is_bundled and (following := sample_after(sample)):
            link = button(tr("Next lesson"), partial(self._files.open_sample, following), "link")
            links.addWidget(named(link, link.text(), following.title))
        return links

    def _mark(self, pressed: Try) -> None:
        assert self._session.lesson
        for thing, made in zip(self._session.lesson.tries, () if self.editor else self.buttons, strict=False):
            of_kind(made, "primary" if thing is pressed else "")
