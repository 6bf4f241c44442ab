"""The start page: a place to drop data, recent files, and the samples."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QPixmap, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from nnstudio.engine.families import family
from nnstudio.gui.files.opening_and_saving import ProjectFiles, recent_files
from nnstudio.gui.session.session import Session
from nnstudio.gui.start.recovery_offers import RecoveryOffers
from nnstudio.gui.widgets import (
    STRETCH,
    boxed,
    button,
    clear,
    column,
    label,
    named,
    of_kind,
    row,
    scrolled,
    tooltip,
)
from nnstudio.gui.widgets.look import icon
from nnstudio.lessons.lesson import TOPICS
from nnstudio.lessons.samples import Sample, all_samples
from nnstudio.support.messages import tr, translated

_THUMBNAIL = QSize(160, 100)


def _paste_keys() -> str:
    return QKeySequence(QKeySequence.StandardKey.Paste).toString(QKeySequence.SequenceFormat.NativeText)


class SampleCard(QPushButton):
    def __init__(self, sample: Sample) -> None:
        super().__init__()
        self.sample = sample
        model = family(sample.model)
        question = sample.lesson.shown(sample.lesson.question)
        self.topic = translated(TOPICS[sample.lesson.topic])
        english = [sample.lesson.title, sample.lesson.question, TOPICS[sample.lesson.topic], model.title]
        self.words = " ".join([*english, *map(translated, english), sample.name, model.name, *model.toolbox])
        picture = of_kind(QLabel(), "thumbnail")
        picture.setFixedSize(_THUMBNAIL)
        picture.setPixmap(
            QIcon(QPixmap(sample.folder / "thumbnail.png")).pixmap(_THUMBNAIL, self.devicePixelRatio())
        )
        title = label(sample.title, "strong", wrap=True)
        title.setAlignment(Qt.AlignmentFlag.AlignTop)
        box = column(
            picture, title, STRETCH, label(translated(model.title), "muted", wrap=True), spacing=3, margin=8
        )
        self.setLayout(box)
        self.setFixedSize(
            _THUMBNAIL.width() + 16, _THUMBNAIL.height() + 3 * self.fontMetrics().lineSpacing() + 28
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        of_kind(named(self, sample.title, question), "sample")


class StartPage(QWidget):
    def __init__(self, session: Session, files: ProjectFiles, resume: Callable[[], None]) -> None:
        super().__init__()
        self._session, self._files = session, files
        self._arranged_for: object = None
        self.choose = button(tr("Open a file…"), files.choose_file, "primary")
        self._resume = button(tr("Back to my work"), resume)
        self._recent = column(spacing=2)
        arrow = QLabel()
        arrow.setPixmap(icon("drop").pixmap(40, 40))
        words = (
            arrow,
            label(tr("Drop your data here"), "title"),
            label(tr("CSV, Excel, .mat, images or a project"), "muted"),
            label(tr("or paste cells with {keys}", keys=_paste_keys()), "muted"),
        )
        zone = column(STRETCH, *words, self.choose, STRETCH, spacing=10, margin=20)
        for part in (*words, self.choose):
            zone.setAlignment(part, Qt.AlignmentFlag.AlignHCenter)
        drop_zone = boxed(zone, "drop")
        drop_zone.setMinimumHeight(240)
        about = label(tr("Design a classical neural network, and watch it learn."), "muted", wrap=True)
        left = boxed(
            column(
                label("nnstudio", "brand"),
                about,
                drop_zone,
                row(
                    button(tr("Make a data set…"), files.generate),
                    button(tr("Make patterns…"), files.make_patterns),
                    STRETCH,
                ),
                row(self._resume, STRETCH),
                self._recent,
                STRETCH,
                spacing=12,
            )
        )
        left.setFixedWidth(self.fontMetrics().horizontalAdvance("n") * 40)

        self.search = named(
            QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True), tr("Search the lessons")
        )
        self.search.setMaximumWidth(260)
        self.search.textChanged.connect(self._arrange)
        self.search.returnPressed.connect(self._open_first)
        self.cards = {name: SampleCard(sample) for name, sample in all_samples().items()}
        self._headings = {each.topic: label(each.topic, "subheading") for each in self.cards.values()}
        self.topics = named(QComboBox(), tr("Topic"))
        self.topics.setMaxVisibleItems(len(TOPICS) + 1)
        self.topics.addItems([tr("All topics"), *self._headings])
        self.topics.currentIndexChanged.connect(self._arrange)
        self._nothing = label(tr("No lesson matches."), "muted")
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        for each in self.cards.values():
            each.clicked.connect(partial(self._open, each.sample))
        self._gallery = scrolled(column(row(self._grid, STRETCH), self._nothing, STRETCH))
        self._offers = RecoveryOffers(files)
        right = column(
            self._offers,
            row(label(tr("Or start from a lesson"), "title"), STRETCH, self.topics, self.search),
            self._gallery,
            spacing=12,
            grow=2,
        )
        self.setLayout(row(left, right, spacing=32, margin=28))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(files.paste)

    def _open(self, sample: Sample, _checked: bool = False) -> None:
        self._files.open_sample(sample)

    def _open_first(self) -> None:
        if first := next((each for each in self.cards.values() if not each.isHidden()), None):
            self._open(first.sample)

    def showEvent(self, event: QShowEvent) -> None:
        self._resume.setVisible(self._session.version is not None)
        self._offers.refresh()
        clear(self._recent)
        if paths := recent_files():
            self._recent.addWidget(label(tr("Recent"), "subheading"))
        for path in paths:
            name = self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 250)
            link = button(name, partial(self._files.open_file, path), "link")
            link.setToolTip(tooltip(str(path)))
            self._recent.addLayout(row(link, STRETCH))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Groups follow one another, and a small one shares its line with the next."""
        across = max(1, (self._gallery.width() - 4) // (_THUMBNAIL.width() + 26))
        wanted = self.search.text().casefold().split()
        topic = self.topics.currentText() if self.topics.currentIndex() else ""
        if (across, wanted, topic) == self._arranged_for:
            return
        self._arranged_for = (across, wanted, topic)
        for widget in (*self.cards.values(), *self._headings.values()):
            self._grid.removeWidget(widget)
            widget.hide()
        found = [
            each for each in self.cards.values() if all(word in each.words.casefold() for word in wanted)
        ]
        found = [each for each in found if topic in ("", each.topic)]
        line = place = 0
        for group, heading in self._headings.items():
            members = [each for each in found if each.topic == group]
            if not members:
                continue
            if place and place + len(members) > across:
                line, place = line + 2, 0
            self._grid.addWidget(heading, line, place, 1, min(len(members), across))
            heading.show()
            for each in members:
                if place == across:
                    line, place = line + 2, 0
                self._grid.addWidget(each, line + 1, place)
                each.show()
                place += 1
        self._nothing.setVisible(not found)
