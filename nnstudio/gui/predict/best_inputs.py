"""Find the best inputs: the form, the search on a thread of its own, and what it found."""

import time
from concurrent.futures import CancelledError
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSpinBox, QWidget

from nnstudio.analysis.network import Trained
from nnstudio.analysis.optimising.optimum import Optimum, optimise
from nnstudio.analysis.optimising.request import Request
from nnstudio.data.saving import protect_sources, save_predictions
from nnstudio.data.table import Array, Table
from nnstudio.engine.figures import Plot
from nnstudio.gui.common.dialogs import Dialog, ask_to_save
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.predict.best_inputs_form import BestInputsForm
from nnstudio.gui.session.jobs import Job
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, boxed, button, column, empty_note, named, row
from nnstudio.gui.widgets.tables import Grid, table_cells
from nnstudio.support.messages import Message, tr


@dataclass
class LastSearch:
    """It outlasts the dialog, which opens again as it was left."""

    request: Request | None = None
    network: Trained | None = None
    found: Optimum | None = None


class _Progress:
    """All that the search's thread and the window's share."""

    done, is_cancelled = 0.0, False

    def cancel(self) -> None:
        self.is_cancelled = True

    def __call__(self, done: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.done = done
        # A loop of small NumPy calls would starve the window.
        time.sleep(0.001)


class BestInputsDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, network: Trained, level: float, last: LastSearch
    ) -> None:
        super().__init__(parent.window(), tr("Find the best inputs"))
        self._session, self._network, self._level, self._last = session, network, level, last
        self._job: Job | None = None
        self._progress, self._timer = _Progress(), QTimer(self, interval=100)
        self._timer.timeout.connect(self._show_progress)
        self.form, self.notices = BestInputsForm(network), Notices(session)
        self.search = button(tr("Search"), self._search, "primary")
        self.cancel = button(tr("Cancel"), self._stop)
        self.bar = named(QProgressBar(textVisible=False, maximum=100), tr("Progress"))
        self.front, self.values = FigureCard(session, tr("Pareto front")), Grid(tr("The best inputs"))
        self.values.verticalHeader().hide()
        # The plot's points are those of the front, and no rows of the data.
        self.front.view.rows_picked.disconnect()
        self.front.view.rows_picked.connect(self._pick)
        about = tr("Click a point of the front, or choose it here. The first one shown is a compromise.")
        self.point = named(QSpinBox(minimum=1, prefix=tr("Point") + " "), tr("Point"), about)
        self.point.valueChanged.connect(self._show_point)
        self.front.header.insertWidget(1, self.point)
        self.save = button(tr("Save as CSV…"), self._choose_destination)
        self._empty = empty_note()
        side = boxed(column(self.form, row(self.search, self.cancel, self.bar, STRETCH), spacing=10, grow=0))
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 54)
        closing = row(STRETCH, self.save, button(tr("Close"), self.reject))
        results = column(self.front, self.values, self._empty, self.notices, closing, spacing=8)
        for place, share in enumerate((4, 3, 1)):
            results.setStretch(place, share)
        self.setLayout(row(side, results, spacing=16, margin=12, grow=1))
        self.resize(1000, 680)
        self.finished.connect(self._leave)
        if last.request:
            self.form.show_request(last.request)
        self._show(last.found if last.network is network else None)

    @property
    def found(self) -> Optimum | None:
        return self._last.found

    def _search(self) -> None:
        network, request, progress = self._network, self.form.request(self._level), _Progress()
        self._show(None)
        self._progress = progress
        # The window can close, or be built anew in another language, without this dialog finishing.
        self.destroyed.connect(lambda: progress.cancel())
        self._job = self._session.run_job(
            tr("Searching…"), lambda: optimise(network, request, progress), self._show, self._fail
        )
        self._show_busy(True)

    def _show_busy(self, is_busy: bool) -> None:
        self.bar.setValue(0)
        idle = tr("Choose an aim, and press Search. Two aims give a Pareto front.")
        self._empty.setText(tr("Searching…") if is_busy else idle)
        self.form.setEnabled(not is_busy)
        self.search.setVisible(not is_busy)
        for each in (self.cancel, self.bar):
            each.setVisible(is_busy)
        if is_busy:
            self._timer.start()
        else:
            self._timer.stop()

    def _show_progress(self) -> None:
        self.bar.setValue(round(100 * self._progress.done))

    def _stop(self) -> None:
        self._progress.cancel()
        self._session.abandon(self._job)
        self._show_busy(False)

    def _leave(self) -> None:
        self._stop()
        self._last.request = self.form.request(self._level)

    def _fail(self, message: Message) -> None:
        self._show_busy(False)
        self.notices.show_messages([(message, "problem")])

    def _show(self, found: Optimum | None) -> None:
        self._last.network, self._last.found = self._network, found
        self._show_busy(False)
        self._empty.setVisible(found is None)
        self.values.setVisible(found is not None)
        self.front.setVisible(found is not None and len(found) > 1)
        self.save.setEnabled(found is not None)
        self.notices.show_messages([])
        if found:
            self.point.setMaximum(len(found))
            self.point.setValue(found.chosen + 1)
            self._show_point()

    def _pick(self, points: Array) -> None:
        if len(points):
            self.point.setValue(int(points[0]) + 1)

    def _show_point(self) -> None:
        if not (found := self.found):
            return
        point = self.point.value() - 1
        table = found.point_table(point).content
        assert isinstance(table, Table)
        self.values.show_cells(table_cells(table))
        # Without their remedies, which would change the network behind this dialog.
        notes = [(Message(note.template, **note.values), kind) for note, kind in found.notes_on(point)]
        self.notices.show_messages(notes)
        if len(found) > 1:
            plot = found.front_plot(point, numbered=True).content
            assert isinstance(plot, Plot)
            self.front.view.show_figure(plot)

    def _choose_destination(self) -> None:
        found, source = self.found, self._network.experiment.table

        def write(path: Path) -> None:
            assert found
            protect_sources(path, source)
            save_predictions(found.table, path, bom=True)

        def chosen(path: Path) -> None:
            busy = tr("Saving {file}…", file=path.name)
            self._job = self._session.run_job(busy, lambda: write(path), lambda _: None, self._fail)

        ask_to_save(self, tr("Save the best inputs"), f"{self._session.file_stem}_best_inputs.csv", chosen)
