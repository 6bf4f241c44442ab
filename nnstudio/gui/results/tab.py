"""The Results tab: the scores, first of all on the test rows."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from nnstudio.analysis.in_time.pulse import has_pulses
from nnstudio.analysis.intervals.calibration import predicts_numbers
from nnstudio.analysis.results import Results, offer_of
from nnstudio.data.table import Table
from nnstudio.engine.figures import Plot
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.common.live_panel import LivePanel
from nnstudio.gui.common.notices import Notices
from nnstudio.gui.results.explain_pages import DependencePage, ImportancePage
from nnstudio.gui.results.fit_pages import fit_page, residuals_page
from nnstudio.gui.results.input_pages import ImportanceJob, WhatIfPage
from nnstudio.gui.results.intervals_page import IntervalsPage
from nnstudio.gui.results.pages import (
    MapCard,
    TablePage,
    count_cells,
    named_cells,
    show_agreement,
    show_areas,
    show_profiles,
)
from nnstudio.gui.results.time_pages import PulsePage, RecordPage
from nnstudio.gui.session.frame import RESULTS, Frame, Wanted
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import boxed, button, card, clear, column, label, of_kind, row
from nnstudio.gui.widgets.look import theme_of
from nnstudio.gui.widgets.tables import Grid, faint, table_cells
from nnstudio.support.messages import Message, Remedy, tr


class _Pages(QTabWidget):
    def hasHeightForWidth(self) -> bool:
        """Else a page with wrapped text claims its preferred height, and squeezes the summary."""
        return False


class ResultsTab(LivePanel):
    # The name of a setting, and the values to compare.
    search_asked = Signal(str, object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self._results: Results | None = None
        self._offered: list[QWidget] = []
        self._awaited: QWidget | None = None
        self.headline, self._method = label(kind="title", wrap=True), label(kind="muted", wrap=True)
        self.verdict = label(wrap=True)
        self.scores, self._notes = Grid(tr("Scores")), Notices(session)
        self.plot = fit_page(session)
        self.record, self.pulses = RecordPage(session), PulsePage(session)
        self.residuals = residuals_page(session)
        self.intervals = IntervalsPage(session)
        self.roc = FigureCard(session, tr("ROC"))
        self.starts = FigureCard(session, tr("Restarts"))
        self.fitness = FigureCard(session, tr("Fitness"))
        self.classes = TablePage(session, tr("Classes"))
        self._importance_job = ImportanceJob(session, self._show_importance)
        self.importance = ImportancePage(session, self._importance_job)
        self.what_if = WhatIfPage(session, self._importance_job)
        self.dependence = DependencePage(session, self._importance_job)
        self._findings = column(spacing=4)
        self.search = button(
            tr("Search hidden sizes"),
            self._search,
            "link",
            tip=tr("Compare smaller and larger networks in the Compare tab."),
        )
        self.map = MapCard(session, tr("Zones, with their shares of the area"))
        self.profiles = TablePage(session, tr("Clusters"), "profiles")
        self.agreement = TablePage(session, tr("Agreement"), "agreement")
        self.areas = TablePage(session, tr("Areas"), "zones")
        self.confusion = TablePage(session, tr("Confusion"))
        self.each_row = TablePage(session, tr("Each row"), "clusters")
        self.rows = self.each_row.grid
        # By the keys that lessons and projects use.
        self.pages: dict[str, QWidget] = {
            "time": self.record,
            "fit": self.plot,
            "residuals": self.residuals,
            "intervals": self.intervals,
            "confusion": self.confusion,
            "classes": self.classes,
            "clusters": self.profiles,
            "agreement": self.agreement,
            "roc": self.roc,
            "starts": self.starts,
            "fitness": self.fitness,
            "importance": self.importance,
            "dependence": self.dependence,
            "what_if": self.what_if,
            "pulse": self.pulses,
            "map": self.map,
            "areas": self.areas,
            "rows": self.each_row,
        }
        self.tabs = _Pages(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(False)
        self.tabs.addTab(self.record, tr("Over time"))
        self.tabs.addTab(self.plot, tr("Fit"))
        self.tabs.addTab(self.residuals, tr("Residuals"))
        self.tabs.addTab(self.intervals, tr("Intervals"))
        for page in (self.confusion, self.classes, self.profiles, self.agreement):
            self.tabs.addTab(page, page.title)
        self.tabs.addTab(self.roc, tr("ROC"))
        self.tabs.addTab(self.starts, tr("Restarts"))
        self.tabs.addTab(self.fitness, tr("Fitness"))
        self.tabs.addTab(self.importance, self.importance.title)
        self.tabs.addTab(self.dependence, tr("Dependence"))
        self.tabs.addTab(self.what_if, tr("What if"))
        self.tabs.addTab(self.pulses, tr("Pulse"))
        of_kind(self.tabs.tabBar(), "tight")
        self.tabs.addTab(self.map, tr("Zone map"))
        self.tabs.addTab(self.areas, self.areas.title)
        self._lower = row(self.tabs, self.each_row, spacing=10, grow=0)
        top = row(self.headline, self.search, grow=0)
        summary = card(top, self.verdict, self._method, self.scores, self._findings, self._notes)
        # Pages that are not on offer must not widen the window.
        self.tabs.setMinimumWidth(self.fontMetrics().height() * 8)
        box = column(summary, self._lower, spacing=10, grow=1)
        self.hold(boxed(box))

    def wanted(self) -> Wanted:
        return {RESULTS: ()}

    def show_frame(self, frame: Frame | None) -> None:
        results = frame.results if frame else None
        self.show_page(results is not None, "" if frame and frame.network else self.why_empty())
        if results and (results.network, theme_of(self)) != self._shown:
            self._shown, self._results = (results.network, theme_of(self)), results
            self._show_summary(results)
            self._show_rows(results)
            self._show_pages(results)
            self._arrange()
            self._show_awaited()

    @property
    def page_key(self) -> str:
        shown = self._awaited or self.tabs.currentWidget()
        return next((key for key, page in self.pages.items() if page is shown), "")

    def turn_to(self, key: str) -> None:
        """Now, or when there are results."""
        self._awaited, frame = self.pages.get(key), self.session.frame
        if frame and self._results and self._results.network is frame.network:
            self._show_awaited()

    def _show_awaited(self) -> None:
        page, self._awaited = self._awaited, None
        if page and self.tabs.isTabVisible(self.tabs.indexOf(page)):
            self.tabs.setCurrentWidget(page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The rows stand beside the other pages where both fit whole, and are one more page otherwise."""
        needed, letter = _whole_width(self.rows), self.fontMetrics().horizontalAdvance("n")
        tables = [_whole_width(page.grid) for page in self._offered if isinstance(page, TablePage)]
        least = (
            120 if self.record in self._offered else 80 if self.importance in self._offered else 50
        ) * letter
        is_beside = bool(self._offered) and self.width() - needed >= max([least, *tables])
        is_page = self.tabs.indexOf(self.each_row) >= 0
        if is_beside and is_page:
            self.tabs.removeTab(self.tabs.indexOf(self.each_row))
            self._lower.addWidget(self.each_row)
            self.each_row.show()
        elif not is_beside and not is_page:
            self._lower.removeWidget(self.each_row)
            self.tabs.addTab(self.each_row, self.each_row.title)
        self.each_row.preferred_width = needed
        self.each_row.updateGeometry()
        has_choice = len(self._offered) + (not is_beside) > 1
        self.tabs.tabBar().setVisible(has_choice)
        if self.tabs.styleSheet() != (
            looks := "" if has_choice else "QTabWidget::pane { top: 0; padding: 0; }"
        ):
            self.tabs.setStyleSheet(looks)

    def _show_summary(self, results: Results) -> None:
        network, headline = results.network, str(results.headline)
        self.headline.setText(headline[:1].upper() + headline[1:])
        self.verdict.setText(str(network.verdict or ""))
        self.verdict.setVisible(bool(network.verdict))
        # The verdict already tells how a committee ended.
        ending = "" if network.offer and network.is_finished else network.stop_message
        self._method.setText(f"{network.testing()} {ending}")
        self.scores.show_cells(named_cells(results.scores))
        self.scores.resizeColumnsToContents()
        for place in range(len(self.scores.cells.headers)):
            self.scores.setColumnWidth(place, self.scores.columnWidth(place) + 6)
        self.scores.fit_height(6)
        self.search.setVisible(bool(results.hidden_sizes))
        self._show_findings(results)
        # The designer lists these too, so they give way to findings and to an offer.
        notes = list(network.record.plan.notes[: 0 if results.findings or network.offer else 3])
        if network.experiment.roles.coordinates not in ("auto", ()) and not results.map:
            notes.append(Message("There is no map: it needs predictions at places that enclose an area."))
        self._notes.show_messages([(note, "note") for note in notes])

    def _show_findings(self, results: Results) -> None:
        clear(self._findings)
        offer = offer_of(results.network)
        for finding in filter(None, (offer, *results.findings)):
            line = row(label(finding, wrap=True), margin=0 if finding is offer else 6, grow=0)
            if remedy := finding.remedy:
                apply = partial(self._apply, remedy, trains=finding is offer)
                words = self.fontMetrics().elidedText(str(remedy.label), Qt.TextElideMode.ElideRight, 200)
                line.addWidget(button(words, apply, "link"))
            self._findings.addWidget(boxed(line, "" if finding is offer else "warning"))

    def _apply(self, remedy: Remedy, *, trains: bool) -> None:
        if not self.session.set_values(remedy.settings, str(remedy.label)) and trains:
            self.session.play()

    def _search(self) -> None:
        assert self._results
        self.search_asked.emit(
            self._results.network.experiment.model.hidden_setting, self._results.hidden_sizes
        )

    def _show_importance(self) -> None:
        assert self._results
        self.importance.show_shuffled()
        self.dependence.show_sensitivity(self._results.sensitivity)
        self.what_if.show_sensitivity(self._results.sensitivity)

    def _show_rows(self, results: Results) -> None:
        network, rows, danger = results.network, results.rows, faint(theme_of(self).danger, 0.2)

        def wrong(line: int, place: int) -> QColor | None:
            return danger if rows.columns[0].text(line) != rows.columns[1].text(line) else None

        cells = table_cells(rows, wrong if network.data.classes else None, digits=5)
        self.each_row.show_table(network, tr("Each row"), cells, saves=network.clusters is not None)

    def _show_pages(self, results: Results) -> None:
        network, theme = results.network, theme_of(self)
        offered: list[QWidget] = []
        if records := [item for item in results.exhibits if item.key == "time"]:
            self.record.show_items(records, network.data.output_names)
            offered.append(self.record)
        if matrix := network.scores[results.part].get("confusion"):
            labels = matrix["labels"]
            cells = count_cells(labels, labels, np.array(matrix["counts"]), np.arange(len(labels)), theme)
            about = tr("Confusion matrix: a row for each true class, a column for each prediction.")
            self.confusion.show_table(network, about, cells)
            offered.append(self.confusion)
        fits = {"fit": self.plot, "residuals": self.residuals}
        cards = {"roc": self.roc, "starts": self.starts, "fitness": self.fitness}
        for item in results.exhibits:
            if fit := fits.get(item.key):
                fit.show_item(network, item)
                offered.append(fit)
            elif isinstance(item.content, Plot) and (figure := cards.get(item.key)):
                figure.title.setText(str(item.title))
                figure.view.show_figure(item.content)
                offered.append(figure)
            elif isinstance(item.content, Table) and item.key == "classes":
                self.classes.show_table(network, str(item.about), named_cells(item.content))
                offered.append(self.classes)
        if predicts_numbers(network) and network.held_out:
            self.intervals.follow(network)
            offered.append(self.intervals)
        self._importance_job.follow(results.sensitivity)
        self.importance.follow(results.sensitivity)
        self.dependence.show_sensitivity(None)
        if results.sensitivity:
            self.what_if.show_sensitivity(None)
            offered += (
                [self.importance, self.dependence, self.what_if]
                if results.sensitivity.has_curves
                else [self.importance]
            )
        if has_pulses(network):
            self.pulses.follow(network)
            offered.append(self.pulses)
        if clusters := network.clusters:
            show_profiles(self.profiles, network, clusters, theme)
            offered.append(self.profiles)
            if clusters.agreement:
                show_agreement(self.agreement, network, clusters, theme)
                offered.append(self.agreement)
        if results.map and network.zones:
            self.map.show_map(results.map, network.zones.aspect)
            show_areas(self.areas, network)
            offered += [self.map, self.areas]
        if offered != self._offered or not offered:
            self._offered = offered
            for place in range(self.tabs.count()):
                self.tabs.setTabVisible(place, self.tabs.widget(place) in [*offered, self.each_row])
            self._arrange()
            self.tabs.setCurrentWidget([*offered, self.each_row][0])


def _whole_width(grid: Grid) -> int:
    """With room for its scroll bar and the card around it."""
    return grid.horizontalHeader().length() + grid.verticalHeader().sizeHint().width() + 44
