"""The pages of Results that explain a network: each input's importance, and partial dependence."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from nnstudio.analysis.explaining.dependence import Dependence, dependence_of
from nnstudio.analysis.explaining.importance import METHOD_TITLES, Importance, importance_of
from nnstudio.analysis.sensitivity import Progress, Sensitivity
from nnstudio.engine.figures import Blank, Plot
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.results.input_pages import ImportanceJob
from nnstudio.gui.results.pages import TablePage, choice, named_cells, refill
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, button, label, named, row
from nnstudio.gui.widgets.look import theme_of
from nnstudio.gui.widgets.tables import Cells, faint
from nnstudio.support.messages import Message, Text, tr, translated


@dataclass
class _Watch:
    """What the two threads share."""

    share: float = 0
    is_cancelled: bool = False

    def __call__(self, share: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.share = share


class _Work(QWidget):
    """Does one piece of work at a time off the window's thread, and shows its progress and Cancel."""

    def __init__(self, session: Session, failed: Callable[[Message], None]) -> None:
        super().__init__()
        self._session, self._failed = session, failed
        self._job: Job | None = None
        self._watch = _Watch()
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedWidth(self.fontMetrics().height() * 4)
        self.setLayout(row(self._bar, button(tr("Cancel"), self._cancel, "link")))
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._show_progress)
        self.hide()

    def start(self, work: Callable[[Progress], Any], done: Callable[[Any], None]) -> None:
        self.stop()
        self._watch = _Watch()
        self._job = self._session.run_job(
            tr("Varying the inputs…"),
            partial(work, self._watch),
            partial(self._end, done),
            partial(self._end, self._failed),
        )
        self._timer.start()

    def stop(self) -> None:
        self._watch.is_cancelled = True
        self._session.abandon(self._job)
        self._timer.stop()
        self.hide()

    def _show_progress(self) -> None:
        self._bar.setValue(int(100 * self._watch.share))
        self.show()

    def _end(self, tell: Callable[[Any], None], outcome: object) -> None:
        self.stop()
        tell(outcome)

    def _cancel(self) -> None:
        self.stop()
        self._failed(Message("Cancelled. Choose from the list to start again."))


class ImportancePage(TablePage):
    def __init__(self, session: Session, shuffling: ImportanceJob) -> None:
        super().__init__(session, tr("Inputs"))
        self._shuffling = shuffling
        self._sensitivity: Sensitivity | None = None
        self._found: dict[str, Importance] = {}
        self.method, self.target = (
            choice(tr("Measure of importance"), self._ask, 15),
            choice(tr("Target"), self._ask, 15),
        )
        for key, title in METHOD_TITLES.items():
            self.method.addItem(translated(title), key)
        self.work = _Work(session, self._say)
        self.body.insertLayout(0, row(self.method, self.target, STRETCH, self.work))

    def follow(self, sensitivity: Sensitivity | None) -> None:
        self._sensitivity, self._found = sensitivity, {}
        self._ask()

    def show_shuffled(self) -> None:
        """When the job that it shares with other pages has ended."""
        assert self._sensitivity
        self._found["shuffle"] = importance_of(self._sensitivity, "shuffle")
        if self.method.currentData() == "shuffle":
            self._ask()

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    def _ask(self) -> None:
        self.work.stop()
        method = self.method.currentData()
        if method in self._found:
            self._show(self._found[method])
            return
        self._say(tr("Shuffling each input…") if method == "shuffle" else tr("Varying the inputs…"))
        if self._sensitivity and self.isVisible():
            if method == "shuffle":
                self._shuffling.ask()
            else:
                self.work.start(partial(importance_of, self._sensitivity, method), self._show)

    def _say(self, words: Text) -> None:
        self.target.hide()
        if self._sensitivity:
            self.show_table(self._sensitivity.network, str(words), Cells())

    def _show(self, importance: Importance) -> None:
        assert self._sensitivity
        self._found[importance.method] = importance
        refill(self.target, importance.targets)
        table, theme = importance.table(self.target.currentIndex()), theme_of(self)
        largest = np.abs(table.columns[-1].values).max()

        def tint(line: int, place: int) -> QColor | None:
            value = table.columns[1 + place].values[line]
            if not 0 < largest < np.inf:
                return None
            return faint(theme.positive if value > 0 else theme.negative, 0.45 * min(abs(value) / largest, 1))

        self.show_table(self._sensitivity.network, str(importance.about), named_cells(table, tint))


class DependencePage(FigureCard):
    """It starts from the input that matters most."""

    def __init__(self, session: Session, shuffling: ImportanceJob) -> None:
        super().__init__(session, tr("Partial dependence"))
        self._shuffling = shuffling
        self._sensitivity: Sensitivity | None = None
        self._found: Dependence | None = None
        self.first = choice(tr("Input"), self._ask)
        self.second = choice(tr("Second input"), self._ask, 13)
        self.target = choice(tr("Target"), self._ask)
        self.work, self._about = _Work(session, self._say), label(kind="muted", wrap=True)
        self._about.setContentsMargins(5, 0, 5, 0)
        self.header.setSpacing(4)
        for place, each in enumerate((self.work, self.first, self.second, self.target), 1):
            self.header.insertWidget(place, each)
        self.body.addWidget(self._about)
        self.body.setStretchFactor(self.view, 1)

    def hasHeightForWidth(self) -> bool:
        """It takes the height that is left."""
        return False

    def show_sensitivity(self, sensitivity: Sensitivity | None) -> None:
        """None while its inputs are being ranked."""
        self._sensitivity = sensitivity if sensitivity and sensitivity.has_curves else None
        self._found = None
        for each in (self.first, self.second, self.target):
            each.setEnabled(self._sensitivity is not None)
        if sensitivity := self._sensitivity:
            names = [sensitivity.inputs[place].name for place in sensitivity.ranking]
            refill(self.first, names)
            refill(self.second, [tr("No second input"), *names] if len(names) > 1 else [])
            refill(self.target, sensitivity.data.learned_names)
        self._ask()

    def showEvent(self, event: object) -> None:
        super().showEvent(event)
        self._ask()

    def _ask(self) -> None:
        self.work.stop()
        names = [self.first.currentText()]
        if self.second.currentIndex() > 0 and self.second.currentText() not in names:
            names.append(self.second.currentText())
        if self._found and names == [each.name for each in self._found.inputs]:
            self._show(self._found)
            return
        self._say(Message("Varying the inputs…"))
        if self.isVisible() and self._sensitivity:
            self.work.start(partial(dependence_of, self._sensitivity, names), self._show)
        elif self.isVisible():
            self._shuffling.ask()

    def _say(self, words: Message) -> None:
        self.title.setText(tr("Partial dependence"))
        self.view.show_figure(Blank(words))
        self._about.clear()

    def _show(self, dependence: Dependence) -> None:
        self._found, item = dependence, dependence.item(self.target.currentIndex())
        assert isinstance(item.content, Plot)
        self.title.setText(str(item.title))
        self.view.show_figure(item.content)
        self._about.setText(str(item.about))
